#include "core/search/connections/field.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "core/search/connections/spots.h"

/* Scratch space for building the graphs. */
typedef struct {
    const hex_board *board;
    const int8_t *stones;
    hex_field *field;
    hex_spot *spots; /* Of each empty cell. */
    bool *seen;
    uint32_t *stack;
    hex_cell *neighbours;
    uint64_t *liberties;
} survey;

/* Every tiling cuts the plane of the first two axes in hexagons. */
static bool is_classic(const hex_board *board)
{
    for (int axis = 2; axis < hex_board_dimensions(board); axis++) {
        if (hex_board_extent(board, axis) > 1) {
            return false;
        }
    }
    return hex_board_tiling(board) != HEX_TILING_NONE;
}

bool hex_rules_exclusive(const hex_game *game)
{
    return hex_game_rules(game)->goal == HEX_GOAL_WALL ||
           (hex_game_players(game) == 2 && is_classic(hex_game_board(game)));
}

/* Moves *index on to the next turn of a player who is still in the game, and returns that player.
 */
static int take_turn(const hex_game *game, size_t *index)
{
    const hex_rules *rules = hex_game_rules(game);
    int player;
    do {
        player = rules->turns[(*index)++ % rules->turn_count];
    } while (hex_game_resigned(game) >> player & 1);
    return player;
}

static uint64_t *row_of(const hex_field *field, int player, size_t row)
{
    return field->graphs[player].near + row * field->words;
}

/* Gathers the empty cells around a group or a single empty cell, and returns the faces touched. */
static hex_faces flood(const survey *s, int player, hex_cell start)
{
    hex_faces touched = {0};
    size_t waiting = 0;
    hex_spots_fill(s->liberties, 0, s->field->words);
    s->stack[waiting++] = (uint32_t)start;
    s->seen[start] = true;
    while (waiting > 0) {
        hex_cell cell = s->stack[--waiting];
        hex_faces faces = hex_board_faces(s->board, cell);
        touched.low |= faces.low;
        touched.high |= faces.high;
        size_t count = hex_board_neighbours(s->board, cell, s->neighbours);
        for (size_t i = 0; i < count; i++) {
            hex_cell next = s->neighbours[i];
            if (s->stones[next] == HEX_NO_PLAYER) {
                hex_spots_add(s->liberties, s->spots[next]);
            } else if (s->stones[start] == player && s->stones[next] == player && !s->seen[next]) {
                s->seen[next] = true;
                s->stack[waiting++] = (uint32_t)next;
            }
        }
    }
    return touched;
}

static void add_group(const survey *s, int player, hex_cell stone)
{
    hex_field *field = s->field;
    hex_field_graph *graph = &field->graphs[player];
    hex_faces faces = flood(s, player, stone);
    if ((faces.low | faces.high) >> player & 1) {
        size_t face = faces.low >> player & 1 ? HEX_LOW_FACE : HEX_HIGH_FACE;
        hex_spots_unite(row_of(field, player, field->count + face), s->liberties, field->words);
        return;
    }
    HEX_EACH_SPOT (spot, s->liberties, field->words) {
        hex_spots_unite(row_of(field, player, spot), s->liberties, field->words);
        hex_spots_remove(row_of(field, player, spot), spot);
    }
    if (graph->anchors < HEX_FIELD_ANCHORS && hex_spots_count(s->liberties, field->words) > 1) {
        hex_spots_copy(row_of(field, player, field->count + graph->anchors), s->liberties,
                       field->words);
        graph->stones[graph->anchors++] = stone;
    }
}

static bool build_graph(const survey *s, int player)
{
    hex_field *field = s->field;
    hex_field_graph *graph = &field->graphs[player];
    graph->near = calloc(field->count + HEX_FIELD_ANCHORS, field->words * sizeof(uint64_t));
    if (!graph->near) {
        return false;
    }
    graph->anchors = HEX_FIRST_GROUP;
    graph->stones[HEX_LOW_FACE] = graph->stones[HEX_HIGH_FACE] = HEX_NO_CELL;
    for (size_t spot = 0; spot < field->count; spot++) {
        hex_faces faces = flood(s, player, field->cells[spot]);
        hex_spots_copy(row_of(field, player, spot), s->liberties, field->words);
        if (faces.low >> player & 1) {
            hex_spots_add(row_of(field, player, field->count + HEX_LOW_FACE), spot);
        }
        if (faces.high >> player & 1) {
            hex_spots_add(row_of(field, player, field->count + HEX_HIGH_FACE), spot);
        }
    }
    for (hex_cell cell = 0, cells = hex_board_cells(s->board); cell < cells; cell++) {
        if (s->stones[cell] == player && !s->seen[cell]) {
            add_group(s, player, cell);
        }
    }
    return true;
}

static bool fill_field(const survey *s, const hex_game *game)
{
    hex_field *field = s->field;
    size_t spot = 0;
    for (hex_cell cell = 0, cells = hex_board_cells(s->board); cell < cells; cell++) {
        if (s->stones[cell] == HEX_NO_PLAYER) {
            s->spots[cell] = (hex_spot)spot;
            field->cells[spot++] = cell;
        }
    }
    size_t index = hex_game_turn_index(game);
    for (size_t turn = 0; turn <= field->count; turn++) {
        field->movers[turn] = (int8_t)take_turn(game, &index);
    }
    /* A wall on a classic board is a chain. */
    bool wall = hex_game_rules(game)->goal == HEX_GOAL_WALL && !is_classic(s->board);
    for (int player = 0; player < (wall ? 1 : field->players); player++) {
        if (!(hex_game_resigned(game) >> player & 1) && !build_graph(s, player)) {
            return false;
        }
    }
    return true;
}

hex_status hex_field_create(const hex_game *game, hex_field **out, hex_error *err)
{
    *out = NULL;
    hex_field *field = calloc(1, sizeof *field);
    if (!field) {
        return HEX_FAIL_MEMORY(err);
    }
    field->count = hex_game_empty_count(game);
    field->words = (field->count + 63) / 64;
    field->players = hex_game_players(game);
    field->exclusive = hex_rules_exclusive(game);
    field->alternate = hex_game_alternates(game);
    field->cells = calloc(field->count, sizeof *field->cells);
    field->movers = calloc(field->count + 1, sizeof *field->movers);

    survey s = {.board = hex_game_board(game), .stones = hex_game_stones(game), .field = field};
    size_t cells = (size_t)hex_board_cells(s.board);
    s.spots = calloc(cells, sizeof *s.spots);
    s.seen = calloc(cells, sizeof *s.seen);
    s.stack = calloc(cells, sizeof *s.stack);
    s.neighbours = calloc(hex_board_step_count(s.board) + 1, sizeof *s.neighbours);
    s.liberties = calloc(field->words, sizeof *s.liberties);
    bool built = field->cells && field->movers && s.spots && s.seen && s.stack && s.neighbours &&
                 s.liberties && fill_field(&s, game);
    free(s.spots);
    free(s.seen);
    free(s.stack);
    free(s.neighbours);
    free(s.liberties);
    if (!built) {
        hex_field_free(field);
        return HEX_FAIL_MEMORY(err);
    }
    *out = field;
    return HEX_OK;
}

void hex_field_free(hex_field *field)
{
    if (field) {
        for (int player = 0; player < field->players; player++) {
            free(field->graphs[player].near);
        }
        free(field->cells);
        free(field->movers);
        free(field);
    }
}

hex_spot hex_field_spot(const hex_field *field, hex_cell cell)
{
    size_t low = 0;
    size_t high = field->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (field->cells[middle] < cell) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < field->count && field->cells[low] == cell ? (hex_spot)low : HEX_NO_SPOT;
}
