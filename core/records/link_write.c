/* Writes a hexworld.org link. */
#include <math.h>
#include <string.h>

#include "core/records/annotation.h"
#include "core/records/link.h"
#include "core/rules/action.h"

#define WITH_PASSES "set-up and repeated turns (written with passes)"

typedef struct {
    hex_builder linked; /* The game as the link tells it. */
    hex_buffer *out;
    hex_name *dropped;
} writer;

static hex_status write_move(writer *w, hex_action move, hex_error *err)
{
    if (move.kind == HEX_MOVE_PLACE) {
        hex_buffer_text(w->out, hex_cell_name(w->linked.record->board, move.cell).text);
    }
    for (size_t i = 0; i < HEXWORLD_CODES; i++) {
        int player = hexworld_codes[i].player;
        if (hexworld_codes[i].kind == move.kind &&
            (player == HEX_NO_PLAYER || player == move.player)) {
            hex_buffer_text(w->out, hexworld_codes[i].code);
        }
    }
    return hex_builder_add_foreign(&w->linked, move, err);
}

/* A link has only alternating moves, so passes bring the turn to where it is needed. */
static hex_status write_turn(writer *w, int player, hex_error *err)
{
    if (hex_record_next_player(w->linked.record, w->linked.node) != 1 - player) {
        return HEX_OK;
    }
    hex_phrase_add(w->dropped, WITH_PASSES);
    return write_move(w, (hex_action){HEX_MOVE_PASS, 1 - player, HEX_NO_CELL}, err);
}

static hex_status write_action(writer *w, hex_action action, hex_error *err)
{
    if (action.kind == HEX_EDIT_CLEAR) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "it cannot take a stone off the board");
    }
    if (action.kind == HEX_EDIT_TO_MOVE) {
        return HEX_OK;
    }
    if (action.kind == HEX_EDIT_STONE) {
        hex_phrase_add(w->dropped, WITH_PASSES);
        action.kind = HEX_MOVE_PLACE;
    }
    HEX_TRY(hex_is_giving_up(action.kind) ? HEX_OK : write_turn(w, action.player, err));
    return write_move(w, action, err);
}

static void list_dropped(const hex_record *record, hex_record_node id, hex_name *dropped)
{
    const hex_annotation *annotation = hex_annotation_of(record, id);
    bool timed = !isnan(annotation->time.spent) || !isnan(annotation->time.left);
    hex_phrase_add(dropped, annotation->comment.data || annotation->remarks.data ? "comments" : "");
    hex_phrase_add(dropped, annotation->markup_count > 0 ? "labels and marks" : "");
    hex_phrase_add(dropped, timed ? "clock times" : "");
    hex_phrase_add(dropped, annotation->property_count > 0 ? "other SGF properties" : "");
    hex_phrase_add(dropped, record->nodes[id].next_sibling ? "variations" : "");
}

/* Checks that the link has come to the position that the record shows. */
static hex_status write_shown(writer *w, const hex_record *record, hex_error *err)
{
    hex_game *game = NULL;
    HEX_TRY(hex_record_game(record, HEX_RECORD_END, &game, err));
    const hex_game *linked = w->linked.game;
    int to_move = hex_game_to_move(game);
    bool same = hex_game_winner(game) == hex_game_winner(linked) &&
                hex_game_empty_count(game) == hex_game_empty_count(linked);
    hex_game_free(game);
    if (!same) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "as moves, its stones give another result");
    }
    HEX_TRY(to_move == HEX_NO_PLAYER ? HEX_OK : write_turn(w, to_move, err));
    hex_buffer_text(w->out, record->nodes[record->shown].first_child ? "," : "");
    return HEX_OK;
}

static hex_status write_moves(writer *w, const hex_record *record, hex_error *err)
{
    bool swaps = false;
    bool unturned = record->first_board && !hex_record_is_turned(record);
    hex_record_node id = HEX_ROOT;
    do {
        const hex_tree_entry *node = &record->nodes[id];
        HEX_TRY(write_action(w, unturned && id <= 2 ? node->action : node->written, err));
        HEX_TRY(id == record->shown ? write_shown(w, record, err) : HEX_OK);
        list_dropped(record, id, w->dropped);
        swaps |= hex_is_swap(node->written.kind);
        id = node->first_child;
    } while (id != HEX_ROOT);
    hex_phrase_add(w->dropped, record->rules.swap && !swaps ? "the swap rule" : "");
    return HEX_OK;
}

hex_status hex_link_write(const hex_record *record, hex_buffer *out, hex_name *dropped,
                          hex_error *err)
{
    const hex_board *board = hex_record_is_turned(record) ? record->first_board : record->board;
    hex_name size = hex_size_name(board);
    if (hex_board_extent(board, 0) == hex_board_extent(board, 1)) {
        size.text[strcspn(size.text, "x")] = '\0';
    }
    hex_buffer_printf(out, "https://" HEXWORLD "/board/#%s,", size.text);
    hex_phrase_add(dropped, hex_rules_plain_turns(&record->rules) ? "" : "the turn order");
    hex_phrase_add(dropped, record->info_count > 0 ? "names and other facts" : "");
    writer w = {.out = out, .dropped = dropped};
    hex_status status = hex_builder_start(&w.linked, board, NULL, err);
    status = status == HEX_OK ? write_moves(&w, record, err) : status;
    hex_builder_discard(&w.linked);
    hex_buffer_text(out, "\n");
    if (status == HEX_ERR_ILLEGAL) {
        hex_error_prefix(err, "a link cannot hold this game's set-up");
        return HEX_ERR_UNSUPPORTED;
    }
    return status;
}
