/* Boards, cells and positions in JSON, for every front that writes them. */
#ifndef CORE_RULES_JSON_H
#define CORE_RULES_JSON_H

#include <ndhex/game.h>

#include "base/json.h"

/* A player counted from 1, or null. */
void hex_json_player(hex_json *json, const char *key, int player);

/* A cell's name, or null; and an array of names. */
void hex_json_cell(hex_json *json, const char *key, const hex_board *board, hex_cell cell);
void hex_json_cells(hex_json *json, const char *key, const hex_board *board, const hex_cell *cells,
                    size_t count);

/* The fields "size" and "board". */
void hex_json_board(hex_json *json, const hex_board *board);

/* Every field that `ndhex check --json` gives of a position. */
hex_status hex_json_position(hex_json *json, const hex_game *game, hex_error *err);

#endif
