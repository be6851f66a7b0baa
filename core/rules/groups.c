#include "core/rules/groups.h"

#include <stdlib.h>
#include <string.h>

bool hex_groups_init(hex_groups *groups, const hex_board *board)
{
    size_t cells = (size_t)hex_board_cells(board);
    *groups = (hex_groups){
        .board = board,
        .stones = malloc(cells),
        .nodes = calloc(cells, sizeof *groups->nodes),
        .placements = calloc(cells, sizeof *groups->placements),
        .unions = calloc(cells, sizeof *groups->unions),
        .neighbours = calloc(hex_board_step_count(board) + 1, sizeof *groups->neighbours),
    };
    if (groups->stones) {
        memset(groups->stones, HEX_NO_PLAYER, cells);
    }
    return groups->stones && groups->nodes && groups->placements && groups->unions &&
           groups->neighbours;
}

void hex_groups_release(hex_groups *groups)
{
    free(groups->stones);
    free(groups->nodes);
    free(groups->placements);
    free(groups->unions);
    free(groups->neighbours);
}

void hex_groups_assign(hex_groups *to, const hex_groups *from)
{
    size_t cells = (size_t)hex_board_cells(from->board);
    memcpy(to->stones, from->stones, cells);
    memcpy(to->nodes, from->nodes, cells * sizeof *to->nodes);
    memcpy(to->placements, from->placements, from->placed * sizeof *to->placements);
    memcpy(to->unions, from->unions, from->union_count * sizeof *to->unions);
    memcpy(to->chains, from->chains, sizeof to->chains);
    to->placed = from->placed;
    to->union_count = from->union_count;
}

uint32_t hex_groups_root(const hex_groups *groups, hex_cell cell)
{
    uint32_t node = (uint32_t)cell;
    while (groups->nodes[node].parent != node) {
        node = groups->nodes[node].parent;
    }
    return node;
}

static uint32_t is_chain(const hex_group_node *group)
{
    return group->low_stones > 0 && group->high_stones > 0;
}

/* Joins two roots and returns the one that remains. */
static uint32_t unite(hex_groups *groups, int player, uint32_t a, uint32_t b)
{
    uint32_t larger = groups->nodes[a].size >= groups->nodes[b].size ? a : b;
    uint32_t smaller = a + b - larger;
    hex_group_node *root = &groups->nodes[larger];
    hex_group_node *child = &groups->nodes[smaller];
    groups->chains[player] -= is_chain(root) + is_chain(child);
    child->parent = larger;
    root->size += child->size;
    root->low_stones += child->low_stones;
    root->high_stones += child->high_stones;
    groups->chains[player] += is_chain(root);
    groups->unions[groups->union_count++] = smaller;
    return larger;
}

static void undo_union(hex_groups *groups, int player)
{
    uint32_t smaller = groups->unions[--groups->union_count];
    hex_group_node *child = &groups->nodes[smaller];
    hex_group_node *root = &groups->nodes[child->parent];
    groups->chains[player] -= is_chain(root);
    child->parent = smaller;
    root->size -= child->size;
    root->low_stones -= child->low_stones;
    root->high_stones -= child->high_stones;
    groups->chains[player] += is_chain(root) + is_chain(child);
}

void hex_groups_place(hex_groups *groups, int player, hex_cell cell)
{
    hex_faces faces = hex_board_faces(groups->board, cell);
    uint32_t root = (uint32_t)cell;
    groups->placements[groups->placed++] =
        (hex_placement){root, groups->union_count, (int8_t)player};
    groups->stones[cell] = (int8_t)player;
    groups->nodes[cell] =
        (hex_group_node){root, 1, faces.low >> player & 1U, faces.high >> player & 1U};
    groups->chains[player] += is_chain(&groups->nodes[cell]);

    /* Without a branch for each neighbour, of which a cell may have thousands. */
    hex_cell *friends = groups->neighbours;
    const int8_t *stones = groups->stones;
    size_t friend_count = 0;
    for (size_t i = 0, count = hex_board_neighbours(groups->board, cell, friends); i < count; i++) {
        hex_cell next = friends[friend_count] = friends[i];
        friend_count += stones[next] == player;
    }
    for (size_t i = 0; i < friend_count; i++) {
        uint32_t other = hex_groups_root(groups, friends[i]);
        root = other == root ? root : unite(groups, player, root, other);
    }
}

static hex_cell remove_latest(hex_groups *groups)
{
    hex_placement latest = groups->placements[--groups->placed];
    while (groups->union_count > latest.unions_before) {
        undo_union(groups, latest.owner);
    }
    groups->chains[latest.owner] -= is_chain(&groups->nodes[latest.cell]);
    groups->stones[latest.cell] = HEX_NO_PLAYER;
    return latest.cell;
}

void hex_groups_remove(hex_groups *groups, hex_cell cell)
{
    uint32_t end = groups->placed;
    while (remove_latest(groups) != cell) {
    }
    for (uint32_t later = groups->placed + 1; later < end; later++) {
        hex_groups_place(groups, groups->placements[later].owner, groups->placements[later].cell);
    }
}
