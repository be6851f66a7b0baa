/* Sorts the empty cells: must-play, dead, captured and inferior. */
#include "core/search/analysis/analysis.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "core/search/connections/analysers.h"
#include "core/search/connections/bitset.h"
#include "core/search/connections/routes.h"

enum { WORDS = HEX_MAX_SOLVE_CELLS / 64 };

typedef uint64_t class_sets[HEX_CELL_CLASSES][WORDS];

/* A cell that dies only once captured cells are filled in is not dead yet, so dead cells are filled
 * in alone first. */
static void find_filled_cells(const hex_reduced_graph *reduced, hex_static_analyser *analyser,
                              class_sets sets)
{
    for (hex_filling fill = HEX_FILL_DEAD; fill <= HEX_FILL_CAPTURED_TOO; fill++) {
        int8_t owners[HEX_VC_VERTICES];
        memset(owners, HEX_OWNER_EMPTY, sizeof owners);
        hex_vc_width_for(reduced)->set(analyser, owners, reduced->movers[0], fill);
        for (size_t vertex = 0; vertex < reduced->count; vertex++) {
            if (owners[vertex] == HEX_OWNER_DEAD && fill == HEX_FILL_DEAD) {
                hex_bitset_add(sets[HEX_CELLS_DEAD], vertex);
            } else if (owners[vertex] >= 0 && !hex_bitset_has(sets[HEX_CELLS_DEAD], vertex)) {
                hex_bitset_add(sets[HEX_CELLS_CAPTURED_BY_FIRST + owners[vertex]], vertex);
            }
        }
    }
}

static bool find_dead_in_race(const hex_reduced_graph *reduced, uint64_t *dead)
{
    hex_route_finder routes;
    bool ready = hex_routes_init(&routes, reduced);
    if (ready) {
        hex_routes_dead(&routes, dead);
    }
    hex_routes_free(&routes);
    return ready;
}

static void read_findings(hex_analysis *a, const hex_findings *found, class_sets sets)
{
    size_t words = a->reduced->words;
    a->threatened = found->threatened;
    if (found->threatened) {
        hex_bitset_copy(sets[HEX_CELLS_MUST_PLAY], found->open, words);
    }
    if (found->winner == HEX_NO_SIDE) {
        hex_bitset_copy(sets[HEX_CELLS_INFERIOR], found->open, words);
        for (size_t i = 0; i < found->count; i++) {
            hex_bitset_remove(sets[HEX_CELLS_INFERIOR], found->moves[i].vertex);
        }
    }
}

static bool list_cells(const hex_reduced_graph *reduced, const uint64_t *set, hex_cells *out)
{
    out->cells = calloc(hex_bitset_count(set, reduced->words) + 1, sizeof *out->cells);
    if (!out->cells) {
        return false;
    }
    HEX_EACH_BIT (vertex, set, reduced->words) {
        out->cells[out->count++] = reduced->cells[vertex];
    }
    return true;
}

hex_status hex_classify_cells(hex_analysis *analysis, hex_error *err)
{
    const hex_reduced_graph *reduced = analysis->reduced;
    hex_static_analyser *analyser =
        hex_static_analyser_create(reduced, reduced->exclusive ? 0 : reduced->movers[0]);
    if (!analyser) {
        return HEX_FAIL_MEMORY(err);
    }
    class_sets sets = {{0}};
    bool room = true;
    read_findings(analysis, analyser->methods->examine(analyser, 0, true), sets);
    if (hex_vcs_decide(reduced)) {
        find_filled_cells(reduced, analyser, sets);
    } else {
        room = find_dead_in_race(reduced, sets[HEX_CELLS_DEAD]);
    }
    hex_static_analyser_free(analyser);
    for (int i = 0; i < HEX_CELL_CLASSES && room; i++) {
        room = list_cells(reduced, sets[i], &analysis->classes[i]);
    }
    return room ? HEX_OK : HEX_FAIL_MEMORY(err);
}
