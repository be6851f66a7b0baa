/* Sorts the empty cells: must-play, dead, captured and inferior. */
#include "core/search/analysis/analysis.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "core/search/connections/duel.h"
#include "core/search/connections/routes.h"
#include "core/search/connections/spots.h"

enum { WORDS = HEX_MAX_SOLVE_CELLS / 64 };

typedef uint64_t spot_sets[HEX_CELL_CLASSES][WORDS];

/* A cell that dies only once captured cells are filled in is not dead yet, so dead cells are filled
 * in alone first. */
static void fill_duel(const hex_field *field, hex_judge *judge, spot_sets sets)
{
    for (hex_filling fill = HEX_FILL_DEAD; fill <= HEX_FILL_CAPTURED_TOO; fill++) {
        int8_t owners[HEX_DUEL_SPOTS];
        memset(owners, HEX_SPOT_EMPTY, sizeof owners);
        hex_duel_width_for(field)->set(judge, owners, field->movers[0], fill);
        for (size_t spot = 0; spot < field->count; spot++) {
            if (owners[spot] == HEX_SPOT_DEAD && fill == HEX_FILL_DEAD) {
                hex_spots_add(sets[HEX_CELLS_DEAD], spot);
            } else if (owners[spot] >= 0 && !hex_spots_has(sets[HEX_CELLS_DEAD], spot)) {
                hex_spots_add(sets[HEX_CELLS_CAPTURED_BY_FIRST + owners[spot]], spot);
            }
        }
    }
}

static bool find_dead_in_race(const hex_field *field, uint64_t *dead)
{
    hex_routes routes;
    bool ready = hex_routes_init(&routes, field);
    if (ready) {
        hex_routes_dead(&routes, dead);
    }
    hex_routes_free(&routes);
    return ready;
}

static void read_findings(hex_analysis *a, const hex_findings *found, spot_sets sets)
{
    size_t words = a->field->words;
    a->threatened = found->threatened;
    if (found->threatened) {
        hex_spots_copy(sets[HEX_CELLS_MUST_PLAY], found->open, words);
    }
    if (found->winner == HEX_NO_SIDE) {
        hex_spots_copy(sets[HEX_CELLS_INFERIOR], found->open, words);
        for (size_t i = 0; i < found->count; i++) {
            hex_spots_remove(sets[HEX_CELLS_INFERIOR], found->moves[i].spot);
        }
    }
}

static bool list_cells(const hex_field *field, const uint64_t *set, hex_cells *out)
{
    out->cells = calloc(hex_spots_count(set, field->words) + 1, sizeof *out->cells);
    if (!out->cells) {
        return false;
    }
    HEX_EACH_SPOT (spot, set, field->words) {
        out->cells[out->count++] = field->cells[spot];
    }
    return true;
}

hex_status hex_classify_cells(hex_analysis *analysis, hex_error *err)
{
    const hex_field *field = analysis->field;
    hex_judge *judge = hex_judge_create(field, field->exclusive ? 0 : field->movers[0]);
    if (!judge) {
        return HEX_FAIL_MEMORY(err);
    }
    spot_sets sets = {{0}};
    bool room = true;
    read_findings(analysis, judge->methods->examine(judge, 0, true), sets);
    if (hex_is_duel(field)) {
        fill_duel(field, judge, sets);
    } else {
        room = find_dead_in_race(field, sets[HEX_CELLS_DEAD]);
    }
    hex_judge_free(judge);
    for (int i = 0; i < HEX_CELL_CLASSES && room; i++) {
        room = list_cells(field, sets[i], &analysis->classes[i]);
    }
    return room ? HEX_OK : HEX_FAIL_MEMORY(err);
}
