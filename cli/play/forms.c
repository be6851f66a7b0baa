#include "cli/play/forms.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* Rows that are no choice. */
enum { START = PLAY_CHOICES, SERVE, BACK, MOST_ROWS = 10 };

static const int engine_rows[] = {START,     PLAY_GAME, PLAY_SIZE, PLAY_LEVEL,
                                  PLAY_SEAT, PLAY_AIDS, BACK};
static const int friends_rows[] = {START,      SERVE,      PLAY_GAME, PLAY_SIZE, PLAY_NAMES,
                                   PLAY_GAMES, PLAY_CLOCK, PLAY_AIDS, BACK};

static const char *const questions[PLAY_CHOICES] = {
    [PLAY_GAME] = "Which game",
    [PLAY_SIZE] = "The size, such as 5 or 5x6x3",
    [PLAY_LEVEL] = "The level, from 1 to 10",
    [PLAY_SEAT] = "Which player are you",
    [PLAY_AIDS] = "Aids, on or off",
    [PLAY_NAMES] = "Your names, such as Ada, Ben; - for none",
    [PLAY_GAMES] = "How many games",
    [PLAY_CLOCK] = "Minutes each and seconds for a turn, such as 5+3; or none"};

typedef struct {
    play_front *front;
    play_choices *choices;
    bool friends;
    play_command_line *command;
} form;

static void add_word(play_command_line *command, const char *word)
{
    char *place = command->text + (size_t)command->count * PLAY_VALUE_BYTES;
    snprintf(place, PLAY_VALUE_BYTES, "%s", word);
    command->words[command->count++] = place;
    command->words[command->count] = NULL;
}

static void add_option(play_command_line *command, const char *option, const char *value)
{
    add_word(command, option);
    add_word(command, value);
}

static void make_command(const form *own, bool serve)
{
    const play_choices *choices = own->choices;
    play_command_line *command = own->command;
    int you = play_chosen_number(choices, PLAY_SEAT);
    command->count = 0;
    add_option(command, "ndhex", serve ? "serve" : "play");
    add_option(command, "--preset", choices->values[PLAY_GAME]);
    if (strcmp(choices->values[PLAY_SIZE], play_chosen_preset(choices)->size) != 0) {
        add_option(command, "--size", choices->values[PLAY_SIZE]);
    }
    char *end = command->seats;
    for (int seat = 1, players = play_chosen_players(choices); seat <= players; seat++) {
        end = stpcpy(stpcpy(end, seat > 1 ? "," : ""),
                     own->friends || seat == you ? "human" : "engine");
    }
    if (own->friends || you != 1) {
        add_option(command, "--seats", command->seats);
    }
    if (!own->friends) {
        add_option(command, "--level", choices->values[PLAY_LEVEL]);
    }
    if (own->friends && choices->values[PLAY_NAMES][0]) {
        add_option(command, "--names", choices->values[PLAY_NAMES]);
    }
    if (own->friends && play_chosen_number(choices, PLAY_GAMES) > 1) {
        add_option(command, "--games", choices->values[PLAY_GAMES]);
    }
    if (own->friends && strcmp(choices->values[PLAY_CLOCK], "none") != 0) {
        add_option(command, "--clock", choices->values[PLAY_CLOCK]);
    }
    if (!serve && strcmp(choices->values[PLAY_AIDS], "off") == 0) {
        add_word(command, "--no-aids");
    }
}

play_phrase play_row(const char *label, const char *format, ...)
{
    play_phrase row = play_say("%.40s", label);
    char *value = strchr(row.text, '\0') + 1;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof row.text - (size_t)(value - row.text), format, arguments);
    va_end(arguments);
    hex_text_make_printable(value);
    value[-1] = *value ? '\t' : '\0';
    return row;
}

play_phrase play_command_phrase(const play_command_line *command)
{
    play_phrase said = {""};
    for (int i = 0; i < command->count; i++) {
        const char *word = command->words[i];
        bool bare = true;
        for (const char *c = word; *c; c++) {
            bare = bare && (hex_is_letter(*c) || hex_is_digit(*c) || strchr("-+,.", *c));
        }
        said = play_say("%s%s%s", said.text, i ? " " : "", bare ? "" : "'");
        for (const char *rest = word; *rest;) {
            int length = (int)strcspn(rest, "'");
            said = play_say("%s%.*s%s", said.text, length, rest, rest[length] ? "'\\''" : "");
            rest += length + (rest[length] != '\0');
        }
        said = play_say("%s%s", said.text, bare ? "" : "'");
    }
    return said;
}

static play_phrase level_row(const play_choices *choices)
{
    int level = play_chosen_number(choices, PLAY_LEVEL);
    int beaten = play_chosen_number(choices, PLAY_BEATEN);
    play_phrase advice = beaten >= level && beaten < HEX_MAX_LEVEL
                             ? play_say("; you have beaten %d, so try %d", beaten, beaten + 1)
                             : play_say("%s", level <= 2 ? ", a gentle one" : "");
    return play_row("Level", "%d of %d%s", level, HEX_MAX_LEVEL, advice.text);
}

static play_phrase seat_row(const play_choices *choices)
{
    int you = play_chosen_number(choices, PLAY_SEAT);
    hex_game *game = NULL;
    play_phrase goal = {""};
    if (play_chosen_game(choices, &game, NULL) == HEX_OK) {
        goal = play_goal_phrase(game, you - 1);
    }
    hex_game_free(game);
    return play_row("Player", "%d, whose goal is %s", you, goal.text);
}

static play_phrase row_text(const form *own, int row)
{
    const play_choices *choices = own->choices;
    const char *value = row < PLAY_CHOICES ? choices->values[row] : "";
    switch (row) {
    case START:
        return play_row("Start", "%s", own->friends ? "at this keyboard" : "");
    case SERVE:
        return play_row("Serve", "in a browser, with a link for each");
    case PLAY_GAME:
        return play_row("Game", "%s, %s", value, play_chosen_preset(choices)->summary);
    case PLAY_SIZE:
        return play_row("Size", "%s", value);
    case PLAY_LEVEL:
        return level_row(choices);
    case PLAY_SEAT:
        return seat_row(choices);
    case PLAY_AIDS:
        return play_row("Aids", "%s", value);
    case PLAY_NAMES:
        return play_row("Names", "%s", *value ? value : "none");
    case PLAY_GAMES:
        return play_row("Games", "%s", value);
    case PLAY_CLOCK:
        return play_row("Clock", "%s", value);
    default:
        return play_say("Back");
    }
}

static void write_command(void *context, const cli_room *room, cli_styled *out)
{
    (void)room;
    const form *own = context;
    cli_styled_add(out, CLI_DIM, "The same from the shell:\n");
    cli_styled_add(out, CLI_PLAIN, "%s\n", play_command_phrase(own->command).text);
}

bool play_menu_is_left(play_front *front, const cli_event *event)
{
    bool words = event->kind == CLI_EVENT_WORDS && !*event->operand;
    front->quit =
        front->quit || event->kind == CLI_EVENT_QUIT ||
        (words && (hex_same_word(event->word, "quit") || hex_same_word(event->word, "q")));
    return front->quit || (words && hex_same_word(event->word, "back"));
}

static void set_value(const form *own, play_choice which, const char *value)
{
    hex_error err;
    value = which == PLAY_NAMES && strcmp(value, "-") == 0 ? "" : value;
    play_check(own->front, play_choose(own->choices, which, value, &err), &err);
}

static void ask_value(const form *own, play_choice which, cli_view view)
{
    static const cli_key keys[] = {
        {CLI_KEY_ENTER, "back", "accept"}, {CLI_KEY_ESCAPE, "back", "back"}, {0}};
    cli_styled prompt = {0};
    cli_styled_add(&prompt, CLI_BOLD, "%s", questions[which]);
    for (size_t i = 0; which == PLAY_GAME && hex_preset_name(i); i++) {
        cli_styled_add(&prompt, CLI_PLAIN, ", %s", hex_preset_name(i));
    }
    view = (cli_view){.title = view.title, .prompt = &prompt, .keys = keys};
    cli_event event = {0};
    while (event.kind == CLI_EVENT_NONE) {
        event = cli_screen_ask(own->front->screen, &view);
    }
    if (!play_menu_is_left(own->front, &event)) {
        set_value(own, which,
                  play_say("%s%s%s", event.word, *event.operand ? " " : "", event.operand).text);
    }
}

static bool start(const form *own)
{
    const play_choices *choices = own->choices;
    play_front *front = own->front;
    hex_session_options options = play_session_options(front);
    options.seats = own->command->seats;
    if (own->friends) {
        options.names = choices->values[PLAY_NAMES][0] ? choices->values[PLAY_NAMES] : NULL;
        options.games = play_chosen_number(choices, PLAY_GAMES);
        options.games = options.games > 1 ? options.games : 0;
        options.clock = choices->values[PLAY_CLOCK];
    } else {
        options.limits.level = play_chosen_number(choices, PLAY_LEVEL);
    }
    front->aids.off = strcmp(choices->values[PLAY_AIDS], "off") == 0;
    hex_game *game = NULL;
    hex_record *record = NULL;
    hex_error err;
    hex_status status = play_chosen_game(choices, &game, &err);
    status = status == HEX_OK ? hex_record_from_game(game, &record, &err) : status;
    bool started = play_check(front, status, &err) && play_start(front, record, &options);
    hex_record_free(record);
    hex_game_free(game);
    return started;
}

/* Enter steps a value on, except one that has to be typed. */
static void change(const form *own, play_choice which, int step, const cli_view *view)
{
    hex_error err;
    if (step == 0 &&
        (which == PLAY_NAMES || which == PLAY_SIZE || !cli_screen_is_full(own->front->screen))) {
        ask_value(own, which, *view);
    } else {
        play_check(own->front, play_choose_next(own->choices, which, step ? step : 1, &err), &err);
    }
}

play_form_end play_fill_form(play_front *front, play_choices *choices, bool friends,
                             play_command_line *command)
{
    static const cli_key keys[] = {{0, "Up, Down", "choose"},
                                   {0, "Left, Right", "change"},
                                   {CLI_KEY_ENTER, "", "go"},
                                   {CLI_KEY_ESCAPE, "back", "back"},
                                   {0}};
    form own = {front, choices, friends, command};
    const int *rows = friends ? friends_rows : engine_rows;
    size_t count = (friends ? sizeof friends_rows : sizeof engine_rows) / sizeof *rows;
    cli_screen_point_at(front->screen, 0);
    while (!front->quit) {
        play_phrase texts[MOST_ROWS];
        const char *lines[MOST_ROWS];
        for (size_t i = 0; i < count; i++) {
            texts[i] = row_text(&own, rows[i]);
            lines[i] = texts[i].text;
        }
        make_command(&own, false);
        cli_view view = {.title = friends ? "A game between friends" : "A game against the engine",
                         .choices = lines,
                         .choice_count = count,
                         .panel = write_command,
                         .context = &own,
                         .keys = keys};
        cli_event event = cli_screen_ask(front->screen, &view);
        int row = event.kind == CLI_EVENT_CHOICE ? rows[event.choice] : -1;
        if (play_menu_is_left(front, &event) || (row == BACK && !event.step)) {
            break;
        }
        if (row == SERVE && !event.step) {
            make_command(&own, true);
            return PLAY_FORM_SERVE;
        }
        if (row == START && !event.step && start(&own)) {
            return PLAY_FORM_STARTED;
        }
        if (row >= 0 && row < PLAY_CHOICES) {
            change(&own, (play_choice)row, event.step, &view);
        } else if (event.kind == CLI_EVENT_WORDS && play_choice_named(event.word) < PLAY_BEATEN) {
            set_value(&own, play_choice_named(event.word), event.operand);
        } else if (event.kind == CLI_EVENT_WORDS) {
            cli_screen_tell(front->screen, CLI_REFUSAL,
                            "choose a row by its number, or type such as `size 5`");
        }
    }
    return PLAY_FORM_LEFT;
}
