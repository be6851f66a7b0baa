/* The board and rules of a native record. */
#include "base/text.h"
#include "core/records/native_lines.h"

static hex_status read_switch(const char *text, bool *out, hex_error *err)
{
    static const char *const answers[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    *out = true;
    for (size_t i = 0; *text && i < sizeof answers / sizeof answers[0]; i++) {
        if (hex_same_word(text, answers[i])) {
            *out = i % 2 == 1;
            return HEX_OK;
        }
    }
    return *text ? HEX_FAIL(err, HEX_ERR_FORMAT, "expected yes or no, found '%.40s'", text)
                 : HEX_OK;
}

typedef struct {
    hex_board_options board;
    hex_rules rules;
    int dimensions;
} settings;

static hex_status read_setting(hex_native_line setting, settings *out, hex_error *err)
{
    int version = 0;
    switch (setting.key) {
    case KEY_VERSION:
        HEX_TRY(hex_read_only_small(setting.value, "the format's version, 1 or 2", &version, err));
        return version <= HEX_NATIVE_VERSION
                   ? HEX_OK
                   : HEX_FAIL(
                         err, HEX_ERR_FORMAT,
                         "the record is in format %d, and this ndhex reads up to %d; upgrade it",
                         version, HEX_NATIVE_VERSION);
    case KEY_DIM:
        return hex_read_only_small(setting.value, "the number of dimensions", &out->dimensions,
                                   err);
    case KEY_SIZE:
        return hex_size_parse(setting.value, out->dimensions, &out->board, err);
    case KEY_BOARD:
        out->board.kind = setting.value;
        return HEX_OK;
    case KEY_STEPS:
        out->board.steps = setting.value;
        return HEX_OK;
    case KEY_PLAYERS:
        return hex_read_only_small(setting.value, "the number of players", &out->rules.players,
                                   err);
    case KEY_GOAL:
        out->rules.goal = hex_same_word(setting.value, "wall") ? HEX_GOAL_WALL : HEX_GOAL_AXIS;
        return out->rules.goal == HEX_GOAL_WALL || hex_same_word(setting.value, "axis")
                   ? HEX_OK
                   : HEX_FAIL(err, HEX_ERR_FORMAT, "the goal is axis or wall, not '%.40s'",
                              setting.value);
    case KEY_TURNS:
        return hex_turns_parse(setting.value, &out->rules, err);
    default:
        return read_switch(setting.value, &out->rules.swap, err);
    }
}

static hex_status collect_settings(hex_lines all, hex_native_line *given, hex_error *err)
{
    while (hex_lines_next(&all) && all.current.key == KEY_NONE && !*all.current.value) {
    }
    if (all.current.key != KEY_VERSION || !all.current.value) {
        hex_error_set(err, "a record starts with the line 'ndhex 1'");
        return hex_line_blame(HEX_ERR_FORMAT, all.current.number, err);
    }
    do {
        hex_native_line here = all.current;
        if (here.key < SETTINGS && given[here.key].value) {
            return HEX_FAIL(err, HEX_ERR_FORMAT, "line %zu: '%s' was already given on line %zu",
                            here.number, hex_key_name(here.key), given[here.key].number);
        }
        if (here.key < SETTINGS) {
            given[here.key] = here;
        }
    } while (hex_lines_next(&all));
    return HEX_OK;
}

/* With `stepwise` it starts the game after each setting, so that an error falls on its own line. */
static hex_status start(const hex_native_line *given, bool stepwise, hex_builder *builder,
                        hex_error *err)
{
    settings read = {.board = HEX_INIT(hex_board_options), .rules = HEX_INIT(hex_rules)};
    for (hex_native_key k = KEY_VERSION; k < SETTINGS; k++) {
        if (!given[k].value) {
            if (k == KEY_SIZE) {
                return HEX_FAIL(err, HEX_ERR_FORMAT,
                                "the record lacks a line such as 'size 5x5x5'");
            }
            continue;
        }
        HEX_TRY(hex_line_blame(read_setting(given[k], &read, err), given[k].number, err));
        if (stepwise && k >= KEY_SIZE && !(k == KEY_BOARD && given[KEY_STEPS].value)) {
            hex_builder_discard(builder);
            hex_status status = hex_builder_start_sized(builder, &read.board, &read.rules, err);
            HEX_TRY(hex_line_blame(status, given[k].number, err));
        }
    }
    return stepwise ? HEX_OK : hex_builder_start_sized(builder, &read.board, &read.rules, err);
}

hex_status hex_native_start(hex_lines all, hex_builder *builder, hex_error *err)
{
    hex_native_line given[SETTINGS] = {{0}};
    HEX_TRY(collect_settings(all, given, err));
    hex_status status = start(given, false, builder, err);
    return status == HEX_OK || status == HEX_ERR_MEMORY ? status : start(given, true, builder, err);
}
