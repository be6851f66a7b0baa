/* The simplices of a walk, for its picture and its JSON. */
#ifndef CLI_WALK_SIMPLICES_H
#define CLI_WALK_SIMPLICES_H

#include <ndhex/overlay.h>
#include <ndhex/walk.h>

#include "core/rules/json.h"

/* `walk` holds its chain and its simplices. */
hex_status cli_overlay_simplices(hex_overlay *overlay, const hex_board *board, int players,
                                 const hex_walk_result *walk, hex_error *err);

/* The members "first_door" and "pivots". */
void cli_json_simplices(hex_json *json, const hex_board *board, int players,
                        const hex_walk_result *walk);

#endif
