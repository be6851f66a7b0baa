#include "cli/play/choices.h"

#include <stdio.h>
#include <string.h>

#include <ndhex/play.h>

#include "base/buffer.h"
#include "base/text.h"
#include "cli/play/setup.h"

static const char FILE_NAME[] = "menu.txt";
static const char FILE_VERSION[] = "ndhex menu 1";

const char *const play_choice_words[PLAY_CHOICES] = {"game",  "size",  "level", "player", "aids",
                                                     "names", "games", "clock", "beaten"};

static const char *const first_values[PLAY_CHOICES] = {
    PLAY_MENU_PRESET, "", "2", "1", "on", "", "1", "none", "0"};

static const char *const switches[] = {"on", "off", NULL};
static const char *const clocks[] = {"none", "1+1", "3+2", "5+3", "10+5", "15+10", "30+20", NULL};

enum { MOST_GAMES = 99 };

play_choice play_choice_named(const char *word)
{
    play_choice which = 0;
    while (which < PLAY_CHOICES && !hex_same_word(play_choice_words[which], word)) {
        which++;
    }
    return which;
}

int play_chosen_number(const play_choices *choices, play_choice which)
{
    const char *text = choices->values[which];
    uint64_t number = 0;
    hex_read_number(&text, &number);
    return (int)number;
}

const hex_preset *play_chosen_preset(const play_choices *choices)
{
    return hex_preset_named(choices->values[PLAY_GAME]);
}

hex_status play_chosen_game(const play_choices *choices, hex_game **out, hex_error *err)
{
    return hex_preset_game(play_chosen_preset(choices), choices->values[PLAY_SIZE], out, err);
}

int play_chosen_players(const play_choices *choices)
{
    hex_game *game = NULL;
    int players = play_chosen_game(choices, &game, NULL) == HEX_OK ? hex_game_players(game) : 2;
    hex_game_free(game);
    return players;
}

static void store(play_choices *choices, play_choice which, const char *value)
{
    snprintf(choices->values[which], PLAY_VALUE_BYTES, "%s", value);
    hex_text_make_printable(choices->values[which]);
}

/* The top of a choice that is a number, else 0. */
static int highest(const play_choices *choices, play_choice which)
{
    return which == PLAY_LEVEL || which == PLAY_BEATEN ? HEX_MAX_LEVEL
           : which == PLAY_SEAT                        ? play_chosen_players(choices)
           : which == PLAY_GAMES                       ? MOST_GAMES
                                                       : 0;
}

static hex_status choose_game(play_choices *choices, const char *name, hex_error *err)
{
    const hex_preset *preset = hex_preset_named(name);
    if (!preset) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no game called '%.40s'", name);
    }
    store(choices, PLAY_GAME, preset->name);
    store(choices, PLAY_SIZE, preset->size);
    if (play_chosen_number(choices, PLAY_SEAT) > play_chosen_players(choices)) {
        store(choices, PLAY_SEAT, first_values[PLAY_SEAT]);
    }
    return HEX_OK;
}

static hex_status choose_size(play_choices *choices, const char *size, hex_error *err)
{
    hex_game *game = NULL;
    HEX_TRY(hex_preset_game(play_chosen_preset(choices), size, &game, err));
    bool same_players = hex_game_players(game) == play_chosen_players(choices);
    if (same_players) {
        store(choices, PLAY_SIZE, hex_size_name(hex_game_board(game)).text);
    }
    hex_game_free(game);
    return same_players ? HEX_OK
                        : HEX_FAIL(err, HEX_ERR_ARGUMENT, "%s needs %d sides, one for each player",
                                   choices->values[PLAY_GAME], play_chosen_players(choices));
}

/* A session is the judge of clocks. */
static hex_status check_clock(const play_choices *choices, const char *clock, hex_error *err)
{
    hex_game *game = NULL;
    hex_record *record = NULL;
    hex_session *session = NULL;
    hex_session_options options = HEX_INIT(hex_session_options);
    options.clock = clock;
    options.never_save = true;
    hex_status status = play_chosen_game(choices, &game, err);
    status = status == HEX_OK ? hex_record_from_game(game, &record, err) : status;
    status = status == HEX_OK ? hex_session_create(record, &options, &session, err) : status;
    hex_session_free(session);
    hex_record_free(record);
    hex_game_free(game);
    return status;
}

hex_status play_choose(play_choices *choices, play_choice which, const char *value, hex_error *err)
{
    const char *rest = value;
    uint64_t number = 0;
    int top = highest(choices, which);
    if (strlen(value) >= PLAY_VALUE_BYTES) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "that is longer than %d bytes",
                        PLAY_VALUE_BYTES - 1);
    }
    if (which == PLAY_GAME || which == PLAY_SIZE) {
        return (which == PLAY_GAME ? choose_game : choose_size)(choices, value, err);
    }
    if (top &&
        (!hex_read_number(&rest, &number) || *rest || number < 1 || number > (uint64_t)top)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "%s takes a number from 1 to %d",
                        play_choice_words[which], top);
    }
    if (which == PLAY_AIDS && strcmp(value, "on") != 0 && strcmp(value, "off") != 0) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the aids are `on` or `off`");
    }
    if (which == PLAY_CLOCK && strcmp(value, clocks[0]) != 0) {
        HEX_TRY(check_clock(choices, value, err));
    }
    store(choices, which, value);
    return HEX_OK;
}

static const char *value_at(play_choice which, size_t index)
{
    return which == PLAY_GAME ? hex_preset_name(index)
                              : (which == PLAY_AIDS ? switches : clocks)[index];
}

/* Every side grows or shrinks by one, so that the board keeps its shape. */
static hex_status resize(play_choices *choices, int step, hex_error *err)
{
    char size[PLAY_VALUE_BYTES] = "";
    uint64_t side = 0;
    for (const char *text = choices->values[PLAY_SIZE]; hex_read_number(&text, &side);
         text += *text != '\0') {
        if ((int)side + step < 2) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the board can be no smaller");
        }
        size_t length = strlen(size);
        snprintf(size + length, sizeof size - length, "%s%d", length ? "x" : "", (int)side + step);
    }
    return choose_size(choices, size, err);
}

hex_status play_choose_next(play_choices *choices, play_choice which, int step, hex_error *err)
{
    int count = highest(choices, which);
    if (which == PLAY_SIZE) {
        return resize(choices, step, err);
    }
    if (which == PLAY_NAMES) {
        return HEX_OK;
    }
    if (count > 0) {
        int number = play_chosen_number(choices, which) + step;
        snprintf(choices->values[which], PLAY_VALUE_BYTES, "%d",
                 number < 1       ? 1
                 : number > count ? (which == PLAY_SEAT ? 1 : count)
                                  : number);
        return HEX_OK;
    }
    int current = 0;
    do {
        current = strcmp(value_at(which, (size_t)count), choices->values[which]) ? current : count;
    } while (value_at(which, (size_t)++count));
    return play_choose(choices, which, value_at(which, (size_t)((current + step + count) % count)),
                       err);
}

void play_choices_load(play_choices *choices)
{
    for (play_choice which = 0; which < PLAY_CHOICES; which++) {
        store(choices, which, first_values[which]);
    }
    choose_game(choices, first_values[PLAY_GAME], NULL);
    hex_bytes path = {0};
    hex_bytes file = {0};
    hex_bytes text = {0};
    if (hex_state_path(FILE_NAME, &path, NULL) == HEX_OK &&
        hex_file_read(path.data, &file, NULL) == HEX_OK &&
        hex_text_decode(file.data, file.size, &text, NULL) == HEX_OK) {
        char *rest = NULL;
        for (char *line = strtok_r(text.data, "\n", &rest); line;
             line = strtok_r(NULL, "\n", &rest)) {
            char *value = NULL;
            const char *word = strtok_r(line, " ", &value);
            if (word && value && play_choice_named(word) < PLAY_CHOICES) {
                play_choose(choices, play_choice_named(word), value, NULL);
            }
        }
    }
    hex_bytes_free(&text);
    hex_bytes_free(&file);
    hex_bytes_free(&path);
}

hex_status play_choices_save(const play_choices *choices, hex_error *err)
{
    hex_buffer lines = {0};
    hex_buffer_printf(&lines, "%s\n", FILE_VERSION);
    for (play_choice which = 0; which < PLAY_CHOICES; which++) {
        hex_buffer_printf(&lines, "%s %s\n", play_choice_words[which], choices->values[which]);
    }
    hex_bytes text = {0};
    hex_bytes path = {0};
    hex_status status = hex_buffer_finish(&lines, &text, err);
    status = status == HEX_OK ? hex_state_path(FILE_NAME, &path, err) : status;
    status = status == HEX_OK ? hex_file_write(path.data, text.data, text.size, err) : status;
    hex_bytes_free(&path);
    hex_bytes_free(&text);
    return status;
}
