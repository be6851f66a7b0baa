/* What follows from the rules: turn orders, the wall, and whether two players' roles are alike. */
#include <string.h>

#include "base/text.h"
#include "core/rules/action.h"
#include "core/rules/state.h"

bool hex_rules_equal(const hex_rules *a, const hex_rules *b)
{
    return a->players == b->players && a->goal == b->goal && a->turn_count == b->turn_count &&
           memcmp(a->turns, b->turns, a->turn_count) == 0;
}

bool hex_rules_plain_turns(const hex_rules *rules)
{
    size_t i = 0;
    while (i < rules->turn_count && rules->turns[i] == i) {
        i++;
    }
    return i == rules->turn_count;
}

/* The player who makes the move that comes `ahead` places later in the turn order. */
static int turn_owner(const hex_game *game, size_t ahead)
{
    return game->rules.turns[(game->now.turn + ahead) % game->rules.turn_count];
}

static bool has_resigned(const hex_game *game, int player)
{
    return game->now.resigned >> player & 1;
}

bool hex_game_alternates(const hex_game *game)
{
    int last = HEX_NO_PLAYER;
    for (size_t i = 0; i <= game->rules.turn_count; i++) {
        int player = turn_owner(game, i);
        if (player == last) {
            return false;
        }
        last = has_resigned(game, player) ? last : player;
    }
    return game->rules.players - __builtin_popcount(game->now.resigned) == 2;
}

bool hex_game_has_wall(const hex_game *game)
{
    bool wall_is_chain =
        hex_board_dimensions(game->board) == 2 && hex_board_classic(game->board) != HEX_CLASSIC_NOT;
    return game->rules.goal == HEX_GOAL_WALL && !wall_is_chain;
}

bool hex_game_roles_alike(const hex_game *game)
{
    return game->rules.players == 2 && hex_game_alternates(game) && !hex_game_has_wall(game) &&
           hex_board_axes_alike(game->board, 0, 1);
}

bool hex_game_swap_ahead(const hex_game *game)
{
    return game->rules.swap && game->now.moves == 0 && hex_game_turn(game).left == 1;
}

hex_action_kind hex_game_swap_kind(const hex_game *game)
{
    /* Only the first stone is mirrored, so set-up stones would stay on the wrong side. */
    bool alike = hex_game_roles_alike(game) && game->groups.placed <= 1;
    return alike ? HEX_MOVE_SWAP_PIECES : HEX_MOVE_SWAP_SIDES;
}

hex_status hex_game_move_parse(const hex_game *game, const char *text, hex_action *out,
                               hex_error *err)
{
    hex_status status = hex_move_parse(game->board, text, out, err);
    if (hex_same_word(text, "swap")) {
        out->kind = hex_game_swap_kind(game);
    }
    return status;
}

int hex_game_moves_before(const hex_game *game, int player)
{
    int moves = 0;
    for (size_t i = 0; i < game->rules.turn_count && turn_owner(game, i) != player; i++) {
        moves += !has_resigned(game, turn_owner(game, i));
    }
    return moves;
}

int hex_game_mover_after(const hex_game *game, size_t moves)
{
    int movers[HEX_MAX_TURNS];
    size_t count = 0;
    for (size_t i = 0; !hex_game_is_over(game) && i < game->rules.turn_count; i++) {
        if (!has_resigned(game, turn_owner(game, i))) {
            movers[count++] = turn_owner(game, i);
        }
    }
    return count > 0 ? movers[moves % count] : HEX_NO_PLAYER;
}

bool hex_game_has_intricate_turns(const hex_game *game)
{
    return game->rules.players > 2 && !hex_rules_plain_turns(&game->rules);
}

hex_turn hex_game_turn(const hex_game *game)
{
    int player = hex_game_to_move(game);
    hex_turn turn = {0};
    for (size_t i = 0; player != HEX_NO_PLAYER && i < game->rules.turn_count &&
                       (turn_owner(game, i) == player || has_resigned(game, turn_owner(game, i)));
         i++) {
        turn.left += turn_owner(game, i) == player;
    }
    for (size_t i = game->history_count; turn.left > 0 && i-- > 0;) {
        hex_entry entry = game->history[i];
        if (hex_is_giving_up(entry.kind)) {
            continue;
        }
        if (entry.player != player || entry.kind > HEX_MOVE_PASS) {
            break;
        }
        turn.made++;
    }
    return turn;
}
