#include "cli/walk/simplices.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

static const hex_walk_vertex *simplex_at(const hex_walk_result *walk, int players, size_t step)
{
    return walk->simplices + step * ((size_t)players + 1);
}

hex_status cli_overlay_simplices(hex_overlay *overlay, const hex_board *board, int players,
                                 const hex_walk_result *walk, hex_error *err)
{
    size_t dimensions = (size_t)hex_board_dimensions(board);
    size_t door = (size_t)players;
    size_t count = door + walk->simplex_count;
    int *coordinates = calloc(count * dimensions, sizeof *coordinates);
    int8_t *colours = calloc(count, sizeof *colours);
    hex_status status = coordinates && colours ? HEX_OK : HEX_FAIL_MEMORY(err);
    for (size_t i = 0; status == HEX_OK && i < count; i++) {
        const hex_walk_vertex *vertex =
            i < door ? &walk->simplices[i] : simplex_at(walk, players, i - door) + door;
        memcpy(coordinates + i * dimensions, vertex->at, dimensions * sizeof *coordinates);
        colours[i] = (int8_t)vertex->player;
    }
    if (status == HEX_OK) {
        status = hex_overlay_walk(overlay, players, coordinates, colours, count, &walk->chain, err);
    }
    free(coordinates);
    free(colours);
    return status;
}

/* Coordinates are as people write them, so the padding lies at 0 and past the last. */
static void add_vertex(hex_json *json, const char *key, const hex_board *board,
                       const hex_walk_vertex *vertex)
{
    hex_json_object(json, key);
    hex_json_player(json, "player", vertex->player);
    hex_json_cell(json, "cell", board, vertex->cell);
    hex_json_array(json, "at");
    for (int place = 0; place < hex_board_dimensions(board); place++) {
        hex_json_int(json, NULL, vertex->at[hex_notation_axis(place)] + 1);
    }
    hex_json_end(json);
    hex_json_end(json);
}

void cli_json_simplices(hex_json *json, const hex_board *board, int players,
                        const hex_walk_result *walk)
{
    hex_json_array(json, "first_door");
    for (int player = 0; player < players; player++) {
        add_vertex(json, NULL, board, &walk->simplices[player]);
    }
    hex_json_end(json);
    hex_json_array(json, "pivots");
    for (size_t step = 0; step < walk->simplex_count; step++) {
        const hex_walk_vertex *simplex = simplex_at(walk, players, step);
        hex_json_object(json, NULL);
        add_vertex(json, "enters", board, &simplex[players]);
        add_vertex(json, "leaves", board, &simplex[simplex[players].player]);
        hex_json_end(json);
    }
    hex_json_end(json);
}
