/* The line mode, for pipes, dumb terminals and screen readers. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/deadline.h"
#include "base/text.h"
#include "cli/cells.h"
#include "cli/play/commands.h"
#include "cli/play/faces.h"
#include "cli/play/folder.h"
#include "cli/play/phrases.h"
#include "cli/progress.h"
#include "cli/screen/input.h"
#include "cli/screen/print.h"

enum { TICK_MS = 50, MOST_KEEPSAKE_LINES = 100 };

typedef struct {
    cli_input input;
    char *queued; /* The moves of the last line that are still to be played, or NULL. */
    bool typed;   /* Input comes from a terminal. */
} line_face;

void play_print_message(void *face, play_tone tone, const char *text)
{
    (void)face;
    if (tone == PLAY_NEWS || tone == PLAY_ANSWER) {
        puts(text);
    }
    fflush(stdout);
    if (tone == PLAY_REFUSAL || tone == PLAY_ALERT) {
        cli_note("%s", text);
    }
}

static void print_stone(int player)
{
    hex_terminal_options options = cli_board_options();
    hex_glyph stone = hex_terminal_stone(&options, player);
    if (stone.foreground == HEX_DEFAULT_COLOUR) {
        fputs(stone.text, stdout);
    } else if (stone.foreground < 8) {
        printf("\033[1;3%dm%s\033[0m", stone.foreground, stone.text);
    } else {
        printf("\033[1;38;5;%dm%s\033[0m", stone.foreground, stone.text);
    }
}

static void print_neighbours(const hex_game *game, hex_cell focus)
{
    const hex_board *board = hex_game_board(game);
    hex_cells near = {calloc(hex_board_step_count(board) + 1, sizeof *near.cells), 0};
    if (near.cells) {
        near.count = hex_board_neighbours(board, focus, near.cells);
        printf("%s touches %zu cell%s:\n", hex_cell_name(board, focus).text, near.count,
               hex_plural(near.count));
        cli_print_cells(board, &near);
    }
    free(near.cells);
}

static void print_position(play_session *session, hex_cell focus)
{
    const hex_game *game = session->game;
    hex_terminal_options options = cli_board_options();
    options.focus = focus == HEX_NO_CELL ? NULL : &focus;
    play_add_marks(session, &options);
    putchar('\n');
    cli_print_board_with(game, &options);
    for (int player = 0; player < hex_game_players(game); player++) {
        play_phrase standing = play_standing_phrase(session, player);
        print_stone(player);
        printf(" %s%s%s; %s\n", play_player_phrase(session, player).text,
               standing.text[0] ? " " : "", standing.text, play_goal_phrase(game, player).text);
    }
    if (options.focus) {
        print_neighbours(game, focus);
    }
    putchar('\n');
}

void play_print_keepsake(play_session *session)
{
    hex_terminal_options options = cli_board_options();
    hex_terminal *grid = NULL;
    if (hex_terminal_create(session->game, &options, &grid, NULL) == HEX_OK &&
        (options.width == 0 || hex_terminal_width(grid) <= options.width) &&
        hex_terminal_height(grid) <= MOST_KEEPSAKE_LINES) {
        print_position(session, HEX_NO_CELL);
    }
    hex_terminal_free(grid);
}

static void print_chains(const hex_game *game)
{
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_cells chain = {0};
        if (hex_game_chain(game, player, &chain, NULL) == HEX_OK && chain.count > 0) {
            printf("Player %d's chain:\n", player + 1);
            cli_print_cells(hex_game_board(game), &chain);
        }
        hex_cells_free(&chain);
    }
}

void play_print_ending(play_session *session)
{
    bool over = hex_game_is_over(session->game);
    if (over) {
        puts(play_result_phrase(session).text);
        print_chains(session->game);
    }
    const char *kept = session->store.latest.text;
    if (*kept) {
        printf("The game is saved in %s\n", play_shown_path(kept).text);
    }
    bool outside = false;
    for (size_t seat = 0; seat < session->specs.count; seat++) {
        outside = outside || session->specs.specs[seat].kind == CLI_SEAT_HTP;
    }
    if (*kept && !over) {
        printf("`ndhex play --resume`%s goes on with it.\n",
               outside ? " with the same --seats" : "");
    }
}

static void print_help(const play_session *session)
{
    const hex_game *game = session->game;
    printf("%s\n\n  %-15s %s\n", play_rules_text,
           hex_cell_name(hex_game_board(game), play_central_cell(game)).text,
           "put a stone there: column, row, and the slice's numbers");
    for (const play_command *command = play_commands; command->name; command++) {
        printf("  %s %-*s %s\n", command->name, 14 - (int)strlen(command->name), command->operand,
               command->help);
    }
    puts("\nEnter alone also makes the computer move now.");
}

static void think(play_session *session, line_face *face)
{
    play_phrase label = play_player_phrase(session, hex_game_to_move(session->game));
    cli_progress progress = cli_progress_start(session->thought_is_hint ? "Hint" : label.text);
    snprintf(progress.detail, sizeof progress.detail, "%s", face->typed ? "Enter: move now" : "");
    while (!play_thought_is_ready(session->thought) &&
           cli_progress_update(&progress, play_thought_progress(session->thought))) {
        play_wait(session, false, TICK_MS);
        if (face->typed &&
            (cli_input_take(&face->input, "") || cli_input_take(&face->input, "now"))) {
            play_thought_hurry(session->thought);
        }
        if (session->unsaved && hex_seconds() >= session->next_save) {
            play_save(session);
        }
    }
    cli_progress_finish(&progress);
}

/* A line may hold several moves, as a pipe often does. Gives the next, or a whole command. */
static char *next_entry(line_face *face, const hex_board *board)
{
    char *entry = play_trim(face->queued);
    face->queued = NULL;
    hex_action move;
    size_t length = strcspn(entry, " \t");
    if (!entry[length] || hex_move_parse(board, entry, &move, NULL) == HEX_OK) {
        return entry;
    }
    size_t word = length - (entry[length - 1] == ',');
    char cut = entry[word];
    entry[word] = '\0';
    if (hex_move_parse(board, entry, &move, NULL) == HEX_OK) {
        face->queued = entry + length + 1;
    } else {
        entry[word] = cut;
    }
    return entry;
}

static void ask(play_session *session, line_face *face)
{
    int player = hex_game_to_move(session->game);
    if (!face->queued) {
        print_stone(player);
        printf(" %s to move%s%s", play_player_phrase(session, player).text,
               play_may_swap(session->game) ? ", or swap" : "", face->typed ? ": " : ".\n");
        fflush(stdout);
        if (!cli_input_read(&face->input)) {
            fputs(face->typed ? "\n" : "", stdout);
            session->quit = true;
            return;
        }
        face->queued = face->input.line;
    }
    char *entry = next_entry(face, hex_game_board(session->game));
    if (face->input.too_long) {
        play_tell(session, PLAY_REFUSAL, "that line is longer than %d bytes", CLI_MAX_INPUT_LINE);
        face->queued = NULL;
    } else if (*entry && *entry != '#' && !play_obey(session, entry) && face->queued) {
        play_tell(session, PLAY_REFUSAL, "the rest of that line is left out");
        face->queued = NULL;
    }
}

void play_by_lines(play_session *session)
{
    line_face *face = calloc(1, sizeof *face);
    if (!face) {
        cli_note("out of memory");
        session->failed = true;
        return;
    }
    face->typed = isatty(STDIN_FILENO);
    const hex_board *board = hex_game_board(session->game);
    printf("%s.\n", play_game_phrase(session->game).text);
    if (play_human_count(session) > 0 && !hex_game_is_over(session->game)) {
        hex_name example = hex_cell_name(board, play_central_cell(session->game));
        printf("Type a cell such as %s, `show %s` to see what it touches, or `help`.\n",
               example.text, example.text);
    }
    size_t shown = SIZE_MAX;
    for (play_advance(session); !session->quit && !hex_game_is_over(session->game) &&
                                !cli_interrupted() && !ferror(stdout);
         play_advance(session)) {
        if (session->thought) {
            fflush(stdout);
            think(session, face);
            continue;
        }
        play_requests requests = session->requests;
        session->requests = (play_requests){.focus = HEX_NO_CELL};
        if (requests.help) {
            print_help(session);
        }
        if (requests.board || requests.focus != HEX_NO_CELL ||
            (shown != hex_game_action_count(session->game) && !face->queued)) {
            print_position(session, requests.board ? requests.focus : HEX_NO_CELL);
            shown = hex_game_action_count(session->game);
        }
        ask(session, face);
    }
    if (hex_game_is_over(session->game)) {
        print_position(session, HEX_NO_CELL);
    }
    free(face);
}
