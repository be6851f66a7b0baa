/* What the rules alone say of a position: wins in one stone, the wall, and why a board is drawn.
 * No search is involved, so all of it is exact. Lists of cells are in rising order, and are
 * released with hex_cells_free. */
#ifndef NDHEX_THREATS_H
#define NDHEX_THREATS_H

#include <ndhex/file.h>
#include <ndhex/game.h>

HEX_BEGIN_DECLS

/* The empty cells at which one stone would win for the player, by a chain or by a wall. None once
 * the game is over or the player has resigned. */
hex_status hex_game_winning_cells(const hex_game *game, int player, hex_cells *out, hex_error *err);

/* The fewest further stones with which the player would win, by a chain or by a wall, or
 * HEX_CUT_OFF when none would do. */
hex_status hex_game_needs(const hex_game *game, int player, int *out, hex_error *err);

/* The holes of the wall: a smallest set of empty cells that would cut the first player off. Empty
 * when that player is cut off already, or has connected. */
hex_status hex_game_wall_holes(const hex_game *game, hex_cells *out, hex_error *err);

/* Stones of the others that cut the first player off, with none to spare. Empty when that player is
 * not cut off. */
hex_status hex_game_wall(const hex_game *game, hex_cells *out, hex_error *err);

typedef enum { HEX_FACE_LOW, HEX_FACE_HIGH } hex_face;

/* What one of the player's faces can still reach, through the player's stones and empty cells, and
 * the others' stones that stop it: those on the face or beside a cell that is reached. Either
 * result may be NULL. */
hex_status hex_game_reach(const hex_game *game, int player, hex_face face, hex_cells *reached,
                          hex_cells *stoppers, hex_error *err);

/* Pairs of the player's stones whose cells touch without being neighbours, as at a vertex of
 * lattice-facet: the fewest that would complete a chain if they counted, in order along it. Cells
 * 2i and 2i + 1 are a pair. Empty when none are needed, or none would do. */
hex_status hex_game_missed_contacts(const hex_game *game, int player, hex_cells *out,
                                    hex_error *err);

/* Why a finished game was drawn, or won by a wall, as lines of text. Empty for any other game. */
hex_status hex_game_explain(const hex_game *game, hex_bytes *out, hex_error *err);

HEX_END_DECLS

#endif
