/* Between a record's lines and games. */
#include <stdlib.h>

#include "base/text.h"
#include "core/records/tree.h"
#include "core/rules/action.h"

size_t hex_record_move_count(const hex_record *record)
{
    size_t moves = 0;
    for (hex_record_node node = HEX_ROOT; (node = record->nodes[node].first_child);) {
        moves += hex_is_move(record->nodes[node].written.kind);
    }
    return moves;
}

/* The node after this many moves, and after the edits that follow them. */
static hex_status find_node(const hex_record *record, size_t moves, hex_record_node *out,
                            hex_error *err)
{
    *out = record->shown;
    if (moves == HEX_RECORD_END) {
        return HEX_OK;
    }
    size_t made = 0;
    *out = HEX_ROOT;
    for (hex_record_node next; (next = record->nodes[*out].first_child); *out = next) {
        made += hex_is_move(record->nodes[next].written.kind);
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
    hex_record_node node = HEX_ROOT;
    HEX_TRY(find_node(record, moves, &node, err));
    record->shown = node;
    return HEX_OK;
}

/* Plays the line up to `last`: on the record's board, or as written on the first one. */
static hex_status replay(const hex_record *record, hex_record_node last, bool on_first_board,
                         hex_game **out, hex_error *err)
{
    *out = NULL;
    const hex_game *known = record->known_game;
    if (known && last == record->known_node && !on_first_board &&
        hex_game_rules(known)->swap == record->rules.swap) {
        return hex_game_copy(known, out, err);
    }
    size_t count = record->nodes[last].depth;
    hex_record_node *path = malloc((count + 1) * sizeof *path);
    if (!path) {
        return HEX_FAIL_MEMORY(err);
    }
    for (size_t i = count; i-- > 0; last = record->nodes[last].parent) {
        path[i] = last;
    }
    const hex_board *board = on_first_board ? record->first_board : record->board;
    hex_status status = hex_game_create(board, &record->rules, out, err);
    for (size_t i = 0; status == HEX_OK && i < count; i++) {
        const hex_tree_entry *node = &record->nodes[path[i]];
        status = hex_game_apply(*out, on_first_board ? node->written : node->action, err);
    }
    free(path);
    if (status != HEX_OK) {
        hex_game_free(*out);
        *out = NULL;
    }
    return status;
}

hex_status hex_record_game_at(const hex_record *record, hex_record_node node, hex_game **out,
                              hex_error *err)
{
    *out = NULL;
    if (node >= record->node_count) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the record has no node %lu", (unsigned long)node);
    }
    return replay(record, node, false, out, err);
}

hex_status hex_record_game(const hex_record *record, size_t moves, hex_game **out, hex_error *err)
{
    *out = NULL;
    hex_record_node last = HEX_ROOT;
    HEX_TRY(find_node(record, moves, &last, err));
    return replay(record, last, last <= 1 && hex_record_is_turned(record), out, err);
}

hex_status hex_record_add_line(hex_record *record, const hex_game *game, hex_record_node *end,
                               hex_error *err)
{
    if (!hex_record_has_rules(record, hex_game_board(game), hex_game_rules(game))) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "the game has another board or other rules");
    }
    size_t count = hex_game_action_count(game);
    size_t done = 0;
    hex_record_node node = HEX_ROOT;
    for (hex_record_node child;
         done < count && (child = hex_record_find_child(record, node, hex_game_action(game, done)));
         done++) {
        node = child;
    }

    /* The new nodes form one branch, which is cut off again if any of them fails. */
    hex_record_node fork = node;
    hex_tree_entry before = record->nodes[fork];
    size_t node_count = record->node_count;
    for (; done < count; done++) {
        hex_status status = hex_record_add(record, node, game, &node, err);
        if (status != HEX_OK) {
            record->nodes[fork] = before;
            record->nodes[before.last_child].next_sibling = HEX_ROOT;
            record->node_count = node_count;
            return status;
        }
    }
    record->rules.swap |= hex_game_rules(game)->swap;
    if (end) {
        *end = node;
    }
    return HEX_OK;
}

static void make_first_child(hex_tree_entry *nodes, hex_record_node child)
{
    hex_tree_entry *parent = &nodes[nodes[child].parent];
    if (parent->first_child == child) {
        return;
    }
    hex_record_node before = parent->first_child;
    while (nodes[before].next_sibling != child) {
        before = nodes[before].next_sibling;
    }
    nodes[before].next_sibling = nodes[child].next_sibling;
    parent->last_child = parent->last_child == child ? before : parent->last_child;
    nodes[child].next_sibling = parent->first_child;
    parent->first_child = child;
}

void hex_record_select(hex_record *record, hex_record_node node)
{
    record->shown = node;
    for (; node != HEX_ROOT; node = record->nodes[node].parent) {
        make_first_child(record->nodes, node);
    }
}

hex_status hex_record_append(hex_record *record, const hex_game *game, hex_error *err)
{
    hex_action action = hex_game_action(game, record->nodes[record->shown].depth);
    hex_record_node node = hex_record_find_child(record, record->shown, action);
    HEX_TRY(node ? HEX_OK : hex_record_add(record, record->shown, game, &node, err));
    make_first_child(record->nodes, node);
    record->shown = node;
    record->rules.swap |= hex_game_rules(game)->swap;
    return HEX_OK;
}

/* True when all that follows `node` is bare moves up to the one shown. */
static bool was_taken_back(const hex_record *record, hex_record_node node)
{
    while (record->nodes[node].first_child) {
        node = record->nodes[node].first_child;
        if (record->nodes[node].annotation || record->nodes[node].next_sibling) {
            return false;
        }
    }
    return node == record->shown;
}

hex_status hex_record_follow(hex_record *record, const hex_game *game, hex_error *err)
{
    hex_record_node node = HEX_ROOT;
    HEX_TRY(hex_record_add_line(record, game, &node, err));
    if (was_taken_back(record, node)) {
        record->nodes[node].first_child = record->nodes[node].last_child = HEX_ROOT;
    }
    hex_record_select(record, node);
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

/* The first variation that branches off the line after `node`, or HEX_ROOT. */
static hex_record_node first_branch(const hex_tree_entry *nodes, hex_record_node node)
{
    do {
        node = nodes[node].first_child;
    } while (node && !nodes[node].next_sibling);
    return nodes[node].next_sibling;
}

/* From the first node of one line to that of the next, or HEX_ROOT after the last. */
static hex_record_node next_line(const hex_tree_entry *nodes, hex_record_node start)
{
    hex_record_node found = first_branch(nodes, start);
    while (!found && start != HEX_ROOT) {
        if (nodes[start].next_sibling) {
            return nodes[start].next_sibling;
        }
        start = nodes[nodes[start].parent].first_child;
        found = first_branch(nodes, start);
        while (!found && start != HEX_ROOT && nodes[nodes[start].parent].first_child == start) {
            start = nodes[start].parent;
        }
    }
    return found;
}

bool hex_record_variation(const hex_record *record, size_t number, hex_record_node *end)
{
    hex_record_node start = HEX_ROOT;
    for (size_t i = 0; i < number; i++) {
        start = next_line(record->nodes, start);
        if (start == HEX_ROOT) {
            return false;
        }
    }
    *end = hex_record_line_end(record, start);
    return true;
}

size_t hex_record_variation_count(const hex_record *record)
{
    size_t count = 0;
    for (hex_record_node start = HEX_ROOT; (start = next_line(record->nodes, start));) {
        count++;
    }
    return count;
}
