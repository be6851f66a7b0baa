#include "core/search/engine/evaluation/network.h"

#include <stdlib.h>

static const int16_t learned[HEX_FAMILIES][HEX_NETS][HEX_NET_LINES][HEX_NET_HIDDEN] = {
#include "core/search/engine/evaluation/weights.inc"
};

static void unpack(hex_net *net, const int16_t (*lines)[HEX_NET_HIDDEN])
{
    for (int line = 0; line < HEX_NET_LINES; line++) {
        for (int unit = 0; unit < HEX_NET_HIDDEN; unit++) {
            net->lines[line][unit] = (float)lines[line][unit] / HEX_WEIGHT_SCALE;
        }
    }
}

hex_weights *hex_weights_load(void)
{
    hex_weights *weights = aligned_alloc(_Alignof(hex_weights), sizeof *weights);
    if (!weights) {
        return NULL;
    }
    for (int family = 0; family < HEX_FAMILIES; family++) {
        for (int net = 0; net < HEX_NETS; net++) {
            unpack(&weights->nets[family][net], learned[family][net]);
        }
    }
    return weights;
}
