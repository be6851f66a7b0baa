/* From everything that H-search derives to the links that a player would name. */
#include "core/search/analysis/analysis.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "core/search/connections/bitset.h"
#include "core/search/connections/vc_analysis.h"

enum { MAX_PAIRS = HEX_ANCHORS * (HEX_ANCHORS - 1) / 2 };

typedef struct {
    size_t size; /* Of the carrier. */
    size_t from, to;
    uint64_t carrier[HEX_VC_VERTICES / 64];
} pairing;

typedef struct {
    const hex_game *game;
    const hex_reduced_graph *reduced;
    int player;
    uint8_t *faces; /* See hex_find_group_faces. */
    size_t count;
    pairing pairs[MAX_PAIRS];
} link_collector;

static void receive(void *context, size_t from, size_t to, const uint64_t *carrier)
{
    link_collector *h = context;
    pairing *pair = &h->pairs[h->count++];
    *pair = (pairing){.size = hex_bitset_count(carrier, h->reduced->words), .from = from, .to = to};
    hex_bitset_copy(pair->carrier, carrier, h->reduced->words);
}

static int smaller_first(const void *left, const void *right)
{
    const pairing *a = left;
    const pairing *b = right;
    size_t first = (a->size * HEX_ANCHORS + a->from) * HEX_ANCHORS + a->to;
    size_t second = (b->size * HEX_ANCHORS + b->from) * HEX_ANCHORS + b->to;
    return (first > second) - (first < second);
}

static size_t cells_touched(const hex_board *board, hex_cell stone, hex_cell_span carrier)
{
    size_t count = 0;
    for (size_t i = 0; i < carrier.count; i++) {
        count += hex_board_adjacent(board, stone, carrier.cells[i]);
    }
    return count;
}

/* Of the stones in a group, or else in the groups on a face, the first that touches most of a
 * carrier. HEX_NO_CELL if none touches it. */
static hex_cell nearest_stone(const link_collector *h, size_t anchor, hex_cell_span carrier)
{
    const hex_board *board = hex_game_board(h->game);
    hex_cell member = h->reduced->graphs[h->player].stones[anchor];
    hex_cell best = HEX_NO_CELL;
    size_t most = 0;
    for (size_t i = 0; i < carrier.count; i++) {
        hex_faces faces = hex_board_faces(board, carrier.cells[i]);
        for (size_t j = 0; j < hex_board_step_count(board); j++) {
            hex_step step = hex_board_steps(board)[j];
            hex_cell cell = carrier.cells[i] + (hex_cell)step.offset;
            if (!hex_step_fits(step, faces) || hex_game_stone(h->game, cell) != h->player) {
                continue;
            }
            hex_cell group = hex_game_group(h->game, cell);
            bool belongs = anchor < HEX_FIRST_GROUP ? h->faces[group] >> anchor & 1
                                                    : group == hex_game_group(h->game, member);
            size_t touched = belongs ? cells_touched(board, cell, carrier) : 0;
            if (touched > most || (belongs && touched == most && cell < best)) {
                best = cell;
                most = touched;
            }
        }
    }
    return best == HEX_NO_CELL ? member : best;
}

/* H-search takes the stones on a face for part of it, but a bridge to one of them is still a
 * bridge. Returns that stone, or HEX_NO_CELL. */
static hex_cell bridged_stone(const link_collector *h, size_t face, hex_cell_span carrier)
{
    hex_cell stone = carrier.count == 2 ? nearest_stone(h, face, carrier) : HEX_NO_CELL;
    bool bridged =
        stone != HEX_NO_CELL && cells_touched(hex_game_board(h->game), stone, carrier) == 2;
    return bridged ? stone : HEX_NO_CELL;
}

static hex_link name_link(const link_collector *h, const pairing *pair, hex_cell_span carrier)
{
    hex_link link = {h->player, HEX_LINK_FACES, HEX_NO_CELL, HEX_NO_CELL, carrier};
    if (pair->to < HEX_FIRST_GROUP) {
        return link;
    }
    hex_cell stone = nearest_stone(h, pair->to, carrier);
    hex_cell other = pair->from < HEX_FIRST_GROUP ? bridged_stone(h, pair->from, carrier)
                                                  : nearest_stone(h, pair->from, carrier);
    if (other == HEX_NO_CELL) {
        link.kind = pair->from == HEX_LOW_FACE ? HEX_LINK_LOW : HEX_LINK_HIGH;
    } else {
        link.kind = carrier.count == 2 ? HEX_LINK_BRIDGE : HEX_LINK_GROUPS;
    }
    link.from = stone < other ? stone : other;
    link.to = stone < other ? other : stone;
    return link;
}

static bool add_link(const link_collector *h, const pairing *pair, hex_link_list *list)
{
    hex_cell *cells = calloc(pair->size + 1, sizeof *cells);
    if (!cells) {
        return false;
    }
    size_t count = 0;
    HEX_EACH_BIT (vertex, pair->carrier, h->reduced->words) {
        cells[count++] = h->reduced->cells[vertex];
    }
    list->carriers[list->count] = cells;
    list->links[list->count++] = name_link(h, pair, (hex_cell_span){cells, count});
    return true;
}

static bool reserve(hex_link_list *list, size_t more)
{
    hex_link *links = realloc(list->links, (list->count + more + 1) * sizeof *links);
    list->links = links ? links : list->links;
    hex_cell **carriers = realloc(list->carriers, (list->count + more + 1) * sizeof *carriers);
    list->carriers = carriers ? carriers : list->carriers;
    return links && carriers;
}

/* Keeps every bridge and the link between the faces. Of the rest, smallest first, it keeps those
 * whose ends are not linked by way of others. */
static bool keep_essential(link_collector *h, hex_link_list *list)
{
    size_t parts[HEX_ANCHORS];
    for (size_t anchor = 0; anchor < HEX_ANCHORS; anchor++) {
        parts[anchor] = anchor;
    }
    qsort(h->pairs, h->count, sizeof h->pairs[0], smaller_first);
    for (size_t i = 0; i < h->count; i++) {
        const pairing *pair = &h->pairs[i];
        bool faces = pair->to < HEX_FIRST_GROUP;
        size_t from = parts[pair->from];
        size_t to = parts[pair->to];
        if ((faces || from != to || pair->size == 2) && !add_link(h, pair, list)) {
            return false;
        }
        for (size_t anchor = 0; anchor < HEX_ANCHORS && !faces; anchor++) {
            parts[anchor] = parts[anchor] == from ? to : parts[anchor];
        }
    }
    return true;
}

hex_status hex_find_links(const hex_game *game, const hex_reduced_graph *reduced, int player,
                          hex_link_list *list, hex_error *err)
{
    const hex_vc_width *width = hex_vc_width_for(reduced);
    if (!width || !reduced->graphs[player].near) {
        return HEX_OK;
    }
    link_collector *h = calloc(1, sizeof *h);
    if (!h) {
        return HEX_FAIL_MEMORY(err);
    }
    h->game = game;
    h->reduced = reduced;
    h->player = player;
    h->faces = hex_find_group_faces(game);
    bool done = h->faces && width->links(reduced, player, receive, h) && reserve(list, h->count) &&
                keep_essential(h, list);
    free(h->faces);
    free(h);
    return done ? HEX_OK : HEX_FAIL_MEMORY(err);
}

void hex_link_list_free(hex_link_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->carriers[i]);
    }
    free(list->carriers);
    free(list->links);
    *list = (hex_link_list){0};
}

hex_name hex_face_name(const hex_board *board, int axis, bool high)
{
    int place = high ? hex_board_extent(board, axis) : 1;
    hex_name name = hex_axis_name(axis);
    char *end = name.text + strlen(name.text);
    size_t room = sizeof name.text - (size_t)(end - name.text);
    if (axis == 1) {
        snprintf(end, room, " %.16s", hex_column_name(place - 1).text);
    } else {
        snprintf(end, room, axis < 3 ? " %d" : " at %d", place);
    }
    return name;
}

hex_reason hex_link_describe(const hex_board *board, const hex_link *link)
{
    bool faces = link->kind == HEX_LINK_FACES;
    hex_name from =
        faces ? hex_face_name(board, link->player, false) : hex_cell_name(board, link->from);
    hex_name to = link->to == HEX_NO_CELL
                      ? hex_face_name(board, link->player, link->kind != HEX_LINK_LOW)
                      : hex_cell_name(board, link->to);
    hex_reason reason;
    snprintf(reason.text, sizeof reason.text, "%s%.80s to %.80s",
             link->kind == HEX_LINK_BRIDGE ? "bridge from " : "", from.text, to.text);
    return reason;
}
