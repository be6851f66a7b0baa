/* Grows a record as a reader goes, with a game beside it that referees each action. */
#ifndef CORE_RECORDS_BUILDER_H
#define CORE_RECORDS_BUILDER_H

#include "core/records/tree.h"

/* Starts from {0}. */
typedef struct {
    hex_record *record;
    hex_game *game; /* The position at `node`. */
    hex_record_node node;
    bool show_chosen; /* Else the record will show its last position. */
    size_t removals;
    hex_record_node *marks; /* Where each open variation returns to. */
    size_t nesting;
    size_t mark_capacity;
} hex_builder;

hex_status hex_builder_start(hex_builder *builder, const hex_board *board, const hex_rules *rules,
                             hex_error *err);
hex_status hex_builder_start_sized(hex_builder *builder, const hex_board_options *options,
                                   const hex_rules *rules, hex_error *err);

/* A move after the end of the game is kept as a late one. */
hex_status hex_builder_add(hex_builder *builder, hex_action action, hex_error *err);

/* For other programs' files: a move out of turn gives its player the turn, and a lone stone may be
 * swapped although it was set up, or stands on an oblong board. */
hex_status hex_builder_add_foreign(hex_builder *builder, hex_action action, hex_error *err);

/* trmph has no swap, so it is written by giving twice the cell where the second player's stone ends
 * up. Adds the first move and the swap. */
hex_status hex_builder_add_swap_to(hex_builder *builder, hex_cell cell, hex_error *err);

/* Puts "move 3" before the message about the move that has just been refused. */
void hex_builder_blame(const hex_builder *builder, hex_error *err);

/* Adds to the message about a stone that was refused, if it may be a swap that repeats the cell. */
void hex_builder_suggest_swap(const hex_builder *builder, hex_action refused, hex_error *err);

/* Makes the current position the one that the record shows. */
void hex_builder_show(hex_builder *builder);

/* Remember the current node, and return the one remembered last. */
hex_status hex_builder_push(hex_builder *builder, hex_error *err);
hex_record_node hex_builder_pop(hex_builder *builder);

/* Goes back to an ancestor, or on to a child. */
void hex_builder_go_back(hex_builder *builder, hex_record_node ancestor);
hex_status hex_builder_go_on(hex_builder *builder, hex_record_node child, hex_error *err);

/* Both release the builder, which may then be started again. */
hex_record *hex_builder_finish(hex_builder *builder);
void hex_builder_discard(hex_builder *builder);

#endif
