/* The inside of a record: a tree with one action in each node but the root. */
#ifndef CORE_RECORDS_TREE_H
#define CORE_RECORDS_TREE_H

#include <ndhex/record.h>

#include "base/buffer.h"

/* Nodes are numbers. The root is nobody's child or sibling, so it also stands for "none". */
typedef uint32_t hex_node_id;
enum { HEX_ROOT = 0 };

typedef struct {
    hex_action action;
    hex_node_id parent;
    hex_node_id first_child; /* Continues the line. Its siblings are variations. */
    hex_node_id last_child;
    hex_node_id next_sibling;
    uint32_t depth;
    bool out_of_turn; /* A resignation that must name its player. */
    hex_buffer *comment;
} hex_node;

typedef struct {
    char key[32];
    char *value;
} hex_info;

struct hex_record {
    hex_board *board;
    hex_rules rules;
    hex_node *nodes;
    size_t node_count;
    size_t node_capacity;
    hex_node_id shown; /* On the main line. */
    hex_info info[HEX_MAX_INFO_KEYS];
    size_t info_count;
    const char *source;
    hex_name unread;
};

/* An empty record with the board and rules of this game. */
hex_status hex_record_create(const hex_game *game, hex_record **out, hex_error *err);

/* Adds action `index` of a game as the last child of the node before it. */
hex_status hex_record_add(hex_record *record, hex_node_id parent, const hex_game *game,
                          size_t index, hex_node_id *out, hex_error *err);

/* Adds a line to a node's comment. */
hex_status hex_record_append_comment(hex_record *record, hex_node_id node, const char *text,
                                     hex_error *err);

hex_node_id hex_record_last(const hex_record *record);

/* Adds an item to a phrase such as "names, comments", unless it is there. */
void hex_phrase_add(hex_name *phrase, const char *item);

#endif
