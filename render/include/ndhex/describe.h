/* A position in words, for prompts and for those who cannot see the board. Every text is ASCII
 * without a final line end, and is released with hex_bytes_free. */
#ifndef NDHEX_DESCRIBE_H
#define NDHEX_DESCRIBE_H

#include <ndhex/file.h>
#include <ndhex/game.h>

HEX_BEGIN_DECLS

/* A player's threats against the stones that can block them, as a phrase that follows the player's
 * name or symbol: "wins at a5.3, b5.2 or b5.3; you have 2 stones". Empty without a threat.
 * `reader` is the player who is called "you", or HEX_NO_PLAYER. */
hex_status hex_describe_threat(const hex_game *game, int player, int reader, hex_bytes *out,
                               hex_error *err);

/* What stands on a cell, the faces that it lies on, and its neighbours by owner, a line each. */
hex_status hex_describe_cell(const hex_game *game, hex_cell cell, hex_bytes *out, hex_error *err);

/* Each player's stones, a line each. `layer` is NULL for the whole board, or the numbers that end
 * the names of the cells that are meant: "3", or in 4D "3.1" for one slice. */
hex_status hex_describe_stones(const hex_game *game, const char *layer, hex_bytes *out,
                               hex_error *err);

/* The move at this index of the history, as a phrase that follows its player's name: "plays c2.4",
 * "passes". */
hex_status hex_describe_move(const hex_game *game, size_t index, hex_bytes *out, hex_error *err);

HEX_END_DECLS

#endif
