/* A large set of cells is moved by every step at once, as a bit set. The steps form a decision
 * diagram with a level for each axis, in which those that may go on alike share a node. The 26,000
 * steps of the 10D lattice then take some 150 shifts. */
#include "core/rules/wave.h"

#include <stdlib.h>
#include <string.h>

#include "geometry/steps.h"

enum { MOST_NODES = 16, NO_NODE = UINT8_MAX, MANY_EDGES = 1 << 22 };

/* A node stands for a set of steps along its axis and those before. A child holds the part before,
 * for -1, 0 and 1 along the axis. */
typedef struct {
    uint8_t children[MOST_NODES][3];
    size_t count;
} diagram_level;

struct hex_wave {
    const hex_board *board;
    size_t words;
    diagram_level levels[HEX_MAX_DIMENSIONS];
    size_t fewest_shifted; /* For fewer cells it is quicker to list the neighbours of each. */
    uint64_t *given;
    uint64_t *rising; /* For each axis, the cells that are not on its high face. */
    uint64_t *moved;  /* For each node of two levels, the cells that its steps lead to. */
    uint32_t *found;
    hex_cell *neighbours;
};

bool hex_wave_pays(const hex_board *board)
{
    return hex_board_cells(board) * hex_board_step_count(board) > MANY_EDGES;
}

/* Gives the node with these children. False when the level is full. */
static bool find_node(diagram_level *level, const uint8_t *children, uint8_t *node)
{
    if ((children[0] & children[1] & children[2]) == NO_NODE) {
        *node = NO_NODE;
        return true;
    }
    size_t at = 0;
    while (at < level->count && memcmp(level->children[at], children, 3) != 0) {
        at++;
    }
    if (at == MOST_NODES) {
        return false;
    }
    memcpy(level->children[at], children, 3);
    level->count += at == level->count;
    *node = (uint8_t)at;
    return true;
}

/* Returns the number of nodes, or 0 for steps so irregular that they do not fit. */
static size_t build_diagram(hex_wave *wave, uint8_t *nodes)
{
    int dimensions = hex_board_dimensions(wave->board);
    size_t codes = hex_step_codes(dimensions);
    const hex_step *steps = hex_board_steps(wave->board);
    memset(nodes, NO_NODE, codes);
    for (size_t i = 0; i < hex_board_step_count(wave->board); i++) {
        nodes[hex_step_code(dimensions, steps[i].up, steps[i].down)] = 0;
    }
    size_t total = 0;
    for (int axis = 0; axis < dimensions; axis++) {
        codes /= 3;
        for (size_t code = 0; code < codes; code++) {
            if (!find_node(&wave->levels[axis], nodes + 3 * code, nodes + code)) {
                return 0;
            }
        }
        total += wave->levels[axis].count;
    }
    return total;
}

static void mark_rising(hex_wave *wave, int axis)
{
    uint64_t *rising = wave->rising + (size_t)axis * wave->words;
    uint64_t stride = hex_board_stride(wave->board, axis);
    uint64_t period = stride * (uint64_t)hex_board_extent(wave->board, axis);
    for (uint64_t start = 0, cells = hex_board_cells(wave->board); start < cells; start += period) {
        for (uint64_t cell = start, end = start + period - stride; cell < end;) {
            uint64_t run = end - cell < 64 - cell % 64 ? end - cell : 64 - cell % 64;
            rising[cell / 64] |= UINT64_MAX >> (64 - run) << cell % 64;
            cell += run;
        }
    }
}

hex_wave *hex_wave_create(const hex_board *board)
{
    hex_wave *wave = malloc(sizeof *wave);
    if (!wave) {
        return NULL;
    }
    int dimensions = hex_board_dimensions(board);
    size_t cells = (size_t)hex_board_cells(board);
    size_t words = (cells + 63) / 64;
    *wave = (hex_wave){
        .board = board,
        .words = words,
        .given = calloc(words, sizeof(uint64_t)),
        .rising = calloc((size_t)dimensions * words, sizeof(uint64_t)),
        .moved = calloc(2 * words * MOST_NODES, sizeof(uint64_t)),
        .found = calloc(cells, sizeof(uint32_t)),
        .neighbours = calloc(hex_board_step_count(board) + 1, sizeof(hex_cell)),
    };
    uint8_t *scratch = malloc(hex_step_codes(dimensions));
    if (!wave->given || !wave->rising || !wave->moved || !wave->found || !wave->neighbours ||
        !scratch) {
        free(scratch);
        hex_wave_free(wave);
        return NULL;
    }
    size_t nodes = build_diagram(wave, scratch);
    free(scratch);
    size_t degree = (size_t)(2 * hex_board_edges(board) / cells);
    wave->fewest_shifted = nodes > 0 ? 2 * nodes * words / (degree + 8) : SIZE_MAX;
    for (int axis = 0; axis < dimensions; axis++) {
        mark_rising(wave, axis);
    }
    return wave;
}

void hex_wave_free(hex_wave *wave)
{
    if (wave) {
        free(wave->given);
        free(wave->rising);
        free(wave->moved);
        free(wave->found);
        free(wave->neighbours);
        free(wave);
    }
}

void hex_wave_restart(hex_wave *wave)
{
    memset(wave->given, 0, wave->words * sizeof *wave->given);
}

/* Adds the cells of `from`, each moved by `along`, to `to`. A carry is shifted in two parts, since
 * a shift by 64 is undefined. */
static void add_moved(const hex_wave *wave, int axis, int along, const uint64_t *restrict from,
                      uint64_t *restrict to)
{
    const uint64_t *rising = wave->rising + (size_t)axis * wave->words;
    uint64_t stride = along == 0 ? 0 : hex_board_stride(wave->board, axis);
    size_t skipped = (size_t)(stride / 64);
    size_t words = wave->words - skipped;
    unsigned bits = (unsigned)(stride % 64);
    uint64_t carry = 0;
    for (size_t i = 0; along == 0 && i < words; i++) {
        to[i] |= from[i];
    }
    for (size_t i = 0; along > 0 && i < words; i++) {
        uint64_t word = from[i] & rising[i];
        to[i + skipped] |= word << bits | carry;
        carry = word >> 1 >> (63 - bits);
    }
    for (size_t i = words; along < 0 && i-- > 0;) {
        uint64_t word = from[i + skipped];
        to[i] |= (word >> bits | carry) & rising[i];
        carry = word << 1 << (63 - bits);
    }
}

static size_t advance_by_shifts(hex_wave *wave, const uint32_t *cells, size_t count)
{
    size_t words = wave->words;
    uint64_t *from = wave->moved;
    uint64_t *to = from + words * MOST_NODES;
    memset(from, 0, words * sizeof *from);
    for (size_t i = 0; i < count; i++) {
        from[cells[i] / 64] |= UINT64_C(1) << cells[i] % 64;
    }
    for (int axis = 0; axis < hex_board_dimensions(wave->board); axis++) {
        const diagram_level *level = &wave->levels[axis];
        memset(to, 0, level->count * words * sizeof *to);
        for (size_t node = 0; node < level->count; node++) {
            for (int along = -1; along <= 1; along++) {
                uint8_t child = level->children[node][along + 1];
                if (child != NO_NODE) {
                    add_moved(wave, axis, along, from + child * words, to + node * words);
                }
            }
        }
        uint64_t *spare = from;
        from = to;
        to = spare;
    }
    size_t found = 0;
    for (size_t i = 0; i < words; i++) {
        for (uint64_t fresh = from[i] & ~wave->given[i]; fresh; fresh &= fresh - 1) {
            wave->found[found++] = (uint32_t)(64 * i) + (uint32_t)__builtin_ctzll(fresh);
        }
        wave->given[i] |= from[i];
    }
    return found;
}

size_t hex_wave_advance(hex_wave *wave, const uint32_t *cells, size_t count, const uint32_t **out)
{
    *out = wave->found;
    if (count > wave->fewest_shifted) {
        return advance_by_shifts(wave, cells, count);
    }
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t n = hex_board_neighbours(wave->board, cells[i], wave->neighbours); n-- > 0;) {
            uint32_t next = (uint32_t)wave->neighbours[n];
            if (!(wave->given[next / 64] >> next % 64 & 1)) {
                wave->given[next / 64] |= UINT64_C(1) << next % 64;
                wave->found[found++] = next;
            }
        }
    }
    return found;
}
