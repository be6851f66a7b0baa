#include "core/records/builder.h"

#include <stdlib.h>

#include "base/text.h"
#include "core/rules/action.h"

hex_status hex_builder_start(hex_builder *builder, const hex_board *board, const hex_rules *rules,
                             hex_error *err)
{
    HEX_TRY(hex_game_create(board, rules, &builder->game, err));
    return hex_record_create(builder->game, &builder->record, err);
}

hex_status hex_builder_start_sized(hex_builder *builder, const hex_board_options *options,
                                   const hex_rules *rules, hex_error *err)
{
    hex_board *board = NULL;
    HEX_TRY(hex_board_create(options, &board, err));
    hex_status status = hex_builder_start(builder, board, rules, err);
    hex_board_free(board);
    return status;
}

/* Adds a node for the action that the game has just taken. */
static hex_status add_node(hex_builder *builder, hex_error *err)
{
    if (builder->record->first_board && builder->node < 2) {
        return HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                        "swap-pieces has turned the oblong board, so no variation can start "
                        "before it");
    }
    return hex_record_add(builder->record, builder->node, builder->game, &builder->node, err);
}

/* The game takes a late stone as set-up, unless that changes the winner. For any other late action
 * it takes an edit that changes nothing, so that each node stays one action of the game. */
static hex_status add_late(hex_builder *builder, hex_action written, hex_error *err)
{
    hex_game *game = builder->game;
    int mover = hex_record_next_player(builder->record, builder->node);
    written.player = written.player == HEX_NO_PLAYER ? mover : written.player;
    if (written.player >= hex_game_players(game)) {
        return HEX_FAIL(err, HEX_ERR_ILLEGAL, "there is no player %d in this %d-player game",
                        written.player + 1, hex_game_players(game));
    }
    size_t count = hex_game_action_count(game);
    int winner = hex_game_winner(game);
    if (written.kind == HEX_MOVE_PLACE) {
        HEX_TRY(hex_game_set_up(game, written.player, written.cell, err));
    }
    if (written.kind != HEX_MOVE_PLACE || hex_game_winner(game) != winner) {
        hex_game_rewind(game, count);
        int holder = hex_game_rules(game)->turns[hex_game_turn_index(game)];
        HEX_TRY(hex_game_apply(game, (hex_action){HEX_EDIT_TO_MOVE, holder, HEX_NO_CELL}, err));
    }
    HEX_TRY(add_node(builder, err));
    hex_record_set_written(builder->record, builder->node, written);
    builder->record->nodes[builder->node].late = true;
    builder->record->nodes[builder->node].out_of_turn = written.player != mover;
    return HEX_OK;
}

static bool is_late(const hex_game *game, hex_action action)
{
    if (action.kind == HEX_EDIT_TO_MOVE) {
        return hex_game_is_over(game) && action.player < hex_game_players(game) &&
               hex_game_resigned(game) >> action.player & 1;
    }
    return hex_is_move(action.kind) && !hex_is_swap(action.kind) && hex_game_is_over(game);
}

hex_status hex_builder_add(hex_builder *builder, hex_action action, hex_error *err)
{
    /* Counted over all variations, since each removal may cost a pass over the board. */
    if (action.kind == HEX_EDIT_CLEAR && ++builder->removals > HEX_MAX_REMOVALS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a record takes at most %d stones off the board",
                        HEX_MAX_REMOVALS);
    }
    if (is_late(builder->game, action)) {
        return add_late(builder, action, err);
    }
    HEX_TRY(hex_game_replay(builder->game, action, err));
    builder->record->rules.swap = hex_game_rules(builder->game)->swap;
    return add_node(builder, err);
}

void hex_builder_blame(const hex_builder *builder, hex_error *err)
{
    const hex_tree_entry *nodes = builder->record->nodes;
    size_t moves = 1;
    for (hex_record_node node = builder->node; node != HEX_ROOT; node = nodes[node].parent) {
        moves += hex_is_move(nodes[node].written.kind);
    }
    hex_error_prefix(err, "move %zu", moves);
}

void hex_builder_show(hex_builder *builder)
{
    builder->record->shown = builder->node;
    builder->show_chosen = true;
}

hex_status hex_builder_push(hex_builder *builder, hex_error *err)
{
    if (builder->nesting == HEX_MAX_NESTING) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "variations are nested more than %d deep",
                        HEX_MAX_NESTING);
    }
    hex_record_node *marks =
        hex_grow(builder->marks, &builder->mark_capacity, builder->nesting + 1, sizeof *marks);
    if (!marks) {
        return HEX_FAIL_MEMORY(err);
    }
    builder->marks = marks;
    marks[builder->nesting++] = builder->node;
    return HEX_OK;
}

hex_record_node hex_builder_pop(hex_builder *builder)
{
    return builder->marks[--builder->nesting];
}

void hex_builder_go_back(hex_builder *builder, hex_record_node ancestor)
{
    hex_game_rewind(builder->game, builder->record->nodes[ancestor].depth);
    builder->node = ancestor;
}

hex_status hex_builder_go_on(hex_builder *builder, hex_record_node child, hex_error *err)
{
    builder->node = child;
    return hex_game_apply(builder->game, builder->record->nodes[child].action, err);
}

static void warn_of_late_moves(hex_record *record)
{
    size_t moves = 0;
    size_t late = 0;
    for (hex_record_node id = HEX_ROOT; (id = record->nodes[id].first_child);) {
        bool move = hex_is_move(record->nodes[id].written.kind);
        late += move && record->nodes[id].late;
        moves += move && late == 0;
    }
    if (late > 0) {
        hex_record_warn(record,
                        "the game was over after move %zu, which decides it, but play went on for "
                        "%zu more move%s",
                        moves, late, hex_plural(late));
    }
}

hex_record *hex_builder_finish(hex_builder *builder)
{
    hex_record *record = builder->record;
    if (!builder->show_chosen) {
        record->shown = hex_record_line_end(record, HEX_ROOT);
    }
    warn_of_late_moves(record);
    record->known_game = builder->game;
    record->known_node = builder->node;
    builder->game = NULL;
    builder->record = NULL;
    hex_builder_discard(builder);
    return record;
}

void hex_builder_discard(hex_builder *builder)
{
    hex_record_free(builder->record);
    hex_game_free(builder->game);
    free(builder->marks);
    *builder = (hex_builder){0};
}
