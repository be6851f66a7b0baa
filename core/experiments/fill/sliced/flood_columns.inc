/* The flood of flood_flat.inc, for a Hex board whose rows are cut into several strips. A sweep
 * takes one column of strips at a time, starting on the side that the rows lean from. A column is
 * cut into at most 64 blocks, and a block is skipped when nothing has changed near it. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_FLOOD_COLUMNS_INC
#define CORE_EXPERIMENTS_FILL_SLICED_FLOOD_COLUMNS_INC

#include "core/experiments/fill/sliced/flood_flat.inc"

enum { LAYERS_IN_A_BLOCK = 6 };

typedef struct {
    ptrdiff_t step; /* From a layer to the next. */
    bool from_right;
    bool fresh; /* The first sweep, which finds only stale bits ahead of it. */
    int inner;  /* Layers between the first and the last. */
    int block;  /* Layers in a block. */
    int blocks;
    vector live;
    vector changed;
} column_sweep;

/* Returns the lanes that changed, or all of them in a fresh sweep. */
INLINE vector flood_block(const column_sweep *sweep, const vector *stones, vector *reach,
                          int layers, int width)
{
    vector row[HEX_MAX_STRIP];
    vector changed = sweep->fresh ? ALL_LANES : NO_LANES;
    load_strip(row, reach - sweep->step, width);
    for (; layers > 0; layers--, stones += sweep->step, reach += sweep->step) {
        if (sweep->from_right) {
            lean(row, true, width);
            row[width - 1] |= reach[width] | reach[width - sweep->step];
        } else {
            lean(row, false, width);
            row[0] |= reach[-1] | reach[-1 - sweep->step];
        }
        spread(row, stones, width);
        if (sweep->fresh) {
            store_strip(row, reach, width);
        } else {
            changed = merge_strip(row, reach, changed, width);
        }
    }
    return changed;
}

/* Returns a bit for each block that changed in a live lane. `stirred` has those that have changed,
 * here or in the column before, since the last sweep in this direction. */
INLINE uint64_t flood_column(column_sweep *sweep, const vector *stones, vector *reach,
                             uint64_t stirred, int width)
{
    bool forward = sweep->step > 0;
    uint64_t marks = 0;
    for (int i = 0; i < sweep->blocks; i++) {
        int block = forward ? i : sweep->blocks - 1 - i;
        uint64_t behind = forward ? (stirred | marks) << 1 : (stirred | marks) >> 1;
        if ((stirred | behind) >> block & 1) {
            int low = 1 + block * sweep->block;
            int layers = block + 1 < sweep->blocks ? sweep->block : sweep->inner + 1 - low;
            ptrdiff_t start = (forward ? low : 1 - low - layers) * sweep->step;
            vector gained = flood_block(sweep, stones + start, reach + start, layers, width);
            sweep->changed |= gained;
            marks |= (uint64_t)overlap(gained, sweep->live) << block;
        }
    }
    return marks;
}

/* `stones` and `reach` point at the first layer, and `marks` has a word for each column. Returns
 * `won` with the lanes that cross. */
INLINE vector flood_columns(const hex_padded_layout *layout, const vector *stones, vector *reach,
                            uint64_t *marks, vector won, int width)
{
    const ptrdiff_t stride = (ptrdiff_t)layout->row_size;
    const int columns = (int)layout->strip_count;
    column_sweep sweep = {stride, layout->forward.offsets[0] == -stride, true, layout->layers - 2,
                          .live = ~won};
    sweep.blocks =
        sweep.inner < 64 * LAYERS_IN_A_BLOCK ? (sweep.inner - 1) / LAYERS_IN_A_BLOCK + 1 : 64;
    sweep.block = (sweep.inner - 1) / sweep.blocks + 1;
    sweep.blocks = (sweep.inner - 1) / sweep.block + 1;
    while (any(sweep.live)) {
        uint64_t beside = 0;
        sweep.changed = NO_LANES;
        for (int i = 0; i < columns; i++) {
            ptrdiff_t column = sweep.from_right ? columns - 1 - i : i;
            ptrdiff_t place = column * width;
            uint64_t before = sweep.fresh ? UINT64_MAX : marks[column];
            marks[column] =
                flood_column(&sweep, stones + place, reach + place, before | beside, width);
            beside = before | marks[column];
            if (sweep.step > 0) {
                place += sweep.inner * stride;
                won |= touching(reach + place, stones + place + stride, sweep.from_right, width);
            }
        }
        sweep.live &= sweep.changed & ~won;
        sweep.step = -sweep.step;
        sweep.from_right = !sweep.from_right;
        sweep.fresh = false;
    }
    return won;
}

#endif
