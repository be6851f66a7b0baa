#include "core/experiments/fill/tiled/tile_adjacency.h"

#include <stdlib.h>

/* While the adjacency is built, a direction between tiles is a number with one digit in base 3 for
 * each axis: 0 for none, 1 for up, 2 for down. Each has a mask for each of the 64 turns. */
typedef uint64_t turn_masks[HEX_TILE_BITS];

typedef struct {
    const hex_board *board;
    const hex_tiles *tiles;
    int dimensions;
    int x[HEX_TILE_BITS][HEX_MAX_DIMENSIONS];
    size_t direction_count;
    turn_masks **directions; /* NULL for one that no step takes. */
    size_t used_count;
    size_t shift_count;
} results;

static void describe_axes(hex_tile_adjacency *adjacency, const results *all)
{
    int start = 0;
    for (int axis = 0; axis < all->dimensions; axis++) {
        hex_tile_axis *out = &adjacency->axes[axis];
        out->last = (uint64_t)all->tiles->across[axis] - 1;
        out->field_start = start;
        for (; out->field_mask < out->last; start++) {
            out->field_mask = 2 * out->field_mask + 1;
        }
        int edge = (hex_board_extent(all->board, axis) - 1) % all->tiles->side[axis];
        for (int bit = 0; bit < all->tiles->cells; bit++) {
            out->low_face |= (uint64_t)(all->x[bit][axis] == 0) << bit;
            out->high_face |= (uint64_t)(all->x[bit][axis] == edge) << bit;
            out->inside |= (uint64_t)(all->x[bit][axis] <= edge) << bit;
        }
    }
}

static bool note_step(results *all, hex_step step, int bit)
{
    size_t direction = 0;
    int target = 0;
    for (int axis = all->dimensions - 1; axis >= 0; axis--) {
        int side = all->tiles->side[axis];
        int x = all->x[bit][axis] + (step.up >> axis & 1) - (step.down >> axis & 1);
        if ((x < 0 || x >= side) && all->tiles->across[axis] == 1) {
            return true;
        }
        direction = 3 * direction + (x >= side ? 1 : x < 0 ? 2 : 0);
        target += ((x + side) & (side - 1)) * all->tiles->bit_stride[axis];
    }
    if (!all->directions[direction]) {
        all->directions[direction] = calloc(1, sizeof(turn_masks));
        if (!all->directions[direction]) {
            return false;
        }
        all->used_count++;
    }
    uint64_t *from = &(*all->directions[direction])[(target - bit + HEX_TILE_BITS) % HEX_TILE_BITS];
    all->shift_count += *from == 0;
    *from |= UINT64_C(1) << bit;
    return true;
}

static hex_border border_of(const hex_tile_adjacency *adjacency, const results *all,
                            size_t direction, hex_shift *shifts)
{
    hex_border border = {.shifts = shifts};
    for (uint64_t turn = 0; turn < HEX_TILE_BITS; turn++) {
        uint64_t from = (*all->directions[direction])[turn];
        if (from != 0) {
            shifts[border.shift_count++] = (hex_shift){from, turn};
        }
    }
    for (int axis = 0; axis < all->dimensions; axis++, direction /= 3) {
        int move = direction % 3 == 2 ? -1 : (int)(direction % 3);
        border.step.up |= (uint16_t)((move > 0) << axis);
        border.step.down |= (uint16_t)((move < 0) << axis);
        border.step.offset += move * (int64_t)all->tiles->stride[axis];
        border.place_step += (uint64_t)move << adjacency->axes[axis].field_start;
    }
    return border;
}

static void tabulate(const hex_border *inner, uint64_t (*within)[256])
{
    for (int byte = 0; byte < HEX_TILE_BITS / 8; byte++) {
        for (uint64_t cells = 0; cells < 256; cells++) {
            within[byte][cells] = hex_border_cross(inner, cells << 8 * byte);
        }
    }
}

static bool list_borders(hex_tile_adjacency *adjacency, results *all)
{
    const hex_step *steps = hex_board_steps(all->board);
    for (size_t i = 0; i < hex_board_step_count(all->board); i++) {
        for (int bit = 0; bit < all->tiles->cells; bit++) {
            if (!note_step(all, steps[i], bit)) {
                return false;
            }
        }
    }
    adjacency->borders = malloc((all->used_count + 1) * sizeof *adjacency->borders);
    adjacency->shifts = malloc((all->shift_count + 1) * sizeof *adjacency->shifts);
    adjacency->within = calloc(HEX_TILE_BITS / 8, sizeof *adjacency->within);
    if (!adjacency->borders || !adjacency->shifts || !adjacency->within) {
        return false;
    }
    hex_shift *shifts = adjacency->shifts;
    for (size_t direction = 0; direction < all->direction_count; direction++) {
        if (all->directions[direction]) {
            hex_border border = border_of(adjacency, all, direction, shifts);
            shifts += border.shift_count;
            if (direction == 0) {
                tabulate(&border, adjacency->within);
            } else {
                adjacency->borders[adjacency->border_count++] = border;
            }
        }
    }
    return true;
}

bool hex_tile_adjacency_build(hex_tile_adjacency *adjacency, const hex_board *board,
                              const hex_tiles *tiles)
{
    results all = {board, tiles, hex_board_dimensions(board), .direction_count = 1};
    *adjacency = (hex_tile_adjacency){.dimensions = all.dimensions};
    for (int axis = 0; axis < all.dimensions; axis++) {
        all.direction_count *= 3;
        for (int bit = 0; bit < tiles->cells; bit++) {
            all.x[bit][axis] = hex_tile_coordinate(tiles, bit, axis);
        }
    }
    describe_axes(adjacency, &all);
    all.directions = calloc(all.direction_count, sizeof(turn_masks *));
    bool built = all.directions && list_borders(adjacency, &all);
    for (size_t direction = 0; all.directions && direction < all.direction_count; direction++) {
        free(all.directions[direction]);
    }
    free(all.directions);
    return built;
}

void hex_tile_adjacency_clear(hex_tile_adjacency *adjacency)
{
    free(adjacency->borders);
    free(adjacency->shifts);
    free(adjacency->within);
    *adjacency = (hex_tile_adjacency){0};
}
