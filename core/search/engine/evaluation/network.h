/* The learned part of the engine: small networks with one hidden layer. */
#ifndef CORE_SEARCH_ENGINE_EVALUATION_NETWORK_H
#define CORE_SEARCH_ENGINE_EVALUATION_NETWORK_H

#include <stddef.h>
#include <stdint.h>

enum { HEX_NET_HIDDEN = 32, HEX_NET_PICKS = 16, HEX_NET_REALS = 24, HEX_NET_PATTERNS = 448 };

/* What a network says of a cell. Of a player it says HEX_OUT_VALUE alone. */
enum {
    HEX_OUT_PRIOR, /* Adds to the logit of playing there. */
    HEX_OUT_VALUE, /* Adds to the mover's value logit, times the cell's criticality. */
    HEX_OUT_TEMPO, /* Likewise, times the chance of playing there. */
    HEX_NET_OUTPUTS
};

/* A network is a table with a weight for each hidden unit on every line. */
enum {
    HEX_LINE_OUTPUTS = 0,
    HEX_LINE_REALS = HEX_LINE_OUTPUTS + HEX_NET_OUTPUTS,
    HEX_LINE_PATTERNS = HEX_LINE_REALS + HEX_NET_REALS,
    HEX_NET_LINES = HEX_LINE_PATTERNS + HEX_NET_PATTERNS
};

typedef struct {
    _Alignas(64) float lines[HEX_NET_LINES][HEX_NET_HIDDEN];
} hex_net;

typedef struct {
    uint16_t picks[HEX_NET_PICKS]; /* Patterns that are present. Pattern 0 has no weights. */
    float reals[HEX_NET_REALS];
} hex_net_input;

typedef struct {
    float of[HEX_NET_OUTPUTS];
} hex_net_output;

typedef enum { HEX_FAMILY_PLANAR, HEX_FAMILY_RACE, HEX_FAMILIES } hex_family;
enum { HEX_NET_OF_CELLS, HEX_NET_OF_PLAYERS, HEX_NETS };

typedef struct {
    hex_net nets[HEX_FAMILIES][HEX_NETS];
} hex_weights;

/* The built-in weights are whole multiples of one part in this many. */
#define HEX_WEIGHT_SCALE 512

/* A copy of the built-in weights, to be released with free. NULL when memory runs out. */
hex_weights *hex_weights_load(void);

#endif
