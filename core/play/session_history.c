/* Going back and forth along the main line. The record does not change. */
#include "core/play/session.h"

#include <string.h>

#include "core/play/facts.h"

static bool is_move(const hex_record *record, hex_record_node node)
{
    return hex_record_action(record, node).kind < HEX_EDIT_STONE;
}

/* Takes the game over. */
static void stand_at(hex_session *session, hex_game *game, hex_record_node node)
{
    hex_session_stop_search(session);
    hex_game_free(session->game);
    session->game = game;
    session->node = node;
    session->version++;
    hex_session_wind(session);
}

static hex_status go_to_node(hex_session *session, hex_record_node node, hex_error *err)
{
    hex_game *game = NULL;
    HEX_TRY(hex_record_game_at(session->record, node, &game, err));
    stand_at(session, game, node);
    return HEX_OK;
}

static bool is_turn_of(const hex_session *session, const hex_game *game, int seat)
{
    if (hex_game_is_over(game)) {
        return false;
    }
    int mover = hex_series_seat(&session->series, hex_place_of(game, hex_game_to_move(game)));
    return !session->computers[mover] && (seat == HEX_ANY_SEAT || seat == mover);
}

hex_status hex_session_undo(hex_session *session, int seat, hex_error *err)
{
    hex_game *earlier = NULL;
    HEX_TRY(hex_game_copy(session->game, &earlier, err));
    /* Going back to a computer's turn would only have it move again. */
    bool undone = false;
    while ((undone = hex_game_undo(earlier)) && !is_turn_of(session, earlier, seat)) {
    }
    if (!undone) {
        hex_game_free(earlier);
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "there is no move of yours to take back");
    }
    hex_record_node node = session->node;
    for (size_t i = hex_game_action_count(earlier); i < hex_game_action_count(session->game); i++) {
        node = hex_record_parent(session->record, node);
    }
    stand_at(session, earlier, node);
    return HEX_OK;
}

hex_status hex_session_redo(hex_session *session, hex_error *err)
{
    const hex_record *record = session->record;
    if (hex_record_child(record, session->node) == HEX_RECORD_ROOT) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "there is no move to redo");
    }
    hex_game *later = NULL;
    HEX_TRY(hex_game_copy(session->game, &later, err));
    size_t before = hex_game_move_count(later);
    hex_record_node node = session->node;
    for (hex_record_node next; (next = hex_record_child(record, node)); node = next) {
        if (is_move(record, next) && hex_game_move_count(later) > before &&
            is_turn_of(session, later, HEX_ANY_SEAT)) {
            break;
        }
        hex_status status = hex_game_apply(later, hex_record_action(record, next), err);
        if (status != HEX_OK) {
            hex_game_free(later);
            return status;
        }
    }
    stand_at(session, later, node);
    return HEX_OK;
}

hex_status hex_session_go_to(hex_session *session, size_t moves, hex_error *err)
{
    const hex_record *record = session->record;
    hex_record_node node = HEX_RECORD_ROOT;
    size_t made = 0;
    for (hex_record_node next;
         (next = hex_record_child(record, node)) && (made < moves || !is_move(record, next));
         node = next) {
        made += is_move(record, next);
    }
    if (made < moves && moves != HEX_RECORD_END) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "there is no move %zu: the last is %zu", moves, made);
    }
    return go_to_node(session, node, err);
}

hex_status hex_session_take_back(hex_session *session, int seat, hex_error *err)
{
    HEX_TRY(hex_session_undo(session, seat, err));
    hex_clock clocks[HEX_MAX_PLAYERS];
    hex_session_clocks(session, clocks);
    memcpy(session->clocks, clocks, sizeof clocks);
    hex_record_select(session->record, session->node);
    session->standing = session->series;
    session->used = 0;
    session->unsaved = true;
    hex_session_autosave(session);
    hex_session_wind(session);
    return HEX_OK;
}
