/* The inside of a record: a tree with one action in each node but the root. */
#ifndef CORE_RECORDS_TREE_H
#define CORE_RECORDS_TREE_H

#include <ndhex/record.h>

#include "base/buffer.h"

enum { HEX_ROOT = HEX_RECORD_ROOT, HEX_MOST_WARNINGS = 4 };

typedef struct {
    char key[32];
    char *value;
} hex_info;

/* What people and programs wrote at a node. */
typedef struct {
    hex_buffer comment;
    hex_buffer remarks; /* The file's '#' comments, a line each, without the '#'. */
    hex_move_time time;
    hex_markup *markup; /* Owns the texts. */
    size_t markup_count;
    size_t markup_capacity;
    hex_info *properties; /* SGF that ndhex does not interpret, one entry for each value. */
    size_t property_count;
    size_t property_capacity;
} hex_annotation;

typedef struct {
    hex_action action;  /* What a game does. */
    hex_action written; /* What a file says. It differs where the rules do not allow that. */
    hex_record_node parent;
    hex_record_node first_child; /* Continues the line. Its siblings are variations. */
    hex_record_node last_child;
    hex_record_node next_sibling;
    uint32_t depth;
    uint8_t turn;     /* The place in the turn order that moves next, also after the end. */
    bool out_of_turn; /* A resignation that must name its player. */
    bool late;        /* A move after the end of the game. */
    hex_annotation *annotation;
} hex_tree_entry;

struct hex_record {
    hex_board *board;
    hex_rules rules;
    hex_tree_entry *nodes;
    size_t node_count;
    size_t node_capacity;
    hex_record_node shown; /* On the main line. */
    /* The position that the reader ended at, or NULL. It saves a second replay, which takes seconds
     * in ten dimensions. */
    hex_game *known_game;
    hex_record_node known_node;
    /* Swap-pieces turns an oblong board. The game then has a pass and a stone on the turned board,
     * while nodes 1 and 2 are written as a stone on this one, and the swap. */
    hex_board *first_board;
    hex_info info[HEX_MAX_INFO_KEYS];
    size_t info_count;
    const char *source;
    size_t index_in_file;
    hex_name unread;
    hex_error warnings[HEX_MOST_WARNINGS];
    size_t warning_count;
};

/* An empty record with the board and rules of this game. */
hex_status hex_record_create(const hex_game *game, hex_record **out, hex_error *err);

/* Gives a node of the game's history a last child: the action that follows it there. */
hex_status hex_record_add(hex_record *record, hex_record_node parent, const hex_game *game,
                          hex_record_node *out, hex_error *err);

/* For a game that is one action past the position shown: adds that action to the main line, and
 * shows it, in constant time. */
hex_status hex_record_append(hex_record *record, const hex_game *game, hex_error *err);

void hex_record_set_written(hex_record *record, hex_record_node node, hex_action written);

/* The child that holds this action, or HEX_ROOT. */
hex_record_node hex_record_find_child(const hex_record *record, hex_record_node parent,
                                      hex_action action);

/* The end of the line through a node. */
hex_record_node hex_record_line_end(const hex_record *record, hex_record_node node);

/* The player whose turn follows a node. */
int hex_record_next_player(const hex_record *record, hex_record_node node);

/* True when every line starts with the stone and the swap that turned the board. */
bool hex_record_is_turned(const hex_record *record);

/* The same board, players, goal and turn order. */
bool hex_record_has_rules(const hex_record *record, const hex_board *board, const hex_rules *rules);

void hex_record_warn(hex_record *record, const char *format, ...) HEX_PRINTF(2, 3);

/* Adds an item to a phrase such as "names, comments", unless it is there. */
void hex_phrase_add(hex_name *phrase, const char *item);

#endif
