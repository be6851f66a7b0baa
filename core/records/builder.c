#include "core/records/builder.h"

#include <stdlib.h>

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

hex_status hex_builder_add(hex_builder *builder, hex_action action, hex_error *err)
{
    /* Counted over all variations, since each removal may cost a pass over the board. */
    if (action.kind == HEX_EDIT_CLEAR && ++builder->removals > HEX_MAX_REMOVALS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "a record takes at most %d stones off the board",
                        HEX_MAX_REMOVALS);
    }
    HEX_TRY(hex_game_replay(builder->game, action, err));
    builder->record->rules.swap = hex_game_rules(builder->game)->swap;
    size_t latest = hex_game_action_count(builder->game) - 1;
    return hex_record_add(builder->record, builder->node, builder->game, latest, &builder->node,
                          err);
}

hex_status hex_builder_add_foreign(hex_builder *builder, hex_action action, hex_error *err)
{
    int to_move = hex_game_to_move(builder->game);
    bool in_turn = to_move == HEX_NO_PLAYER || to_move == action.player;
    if (hex_is_giving_up(action.kind) && to_move == HEX_NO_PLAYER) {
        return HEX_OK;
    }
    if (action.kind == HEX_EDIT_TO_MOVE && in_turn) {
        return HEX_OK;
    }
    if ((action.kind == HEX_MOVE_PLACE || action.kind == HEX_MOVE_PASS) && !in_turn &&
        action.player != HEX_NO_PLAYER) {
        hex_action give_turn = {HEX_EDIT_TO_MOVE, action.player, HEX_NO_CELL};
        HEX_TRY(hex_builder_add(builder, give_turn, err));
    }
    return hex_builder_add(builder, action, err);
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
    hex_node_id *marks =
        hex_grow(builder->marks, &builder->mark_capacity, builder->nesting + 1, sizeof *marks);
    if (!marks) {
        return HEX_FAIL_MEMORY(err);
    }
    builder->marks = marks;
    marks[builder->nesting++] = builder->node;
    return HEX_OK;
}

hex_node_id hex_builder_pop(hex_builder *builder)
{
    return builder->marks[--builder->nesting];
}

void hex_builder_go_back(hex_builder *builder, hex_node_id ancestor)
{
    hex_game_rewind(builder->game, builder->record->nodes[ancestor].depth);
    builder->node = ancestor;
}

hex_status hex_builder_go_on(hex_builder *builder, hex_node_id child, hex_error *err)
{
    builder->node = child;
    return hex_game_apply(builder->game, builder->record->nodes[child].action, err);
}

hex_record *hex_builder_finish(hex_builder *builder)
{
    hex_record *record = builder->record;
    if (!builder->show_chosen) {
        record->shown = hex_record_last(record);
    }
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
