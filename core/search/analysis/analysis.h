/* The parts of an analysis. */
#ifndef CORE_SEARCH_ANALYSIS_ANALYSIS_H
#define CORE_SEARCH_ANALYSIS_ANALYSIS_H

#include <ndhex/analyse.h>

#include "core/search/connections/reduced_graph.h"

enum { HEX_CELL_CLASSES = HEX_CELLS_INFERIOR + 1 };

/* Each link's carrier is at the same index in `carriers`, which owns it. */
typedef struct {
    hex_link *links;
    hex_cell **carriers;
    size_t count;
} hex_link_list;

struct hex_analysis {
    hex_game *game;
    hex_reduced_graph *reduced; /* NULL when the game is over or too large, or time ran out. */
    hex_group *groups;
    size_t group_count;
    hex_cell *group_stones;
    hex_link_list links;
    hex_link_trust trust;
    hex_cells classes[HEX_CELL_CLASSES];
    hex_cells winning_cells[HEX_MAX_PLAYERS];
    bool threatened;
    int threatener; /* A player who would win after a pass. */
    uint64_t nodes; /* What the solver was allowed; 0 if it was left out. */
    hex_solution solution;
    hex_cells forced_line;
    bool ladder;
    double *heat;
    uint64_t fills;
};

/* Each of these fills in its own part. All but the first need the reduced graph. */
hex_status hex_find_groups(hex_analysis *analysis, hex_error *err);
hex_status hex_classify_cells(hex_analysis *analysis, hex_deadline *deadline, hex_error *err);
hex_status hex_find_forced_line(hex_analysis *analysis, hex_deadline *deadline, hex_error *err);
hex_status hex_measure_heat(hex_analysis *analysis, uint64_t fills, uint64_t seed,
                            hex_deadline *deadline, hex_error *err);

/* Bits HEX_LOW_FACE and HEX_HIGH_FACE: which of the player's faces the cell lies on. */
static inline uint8_t hex_faces_of(const hex_board *board, hex_cell cell, int player)
{
    hex_faces faces = hex_board_faces(board, cell);
    return (uint8_t)((faces.low >> player & 1) << HEX_LOW_FACE | (faces.high >> player & 1)
                                                                     << HEX_HIGH_FACE);
}

/* For the stone that stands for each group, those bits of the whole group.
 * The caller frees the array. NULL when memory runs out. */
uint8_t *hex_find_group_faces(const hex_game *game);

/* Adds a player's links to a list that starts as {0}. `reduced` is that of the game. Links
 * that follow from smaller ones are left out. */
hex_status hex_find_links(const hex_game *game, const hex_reduced_graph *reduced, int player,
                          hex_link_list *list, hex_error *err);
void hex_link_list_free(hex_link_list *list);

static inline bool hex_cells_hold(const hex_cells *list, hex_cell cell)
{
    size_t i = 0;
    while (i < list->count && list->cells[i] != cell) {
        i++;
    }
    return i < list->count;
}

/* "row 1", "column k". */
hex_name hex_face_name(const hex_board *board, int axis, bool high);

#endif
