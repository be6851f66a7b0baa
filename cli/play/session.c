#include "cli/play/session.h"

#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "base/deadline.h"
#include "base/text.h"
#include "cli/play/folder.h"
#include "cli/play/phrases.h"
#include "cli/play/setup.h"
#include "cli/progress.h"

/* A save takes time in proportion to the game. Past this many moves it may be put off between two
 * computers' moves, so that saving takes only its share of the time. */
enum { LONG_GAME_MOVES = 1000 };
static const double SAVE_SHARE = 0.1;

static void stop_thinking(play_session *session)
{
    play_thought_abandon(session->thought);
    session->thought = NULL;
}

void play_session_free(play_session *session)
{
    stop_thinking(session);
    for (int seat = 0; seat < HEX_MAX_PLAYERS; seat++) {
        cli_seat_close(session->seats[seat]);
    }
    cli_seat_close(session->adviser);
    cli_seats_free(&session->specs);
    play_store_free(&session->store);
    hex_cells_free(&session->route);
    hex_game_free(session->future);
    hex_game_free(session->game);
}

void play_tell(play_session *session, play_tone tone, const char *format, ...)
{
    char text[PLAY_MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    hex_text_make_printable(text);
    session->tell(session->face, tone, text);
}

static bool refuse(play_session *session, const char *reason)
{
    play_tell(session, PLAY_REFUSAL, "%s", reason);
    return false;
}

const cli_seat_spec *play_spec_of(const play_session *session, int player)
{
    return &session->specs.specs[cli_seat_of(session->game, player)];
}

bool play_is_human(const play_session *session, int player)
{
    return player != HEX_NO_PLAYER && play_spec_of(session, player)->kind == CLI_SEAT_HUMAN;
}

static bool human_to_move(const play_session *session)
{
    return play_is_human(session, hex_game_to_move(session->game));
}

int play_human_count(const play_session *session)
{
    int count = 0;
    for (int player = 0; player < hex_game_players(session->game); player++) {
        count += play_is_human(session, player);
    }
    return count;
}

int play_needs(play_session *session, int player)
{
    for (int each = 0; !session->needs_known && each < hex_game_players(session->game); each++) {
        if (hex_game_distance(session->game, each, &session->needs[each], NULL) != HEX_OK) {
            session->needs[each] = 0;
        }
    }
    session->needs_known = true;
    return session->needs[player];
}

void play_add_marks(const play_session *session, hex_terminal_options *options)
{
    options->marks = session->route.count ? session->route.cells : &session->hint;
    options->mark_count =
        session->route.count ? session->route.count : session->hint != HEX_NO_CELL;
}

bool play_save(play_session *session)
{
    double started = hex_seconds();
    bool was_kept = session->store.latest.text[0];
    hex_error err;
    bool failed = play_store_save(&session->store, session->game, &err) != HEX_OK;
    bool long_game = hex_game_move_count(session->game) > LONG_GAME_MOVES;
    session->next_save = long_game ? started + (hex_seconds() - started) / SAVE_SHARE : 0;
    session->unsaved = false;
    const char *kept = session->store.latest.text;
    if (failed && *kept && !(session->save_failed && was_kept)) {
        play_tell(session, PLAY_ALERT, "%s; the game is kept in %s instead", err.message,
                  play_shown_path(kept).text);
    } else if (failed && !*kept && (was_kept || !session->save_failed)) {
        play_tell(session, PLAY_ALERT, "the game is not saved: %s; `save FILE` tries another place",
                  err.message);
    }
    session->save_failed = failed;
    return !failed;
}

static void note_change(play_session *session)
{
    session->hint = HEX_NO_CELL;
    hex_cells_free(&session->route);
    session->needs_known = false;
    session->unsaved = true;
}

static bool apply(play_session *session, hex_action move, bool by_computer)
{
    hex_error err;
    stop_thinking(session);
    play_phrase mover = play_player_phrase(session, move.player);
    if (hex_game_apply(session->game, move, &err) != HEX_OK) {
        return refuse(session, err.message);
    }
    note_change(session);
    if (!by_computer || human_to_move(session) || hex_game_is_over(session->game) ||
        hex_seconds() >= session->next_save) {
        play_save(session);
    }
    play_tell(session, move.kind == HEX_MOVE_PLACE ? PLAY_NEWS : PLAY_ANSWER, "%zu. %s %s",
              hex_game_move_count(session->game), mover.text,
              play_deed_phrase(session->game, move).text);
    return true;
}

/* Whom a move from the keyboard is for. A lone person may resign while a computer thinks. */
static int typist(const play_session *session, hex_action move)
{
    bool leaves = move.kind == HEX_MOVE_RESIGN || move.kind == HEX_MOVE_FORFEIT;
    int player = move.player != HEX_NO_PLAYER ? move.player : hex_game_to_move(session->game);
    if (leaves && move.player == HEX_NO_PLAYER && play_human_count(session) == 1) {
        for (player = 0; !play_is_human(session, player); player++) {
        }
    }
    return player;
}

bool play_move(play_session *session, hex_action move)
{
    move.player = typist(session, move);
    if (!hex_game_is_over(session->game) && move.player < hex_game_players(session->game) &&
        !play_is_human(session, move.player)) {
        play_tell(session, PLAY_REFUSAL, "that move would be for %s",
                  play_player_phrase(session, move.player).text);
        return false;
    }
    hex_error err;
    if (hex_game_check(session->game, move, &err) != HEX_OK) {
        return refuse(session, err.message);
    }
    return apply(session, move, false);
}

/* Programs that only pass would go on for ever. */
static bool is_stalled(const play_session *session)
{
    size_t count = hex_game_action_count(session->game);
    size_t enough = 2 * hex_game_rules(session->game)->turn_count;
    for (size_t back = 1; back <= enough; back++) {
        hex_action move = back <= count ? hex_game_action(session->game, count - back)
                                        : (hex_action){.kind = HEX_MOVE_PLACE};
        if (move.kind != HEX_MOVE_PASS || play_is_human(session, move.player)) {
            return false;
        }
    }
    return true;
}

static void give_up(play_session *session, const char *reason)
{
    play_tell(session, PLAY_ALERT, "%s", reason);
    session->quit = session->failed = true;
}

static void take_thought(play_session *session)
{
    play_idea idea;
    hex_error err;
    hex_status status = play_thought_finish(session->thought, &idea, &err);
    session->thought = NULL;
    if (session->thought_is_hint && status != HEX_OK) {
        refuse(session, err.message);
    } else if (session->thought_is_hint) {
        session->hint =
            idea.choice.move.kind == HEX_MOVE_PLACE ? idea.choice.move.cell : HEX_NO_CELL;
        hex_cells_free(&session->route);
        session->requests.focus = session->hint;
        play_tell(session, PLAY_ANSWER, "%s", play_hint_phrase(session->game, &idea).text);
    } else if (status != HEX_OK) {
        give_up(session, err.message);
    } else if (!apply(session, idea.choice.move, true)) {
        give_up(session, "a computer's move could not be made");
    } else if (idea.choice.fault.message[0]) {
        play_tell(session, PLAY_ALERT, "player %d forfeits: %s", idea.choice.move.player + 1,
                  idea.choice.fault.message);
    } else if (is_stalled(session)) {
        give_up(session, "every player keeps passing, so the game stops here");
    }
}

void play_advance(play_session *session)
{
    /* After Ctrl-C an outside program is stopped, which must not count as its fault. */
    if (session->thought && play_thought_is_ready(session->thought) && !cli_interrupted()) {
        take_thought(session);
    }
    if (session->unsaved && hex_seconds() >= session->next_save) {
        play_save(session);
    }
    if (session->thought || session->quit || hex_game_is_over(session->game) ||
        human_to_move(session)) {
        return;
    }
    cli_seat *seat = session->seats[cli_seat_of(session->game, hex_game_to_move(session->game))];
    hex_error err;
    session->thought_is_hint = false;
    if (play_thought_start(seat, session->game, false, &session->thought, &err) != HEX_OK) {
        give_up(session, err.message);
    }
}

bool play_wait(const play_session *session, bool keys, int milliseconds)
{
    struct pollfd watched[] = {
        {.fd = keys ? STDIN_FILENO : -1, .events = POLLIN},
        {.fd = session->thought ? play_thought_descriptor(session->thought) : -1,
         .events = POLLIN}};
    poll(watched, 2, milliseconds);
    return !(watched[0].revents & (POLLHUP | POLLERR | POLLNVAL));
}

bool play_undo(play_session *session)
{
    hex_game *earlier = NULL;
    hex_error err;
    if (hex_game_copy(session->game, &earlier, &err) != HEX_OK) {
        return refuse(session, err.message);
    }
    /* Going back to a computer's turn would only have it move again. */
    bool undone = false;
    while ((undone = hex_game_undo(earlier)) &&
           session->specs.specs[cli_seat_of(earlier, hex_game_to_move(earlier))].kind !=
               CLI_SEAT_HUMAN) {
    }
    if (!undone) {
        hex_game_free(earlier);
        return refuse(session, "there is no move of yours to take back");
    }
    stop_thinking(session);
    hex_game *before = session->game;
    session->game = earlier;
    size_t count = hex_game_move_count(before) - hex_game_move_count(session->game);
    bool on_course = session->future && play_continues(before, session->future);
    hex_game_free(on_course ? before : session->future);
    session->future = on_course ? session->future : before;
    note_change(session);
    play_tell(session, PLAY_ANSWER, "Took back %zu move%s.", count, hex_plural(count));
    play_save(session);
    return true;
}

bool play_redo(play_session *session)
{
    hex_game *game = session->game;
    const hex_game *future = session->future;
    if (!future || !play_continues(game, future) || play_continues(future, game)) {
        return refuse(session, "there is no move to redo");
    }
    stop_thinking(session);
    size_t before = hex_game_move_count(game);
    hex_error err;
    hex_status status = HEX_OK;
    for (size_t i = hex_game_action_count(game);
         i < hex_game_action_count(future) && status == HEX_OK; i++) {
        hex_action action = hex_game_action(future, i);
        if (action.kind < HEX_EDIT_STONE && hex_game_move_count(game) > before &&
            human_to_move(session)) {
            break;
        }
        status = hex_game_apply(game, action, &err);
    }
    size_t count = hex_game_move_count(game) - before;
    note_change(session);
    play_tell(session, PLAY_ANSWER, "Played %zu move%s again.", count, hex_plural(count));
    play_save(session);
    return status == HEX_OK || refuse(session, err.message);
}

bool play_hint(play_session *session)
{
    if (!human_to_move(session)) {
        return refuse(session, "a hint is for your own turn");
    }
    hex_error err;
    hex_status status = HEX_OK;
    if (!session->adviser) {
        status = cli_seat_open(&session->adviser_spec, session->game, session->seed,
                               &session->adviser, &err);
    }
    if (status == HEX_OK && !session->thought) {
        session->thought_is_hint = true;
        status = play_thought_start(session->adviser, session->game, true, &session->thought, &err);
    }
    return status == HEX_OK || refuse(session, err.message);
}

/* The game so far stays in its file, and the new one gets a file of its own. */
bool play_restart(play_session *session)
{
    hex_game *game = NULL;
    hex_record *record = NULL;
    play_store store = {0};
    hex_error err;
    hex_status status = hex_game_copy(session->game, &game, &err);
    while (status == HEX_OK && hex_game_undo(game)) {
    }
    status = status == HEX_OK ? hex_record_from_game(game, &record, &err) : status;
    status = status == HEX_OK ? play_note_seats(&session->specs, record, &err) : status;
    status = status == HEX_OK ? play_store_set_origin(&store, record, &err) : status;
    hex_record_free(record);
    if (status != HEX_OK) {
        hex_game_free(game);
        return refuse(session, err.message);
    }
    stop_thinking(session);
    if (session->unsaved) {
        play_save(session);
    }
    const char *kept = session->store.latest.text;
    play_tell(session, PLAY_ANSWER, "A new game.%s%s", *kept ? " The last one is in " : "",
              play_shown_path(kept).text);
    play_store_free(&session->store);
    hex_game_free(session->future);
    hex_game_free(session->game);
    session->store = store;
    session->future = NULL;
    session->game = game;
    note_change(session);
    session->unsaved = session->save_failed = false;
    return true;
}
