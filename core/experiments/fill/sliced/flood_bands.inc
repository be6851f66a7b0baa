/* The flood of a Hex board whose rows are too long for the registers. A sweep takes a band of rows at
 * once, each a cell behind the one before, and holds only the latest cell of each. */
#ifndef CORE_EXPERIMENTS_FILL_SLICED_FLOOD_BANDS_INC
#define CORE_EXPERIMENTS_FILL_SLICED_FLOOD_BANDS_INC

#include "core/experiments/fill/sliced/hex_sweep.inc"

enum { BAND_ROWS = 4 };

/* The pointers are to the cell of a row that the sweep takes first. */
typedef struct {
    const vector *stones;
    vector *reach;
    const vector *behind; /* What is reached in the row before. */
    ptrdiff_t down;       /* From a row to the next. */
    ptrdiff_t length;
} band;

typedef struct {
    vector latest[1 + BAND_ROWS]; /* The first is of the row behind. */
    vector changed;
} band_front;

/* Takes cell `count` of the first row, and those in line with it in rows `from` to `to` - 1. */
INLINE void advance(band_front *front, band at, ptrdiff_t count, int from, int to, sweep_kind kind, int along)
{
    vector from_behind = front->latest[from];
    if (from == 0) {
        front->latest[0] = at.behind[(count + 1) * along];
        from_behind |= front->latest[0];
    }
    UNROLLED
    for (int row = from; row < to; row++) {
        const ptrdiff_t place = row * at.down + (count - row) * along;
        const vector beside = front->latest[row + 1];
        front->latest[row + 1] =
            take_cell(from_behind, beside, &at.stones[place], &at.reach[place], &front->changed, kind);
        from_behind = beside | front->latest[row + 1];
    }
}

/* `along` is 1 forward and -1 backward. Returns the lanes that changed, or all unless it is watched. */
INLINE vector sweep_band(band at, int rows, sweep_kind kind, int along)
{
    band_front front = {{at.behind[0]}, kind == WATCHED ? NO_LANES : ALL_LANES};
    UNROLLED
    for (int count = 0; count < rows - 1; count++) {
        advance(&front, at, count, 0, count + 1, kind, along);
    }
    for (ptrdiff_t count = rows - 1; count < at.length; count++) {
        advance(&front, at, count, 0, rows, kind, along);
    }
    UNROLLED
    for (int row = 1; row < rows; row++) {
        advance(&front, at, at.length - 1 + row, row, rows, kind, along);
    }
    return front.changed;
}

/* One copy for each number of rows. Inlined into the flood, they would crowd its registers. */
#define BAND_OF_ROWS(rows)                                                                     \
    static vector sweep_band_##rows(const band *at, sweep_kind kind)                           \
    {                                                                                          \
        if (kind == FRESH) {                                                                   \
            return sweep_band(*at, rows, FRESH, 1);                                            \
        }                                                                                      \
        if (at->down > 0) {                                                                    \
            return kind == BLIND ? sweep_band(*at, rows, BLIND, 1) : sweep_band(*at, rows, WATCHED, 1); \
        }                                                                                      \
        return kind == BLIND ? sweep_band(*at, rows, BLIND, -1) : sweep_band(*at, rows, WATCHED, -1); \
    }
BAND_OF_ROWS(1)
BAND_OF_ROWS(2)
BAND_OF_ROWS(3)
BAND_OF_ROWS(4)

typedef struct {
    const vector *stones; /* These two point at the first layer. */
    vector *reach;
    uint64_t *marks; /* For each band, whether its last sweep changed it in a live lane. */
    ptrdiff_t stride, length;
    int inner; /* Layers between the first and the last. */
    int bands;
    int rows, taller; /* The first `taller` bands have a row more than `rows`. */
    int begun;        /* Later bands hold stale bits, and no live lane has reached them. */
    vector live;
} banded_flooding;

INLINE vector reached_in(const vector *row, ptrdiff_t length)
{
    vector lanes = NO_LANES;
    UNROLLED_BY_FOUR
    for (ptrdiff_t x = 0; x < length; x++) {
        lanes |= row[x];
    }
    return lanes;
}

INLINE band first_band(const banded_flooding *state, bool forward)
{
    const ptrdiff_t stride = state->stride;
    if (forward) {
        return (band){state->stones + stride, state->reach + stride, state->stones, stride, state->length};
    }
    const int top = state->begun * state->rows + (state->begun < state->taller ? state->begun : state->taller);
    const ptrdiff_t end = state->length - 1;
    return (band){state->stones + top * stride + end, state->reach + top * stride + end,
                  state->reach + (state->inner + 1) * stride + end, -stride, state->length};
}

/* Skips a band if neither it nor the one behind has changed since the last sweep this way. Returns
 * how many it marks. */
INLINE int sweep_bands(banded_flooding *state, bool forward, bool blind)
{
    static vector (*const of_rows[BAND_ROWS])(const band *, sweep_kind) = {sweep_band_1, sweep_band_2, sweep_band_3, sweep_band_4};
    const int begun = state->begun;
    band at = first_band(state, forward);
    vector changed = NO_LANES;
    bool stirred = false;
    int marked = 0;
    for (int count = 0; count < (forward ? state->bands : begun); count++) {
        const int number = forward ? count : begun - 1 - count;
        const int rows = state->rows + (number < state->taller);
        const sweep_kind kind = count >= begun ? FRESH : blind ? BLIND : WATCHED;
        if (kind == FRESH && !overlap(reached_in(at.behind, at.length), state->live)) {
            break;
        }
        const bool before = kind != WATCHED || state->marks[number];
        const vector gained = before || stirred ? of_rows[rows - 1](&at, kind) : NO_LANES;
        const bool now = overlap(gained, state->live);
        changed |= gained;
        state->begun += kind == FRESH;
        state->marks[number] = now;
        marked += now;
        stirred = before || now;
        at.stones += rows * at.down;
        at.reach += rows * at.down;
        at.behind = at.reach - at.down;
    }
    state->live &= changed;
    return marked;
}

/* Returns `won` with the lanes that cross. */
static vector flood_bands(const hex_plane *plane, const hex_flood_space *space, vector won)
{
    const hex_padded_layout *layout = plane->layout;
    const int inner = layout->layers - 2;
    const int bands = (inner - 1) / BAND_ROWS + 1;
    banded_flooding state = {.stones = (const vector *)plane->stones + 1,
                             .reach = (vector *)space->reach + 1,
                             .marks = space->marks,
                             .stride = (ptrdiff_t)layout->row_size,
                             .length = layout->length,
                             .inner = inner,
                             .bands = bands,
                             .rows = inner / bands,
                             .taller = inner % bands,
                             .live = ~won};
    const ptrdiff_t last = inner * state.stride;
    const int blind = blind_sweeps(space);
    bool too_few = false;
    for (int sweeps = 0; any(state.live); sweeps++) {
        const int marked = sweep_bands(&state, sweeps % 2 == 0, sweeps < blind);
        if (sweeps + 1 >= blind && state.begun == bands && state.marks[bands - 1]) {
            won |= touching(state.reach + last, state.stones + last + state.stride, state.length);
            state.live &= ~won;
        }
        too_few |= sweeps == blind && any(state.live) && 4 * marked >= 3 * state.begun;
    }
    learn_blind_sweeps(space, too_few);
    return won;
}

#endif
