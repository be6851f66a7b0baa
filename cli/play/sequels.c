#include "cli/play/sequels.h"

#include "base/buffer.h"
#include "cli/play/phrases.h"
#include "cli/review/review.h"

/* Starts a session on `game`, with the seats as this game began. `level` may be 0 for their own. */
static bool play_on(play_front *front, const hex_game *game, int level)
{
    const hex_seats *seats = hex_session_seats(front->session);
    bool swapped = hex_game_sides_swapped(hex_session_game(front->session));
    hex_session_options options = play_session_options(front);
    hex_buffer text = {0};
    for (int player = 0; player < hex_seats_count(seats); player++) {
        const hex_seat *seat =
            hex_seats_at(seats, hex_session_seat_of(front->session, swapped ? 1 - player : player));
        hex_buffer_text(&text, player ? "," : "");
        if (play_level_of(seat)) {
            hex_buffer_printf(&text, "engine:level=%d", level ? level : play_level_of(seat));
            options.limits = seat->limits;
        } else {
            hex_buffer_text(&text, seat->text);
        }
    }
    hex_bytes list = {0};
    hex_record *record = NULL;
    hex_error err;
    hex_status status = hex_buffer_finish(&text, &list, &err);
    status = status == HEX_OK ? hex_record_from_game(game, &record, &err) : status;
    options.seats = list.data;
    options.clock = level ? play_state(front->session).clock : NULL;
    bool started = play_check(front, status, &err) && play_start(front, record, &options);
    hex_record_free(record);
    hex_bytes_free(&list);
    return started;
}

bool play_review(play_front *front)
{
    if (!hex_game_is_over(hex_session_game(front->session))) {
        cli_screen_tell(front->screen, CLI_REFUSAL, "a review is for a game that is over");
        return false;
    }
    hex_game *position = NULL;
    bool done =
        cli_review(front->screen, hex_session_record(front->session), &position) == CLI_EXIT_OK;
    cli_screen_move_cursor(front->screen, HEX_NO_CELL);
    done = done && (!position || play_on(front, position, 0));
    hex_game_free(position);
    return done;
}

int play_next_level(const play_front *front)
{
    int beaten = play_level_beaten(front);
    hex_session_state state = play_state(front->session);
    return beaten > 0 && beaten < HEX_MAX_LEVEL && state.round >= state.games ? beaten + 1 : 0;
}

bool play_next_game(play_front *front)
{
    const hex_game *game = hex_session_game(front->session);
    hex_error err;
    if (!hex_game_is_over(game)) {
        cli_screen_tell(front->screen, CLI_REFUSAL, "this game is not over; `new` starts again");
        return false;
    }
    if (play_next_level(front)) {
        hex_game *start = NULL;
        bool started = play_check(front, hex_game_copy(game, &start, &err), &err);
        while (started && hex_game_undo(start)) {
        }
        started = started && play_on(front, start, play_next_level(front));
        hex_game_free(start);
        return started;
    }
    if (!play_check(front, hex_session_rematch(front->session, &err), &err)) {
        return false;
    }
    play_welcome(front);
    return true;
}
