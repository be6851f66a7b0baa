/* Between a record's main line and a game. */
#include <string.h>

#include "base/text.h"
#include "core/records/tree.h"
#include "core/rules/action.h"

size_t hex_record_move_count(const hex_record *record)
{
    size_t moves = 0;
    for (hex_node_id node = HEX_ROOT; (node = record->nodes[node].first_child);) {
        moves += hex_is_move(record->nodes[node].action.kind);
    }
    return moves;
}

/* The node after this many moves, and after the edits that follow them. */
static hex_status find_node(const hex_record *record, size_t moves, hex_node_id *out,
                            hex_error *err)
{
    *out = record->shown;
    if (moves == HEX_RECORD_END) {
        return HEX_OK;
    }
    size_t made = 0;
    *out = HEX_ROOT;
    for (hex_node_id next; (next = record->nodes[*out].first_child); *out = next) {
        made += hex_is_move(record->nodes[next].action.kind);
        if (made > moves) {
            return HEX_OK;
        }
    }
    if (made < moves) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no move %zu: the game has %zu move%s",
                        moves, made, hex_plural(made));
    }
    return HEX_OK;
}

hex_status hex_record_show(hex_record *record, size_t moves, hex_error *err)
{
    hex_node_id node = HEX_ROOT;
    HEX_TRY(find_node(record, moves, &node, err));
    record->shown = node;
    return HEX_OK;
}

hex_status hex_record_game(const hex_record *record, size_t moves, hex_game **out, hex_error *err)
{
    *out = NULL;
    hex_node_id last = HEX_ROOT;
    HEX_TRY(find_node(record, moves, &last, err));
    hex_status status = hex_game_create(record->board, &record->rules, out, err);
    for (hex_node_id node = HEX_ROOT; status == HEX_OK && node != last;) {
        node = record->nodes[node].first_child;
        status = hex_game_apply(*out, record->nodes[node].action, err);
    }
    if (status != HEX_OK) {
        hex_game_free(*out);
        *out = NULL;
    }
    return status;
}

static hex_node_id find_child(const hex_record *record, hex_node_id parent, hex_action action)
{
    hex_node_id child = record->nodes[parent].first_child;
    for (; child; child = record->nodes[child].next_sibling) {
        hex_action own = record->nodes[child].action;
        if (own.kind == action.kind && own.player == action.player && own.cell == action.cell) {
            break;
        }
    }
    return child;
}

static void make_first_child(hex_node *nodes, hex_node_id child)
{
    hex_node *parent = &nodes[nodes[child].parent];
    if (parent->first_child == child) {
        return;
    }
    hex_node_id before = parent->first_child;
    while (nodes[before].next_sibling != child) {
        before = nodes[before].next_sibling;
    }
    nodes[before].next_sibling = nodes[child].next_sibling;
    parent->last_child = parent->last_child == child ? before : parent->last_child;
    nodes[child].next_sibling = parent->first_child;
    parent->first_child = child;
}

/* True when all that follows `node` is bare moves up to the one shown. */
static bool was_taken_back(const hex_record *record, hex_node_id node)
{
    while (record->nodes[node].first_child) {
        node = record->nodes[node].first_child;
        if (record->nodes[node].comment || record->nodes[node].next_sibling) {
            return false;
        }
    }
    return node == record->shown;
}

static bool has_rules_of(const hex_record *record, const hex_game *game)
{
    const hex_rules *rules = hex_game_rules(game);
    return hex_board_equal(record->board, hex_game_board(game)) &&
           record->rules.players == rules->players && record->rules.goal == rules->goal &&
           record->rules.turn_count == rules->turn_count &&
           memcmp(record->rules.turns, rules->turns, rules->turn_count) == 0;
}

hex_status hex_record_follow(hex_record *record, const hex_game *game, hex_error *err)
{
    if (!has_rules_of(record, game)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the game has another board or other rules");
    }
    size_t count = hex_game_action_count(game);
    size_t done = 0;
    hex_node_id node = HEX_ROOT;
    for (hex_node_id child;
         done < count && (child = find_child(record, node, hex_game_action(game, done))); done++) {
        node = child;
    }

    /* The new nodes form one branch, which is cut off again if any of them fails. */
    hex_node_id fork = node;
    hex_node before = record->nodes[fork];
    for (; done < count; done++) {
        hex_status status = hex_record_add(record, node, game, done, &node, err);
        if (status != HEX_OK) {
            record->nodes[fork] = before;
            record->nodes[before.last_child].next_sibling = HEX_ROOT;
            return status;
        }
    }

    if (was_taken_back(record, node)) {
        record->nodes[node].first_child = record->nodes[node].last_child = HEX_ROOT;
    }
    record->shown = node;
    record->rules.swap |= hex_game_rules(game)->swap;
    for (; node != HEX_ROOT; node = record->nodes[node].parent) {
        make_first_child(record->nodes, node);
    }
    return HEX_OK;
}

hex_status hex_record_from_game(const hex_game *game, hex_record **out, hex_error *err)
{
    HEX_TRY(hex_record_create(game, out, err));
    hex_status status = hex_record_follow(*out, game, err);
    if (status != HEX_OK) {
        hex_record_free(*out);
        *out = NULL;
    }
    return status;
}
