/* Which cells matter most to a player, by Shannon's analogy: a current runs from face to face
 * through neighbours and virtual connections. This only orders moves, and proves nothing. */
#ifndef CORE_SEARCH_CONNECTIONS_SIZED_CIRCUIT_INC
#define CORE_SEARCH_CONNECTIONS_SIZED_CIRCUIT_INC

#include <math.h>
#include <string.h>

#include "core/search/connections/sized/hsearch.inc"

enum { LANES = 16, MAX_TERMINALS = NODES + LANES, MAX_WIRES = MAX_BONDS + 32 * CELLS };

/* A stone has no resistance of its own, and each cell that a connection needs adds some. */
#define STONE_GAIN 2.0F
#define CARRIER_DRAG 0.3F

typedef struct {
    uint16_t from, to;
    float conductance;
} wire;

/* The high face is terminal 0 and the low face terminal 1. */
typedef struct {
    uint16_t terminal_of[NODES];
    size_t terminals, wire_count;
    wire wires[MAX_WIRES];
    float matrix[MAX_TERMINALS * MAX_TERMINALS];
    float voltages[MAX_TERMINALS];
} circuit;

static inline void add_wire(circuit *c, size_t from, size_t to, float conductance)
{
    if (c->wire_count < MAX_WIRES) {
        c->wires[c->wire_count++] = (wire){c->terminal_of[from], c->terminal_of[to], conductance};
    }
}

static void wire_up(circuit *c, const network *net, const graph *g)
{
    nodeset inner = nodes_minus(net->nodes, FACES);
    c->terminal_of[HIGH] = 0;
    c->terminal_of[LOW] = 1;
    c->terminals = 2;
    c->wire_count = 0;
    EACH_NODE (node, inner) {
        c->terminal_of[node] = (uint16_t)c->terminals++;
    }
    cellset later = net->empty;
    EACH_NODE (node, net->nodes) {
        bool is_cell = meet(only(node), net->empty);
        later = minus(later, only(node));
        cellset others = is_cell ? both(g->near[node], later) : g->near[node];
        EACH_CELL (next, others) {
            add_wire(c, node, next, is_cell ? 1 : STONE_GAIN);
        }
    }
    for (size_t i = 1; i < net->count; i++) {
        const bond *b = &net->bonds[i];
        bool cells = meet(only(b->from), net->empty) && meet(only(b->to), net->empty);
        float length = 1 + CARRIER_DRAG * (float)size_of(b->common);
        add_wire(c, b->from, b->to, (cells ? 1 : STONE_GAIN) / length);
    }
}

typedef float four_floats __attribute__((vector_size(16), aligned(4), may_alias));

/* Adds to LANES columns of the rays' rows what flows through the star. */
static inline void add_meshes(float *columns, size_t stride, const float *star, size_t first_column,
                              const uint16_t *rays, size_t count, float scale)
{
    four_floats through[LANES / 4];
#pragma GCC unroll 4
    for (size_t part = 0; part < LANES / 4; part++) {
        through[part] = ((const four_floats *)(star + first_column))[part] * scale;
    }
    for (size_t ray = 0; ray < count; ray++) {
        four_floats *row = (four_floats *)(columns + rays[ray] * stride);
        const float conductance = star[rays[ray]];
#pragma GCC unroll 4
        for (size_t part = 0; part < LANES / 4; part++) {
            row[part] += through[part] * conductance;
        }
    }
}

/* Removes the terminals from the last to the third by the star-mesh transform, which needs no
 * subtraction, and then finds their voltages. Returns the conductance between the faces. */
static float solve_circuit(circuit *c)
{
    size_t stride = (c->terminals + LANES - 1) / LANES * LANES;
    memset(c->matrix, 0, c->terminals * stride * sizeof(float));
    for (size_t i = 0; i < c->wire_count; i++) {
        wire w = c->wires[i];
        size_t row = w.from > w.to ? w.from : w.to;
        c->matrix[row * stride + w.from + w.to - row] = w.conductance;
    }
    float scales[MAX_TERMINALS];
    for (size_t last = c->terminals; last-- > 2;) {
        const float *star = c->matrix + last * stride;
        uint16_t rays[MAX_TERMINALS];
        size_t count = 0;
        float total = 1e-6F + star[0];
        for (size_t i = 1; i < last; i++) {
            rays[count] = (uint16_t)i;
            count += star[i] > 1e-9F;
            total += star[i];
        }
        scales[last] = 1 / total;
        for (size_t j = 0, first = 0; j < last; j += LANES) {
            while (first < count && rays[first] <= j) {
                first++;
            }
            add_meshes(c->matrix + j, stride, star, j, rays + first, count - first, scales[last]);
        }
    }
    c->voltages[0] = 0;
    c->voltages[1] = 1;
    for (size_t next = 2; next < c->terminals; next++) {
        float sum = 0;
#pragma GCC unroll 4
        for (size_t i = 0; i < next; i++) {
            sum += c->matrix[next * stride + i] * c->voltages[i];
        }
        c->voltages[next] = sum * scales[next];
    }
    return c->matrix[stride] + 1e-6F;
}

/* Writes the share of the current that passes each empty cell, and returns the conductance. */
static float measure_currents(circuit *c, const network *net, const graph *g, float *shares)
{
    wire_up(c, net, g);
    float conductance = solve_circuit(c);
    float currents[MAX_TERMINALS];
    memset(currents, 0, c->terminals * sizeof(float));
    for (size_t i = 0; i < c->wire_count; i++) {
        wire w = c->wires[i];
        float current = w.conductance * fabsf(c->voltages[w.from] - c->voltages[w.to]);
        currents[w.from] += current;
        currents[w.to] += current;
    }
    EACH_CELL (cell, net->empty) {
        shares[cell] = currents[c->terminal_of[cell]] / (2 * conductance);
    }
    return conductance;
}

#endif
