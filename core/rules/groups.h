/* Stones and their groups: a union-find that can take stones back.
 * Union by size without path compression, so that every union can be undone. */
#ifndef CORE_RULES_GROUPS_H
#define CORE_RULES_GROUPS_H

#include <ndhex/game.h>

typedef struct {
    uint32_t parent;
    uint32_t size;
    uint32_t low_stones; /* Stones of the group on the owner's low face. */
    uint32_t high_stones;
} hex_group_node;

typedef struct {
    uint32_t cell;
    uint32_t unions_before;
    int8_t owner;
} hex_placement;

enum { HEX_MOST_STRAYS = 512 };

/* Among thousands of neighbours a player's stones soon form one great group. A new stone then needs
 * only one neighbour in it, and a test against each stone outside it. */
typedef struct {
    bool known; /* Every stone of the player is in the anchor's group, or is listed. */
    uint32_t anchor;
    uint32_t count;
    uint32_t strays[HEX_MOST_STRAYS];
    uint64_t work; /* Steps tried one by one since the list was made, or a stone left. */
} hex_main_group;

typedef struct {
    const hex_board *board;
    int8_t *stones;
    hex_group_node *nodes;
    hex_placement *placements; /* In the order of placing. */
    uint32_t placed;
    uint32_t *unions; /* The root that each union put under another. */
    uint32_t union_count;
    uint32_t chains[HEX_MAX_PLAYERS]; /* Groups that touch both of their owner's faces. */
    hex_cell *neighbours;             /* Scratch. */
    hex_main_group *main_groups;      /* For each player, on a board with many steps. */
} hex_groups;

/* Takes all the memory that it will need. After a failure, release it all the same. */
bool hex_groups_init(hex_groups *groups, const hex_board *board);
void hex_groups_release(hex_groups *groups);
void hex_groups_assign(hex_groups *to, const hex_groups *from);

void hex_groups_place(hex_groups *groups, int player, hex_cell cell);

/* Costs one placement for each stone that was placed after this one. */
void hex_groups_remove(hex_groups *groups, hex_cell cell);

uint32_t hex_groups_root(const hex_groups *groups, hex_cell cell);

#endif
