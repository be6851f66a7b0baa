#include "cli/play/commands.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <ndhex/analyse.h>
#include <ndhex/draw.h>
#include <ndhex/threats.h>

#include "base/text.h"
#include "cli/play/phrases.h"
#include "cli/play/sequels.h"

#define REFUSE(front, ...) (cli_screen_tell((front)->screen, CLI_REFUSAL, __VA_ARGS__), false)
#define ANSWER(front, ...) (cli_screen_tell((front)->screen, CLI_ANSWER, __VA_ARGS__), true)

typedef struct {
    char text[PATH_MAX];
} typed_path;

/* No shell expands "~/" inside the game. */
static hex_status expand_path(const char *typed, typed_path *out, hex_error *err)
{
    const char *home = strncmp(typed, "~/", 2) == 0 ? getenv("HOME") : NULL;
    int length = snprintf(out->text, sizeof out->text, "%s%s", home ? home : "", typed + !!home);
    return length < (int)sizeof out->text ? HEX_OK
                                          : HEX_FAIL(err, HEX_ERR_IO, "that path is too long");
}

static bool run_route(play_front *front, const char *operand)
{
    const hex_game *game = hex_session_game(front->session);
    uint64_t number = (uint64_t)hex_game_to_move(game) + 1;
    if (hex_is_letter(*operand)) {
        number = hex_starts_with("black", operand) ? 1 : hex_starts_with("white", operand) ? 2 : 0;
    } else if (*operand && (!hex_read_number(&operand, &number) || *operand)) {
        number = 0;
    }
    if (number < 1 || number > (uint64_t)hex_game_players(game)) {
        return REFUSE(front, "name a player, from 1 to %d", hex_game_players(game));
    }
    /* The builder of a wall has only the other's route to think of. */
    int player = hex_game_has_wall(game) ? 0 : (int)number - 1;
    hex_cells route = {0};
    hex_error err;
    if (!play_check(front, hex_game_route(game, player, &route, &err), &err)) {
        return false;
    }
    play_star(front, route);
    return route.count ? ANSWER(front, "A shortest route for player %d:%s", player + 1,
                                play_cells_phrase(game, &route).text)
                       : ANSWER(front, "Player %d is cut off.", player + 1);
}

static bool run_hint(play_front *front, const char *operand)
{
    (void)operand;
    hex_error err;
    return play_check(front, hex_session_hint(front->session, &err), &err);
}

static bool run_wall(play_front *front, const char *operand)
{
    (void)operand;
    const hex_game *game = hex_session_game(front->session);
    if (hex_game_rules(game)->goal != HEX_GOAL_WALL) {
        return REFUSE(front, "nobody builds a wall in this game; `route` shows a way across");
    }
    front->aids.wall = !front->aids.wall || cli_screen_is_words(front->screen);
    front->fresh = false;
    hex_cells holes = {0};
    if (front->aids.wall && hex_game_wall_holes(game, &holes, NULL) == HEX_OK && holes.count > 0) {
        cli_screen_tell(front->screen, CLI_NEWS, "%zu stone%s would close the wall:%s", holes.count,
                        hex_plural(holes.count), play_cells_phrase(game, &holes).text);
    }
    hex_cells_free(&holes);
    return true;
}

static bool run_bridges(play_front *front, const char *operand)
{
    (void)operand;
    const hex_game *game = hex_session_game(front->session);
    front->aids.bridges = !front->aids.bridges || cli_screen_is_words(front->screen);
    front->fresh = false;
    hex_bridges list = {0};
    if (front->aids.bridges && hex_game_bridges(game, &list, NULL) == HEX_OK && !list.count) {
        cli_screen_tell(front->screen, CLI_NEWS, "There is no bridge.");
    }
    for (size_t i = 0; i < list.count; i++) {
        const hex_link *link = &list.bridges[i].link;
        cli_screen_tell(front->screen, CLI_NEWS, "Player %d: %s%s", link->player + 1,
                        hex_link_describe(hex_game_board(game), link).text,
                        list.bridges[i].cuttable ? ", which can be cut" : "");
    }
    hex_bridges_free(&list);
    return true;
}

static bool run_aids(play_front *front, const char *operand)
{
    (void)operand;
    front->aids.off = !front->aids.off;
    play_star(front, (hex_cells){0});
    return ANSWER(front, front->aids.off ? "The aids are off." : "The aids are on.");
}

static bool run_undo(play_front *front, const char *operand)
{
    (void)operand;
    size_t before = hex_game_move_count(hex_session_game(front->session));
    hex_error err;
    hex_status status = hex_session_undo(front->session, HEX_ANY_SEAT, &err);
    size_t count = before - hex_game_move_count(hex_session_game(front->session));
    return play_check(front, status, &err) &&
           ANSWER(front, "Took back %zu move%s.", count, hex_plural(count));
}

static bool run_redo(play_front *front, const char *operand)
{
    (void)operand;
    size_t before = hex_game_move_count(hex_session_game(front->session));
    hex_error err;
    hex_status status = hex_session_redo(front->session, &err);
    size_t count = hex_game_move_count(hex_session_game(front->session)) - before;
    return play_check(front, status, &err) &&
           ANSWER(front, "Played %zu move%s again.", count, hex_plural(count));
}

static bool run_new(play_front *front, const char *operand)
{
    (void)operand;
    const char *path = play_state(front->session).path;
    play_phrase kept = play_path_phrase(path ? path : "");
    hex_error err;
    if (!play_check(front, hex_session_new_game(front->session, &err), &err)) {
        return false;
    }
    cli_screen_repeat(front->screen);
    return ANSWER(front, "A new game.%s%s", kept.text[0] ? " The last one is in " : "", kept.text);
}

static bool run_next(play_front *front, const char *operand)
{
    (void)operand;
    return play_next_game(front);
}

static bool run_review(play_front *front, const char *operand)
{
    (void)operand;
    return play_review(front);
}

static bool run_now(play_front *front, const char *operand)
{
    (void)operand;
    hex_session_hurry(front->session);
    return true;
}

static bool run_pause(play_front *front, const char *operand)
{
    (void)operand;
    hex_session_pause(front->session, !play_state(front->session).paused);
    return true;
}

static bool run_save(play_front *front, const char *operand)
{
    typed_path path;
    hex_error err;
    hex_status status = expand_path(operand, &path, &err);
    status = status == HEX_OK ? hex_session_save(front->session, *operand ? path.text : NULL, &err)
                              : status;
    const char *kept = play_state(front->session).path;
    return play_check(front, status, &err) &&
           ANSWER(front, "Saved in %s, as every move from here will be.",
                  play_path_phrase(kept ? kept : path.text).text);
}

static hex_status draw_picture(const hex_session *session, const char *path, hex_error *err)
{
    const hex_game *game = hex_session_game(session);
    const char *kept = play_state(session).path;
    if (kept && hex_file_same(kept, path)) {
        return HEX_FAIL(err, HEX_ERR_IO, "%s holds this game; choose another file", path);
    }
    hex_record *record = NULL;
    hex_bytes text = {0};
    hex_status status = hex_record_copy(hex_session_record(session), &record, err);
    status = status == HEX_OK ? hex_record_show(record, hex_game_move_count(game), err) : status;
    status =
        status == HEX_OK ? hex_record_write(record, HEX_RECORD_NATIVE, &text, NULL, err) : status;
    hex_draw_options options = HEX_INIT(hex_draw_options);
    options.record = text.data;
    for (int player = 0; player < hex_game_players(game); player++) {
        options.names[player] =
            hex_seats_at(hex_session_seats(session), hex_session_seat_of(session, player))->name;
    }
    status = status == HEX_OK ? hex_draw_file(game, NULL, &options, NULL, path, err) : status;
    hex_bytes_free(&text);
    hex_record_free(record);
    return status;
}

static bool run_export(play_front *front, const char *operand)
{
    typed_path path = {"ndhex.png"};
    for (int number = 2; access(path.text, F_OK) == 0; number++) {
        snprintf(path.text, sizeof path.text, "ndhex-%d.png", number);
    }
    hex_error err;
    hex_status status = *operand ? expand_path(operand, &path, &err) : HEX_OK;
    status = status == HEX_OK ? draw_picture(front->session, path.text, &err) : status;
    return play_check(front, status, &err) &&
           ANSWER(front, "Drew the position in %s", play_path_phrase(path.text).text);
}

static bool run_menu(play_front *front, const char *operand)
{
    (void)operand;
    front->to_menu = front->has_menu;
    return front->has_menu || REFUSE(front, "the menu opens with `ndhex play` alone");
}

static bool run_quit(play_front *front, const char *operand)
{
    (void)operand;
    return front->quit = true;
}

static bool run_help(play_front *front, const char *operand);

enum {
    IN_FULL = 1, /* It is not worth the risk of a slip, so it has no short form. */
    AID = 2,
    SEARCH = 4 /* Of the whole board, on this thread. */
};

/* A short form means the first command that starts so. Those without a function are moves, or the
 * screen's own. */
static const struct command {
    const char *name, *operand, *key, *help;
    bool (*run)(play_front *front, const char *operand);
    unsigned flags;
} commands[] = {
    {"hint", "", "!", "a good move, and why", run_hint, AID},
    {"undo", "", "<", "go back to your last turn; the saved game stays whole", run_undo, 0},
    {"redo", "", ">", "go forward again", run_redo, 0},
    {"route", "[PLAYER]", "", "mark one shortest way across that is still open", run_route,
     AID | SEARCH},
    {"wall", "", "#", "show the wall's holes, and what the chain can reach", run_wall,
     AID | SEARCH},
    {"bridges", "", "=", "show bridges, and which of them can be cut", run_bridges, AID},
    {"aids", "", "-", "turn threats, needs, hints and the like off or on", run_aids, 0},
    {"show", "[CELL]", "", "the board, with what the cell touches", NULL, 0},
    {"stones", "", "", "the position in words; also threats, last and layer N", NULL, 0},
    {"now", "", "Space", "make the computer move now", run_now, 0},
    {"pause", "", "Space", "stop the clocks, or start them again", run_pause, IN_FULL},
    {"swap", "", "", "take over the first stone, under the swap rule", NULL, 0},
    {"pass", "", "", "give up your turn", NULL, 0},
    {"resign", "", "", "give up the game", NULL, 0},
    {"review", "", "Enter", "after the game: see where it was won and lost", run_review, 0},
    {"next", "", "+", "after the game: the next one, or the next level", run_next, IN_FULL},
    {"new", "", "", "start again; this game stays saved", run_new, IN_FULL},
    {"save", "[FILE]", "", "keep the game in this file from now on", run_save, 0},
    {"export", "[FILE]", "", "draw a picture: .png, .svg or .pdf", run_export, 0},
    {"menu", "", "", "go back to the start menu", run_menu, 0},
    {"help", "", "?", "this list", run_help, 0},
    {"quit", "", "", "leave; `ndhex play --resume` comes back", run_quit, 0},
    {0},
};

static void add_help(cli_styled *text, const char *key, const char *name, const char *help)
{
    enum { NAME_COLUMN = 7, HELP_COLUMN = 23 };
    int shift = key ? 0 : NAME_COLUMN - 2;
    cli_styled_add(text, CLI_BOLD, "%s", key ? key : "");
    cli_styled_tab(text, NAME_COLUMN - shift);
    cli_styled_add(text, CLI_PLAIN, "%s", name);
    cli_styled_tab(text, HELP_COLUMN - shift);
    cli_styled_add(text, CLI_PLAIN, "%s\n", help);
}

static bool run_help(play_front *front, const char *operand)
{
    (void)operand;
    const hex_game *game = hex_session_game(front->session);
    bool full = cli_screen_is_full(front->screen);
    hex_name cell = hex_cell_name(hex_game_board(game), hex_game_central_cell(game));
    cli_styled text = {0};
    cli_styled_add(&text, CLI_PLAIN, "Take turns to put a stone on an empty cell. %s",
                   hex_game_has_wall(game)
                       ? "Player 1 wins with a chain from the first row to the last, and player 2 "
                         "with a wall that stops every such chain."
                       : "The first whose stones join their two faces of the board wins.");
    cli_styled_add(&text, CLI_PLAIN, "%s\n\n",
                   hex_board_dimensions(hex_game_board(game)) > 2
                       ? " A chain may pass from slice to slice."
                       : "");
    if (full) {
        add_help(&text, "Arrows", "or the mouse", "move the [cursor], which lights its neighbours");
        add_help(&text, "Tab", "PgUp, PgDn", "the same place in another slice");
        add_help(&text, "Enter", "or a click", "put a stone at the cursor");
    }
    if (cli_screen_is_words(front->screen)) {
        add_help(&text, NULL, cell.text, "what stands on that cell and around it");
    }
    add_help(&text, full ? "" : NULL,
             play_say("%s%s", cli_screen_is_words(front->screen) ? "play " : "", cell.text).text,
             "put a stone there; a line may hold several cells");
    for (const struct command *command = commands; command->name; command++) {
        if (command->run != run_menu || front->has_menu) {
            add_help(&text, full ? command->key : NULL,
                     play_say("%s %s", command->name, command->operand).text, command->help);
        }
    }
    cli_screen_page(front->screen, &text);
    return true;
}

static const struct command *command_named(const char *word)
{
    word = strcmp(word, "?") == 0 ? "help" : hex_same_word(word, "exit") ? "quit" : word;
    for (const struct command *command = commands; command->name; command++) {
        if (command->run && (command->flags & IN_FULL ? hex_same_word(command->name, word)
                                                      : hex_starts_with(command->name, word))) {
            return command;
        }
    }
    return NULL;
}

static bool make_move(play_front *front, hex_action move)
{
    if (move.kind == HEX_MOVE_PLACE && play_state(front->session).search == HEX_SEARCH_MOVE) {
        front->too_early = true;
        return ANSWER(front, "It is not your turn yet. Space makes the computer move now.");
    }
    hex_error err;
    return play_check(front, hex_session_move(front->session, HEX_ANY_SEAT, move, &err), &err);
}

bool play_obey(play_front *front, const cli_event *event)
{
    if (event->kind == CLI_EVENT_CELL) {
        return make_move(front, (hex_action){HEX_MOVE_PLACE, HEX_NO_PLAYER, event->cell});
    }
    const struct command *command = command_named(event->word);
    if (command && *event->operand && !*command->operand) {
        return REFUSE(front, "`%s` takes nothing after it", command->name);
    }
    if (command && (command->flags & AID) && front->aids.off) {
        return REFUSE(front, "the aids are off; `aids` turns them on");
    }
    if (command && (command->flags & SEARCH) &&
        !play_aids_are_quick(hex_session_game(front->session))) {
        return REFUSE(front, "this board is too large for `%s`", command->name);
    }
    if (command) {
        return command->run(front, event->operand);
    }
    play_phrase line = play_say("%s%s%s", event->word, *event->operand ? " " : "", event->operand);
    hex_action move;
    hex_error err;
    if (hex_game_move_parse(hex_session_game(front->session), line.text, &move, &err) == HEX_OK) {
        return make_move(front, move);
    }
    return strpbrk(line.text, "0123456789")
               ? REFUSE(front, "%s", err.message)
               : REFUSE(front, "'%.40s' is neither a cell nor a command; `help` lists them",
                        line.text);
}
