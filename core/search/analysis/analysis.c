#include "core/search/analysis/analysis.h"

#include <inttypes.h>
#include <stdlib.h>

#include <ndhex/threats.h>

#include "base/error.h"
#include "core/search/connections/vc_analysis.h"
#include "core/search/solver/limits.h"

_Static_assert(HEX_MAX_CONNECTION_CELLS == HEX_VC_VERTICES, "the limit is that of the widest sets");

/* As good as no limit, and it can still be multiplied. */
#define MOST_NODES (UINT64_C(1) << 60)

static hex_status find_all_links(hex_analysis *a, hex_deadline *deadline, hex_error *err)
{
    const hex_reduced_graph *reduced = a->reduced;
    if (reduced->count > HEX_MAX_CONNECTION_CELLS) {
        return HEX_OK;
    }
    a->trust = !reduced->alternate  ? HEX_LINKS_CUTTABLE
               : reduced->exclusive ? HEX_LINKS_DECIDE
                                    : HEX_LINKS_RACE;
    for (int player = 0; player < reduced->players && hex_deadline_poll(deadline, -1); player++) {
        HEX_TRY(hex_find_links(a->game, reduced, player, &a->links, err));
    }
    return HEX_OK;
}

static hex_status run_solver(hex_analysis *a, uint64_t nodes, hex_deadline *deadline,
                             hex_error *err)
{
    hex_solve_options options = {.struct_size = sizeof options, .threads = 1};
    options.nodes = nodes ? nodes : hex_quick_nodes(hex_game_empty_count(a->game));
    options.seconds = hex_deadline_left(deadline) * 2 / 3;
    options.progress = hex_deadline_progress;
    options.context = deadline;
    a->nodes = options.nodes < MOST_NODES ? options.nodes : MOST_NODES;
    return hex_solve(a->game, &options, &a->solution, err);
}

/* What bears most on the next move comes first, in case time runs out. */
static hex_status analyse(hex_analysis *a, const hex_analysis_options *options, hex_error *err)
{
    hex_deadline deadline;
    hex_deadline_start(&deadline, options->seconds, options->progress, options->context);
    HEX_TRY(hex_find_groups(a, err));
    if (hex_game_is_over(a->game)) {
        return hex_solve(a->game, NULL, &a->solution, err);
    }
    for (int player = 0; player < hex_game_players(a->game); player++) {
        HEX_TRY(hex_game_winning_cells(a->game, player, &a->winning_cells[player], err));
    }
    if (hex_game_empty_count(a->game) <= HEX_MAX_SOLVE_CELLS) {
        HEX_TRY(hex_reduced_graph_create(a->game, &deadline, &a->reduced, err));
    }
    if (!a->reduced) {
        return HEX_OK;
    }
    if (!options->skip_links) {
        HEX_TRY(hex_classify_cells(a, &deadline, err));
        HEX_TRY(find_all_links(a, &deadline, err));
    }
    if (!options->skip_solver) {
        HEX_TRY(run_solver(a, options->nodes, &deadline, err));
    }
    if (!options->skip_heat) {
        HEX_TRY(hex_measure_heat(a, options->fills, options->seed, &deadline, err));
    }
    bool skip_line = options->skip_solver || options->skip_forced_line;
    return skip_line ? HEX_OK : hex_find_forced_line(a, &deadline, err);
}

hex_status hex_analysis_create(const hex_game *game, const hex_analysis_options *options,
                               hex_analysis **out, hex_error *err)
{
    *out = NULL;
    hex_analysis_options own;
    HEX_TRY(hex_struct_read(&own, sizeof own, options, err));
    if (!(own.seconds >= 0)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the time limit must be 0 or more seconds");
    }
    if (own.fills > HEX_MAX_ANALYSIS_FILLS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "%" PRIu64 " fills; an analysis takes up to %d",
                        own.fills, HEX_MAX_ANALYSIS_FILLS);
    }
    hex_analysis *analysis = calloc(1, sizeof *analysis);
    if (!analysis) {
        return HEX_FAIL_MEMORY(err);
    }
    analysis->trust = HEX_LINKS_SKIPPED;
    analysis->solution = HEX_INIT(hex_solution);
    analysis->solution.winner = HEX_NO_PLAYER;
    hex_status status = hex_game_copy(game, &analysis->game, err);
    status = status == HEX_OK ? analyse(analysis, &own, err) : status;
    if (status != HEX_OK) {
        hex_analysis_free(analysis);
        return status;
    }
    *out = analysis;
    return HEX_OK;
}

void hex_analysis_free(hex_analysis *analysis)
{
    if (!analysis) {
        return;
    }
    hex_game_free(analysis->game);
    hex_reduced_graph_free(analysis->reduced);
    free(analysis->groups);
    free(analysis->group_stones);
    hex_link_list_free(&analysis->links);
    for (int i = 0; i < HEX_CELL_CLASSES; i++) {
        hex_cells_free(&analysis->classes[i]);
    }
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        hex_cells_free(&analysis->winning_cells[player]);
    }
    hex_solution_free(&analysis->solution);
    hex_cells_free(&analysis->forced_line);
    free(analysis->heat);
    free(analysis);
}

const hex_group *hex_analysis_group(const hex_analysis *analysis, size_t index)
{
    return index < analysis->group_count ? &analysis->groups[index] : NULL;
}

const hex_link *hex_analysis_link(const hex_analysis *analysis, size_t index)
{
    return index < analysis->links.count ? &analysis->links.links[index] : NULL;
}

hex_link_trust hex_analysis_trust(const hex_analysis *analysis)
{
    return analysis->trust;
}

hex_cell_span hex_analysis_cells(const hex_analysis *analysis, hex_cell_class which)
{
    if ((unsigned)which >= HEX_CELL_CLASSES) {
        return (hex_cell_span){0};
    }
    return (hex_cell_span){analysis->classes[which].cells, analysis->classes[which].count};
}

bool hex_analysis_threatened(const hex_analysis *analysis)
{
    return analysis->threatened;
}

const hex_solution *hex_analysis_solution(const hex_analysis *analysis)
{
    return &analysis->solution;
}

hex_cell_span hex_analysis_forced_line(const hex_analysis *analysis, bool *ladder)
{
    if (ladder) {
        *ladder = analysis->ladder;
    }
    return (hex_cell_span){analysis->forced_line.cells, analysis->forced_line.count};
}

const double *hex_analysis_heat(const hex_analysis *analysis, uint64_t *fills)
{
    if (fills) {
        *fills = analysis->fills;
    }
    return analysis->heat;
}
