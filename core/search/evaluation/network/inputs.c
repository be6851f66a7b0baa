#include "core/search/evaluation/network/inputs.h"

#include <stdlib.h>

bool hex_net_inputs_open(hex_net_inputs *inputs, const hex_net_graph *graph)
{
    *inputs = (hex_net_inputs){.graph = graph,
                               .cells = calloc(graph->cells, sizeof *inputs->cells),
                               .group_ends = calloc(graph->cells, sizeof(uint16_t)),
                               .members = calloc(graph->cells, sizeof(uint16_t))};
    return inputs->cells && inputs->group_ends && inputs->members;
}

void hex_net_inputs_close(hex_net_inputs *inputs)
{
    free(inputs->cells);
    free(inputs->group_ends);
    free(inputs->members);
}
