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

static int count_players_left(const hex_game *game)
{
    return hex_game_players(game) - __builtin_popcount(hex_game_resigned(game));
}

/* A stone loses only to a threat that one rival carries out against all the others, so each rival
 * is examined in turn. */
static bool examine_rival(hex_analysis *a, int rival, class_sets sets)
{
    const hex_reduced_graph *reduced = a->reduced;
    hex_static_analyser *analyser =
        hex_static_analyser_create(reduced, reduced->exclusive ? 0 : rival);
    if (!analyser) {
        return false;
    }
    const hex_findings *found = analyser->methods->examine(analyser, 0, true);
    if (found->threatened && !a->threatened) {
        a->threatened = true;
        a->threatener = rival;
        hex_bitset_copy(sets[HEX_CELLS_MUST_PLAY], found->open, reduced->words);
    } else if (found->threatened) {
        hex_bitset_intersect(sets[HEX_CELLS_MUST_PLAY], found->open, reduced->words);
    }
    /* A stronger stone may be the worse move: it can be swapped, or be in an ally's way. */
    if (found->winner == HEX_NO_SIDE && count_players_left(a->game) == 2 &&
        !hex_game_swap_ahead(a->game)) {
        hex_bitset_copy(sets[HEX_CELLS_INFERIOR], found->open, reduced->words);
        for (size_t i = 0; i < found->count; i++) {
            hex_bitset_remove(sets[HEX_CELLS_INFERIOR], found->moves[i].vertex);
        }
    }
    if (hex_vcs_decide(reduced)) {
        find_filled_cells(reduced, analyser, sets);
    }
    hex_static_analyser_free(analyser);
    return true;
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

hex_status hex_classify_cells(hex_analysis *analysis, hex_deadline *deadline, hex_error *err)
{
    const hex_reduced_graph *reduced = analysis->reduced;
    unsigned others = ~hex_game_resigned(analysis->game) & ~(1U << reduced->movers[0]);
    class_sets sets = {{0}};
    bool room = true;
    for (int rival = 0; rival < reduced->players && room; rival++) {
        if (others >> rival & 1 && hex_deadline_poll(deadline, -1)) {
            room = examine_rival(analysis, rival, sets);
        }
    }
    if (room && !hex_vcs_decide(reduced) && hex_deadline_poll(deadline, -1)) {
        room = find_dead_in_race(reduced, sets[HEX_CELLS_DEAD]);
    }
    for (int i = 0; i < HEX_CELL_CLASSES && room; i++) {
        room = list_cells(reduced, sets[i], &analysis->classes[i]);
    }
    return room ? HEX_OK : HEX_FAIL_MEMORY(err);
}
