/* Grows a record as a reader goes, with a game beside it that referees each action. */
#ifndef CORE_RECORDS_BUILDER_H
#define CORE_RECORDS_BUILDER_H

#include "core/records/tree.h"

/* Starts from {0}. */
typedef struct {
    hex_record *record;
    hex_game *game; /* The position at `node`. */
    hex_node_id node;
    bool show_chosen; /* Else the record will show its last position. */
    size_t removals;
    hex_node_id *marks; /* Where each open variation returns to. */
    size_t nesting;
    size_t mark_capacity;
} hex_builder;

hex_status hex_builder_start(hex_builder *builder, const hex_board *board, const hex_rules *rules,
                             hex_error *err);
hex_status hex_builder_start_sized(hex_builder *builder, const hex_board_options *options,
                                   const hex_rules *rules, hex_error *err);

hex_status hex_builder_add(hex_builder *builder, hex_action action, hex_error *err);

/* For other programs' files: a resignation after the end of the game is passed over, and a move out
 * of turn gives its player the turn. */
hex_status hex_builder_add_foreign(hex_builder *builder, hex_action action, hex_error *err);

/* Makes the current position the one that the record shows. */
void hex_builder_show(hex_builder *builder);

/* Remember the current node, and return the one remembered last. */
hex_status hex_builder_push(hex_builder *builder, hex_error *err);
hex_node_id hex_builder_pop(hex_builder *builder);

/* Goes back to an ancestor, or on to a child. */
void hex_builder_go_back(hex_builder *builder, hex_node_id ancestor);
hex_status hex_builder_go_on(hex_builder *builder, hex_node_id child, hex_error *err);

/* Both release the builder, which may then be started again. */
hex_record *hex_builder_finish(hex_builder *builder);
void hex_builder_discard(hex_builder *builder);

#endif
