/* Reading and checking the rules of a game. */
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "core/rules/state.h"

static hex_status fail_too_many_turns(hex_error *err)
{
    return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a turn order has at most %d entries", HEX_MAX_TURNS);
}

static hex_status resolve_turns(hex_rules *rules, hex_error *err)
{
    if (rules->turn_count > HEX_MAX_TURNS) {
        return fail_too_many_turns(err);
    }
    if (rules->turn_count == 0) {
        for (int player = 0; player < rules->players; player++) {
            rules->turns[rules->turn_count++] = (uint8_t)player;
        }
    }
    memset(rules->turns + rules->turn_count, 0, HEX_MAX_TURNS - rules->turn_count);
    for (size_t i = 0; i < rules->turn_count; i++) {
        if (rules->turns[i] >= rules->players) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                            "the turn order names player %d, but there are %d players",
                            rules->turns[i] + 1, rules->players);
        }
    }
    for (int player = 0; player < rules->players; player++) {
        if (!memchr(rules->turns, player, rules->turn_count)) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the turn order gives player %d no turn",
                            player + 1);
        }
    }
    return HEX_OK;
}

hex_status hex_rules_resolve(const hex_board *board, const hex_rules *given, hex_rules *out,
                             hex_error *err)
{
    HEX_TRY(hex_struct_read(out, sizeof *out, given, err));
    int dimensions = hex_board_dimensions(board);
    if (out->goal != HEX_GOAL_AXIS && out->goal != HEX_GOAL_WALL) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no goal %d", (int)out->goal);
    }
    if (out->players == 0) {
        out->players = out->goal == HEX_GOAL_WALL ? 2 : dimensions;
    }
    if (out->players < 2 || out->players > dimensions) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "%d player%s cannot play in %d dimensions: a game needs at least 2, and "
                        "an axis for each",
                        out->players, hex_plural((uint64_t)out->players), dimensions);
    }
    if (out->players != 2 && (out->swap || out->goal == HEX_GOAL_WALL)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the %s is for 2 players, and this game has %d",
                        out->swap ? "swap rule" : "wall goal", out->players);
    }
    HEX_TRY(resolve_turns(out, err));
    if (out->swap && out->turns[0] == out->turns[1]) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                        "the swap is move 2, but the turn order gives player %d both first moves",
                        out->turns[0] + 1);
    }
    return HEX_OK;
}

hex_status hex_turns_parse(const char *text, hex_rules *rules, hex_error *err)
{
    uint8_t turns[HEX_MAX_TURNS];
    size_t count = 0;
    hex_list_item item;
    for (const char *rest = text; hex_list_next(&rest, &item) || count == 0;) {
        const char *digits = item.text;
        uint64_t player = 0;
        if (!hex_read_number(&digits, &player) || *digits || player < 1 ||
            player > HEX_MAX_PLAYERS) {
            return HEX_FAIL(err, HEX_ERR_ARGUMENT,
                            "'%.40s' is not a turn order; list players' numbers, as in 1,2,2",
                            text);
        }
        if (count == HEX_MAX_TURNS) {
            return fail_too_many_turns(err);
        }
        turns[count++] = (uint8_t)(player - 1);
    }
    memcpy(rules->turns, turns, count);
    rules->turn_count = count;
    return HEX_OK;
}
