/* The picture of a walk. */
#ifndef CLI_WALK_PICTURE_H
#define CLI_WALK_PICTURE_H

#include <ndhex/draw.h>
#include <ndhex/walk.h>

/* `walk` holds its chain and its path. Of `options`, the view and the title count. */
hex_status cli_draw_walk(const hex_game *game, const hex_walk_result *walk,
                         hex_draw_options options, const hex_picture_options *picture,
                         const char *path, hex_error *err);

#endif
