/* Bridges, straight from the stones: the ends that each empty cell touches, in pairs. */
#include <stdlib.h>

#include "base/buffer.h"
#include "core/search/analysis/analysis.h"

/* An empty cell touches an end, at a stone or by lying on the face. An end is a face with the
 * groups that touch it, or HEX_FIRST_GROUP plus the stone that stands for another group. */
typedef struct {
    hex_cell cell;
    int player;
    uint64_t end;
    hex_cell stone;
} contact;

/* A stone on the first one's cell would join the two ends. */
typedef struct {
    const contact *first, *second;
} join;

typedef struct {
    const hex_game *game;
    const hex_board *board;
    uint8_t *faces; /* See hex_find_group_faces. */
    contact *contacts;
    size_t contact_count, contact_room;
    join *joins;
    size_t join_count, join_room;
} bridge_finder;

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_ends(const contact *a, const contact *b)
{
    return a->player != b->player ? a->player - b->player : compare(a->end, b->end);
}

static int by_cell(const void *left, const void *right)
{
    const contact *a = left;
    const contact *b = right;
    int order = a->cell != b->cell ? compare(a->cell, b->cell) : compare_ends(a, b);
    return order ? order : compare(a->stone, b->stone);
}

static int compare_pairs(const join *a, const join *b)
{
    int order = compare_ends(a->first, b->first);
    return order ? order : compare_ends(a->second, b->second);
}

static int by_ends(const void *left, const void *right)
{
    const join *a = left;
    const join *b = right;
    int order = compare_pairs(a, b);
    return order ? order : compare(a->first->cell, b->first->cell);
}

static bool has_chains(const hex_game *game, int player)
{
    return player != HEX_NO_PLAYER && !(hex_game_resigned(game) >> player & 1) &&
           !(player == 1 && hex_game_has_wall(game));
}

static bool add_contact(bridge_finder *f, contact found)
{
    contact *grown = hex_grow(f->contacts, &f->contact_room, f->contact_count + 1, sizeof found);
    if (grown) {
        f->contacts = grown;
        grown[f->contact_count++] = found;
    }
    return grown != NULL;
}

static bool add_contacts_of(bridge_finder *f, hex_cell stone, hex_cell *around)
{
    int player = hex_game_stone(f->game, stone);
    hex_cell group = hex_game_group(f->game, stone);
    uint64_t end =
        !f->faces[group] ? HEX_FIRST_GROUP + group : !(f->faces[group] >> HEX_LOW_FACE & 1);
    bool room = true;
    for (size_t i = hex_board_neighbours(f->board, stone, around); room && i-- > 0;) {
        if (hex_game_stone(f->game, around[i]) != HEX_NO_PLAYER) {
            continue;
        }
        room = add_contact(f, (contact){around[i], player, end, stone});
        unsigned faces = hex_faces_of(f->board, around[i], player);
        for (uint64_t face = HEX_LOW_FACE; room && face <= HEX_HIGH_FACE; face++) {
            if (faces >> face & 1) {
                room = add_contact(f, (contact){around[i], player, face, HEX_NO_CELL});
            }
        }
    }
    return room;
}

/* Leaves one contact for each cell and end, in order. */
static bool find_contacts(bridge_finder *f, hex_cell *around)
{
    const int8_t *stones = hex_game_stones(f->game);
    hex_cell cells = hex_board_cells(f->board);
    for (hex_cell cell = 0; cell < cells; cell++) {
        if (has_chains(f->game, stones[cell]) && !add_contacts_of(f, cell, around)) {
            return false;
        }
    }
    size_t kept = f->contact_count > 0;
    if (kept) {
        qsort(f->contacts, f->contact_count, sizeof *f->contacts, by_cell);
    }
    for (size_t i = 1; i < f->contact_count; i++) {
        const contact *last = &f->contacts[kept - 1];
        if (last->cell != f->contacts[i].cell || compare_ends(last, &f->contacts[i]) != 0) {
            f->contacts[kept++] = f->contacts[i];
        }
    }
    f->contact_count = kept;
    return true;
}

static bool find_joins(bridge_finder *f)
{
    for (size_t i = 0; i < f->contact_count; i++) {
        const contact *a = &f->contacts[i];
        for (const contact *b = a + 1;
             b < f->contacts + f->contact_count && b->cell == a->cell && b->player == a->player;
             b++) {
            join *grown = hex_grow(f->joins, &f->join_room, f->join_count + 1, sizeof *grown);
            if (!grown) {
                return false;
            }
            f->joins = grown;
            grown[f->join_count++] = (join){a, b};
        }
    }
    if (f->join_count > 0) {
        qsort(f->joins, f->join_count, sizeof *f->joins, by_ends);
    }
    return true;
}

/* The most moves that the others make between two of the player's. */
static size_t longest_wait(const hex_game *game, int player)
{
    const hex_rules *rules = hex_game_rules(game);
    size_t longest = 0;
    size_t wait = 0;
    for (size_t turn = 0; turn < 2 * rules->turn_count; turn++) {
        int mover = rules->turns[turn % rules->turn_count];
        wait = mover == player ? 0 : wait + !(hex_game_resigned(game) >> mover & 1);
        longest = wait > longest ? wait : longest;
    }
    return longest;
}

/* Names an end by a stone that touches the whole carrier, if one of the contacts has such a stone.
 * Failing that, a face is named as a face. */
static hex_cell name_end(const bridge_finder *f, const join *joins, size_t count, bool second)
{
    for (size_t i = 0; i < count; i++) {
        hex_cell stone = (second ? joins[i].second : joins[i].first)->stone;
        size_t touched = 0;
        while (stone != HEX_NO_CELL && touched < count &&
               hex_board_adjacent(f->board, stone, joins[touched].first->cell)) {
            touched++;
        }
        if (touched == count) {
            return stone;
        }
    }
    const contact *end = second ? joins->second : joins->first;
    return end->end < HEX_FIRST_GROUP ? HEX_NO_CELL : end->stone;
}

static hex_bridge make_bridge(const bridge_finder *f, const join *joins, hex_cell_span carrier)
{
    hex_cell a = name_end(f, joins, carrier.count, false);
    hex_cell b = name_end(f, joins, carrier.count, true);
    if (a == HEX_NO_CELL && b == HEX_NO_CELL) { /* Each cell would win. */
        b = joins->second->stone;
        a = b == HEX_NO_CELL ? joins->first->stone : a;
    }
    hex_link link = {joins->first->player, HEX_LINK_BRIDGE, a < b ? a : b, a < b ? b : a, carrier};
    if (link.to == HEX_NO_CELL) {
        const contact *face = a == HEX_NO_CELL ? joins->first : joins->second;
        link.kind = face->end == HEX_LOW_FACE ? HEX_LINK_LOW : HEX_LINK_HIGH;
    }
    return (hex_bridge){link, carrier.count <= longest_wait(f->game, link.player)};
}

/* The carriers follow the bridges in one block. */
static bool list_bridges(const bridge_finder *f, hex_bridges *out)
{
    size_t most = f->join_count / 2 + 1;
    out->bridges = malloc(most * sizeof(hex_bridge) + f->join_count * sizeof(hex_cell));
    if (!out->bridges) {
        return false;
    }
    hex_cell *cells = (hex_cell *)(void *)(out->bridges + most);
    for (size_t start = 0, end = 0; start < f->join_count; start = end) {
        for (; end < f->join_count && compare_pairs(&f->joins[start], &f->joins[end]) == 0; end++) {
            cells[end] = f->joins[end].first->cell;
        }
        if (end - start >= 2) {
            hex_cell_span carrier = {cells + start, end - start};
            out->bridges[out->count++] = make_bridge(f, &f->joins[start], carrier);
        }
    }
    return true;
}

hex_status hex_game_bridges(const hex_game *game, hex_bridges *out, hex_error *err)
{
    *out = (hex_bridges){0};
    bridge_finder f = {.game = game, .board = hex_game_board(game)};
    f.faces = hex_find_group_faces(game);
    hex_cell *around = calloc(hex_board_step_count(f.board) + 1, sizeof *around);
    bool room =
        f.faces && around && find_contacts(&f, around) && find_joins(&f) && list_bridges(&f, out);
    free(around);
    free(f.faces);
    free(f.contacts);
    free(f.joins);
    return room ? HEX_OK : HEX_FAIL_MEMORY(err);
}

void hex_bridges_free(hex_bridges *list)
{
    if (list) {
        free(list->bridges);
        *list = (hex_bridges){0};
    }
}
