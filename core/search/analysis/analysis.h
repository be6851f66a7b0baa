/* The parts of an analysis. */
#ifndef CORE_SEARCH_ANALYSIS_ANALYSIS_H
#define CORE_SEARCH_ANALYSIS_ANALYSIS_H

#include <ndhex/analyse.h>

#include "core/search/connections/reduced_graph.h"
#include "core/search/solver/limits.h"

enum { HEX_CELL_CLASSES = HEX_CELLS_INFERIOR + 1 };

/* Each link's carrier is at the same index in `carriers`, which owns it. */
typedef struct {
    hex_link *links;
    hex_cell **carriers;
    size_t count;
} hex_link_list;

struct hex_analysis {
    hex_game *game;
    hex_reduced_graph *reduced; /* NULL when the game is over or too large. */
    hex_group *groups;
    size_t group_count;
    hex_cell *group_stones;
    hex_link_list links;
    hex_link_trust trust;
    hex_cells classes[HEX_CELL_CLASSES];
    bool threatened;
    hex_solution solution;
    hex_cells forced_line;
    bool ladder;
    double *heat;
    uint64_t fills;
};

/* Each of these fills in its own part. All but the first need the reduced graph. */
hex_status hex_find_groups(hex_analysis *analysis, hex_error *err);
hex_status hex_classify_cells(hex_analysis *analysis, hex_error *err);
hex_status hex_find_forced_line(hex_analysis *analysis, hex_solver_limits *budget, hex_error *err);
hex_status hex_measure_heat(hex_analysis *analysis, uint64_t fills, uint64_t seed,
                            hex_solver_limits *budget, hex_error *err);

/* Adds a player's links to a list that starts as {0}. `reduced graph` is that of the game. Links
 * that follow from smaller ones are left out. */
hex_status hex_find_links(const hex_game *game, const hex_reduced_graph *reduced, int player,
                          hex_link_list *list, hex_error *err);
void hex_link_list_free(hex_link_list *list);

/* "row 1", "column k". */
hex_name hex_face_name(const hex_board *board, int axis, bool high);

#endif
