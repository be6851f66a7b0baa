#include "core/search/connections/reduced_graph.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "core/search/connections/bitset.h"

/* Scratch space for building the graphs. */
typedef struct {
    const hex_board *board;
    const int8_t *stones;
    hex_reduced_graph *reduced;
    hex_vertex *vertices; /* Of each empty cell. */
    bool *seen;
    uint32_t *stack;
    hex_cell *neighbours;
    uint64_t *liberties;
    uint64_t *adjacent; /* The empty neighbours of each vertex. */
    hex_deadline *deadline;
    size_t steps; /* Tried since the last poll. */
    bool late;
} graph_builder;

enum { STEPS_BETWEEN_POLLS = 1 << 16 };

bool hex_rules_exclusive(const hex_game *game)
{
    return hex_game_rules(game)->goal == HEX_GOAL_WALL ||
           (hex_game_players(game) == 2 &&
            hex_board_classic(hex_game_board(game)) != HEX_CLASSIC_NOT);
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

static uint64_t *row_of(const hex_reduced_graph *reduced, int player, size_t row)
{
    return reduced->graphs[player].near + row * reduced->words;
}

static bool has_time(graph_builder *s)
{
    s->steps += hex_board_step_count(s->board);
    if (s->steps >= STEPS_BETWEEN_POLLS) {
        s->steps = 0;
        s->late = !hex_deadline_poll(s->deadline, -1);
    }
    return !s->late;
}

/* Gathers the empty cells around a group or a single empty cell, and returns the faces touched. */
static hex_faces flood(graph_builder *s, int player, hex_cell start)
{
    hex_faces touched = {0};
    size_t waiting = 0;
    hex_bitset_fill(s->liberties, 0, s->reduced->words);
    s->stack[waiting++] = (uint32_t)start;
    s->seen[start] = true;
    while (waiting > 0 && has_time(s)) {
        hex_cell cell = s->stack[--waiting];
        hex_faces faces = hex_board_faces(s->board, cell);
        touched.low |= faces.low;
        touched.high |= faces.high;
        size_t count = hex_board_neighbours(s->board, cell, s->neighbours);
        for (size_t i = 0; i < count; i++) {
            hex_cell next = s->neighbours[i];
            if (s->stones[next] == HEX_NO_PLAYER) {
                hex_bitset_add(s->liberties, s->vertices[next]);
            } else if (s->stones[start] == player && s->stones[next] == player && !s->seen[next]) {
                s->seen[next] = true;
                s->stack[waiting++] = (uint32_t)next;
            }
        }
    }
    return touched;
}

static void add_group(graph_builder *s, int player, hex_cell stone)
{
    hex_reduced_graph *reduced = s->reduced;
    hex_player_graph *graph = &reduced->graphs[player];
    hex_faces faces = flood(s, player, stone);
    if ((faces.low | faces.high) >> player & 1) {
        size_t face = faces.low >> player & 1 ? HEX_LOW_FACE : HEX_HIGH_FACE;
        hex_bitset_unite(row_of(reduced, player, reduced->count + face), s->liberties,
                         reduced->words);
        return;
    }
    HEX_EACH_BIT (vertex, s->liberties, reduced->words) {
        hex_bitset_unite(row_of(reduced, player, vertex), s->liberties, reduced->words);
        hex_bitset_remove(row_of(reduced, player, vertex), vertex);
    }
    if (graph->anchors < HEX_ANCHORS && hex_bitset_count(s->liberties, reduced->words) > 1) {
        hex_bitset_copy(row_of(reduced, player, reduced->count + graph->anchors), s->liberties,
                        reduced->words);
        graph->stones[graph->anchors++] = stone;
    }
}

static bool build_graph(graph_builder *s, int player)
{
    hex_reduced_graph *reduced = s->reduced;
    hex_player_graph *graph = &reduced->graphs[player];
    graph->near = calloc(reduced->count + HEX_ANCHORS, reduced->words * sizeof(uint64_t));
    if (!graph->near) {
        return false;
    }
    hex_bitset_copy(graph->near, s->adjacent, reduced->count * reduced->words);
    graph->anchors = HEX_FIRST_GROUP;
    graph->stones[HEX_LOW_FACE] = graph->stones[HEX_HIGH_FACE] = HEX_NO_CELL;
    for (size_t vertex = 0; vertex < reduced->count; vertex++) {
        hex_faces faces = hex_board_faces(s->board, reduced->cells[vertex]);
        if (faces.low >> player & 1) {
            hex_bitset_add(row_of(reduced, player, reduced->count + HEX_LOW_FACE), vertex);
        }
        if (faces.high >> player & 1) {
            hex_bitset_add(row_of(reduced, player, reduced->count + HEX_HIGH_FACE), vertex);
        }
    }
    for (hex_cell cell = 0, cells = hex_board_cells(s->board); cell < cells; cell++) {
        if (s->stones[cell] == player && !s->seen[cell] && !s->late) {
            add_group(s, player, cell);
        }
    }
    return true;
}

static bool fill_graphs(graph_builder *s, const hex_game *game)
{
    hex_reduced_graph *reduced = s->reduced;
    size_t vertex = 0;
    for (hex_cell cell = 0, cells = hex_board_cells(s->board); cell < cells; cell++) {
        if (s->stones[cell] == HEX_NO_PLAYER) {
            s->vertices[cell] = (hex_vertex)vertex;
            reduced->cells[vertex++] = cell;
        }
    }
    for (vertex = 0; vertex < reduced->count; vertex++) {
        flood(s, 0, reduced->cells[vertex]);
        hex_bitset_copy(s->adjacent + vertex * reduced->words, s->liberties, reduced->words);
    }
    size_t index = hex_game_turn_index(game);
    for (size_t turn = 0; turn <= reduced->count; turn++) {
        reduced->movers[turn] = (int8_t)take_turn(game, &index);
    }
    for (int player = 0; player < (hex_game_has_wall(game) ? 1 : reduced->players); player++) {
        if (!(hex_game_resigned(game) >> player & 1) && !build_graph(s, player)) {
            return false;
        }
    }
    return true;
}

hex_status hex_reduced_graph_create(const hex_game *game, hex_deadline *deadline,
                                    hex_reduced_graph **out, hex_error *err)
{
    *out = NULL;
    hex_reduced_graph *reduced = calloc(1, sizeof *reduced);
    if (!reduced) {
        return HEX_FAIL_MEMORY(err);
    }
    reduced->count = hex_game_empty_count(game);
    reduced->words = (reduced->count + 63) / 64;
    reduced->players = hex_game_players(game);
    reduced->exclusive = hex_rules_exclusive(game);
    reduced->alternate = hex_game_alternates(game);
    reduced->cells = calloc(reduced->count, sizeof *reduced->cells);
    reduced->movers = calloc(reduced->count + 1, sizeof *reduced->movers);

    graph_builder s = {
        .board = hex_game_board(game), .stones = hex_game_stones(game), .reduced = reduced};
    s.deadline = deadline;
    s.adjacent = calloc(reduced->count, reduced->words * sizeof *s.adjacent);
    size_t cells = (size_t)hex_board_cells(s.board);
    s.vertices = calloc(cells, sizeof *s.vertices);
    s.seen = calloc(cells, sizeof *s.seen);
    s.stack = calloc(cells, sizeof *s.stack);
    s.neighbours = calloc(hex_board_step_count(s.board) + 1, sizeof *s.neighbours);
    s.liberties = calloc(reduced->words, sizeof *s.liberties);
    bool built = reduced->cells && reduced->movers && s.vertices && s.seen && s.stack &&
                 s.neighbours && s.liberties && s.adjacent && fill_graphs(&s, game);
    free(s.vertices);
    free(s.seen);
    free(s.stack);
    free(s.neighbours);
    free(s.liberties);
    free(s.adjacent);
    if (!built || s.late) {
        hex_reduced_graph_free(reduced);
        return built ? HEX_OK : HEX_FAIL_MEMORY(err);
    }
    *out = reduced;
    return HEX_OK;
}

void hex_reduced_graph_free(hex_reduced_graph *reduced)
{
    if (reduced) {
        for (int player = 0; player < reduced->players; player++) {
            free(reduced->graphs[player].near);
        }
        free(reduced->cells);
        free(reduced->movers);
        free(reduced);
    }
}

hex_vertex hex_reduced_vertex(const hex_reduced_graph *reduced, hex_cell cell)
{
    size_t low = 0;
    size_t high = reduced->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (reduced->cells[middle] < cell) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < reduced->count && reduced->cells[low] == cell ? (hex_vertex)low : HEX_NO_VERTEX;
}
