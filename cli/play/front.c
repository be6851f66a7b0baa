#include "cli/play/front.h"

#include <stdlib.h>

#include <ndhex/describe.h>

#include "cli/message.h"
#include "cli/play/phrases.h"
#include "cli/progress.h"

bool play_check(play_front *front, hex_status status, const hex_error *err)
{
    if (status != HEX_OK) {
        cli_screen_tell(front->screen, CLI_REFUSAL, "%s", err->message);
    }
    return status == HEX_OK;
}

void play_star(play_front *front, hex_cells cells)
{
    hex_cells_free(&front->aids.starred);
    front->aids.starred = cells;
    front->fresh = false;
}

static void tell_move(play_front *front, const hex_event *event)
{
    const hex_game *game = hex_session_game(front->session);
    hex_action_kind kind = event->move.kind;
    bool swap = kind == HEX_MOVE_SWAP_SIDES || kind == HEX_MOVE_SWAP_PIECES;
    int you = play_lone_human(front->session);
    if (kind == HEX_MOVE_SWAP_SIDES && you != HEX_NO_PLAYER && cli_screen_is_full(front->screen)) {
        /* "Player 2 swaps" would now name somebody else. */
        cli_screen_tell(front->screen, CLI_ANSWER, "%s swapped sides. %s",
                        you == 0 ? "You have" : "Your opponent has",
                        play_swapped_phrase(front->session).text);
        return;
    }
    hex_bytes deed = {0};
    hex_describe_move(game, hex_game_action_count(game) - 1, &deed, NULL);
    cli_screen_tell(front->screen, kind == HEX_MOVE_PLACE ? CLI_NEWS : CLI_ANSWER, "%zu. %s %s%s%s",
                    hex_game_move_count(game),
                    play_seat_phrase(front->session, event->seat, event->move.player).text,
                    deed.data ? deed.data : "moves", swap ? ". " : "",
                    swap ? play_swapped_phrase(front->session).text : "");
    hex_bytes_free(&deed);
    if (event->text[0]) {
        cli_screen_tell(front->screen, CLI_ALERT, "player %d forfeits: %s", event->move.player + 1,
                        event->text);
    }
}

static void tell_hint(play_front *front, const hex_event *event)
{
    hex_cell *cell = event->move.kind == HEX_MOVE_PLACE ? malloc(sizeof *cell) : NULL;
    if (cell) {
        *cell = event->move.cell;
        cli_screen_move_cursor(front->screen, *cell);
    }
    play_star(front, (hex_cells){cell, cell != NULL});
    cli_screen_tell(front->screen, CLI_ANSWER, "Hint: %s", event->text);
}

static void notify(void *context, const hex_event *event)
{
    play_front *front = context;
    if (event->kind == HEX_EVENT_MOVE) {
        tell_move(front, event);
    } else if (event->kind == HEX_EVENT_HINT) {
        tell_hint(front, event);
    } else if (front->screen) {
        cli_screen_tell(front->screen, CLI_ALERT, "%s", event->text);
    } else {
        cli_note("%s", event->text);
    }
}

static bool not_interrupted(void *context, double done)
{
    (void)context;
    (void)done;
    return !cli_interrupted();
}

hex_session_options play_session_options(play_front *front)
{
    hex_session_options options = HEX_INIT(hex_session_options);
    options.limits = front->limits;
    options.notify = notify;
    options.progress = not_interrupted;
    options.context = front;
    return options;
}

void play_end_session(play_front *front)
{
    if (front->session) {
        hex_session_finish(front->session);
    }
    hex_session_free(front->session);
    front->session = NULL;
    play_star(front, (hex_cells){0});
}

void play_welcome(play_front *front)
{
    const hex_game *game = hex_session_game(front->session);
    bool playing = play_human_count(front->session) > 0 && !hex_game_is_over(game);
    hex_cell centre = hex_game_central_cell(game);
    hex_name example = hex_cell_name(hex_game_board(game), centre);
    front->fresh = front->announced = false;
    front->aids.wall = false;
    cli_screen_move_cursor(front->screen, centre);
    if (!playing) {
        cli_screen_move_cursor(front->screen, HEX_NO_CELL);
    }
    cli_screen_repeat(front->screen);
    cli_screen_tell(front->screen, CLI_NEWS, "%s.", play_game_phrase(game).text);
    if (playing && cli_screen_is_words(front->screen)) {
        cli_screen_tell(front->screen, CLI_ANSWER,
                        "Type a cell such as %s to hear what is around it, `play %s` to put a "
                        "stone there, or `help`.",
                        example.text, example.text);
    } else if (playing && !cli_screen_is_full(front->screen)) {
        cli_screen_tell(front->screen, CLI_ANSWER,
                        "Type a cell such as %s, `show %s` to see what it touches, or `help`.",
                        example.text, example.text);
    } else if (playing && hex_game_move_count(game) == 0) {
        cli_screen_tell(front->screen, CLI_ANSWER, "%s The cursor lights what it touches.",
                        hex_game_has_wall(game) ? "Player 1 builds a chain, player 2 a wall."
                                                : "Be the first to join your two faces.");
    }
}

bool play_start(play_front *front, const hex_record *record, const hex_session_options *options)
{
    hex_session *session = NULL;
    hex_error err;
    if (!play_check(front, hex_session_create(record, options, &session, &err), &err)) {
        return false;
    }
    play_end_session(front);
    front->session = session;
    play_welcome(front);
    return true;
}

int play_level_beaten(const play_front *front)
{
    const hex_seats *seats = hex_session_seats(front->session);
    int you = play_lone_human(front->session);
    int lowest = HEX_MAX_LEVEL;
    for (int i = 0; i < hex_seats_count(seats); i++) {
        const hex_seat *seat = hex_seats_at(seats, i);
        if (seat->kind != HEX_SEAT_HUMAN && play_level_of(seat) < lowest) {
            lowest = play_level_of(seat);
        }
    }
    bool won = you != HEX_NO_PLAYER && hex_game_winner(hex_session_game(front->session)) == you;
    return won ? lowest : 0;
}
