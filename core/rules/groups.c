#include "core/rules/groups.h"

#include <stdlib.h>
#include <string.h>

enum { MANY_STEPS = 256, MANY_CELLS = 2048, PROBE_STRIDE = 7919 };

bool hex_groups_init(hex_groups *groups, const hex_board *board)
{
    size_t cells = (size_t)hex_board_cells(board);
    bool dense = hex_board_step_count(board) >= MANY_STEPS && cells >= MANY_CELLS;
    *groups = (hex_groups){
        .board = board,
        .stones = malloc(cells),
        .nodes = calloc(cells, sizeof *groups->nodes),
        .placements = calloc(cells, sizeof *groups->placements),
        .unions = calloc(cells, sizeof *groups->unions),
        .neighbours = calloc(hex_board_step_count(board) + 1, sizeof *groups->neighbours),
        .main_groups = dense ? calloc(HEX_MAX_PLAYERS, sizeof *groups->main_groups) : NULL,
    };
    if (groups->stones) {
        memset(groups->stones, HEX_NO_PLAYER, cells);
    }
    return groups->stones && groups->nodes && groups->placements && groups->unions &&
           groups->neighbours && (!dense || groups->main_groups);
}

void hex_groups_release(hex_groups *groups)
{
    free(groups->stones);
    free(groups->nodes);
    free(groups->placements);
    free(groups->unions);
    free(groups->neighbours);
    free(groups->main_groups);
}

static void forget_main_groups(hex_groups *groups)
{
    for (int player = 0; groups->main_groups && player < HEX_MAX_PLAYERS; player++) {
        groups->main_groups[player].known = false;
        groups->main_groups[player].work = 0;
    }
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
    forget_main_groups(to);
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

static void join_every_neighbour(hex_groups *groups, int player, hex_cell cell)
{
    /* Without a branch for each neighbour, of which a cell may have thousands. */
    hex_cell *friends = groups->neighbours;
    const int8_t *stones = groups->stones;
    size_t friend_count = 0;
    for (size_t i = 0, count = hex_board_neighbours(groups->board, cell, friends); i < count; i++) {
        hex_cell next = friends[friend_count] = friends[i];
        friend_count += stones[next] == player;
    }
    uint32_t root = (uint32_t)cell;
    for (size_t i = 0; i < friend_count; i++) {
        uint32_t other = hex_groups_root(groups, friends[i]);
        root = other == root ? root : unite(groups, player, root, other);
    }
}

static void add_stray(hex_main_group *main_group, uint32_t cell)
{
    main_group->known &= main_group->count < HEX_MOST_STRAYS;
    if (main_group->known) {
        main_group->strays[main_group->count++] = cell;
    }
}

/* The player has a stone at `anchor`. */
static void find_main_group(hex_groups *groups, int player, uint32_t anchor)
{
    for (uint32_t i = 0; i < groups->placed; i++) {
        hex_placement stone = groups->placements[i];
        if (stone.owner == player && groups->nodes[stone.cell].size > groups->nodes[anchor].size) {
            anchor = stone.cell;
        }
    }
    hex_main_group *main_group = &groups->main_groups[player];
    *main_group = (hex_main_group){.known = true, .anchor = anchor};
    for (uint32_t i = 0; i < groups->placed && main_group->known; i++) {
        hex_placement stone = groups->placements[i];
        if (stone.owner == player && hex_groups_root(groups, stone.cell) != anchor) {
            add_stray(main_group, stone.cell);
        }
    }
}

/* Tries some steps, far apart in their list, since a face rules out long runs of it. */
static bool surely_touches(const hex_groups *groups, int player, hex_cell cell, hex_faces faces,
                           uint32_t root)
{
    const hex_step *steps = hex_board_steps(groups->board);
    size_t count = hex_board_step_count(groups->board);
    size_t stride = PROBE_STRIDE % count;
    for (size_t tries = count / 4, at = 0; tries > 0; tries--) {
        hex_cell next = cell + (uint64_t)steps[at].offset;
        if (hex_step_fits(steps[at], faces) && groups->stones[next] == player &&
            hex_groups_root(groups, next) == root) {
            return true;
        }
        at += at + stride < count ? stride : stride - count;
    }
    return false;
}

static bool join_main_group(hex_groups *groups, int player, uint32_t cell, hex_faces faces)
{
    hex_main_group *main_group = &groups->main_groups[player];
    if (!main_group->known) {
        return false;
    }
    uint32_t root = hex_groups_root(groups, main_group->anchor);
    if (!surely_touches(groups, player, cell, faces, root)) {
        return false;
    }
    root = unite(groups, player, root, cell);
    for (uint32_t i = main_group->count; i-- > 0;) {
        uint32_t other = hex_groups_root(groups, main_group->strays[i]);
        if (other == root) {
            main_group->strays[i] = main_group->strays[--main_group->count];
        } else if (hex_board_adjacent(groups->board, cell, main_group->strays[i])) {
            root = unite(groups, player, root, other);
        }
    }
    return true;
}

/* The list of strays is made anew once the work without it has come to what that costs. */
static void join_on_dense_board(hex_groups *groups, int player, uint32_t cell, hex_faces faces)
{
    if (join_main_group(groups, player, cell, faces)) {
        return;
    }
    join_every_neighbour(groups, player, cell);
    hex_main_group *main_group = &groups->main_groups[player];
    add_stray(main_group, cell);
    main_group->work += hex_board_step_count(groups->board);
    if (main_group->work > 64 * ((uint64_t)groups->placed + HEX_MOST_STRAYS)) {
        find_main_group(groups, player, cell);
    }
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
    if (groups->main_groups) {
        join_on_dense_board(groups, player, root, faces);
    } else {
        join_every_neighbour(groups, player, cell);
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
    forget_main_groups(groups);
    while (remove_latest(groups) != cell) {
    }
    for (uint32_t later = groups->placed + 1; later < end; later++) {
        hex_groups_place(groups, groups->placements[later].owner, groups->placements[later].cell);
    }
}
