#include "cli/play/menu.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <ndhex/collection.h>

#include "base/text.h"
#include "cli/learn/learn.h"
#include "cli/play/forms.h"
#include "cli/play/loop.h"
#include "cli/run.h"

enum { CONTINUE, LEARN, NEW_GAME, FRIENDS, MY_GAMES, QUIT, ROWS };
enum { MOST_GAMES_LISTED = 200 };

typedef struct {
    play_front *front;
    play_choices choices;
    hex_saved_games *games;
    play_command_line command;
    play_phrase same; /* The command line of the game that was started last, or "". */
    bool serve;
} menu;

static size_t count_games(const menu *own)
{
    size_t count = 0;
    while (own->games && hex_saved_games_at(own->games, count)) {
        count++;
    }
    return count;
}

static const hex_saved_game *unfinished_game(const menu *own)
{
    const hex_saved_game *last = count_games(own) ? hex_saved_games_at(own->games, 0) : NULL;
    return last && !last->over ? last : NULL;
}

static play_phrase game_summary(const hex_saved_game *game)
{
    play_phrase said = play_say("%s, ", game->game);
    for (int i = 0; i < game->players; i++) {
        said = play_say("%s%s%.20s", said.text, i ? " v " : "", game->names[i]);
    }
    return play_say("%s, %s%s%zu move%s", said.text, game->over ? game->result : "",
                    game->over ? " in " : "", game->moves, hex_plural(game->moves));
}

static void remember(menu *own)
{
    hex_error err;
    if (play_choices_save(&own->choices, &err) != HEX_OK) {
        cli_screen_tell(own->front->screen, CLI_REFUSAL, "your choices are not kept: %s",
                        err.message);
    }
}

/* Plays the front's session. A level that was reached from the menu's own becomes its choice. */
static void play(menu *own, bool follows_level)
{
    play_front *front = own->front;
    play_loop(front);
    const hex_seats *seats = hex_session_seats(front->session);
    for (int i = 0; follows_level && i < hex_seats_count(seats); i++) {
        play_choose(&own->choices, PLAY_LEVEL,
                    play_say("%d", play_level_of(hex_seats_at(seats, i))).text, NULL);
    }
    if (front->beaten > play_chosen_number(&own->choices, PLAY_BEATEN)) {
        play_choose(&own->choices, PLAY_BEATEN, play_say("%d", front->beaten).text, NULL);
    }
    if (!front->quit) {
        play_end_session(front);
    }
    if (front->beaten) {
        remember(own);
    }
}

/* Only the last game can be one of several in its file. */
static hex_status read_game(const char *path, hex_record **out, hex_error *err)
{
    hex_bytes last = {0};
    bool is_last = hex_state_last_game(&last, NULL) == HEX_OK && hex_file_same(last.data, path);
    size_t number = is_last ? hex_state_last_game_number() : 0;
    hex_bytes_free(&last);
    hex_bytes file;
    hex_collection *games = NULL;
    HEX_TRY(hex_file_read(path, &file, err));
    HEX_TRY(hex_collection_create(&file, NULL, &games, err));
    hex_status status = hex_collection_record(games, number ? number - 1 : 0, out, err);
    hex_collection_free(games);
    return status;
}

static void open_game(menu *own, const char *path)
{
    hex_session_options options = play_session_options(own->front);
    options.source = path;
    hex_record *record = NULL;
    hex_error err;
    bool started = play_check(own->front, read_game(path, &record, &err), &err) &&
                   play_start(own->front, record, &options);
    hex_record_free(record);
    if (started) {
        own->same.text[0] = '\0';
        play(own, false);
    }
}

static void list_games(menu *own)
{
    static const cli_key keys[] = {{0, "Up, Down", "choose"},
                                   {CLI_KEY_ENTER, "", "open"},
                                   {CLI_KEY_ESCAPE, "back", "back"},
                                   {0}};
    size_t count = count_games(own);
    play_phrase *texts = calloc(count + 1, sizeof *texts);
    const char *lines[MOST_GAMES_LISTED + 1];
    for (size_t i = 0; texts && i < count; i++) {
        const hex_saved_game *game = hex_saved_games_at(own->games, i);
        texts[i] = play_row(game->date, "%s", game_summary(game).text);
        lines[i] = texts[i].text;
    }
    count = texts ? count : 0;
    lines[count] = "Back";
    cli_view view = {
        .title = "My games", .choices = lines, .choice_count = count + 1, .keys = keys};
    cli_screen_point_at(own->front->screen, 0);
    cli_event event = {0};
    while (!play_menu_is_left(own->front, &event) &&
           (event.kind != CLI_EVENT_CHOICE || event.step)) {
        event = cli_screen_ask(own->front->screen, &view);
    }
    free(texts);
    if (event.kind == CLI_EVENT_CHOICE && event.choice < count) {
        open_game(own, hex_saved_games_at(own->games, event.choice)->path);
    }
}

static void start_game(menu *own, bool friends)
{
    play_form_end end = play_fill_form(own->front, &own->choices, friends, &own->command);
    remember(own);
    own->serve = end == PLAY_FORM_SERVE;
    if (end == PLAY_FORM_STARTED) {
        own->same = play_command_phrase(&own->command);
        play(own, !friends);
    }
}

static void write_greeting(void *context, const cli_room *room, cli_styled *out)
{
    (void)room;
    if (count_games(context) == 0) {
        cli_styled_add(out, CLI_PLAIN,
                       "Hex is a race to join two opposite faces of the board with a chain of "
                       "stones. If you have never played it in 3D, begin with Learn.\n");
    }
}

/* Gives the row that was chosen. */
static int ask(menu *own, int pointed)
{
    static const cli_key keys[] = {
        {0, "Up, Down", "choose"}, {CLI_KEY_ENTER, "", "go"}, {0, "quit", ""}, {0}};
    const play_choices *choices = &own->choices;
    const hex_saved_game *last = unfinished_game(own);
    size_t saved = count_games(own);
    const play_phrase texts[ROWS] = {
        play_row("Continue", "%s", last ? game_summary(last).text : ""),
        play_row("Learn", "3D Hex in five minutes, and puzzles"),
        play_row("New game", "%s %s, against level %s", choices->values[PLAY_GAME],
                 choices->values[PLAY_SIZE], choices->values[PLAY_LEVEL]),
        play_row("Friends", "at this keyboard, or in a browser"),
        saved ? play_row("My games", "%s%zu saved", saved == MOST_GAMES_LISTED ? "the last " : "",
                         saved)
              : play_row("My games", "none yet"),
        play_say("Quit")};
    int first = last ? CONTINUE : LEARN;
    const char *lines[ROWS];
    for (int row = first; row < ROWS; row++) {
        lines[row - first] = texts[row].text;
    }
    cli_view view = {.title = "ndhex, Hex in any dimension",
                     .choices = lines,
                     .choice_count = (size_t)(ROWS - first),
                     .panel = write_greeting,
                     .context = own,
                     .keys = keys};
    cli_screen_point_at(own->front->screen,
                        (size_t)((pointed < first ? NEW_GAME : pointed) - first));
    for (;;) {
        cli_event event = cli_screen_ask(own->front->screen, &view);
        if (play_menu_is_left(own->front, &event) && own->front->quit) {
            return QUIT;
        }
        if (event.kind == CLI_EVENT_CHOICE && event.step == 0) {
            return first + (int)event.choice;
        }
        for (int row = first; event.kind == CLI_EVENT_WORDS && row < ROWS; row++) {
            if (hex_starts_with(texts[row].text, event.word)) {
                return row;
            }
        }
        if (event.kind == CLI_EVENT_WORDS) {
            cli_screen_tell(own->front->screen, CLI_REFUSAL,
                            "choose a row by its number or its name");
        }
    }
}

cli_exit play_menu(play_front *front)
{
    menu own = {.front = front};
    front->has_menu = true;
    play_choices_load(&own.choices);
    for (int row = CONTINUE; !front->quit && !own.serve; row = row == LEARN ? NEW_GAME : CONTINUE) {
        hex_saved_games_free(own.games);
        own.games = NULL;
        hex_saved_games_read(NULL, MOST_GAMES_LISTED, &own.games, NULL);
        row = ask(&own, row);
        if (row == CONTINUE) {
            open_game(&own, unfinished_game(&own)->path);
        } else if (row == LEARN) {
            front->failed = cli_learn(front->screen) == CLI_EXIT_FAILURE || front->failed;
        } else if (row == NEW_GAME || row == FRIENDS) {
            start_game(&own, row == FRIENDS);
        } else if (row == MY_GAMES) {
            list_games(&own);
        } else {
            front->quit = true;
        }
    }
    hex_saved_games_free(own.games);
    cli_exit result = play_leave(front);
    if (own.serve) {
        puts(play_command_phrase(&own.command).text);
        return cli_run(own.command.count, own.command.words);
    }
    if (own.same.text[0]) {
        printf("`%s` starts such a game.\n", own.same.text);
    }
    return result;
}
