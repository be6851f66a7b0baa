#include "cli/play/loop.h"

#include <stdio.h>
#include <unistd.h>

#include <ndhex/threats.h>

#include "base/deadline.h"
#include "base/text.h"
#include "cli/cells.h"
#include "cli/play/commands.h"
#include "cli/play/panel.h"
#include "cli/play/phrases.h"
#include "cli/play/sequels.h"
#include "cli/progress.h"
#include "cli/screen/print.h"

enum { MOST_KEYS = 16, MOST_PRINTED_LINES = 100 };

/* While computers move fast, the aids take at most this share of the time. */
static const double AIDS_SHARE = 0.1;

/* A view with all that it points to. */
typedef struct {
    cli_view view;
    play_phrase title, status;
    cli_styled prompt;
    cli_key keys[MOST_KEYS];
} play_view;

static void update_aids(play_front *front, const hex_session_state *state)
{
    const hex_game *game = hex_session_game(front->session);
    bool full = cli_screen_is_full(front->screen);
    double now = hex_seconds();
    if (state->version != front->version) {
        play_star(front, (hex_cells){0});
        front->version = state->version;
    }
    if (!front->fresh &&
        (state->search != HEX_SEARCH_MOVE || (full && now >= front->next_update))) {
        play_aids_update(&front->aids, game, play_lone_human(front->session));
        front->next_update = now + (hex_seconds() - now) / AIDS_SHARE;
        front->fresh = true;
        front->previewed = HEX_NO_CELL;
    }
    bool choosing = full && hex_session_is_human(front->session, hex_game_to_move(game));
    hex_cell cursor = choosing ? cli_screen_cursor(front->screen) : HEX_NO_CELL;
    if (cursor != front->previewed) {
        play_aids_preview(&front->aids, game, cursor);
        front->previewed = cursor;
    }
}

static void write_prompt(const play_front *front, const hex_session_state *state, cli_styled *out)
{
    const hex_game *game = hex_session_game(front->session);
    bool full = cli_screen_is_full(front->screen);
    int player = hex_game_to_move(game);
    if (player == HEX_NO_PLAYER) {
        cli_styled_add(out, CLI_BOLD, "%s",
                       full ? play_result_phrase(front->session).text : "review, next or quit");
        return;
    }
    if (state->paused) {
        cli_styled_add(out, CLI_BOLD, "Paused. %s goes on.", full ? "Space" : "`pause`");
        return;
    }
    if (!cli_screen_is_words(front->screen)) {
        cli_styled_stone(out, player);
        cli_styled_add(out, CLI_PLAIN, " ");
    }
    cli_styled_add(out, CLI_BOLD, "%s", play_player_phrase(front->session, player).text);
    if (state->search != HEX_SEARCH_NONE) {
        cli_styled_add(out, CLI_PLAIN,
                       state->search == HEX_SEARCH_HINT ? " waits for a hint" : " is thinking");
        cli_styled_add(out, CLI_DIM, "%s", full ? play_say(" %.1f s", state->seconds).text : "");
        return;
    }
    cli_styled_add(out, CLI_PLAIN, " to move");
    hex_turn turn = hex_game_turn(game);
    if (turn.made + turn.left > 1) {
        cli_styled_add(out, CLI_PLAIN, ", stone %d of %d", turn.made + 1, turn.made + turn.left);
    }
    hex_action swap = {HEX_MOVE_SWAP_SIDES, HEX_NO_PLAYER, HEX_NO_CELL};
    cli_styled_add(out, CLI_PLAIN, hex_game_check(game, swap, NULL) == HEX_OK ? ", or swap" : "");
}

/* All the keys work all the time, but the bottom line names those that matter now. */
static void list_keys(const play_front *front, const hex_session_state *state, cli_key *keys)
{
    const hex_game *game = hex_session_game(front->session);
    bool over = hex_game_is_over(game);
    bool busy = state->search != HEX_SEARCH_NONE;
    bool aided = !over && !busy && !front->aids.off;
    bool wall = hex_game_rules(game)->goal == HEX_GOAL_WALL;
    bool opening = hex_game_move_count(game) < (size_t)hex_game_players(game) && !over;
    bool pauses = !busy && !over && (state->clock || state->paused);
    const char *next = play_next_level(front)        ? "next level"
                       : state->round < state->games ? "next game"
                                                     : "rematch";
    const cli_key all[] = {{'?', "help", "help"},
                           {0, "Arrows", opening || busy ? "look" : NULL},
                           {CLI_KEY_ENTER, over ? "review" : "",
                            over   ? "review"
                            : busy ? NULL
                                   : "place"},
                           {' ', pauses ? "pause" : "now",
                            busy     ? "move now"
                            : pauses ? "pause"
                                     : NULL},
                           {'+', "next", over ? next : NULL},
                           {'!', "hint", aided ? "hint" : NULL},
                           {'<', "undo", busy || opening ? NULL : "undo"},
                           {'>', "redo", state->can_redo ? "redo" : NULL},
                           {'#', "wall", wall && !busy && !front->aids.off ? "wall" : NULL},
                           {'=', "bridges", aided ? "bridges" : NULL},
                           {'-', "aids", over || busy ? NULL : "aids"},
                           {over && front->has_menu ? CLI_KEY_ESCAPE : 0, "menu",
                            over && front->has_menu ? "menu" : NULL},
                           {0, "quit", ""},
                           {0}};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
        keys[i] = all[i];
    }
}

static void make_view(play_front *front, play_view *out)
{
    const hex_game *game = hex_session_game(front->session);
    hex_session_state state = play_state(front->session);
    bool full = cli_screen_is_full(front->screen);
    size_t moves = hex_game_move_count(game);
    play_phrase level = play_level_phrase(front->session);
    update_aids(front, &state);
    out->title = play_game_phrase(game);
    out->status = play_say("%s%s%zu move%s%s", level.text, level.text[0] ? "   " : "", moves,
                           hex_plural(moves),
                           state.path          ? ", saved"
                           : state.save_failed ? ", NOT SAVED"
                                               : "");
    out->prompt.length = 0;
    write_prompt(front, &state, &out->prompt);
    list_keys(front, &state, out->keys);
    bool prompts = full || !hex_game_is_over(game) || isatty(STDIN_FILENO);
    out->view = (cli_view){.title = full ? out->title.text : NULL,
                           .status = out->status.text,
                           .game = game,
                           .signs = &front->aids.signs,
                           .cursor = true,
                           .history = game,
                           .panel = play_write_panel,
                           .context = front,
                           .panel_lines = play_panel_lines(front),
                           .prompt = prompts ? &out->prompt : NULL,
                           .keys = out->keys,
                           .busy = state.search != HEX_SEARCH_NONE,
                           .progress = state.progress,
                           .wake = hex_session_descriptor(front->session),
                           .ticking = hex_session_timeout(front->session) >= 0};
}

/* The winner's chain or wall, as a message or printed in full. */
static void tell_winning_stones(play_front *front, int player, cli_styled *message)
{
    const hex_game *game = hex_session_game(front->session);
    bool wall = player == 1 && hex_game_has_wall(game);
    hex_cells stones = {0};
    if (wall ? hex_game_winner(game) == player : hex_game_connected(game) >> player & 1) {
        wall ? hex_game_wall(game, &stones, NULL) : hex_game_chain(game, player, &stones, NULL);
    }
    if (stones.count > 0 && message) {
        cli_styled_add(message, CLI_PLAIN, "The %s:%s\n", wall ? "wall" : "chain",
                       play_cells_phrase(game, &stones).text);
    } else if (stones.count > 0) {
        printf("Player %d's %s:\n", player + 1, wall ? "wall" : "chain");
        cli_print_cells(hex_game_board(game), &stones);
    }
    hex_cells_free(&stones);
}

static void print_position(play_front *front)
{
    const hex_game *game = hex_session_game(front->session);
    play_view shown;
    make_view(front, &shown);
    cli_screen_show(front->screen, &shown.view);
    if (hex_game_is_over(game)) {
        puts(play_result_phrase(front->session).text);
    }
    for (int player = 0; player < hex_game_players(game); player++) {
        tell_winning_stones(front, player, NULL);
    }
}

static void announce_end(play_front *front)
{
    const hex_game *game = hex_session_game(front->session);
    bool full = cli_screen_is_full(front->screen);
    int beaten = play_level_beaten(front);
    front->beaten = beaten > front->beaten ? beaten : front->beaten;
    cli_styled message = {0};
    if (!full) {
        print_position(front);
    } else if (hex_game_winner(game) != HEX_NO_PLAYER) {
        tell_winning_stones(front, hex_game_winner(game), &message);
    }
    if (play_next_level(front)) {
        cli_styled_add(&message, CLI_BOLD, "You beat level %d. %s starts a game at level %d.",
                       beaten, full ? "The + key" : "`next`", play_next_level(front));
    } else if (full && play_lone_human(front->session) != hex_game_winner(game)) {
        cli_styled_add(&message, CLI_BOLD, "Enter shows where the game was won and lost.");
    }
    if (message.length > 0) {
        cli_screen_tell_styled(front->screen, CLI_ANSWER, &message);
    }
}

/* Moves the game on, and says what has come of it. */
static void advance(play_front *front)
{
    hex_error err;
    /* After Ctrl-C an outside program is stopped, which must not count as its fault. */
    if (!cli_interrupted() && hex_session_advance(front->session, &err) != HEX_OK) {
        cli_screen_tell(front->screen, CLI_ALERT, "%s", err.message);
        front->quit = front->failed = true;
    }
    if (front->too_early && play_state(front->session).search != HEX_SEARCH_MOVE) {
        cli_screen_tell(front->screen, CLI_ANSWER, "%s", "");
        front->too_early = false;
    }
    const hex_game *game = hex_session_game(front->session);
    bool over = hex_game_is_over(game);
    if (over != front->announced) {
        /* The chain shows best without the cursor's lights. */
        hex_cell last = hex_game_last_cell(game);
        cli_screen_move_cursor(front->screen, over                  ? HEX_NO_CELL
                                              : last != HEX_NO_CELL ? last
                                                                    : hex_game_central_cell(game));
    }
    if (over && !front->announced) {
        announce_end(front);
    }
    front->announced = over;
}

void play_loop(play_front *front)
{
    front->to_menu = false;
    for (advance(front); !front->quit && !front->to_menu; advance(front)) {
        hex_session_state state = play_state(front->session);
        bool watching = play_human_count(front->session) == 0;
        bool over = hex_game_is_over(hex_session_game(front->session));
        /* Nobody is there to ask for the next game, or for the end. */
        if (over && state.round < state.games && (watching || !isatty(STDIN_FILENO))) {
            front->quit = front->failed = !play_next_game(front);
            continue;
        }
        if (over && watching && !front->has_menu &&
            (isatty(STDIN_FILENO) || !cli_screen_has_input(front->screen))) {
            return;
        }
        play_view shown;
        make_view(front, &shown);
        cli_event event = cli_screen_ask(front->screen, &shown.view);
        if (event.kind == CLI_EVENT_QUIT) {
            front->quit = true;
        } else if (event.kind != CLI_EVENT_NONE && !play_obey(front, &event) &&
                   cli_screen_drop_line(front->screen) && !cli_screen_is_full(front->screen)) {
            cli_screen_tell(front->screen, CLI_REFUSAL, "the rest of that line is left out");
        }
        if (front->quit || front->to_menu) {
            return;
        }
    }
}

static bool fits_the_terminal(const hex_game *game)
{
    hex_terminal_options options = cli_board_options();
    hex_terminal *grid = NULL;
    bool fits = hex_terminal_create(game, &options, &grid, NULL) == HEX_OK &&
                (options.width == 0 || hex_terminal_width(grid) <= options.width) &&
                hex_terminal_height(grid) <= MOST_PRINTED_LINES;
    hex_terminal_free(grid);
    return fits;
}

static void print_where_kept(const hex_session *session)
{
    hex_session_state state = play_state(session);
    const char *kept = state.path;
    const hex_seats *seats = hex_session_seats(session);
    bool outside = false;
    for (int seat = 0; seat < hex_seats_count(seats); seat++) {
        outside = outside || hex_seats_at(seats, seat)->kind == HEX_SEAT_HTP;
    }
    if (kept) {
        printf("The game is saved in %s\n", play_path_phrase(kept).text);
    }
    if (kept && (!hex_game_is_over(hex_session_game(session)) || state.round < state.games)) {
        printf("`ndhex play --resume`%s goes on with it.\n",
               outside ? " with the same --seats" : "");
    }
}

cli_exit play_leave(play_front *front)
{
    bool was_full = cli_screen_is_full(front->screen);
    cli_screen_leave_full(front->screen);
    if (front->session) {
        const hex_game *game = hex_session_game(front->session);
        hex_session_finish(front->session);
        if (was_full && fits_the_terminal(game)) {
            print_position(front);
        } else if (was_full && hex_game_is_over(game)) {
            puts(play_result_phrase(front->session).text);
        }
        print_where_kept(front->session);
        front->failed = front->failed || play_state(front->session).save_failed;
    }
    play_end_session(front);
    play_aids_free(&front->aids);
    return cli_interrupted() ? CLI_EXIT_INTERRUPTED
           : front->failed   ? CLI_EXIT_FAILURE
                             : CLI_EXIT_OK;
}

cli_exit play_from(cli_screen *screen, const hex_game *game)
{
    play_front front = {.screen = screen};
    hex_session_options options = play_session_options(&front);
    hex_record *record = NULL;
    hex_error err;
    front.failed = !play_check(&front, hex_record_from_game(game, &record, &err), &err) ||
                   !play_start(&front, record, &options);
    hex_record_free(record);
    if (!front.failed) {
        play_loop(&front);
    }
    return play_leave(&front);
}
