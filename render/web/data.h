/* What the pages are told of a board and its positions; page/data.d.ts lists the fields. The file
 * that `draw` writes and the pages of `serve` share it. */
#ifndef RENDER_WEB_DATA_H
#define RENDER_WEB_DATA_H

#include <ndhex/picture.h>

#include "core/rules/json.h"

/* The object "look". The default theme follows the screen between light and dark. */
void hex_web_look(hex_json *json, hex_theme theme);

/* These two write their fields into the open object. */
hex_status hex_web_board(hex_json *json, const hex_game *game, hex_error *err);
hex_status hex_web_position(hex_json *json, const hex_game *game, hex_error *err);

static inline bool hex_web_is_edit(hex_action action)
{
    return action.kind >= HEX_EDIT_STONE;
}

/* Texts that web.mk builds in: three.js with its licence, and the style sheet. */
extern const char hex_web_three[];
extern const char hex_web_style[];

#endif
