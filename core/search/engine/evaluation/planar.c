#include "core/search/engine/evaluation/planar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/search/engine/evaluation/templates.h"

/* The patterns of a cell: twelve triples of cells near it, its lines, and the last two stones. */
enum {
    TRIPLES = 12,
    LINES_TOLD_APART = 5,
    LINE_PATTERNS = 2 * LINES_TOLD_APART + 1,
    NEARBY = 3,
    NEARBY_PATTERNS = (2 * NEARBY + 1) * (2 * NEARBY + 1) + 1,
    FIRST_TRIPLE = 1,
    FIRST_LINE = FIRST_TRIPLE + TRIPLES * 27,
    FIRST_NEARBY = FIRST_LINE + 2 * LINE_PATTERNS,
    PLANES = 6
};

/* A cell matters when it decides this part as many games as the cell that decides most. */
enum { LEAST_PART = 8 };

_Static_assert(FIRST_NEARBY + 2 * NEARBY_PATTERNS <= HEX_NET_PATTERNS, "too many patterns");
_Static_assert(HEX_PLANAR_SIDE *HEX_PLANAR_SIDE <= HEX_MOST_EVALUATED_CELLS,
               "every cell is evaluated");

struct hex_planar {
    const hex_search_kernel *kernel;
    int extents[2];
    bool mirrored;
    size_t sites;
    int triples[TRIPLES][3];
    int bridges[6];
    float logarithms[HEX_LANES + 1]; /* Of one more than the index. */
    hex_playouts games;
    hex_lanes *planes;
    float *criticalities; /* By site. */

    /* The board's cell at a row and column of the grid is corner + row * down + column * right. */
    int corner, down, right;
};

/* What holds for all the cells of a position. */
typedef struct {
    float odds;  /* The logit of the share of games that the mover won. */
    float scale; /* From a count of games to a criticality, of like size at all odds. */
    float per_win[2];
    float space;
    int most_decided;
    int recent[2][2]; /* The row and column of the last two stones. */
} playout_summary;

bool hex_planar_fits(const hex_board *board)
{
    return hex_board_dimensions(board) == 2 && hex_board_classic(board) != HEX_CLASSIC_NOT &&
           hex_board_extent(board, 0) <= HEX_PLANAR_SIDE &&
           hex_board_extent(board, 1) <= HEX_PLANAR_SIDE;
}

static void lay_out(hex_planar *planar, int stride)
{
    hex_playouts *games = &planar->games;
    const int ring[6] = {-stride, 1 - stride, 1, stride, stride - 1, -1};
    memcpy(games->ring, ring, sizeof ring);
    games->stride = stride;
    games->origin = HEX_MARGIN * stride + HEX_MARGIN;
    for (int k = 0; k < 6; k++) {
        int ahead = ring[k];
        int right = ring[(k + 1) % 6];
        int left = ring[(k + 5) % 6];
        const int inner[3] = {ahead, right, ahead + right};
        const int outer[3] = {2 * ahead, 2 * ahead + right, 2 * ahead + left};
        memcpy(planar->triples[k], inner, sizeof inner);
        memcpy(planar->triples[6 + k], outer, sizeof outer);
        planar->bridges[k] = ahead + right;
    }
    for (size_t side = 0; side < 2; side++) {
        games->stones[side] = planar->planes + 3 * side * planar->sites;
        games->reach[side][0] = games->stones[side] + planar->sites;
        games->reach[side][1] = games->stones[side] + 2 * planar->sites;
    }
    for (int count = 0; count <= HEX_LANES; count++) {
        planar->logarithms[count] = logf((float)count + 1);
    }
}

hex_planar *hex_planar_create(const hex_board *board, const hex_search_kernel *kernel)
{
    hex_planar *planar = calloc(1, sizeof *planar);
    if (!planar) {
        return NULL;
    }
    int rows = hex_board_extent(board, 0);
    int columns = hex_board_extent(board, 1);
    int stride = (rows > columns ? rows : columns) + 2 * HEX_MARGIN;
    size_t sites = (size_t)stride * (size_t)stride;
    *planar = (hex_planar){
        .kernel = kernel,
        .extents = {rows, columns},
        .mirrored = hex_board_classic(board) == HEX_CLASSIC_MIRRORED,
        .sites = sites,
        .games = {.grid = malloc(sites),
                  .coins = calloc(sites, sizeof(hex_coin)),
                  .empty = calloc(sites, sizeof(uint16_t)),
                  .tallies = calloc(sites, sizeof(hex_playout_tally))},
        .planes = aligned_alloc(sizeof(hex_lanes), PLANES * sites * sizeof(hex_lanes)),
        .criticalities = calloc(sites, sizeof(float)),
    };
    const hex_playouts *games = &planar->games;
    if (!games->grid || !games->coins || !games->empty || !games->tallies || !planar->planes ||
        !planar->criticalities) {
        hex_planar_free(planar);
        return NULL;
    }
    lay_out(planar, stride);
    return planar;
}

void hex_planar_free(hex_planar *planar)
{
    if (planar) {
        free(planar->games.grid);
        free(planar->games.coins);
        free(planar->games.empty);
        free(planar->games.tallies);
        free(planar->planes);
        free(planar->criticalities);
        free(planar);
    }
}

const hex_playouts *hex_planar_playouts(const hex_planar *planar)
{
    return &planar->games;
}

/* A half turn leaves the game the same, so doing it at random evens out what the network sees. */
static void turn_towards(hex_planar *planar, int mover, bool half_turn)
{
    hex_playouts *games = &planar->games;
    const int strides[2] = {1, planar->extents[0]};
    games->rows = planar->extents[mover];
    games->columns = planar->extents[!mover];
    planar->corner = 0;
    planar->down = strides[mover];
    planar->right = strides[!mover];
    if (half_turn) {
        planar->corner += (games->rows - 1) * planar->down;
        planar->down = -planar->down;
    }
    if (half_turn != planar->mirrored) {
        planar->corner += (games->columns - 1) * planar->right;
        planar->right = -planar->right;
    }
}

static void copy_stones(hex_planar *planar, const hex_search_state *state, playout_summary *whole)
{
    hex_playouts *games = &planar->games;
    const int mover = hex_state_mover(state);
    const uint8_t sides[3] = {HEX_VACANT, mover != 0, mover != 1};
    const uint32_t recent[2] = {state->last, state->before};
    memset(games->grid, HEX_OWN, planar->sites);
    int empty_count = 0;
    for (int row = 0; row < games->rows; row++) {
        int first = games->origin + row * games->stride;
        memset(games->grid + first - HEX_MARGIN, HEX_OTHER, (size_t)games->stride);
        for (int column = 0; column < games->columns; column++) {
            int cell = planar->corner + row * planar->down + column * planar->right;
            games->grid[first + column] = sides[state->stones[cell] + 1];
            games->empty[empty_count] = (uint16_t)(first + column);
            empty_count += state->stones[cell] == HEX_NO_PLAYER;
            for (int age = 0; age < 2; age++) {
                if ((uint32_t)cell == recent[age]) {
                    whole->recent[age][0] = row;
                    whole->recent[age][1] = column;
                }
            }
        }
    }
    games->empty_count = empty_count;
}

static int games_decided(const hex_playout_tally *tally)
{
    return tally->saves[HEX_OWN] + tally->saves[HEX_OTHER];
}

static void sum_up(hex_planar *planar, playout_summary *whole)
{
    const hex_playouts *games = &planar->games;
    float wins = (float)games->own_wins + 0.5F;
    float losses = HEX_LANES + 1 - wins;
    whole->odds = logf(wins / losses);
    whole->scale = 0.5F / sqrtf(wins * losses);
    whole->per_win[HEX_OWN] = 1 / wins;
    whole->per_win[HEX_OTHER] = 1 / losses;
    whole->space = sqrtf((float)(games->empty_count < 169 ? games->empty_count : 169)) / 4 - 2;
    memset(planar->criticalities, 0, planar->sites * sizeof *planar->criticalities);
    for (int row = 0; row < games->rows; row++) {
        int first = games->origin + row * games->stride;
        for (int site = first; site < first + games->columns; site++) {
            int decided = games_decided(&games->tallies[site]);
            planar->criticalities[site] = (float)decided * whole->scale;
            decided *= games->grid[site] == HEX_VACANT;
            whole->most_decided = decided > whole->most_decided ? decided : whole->most_decided;
        }
    }
}

static int line_pattern(int line, int lines)
{
    int from_end = lines - 1 - line;
    if (line <= from_end) {
        return line < LINES_TOLD_APART ? 1 + line : 0;
    }
    return from_end < LINES_TOLD_APART ? 1 + LINES_TOLD_APART + from_end : 0;
}

static int nearby_pattern(const int stone[2], int row, int column)
{
    unsigned down = (unsigned)(stone[0] - row + NEARBY);
    unsigned right = (unsigned)(stone[1] - column + NEARBY);
    return down <= 2 * NEARBY && right <= 2 * NEARBY ? (int)(1 + down * (2 * NEARBY + 1) + right)
                                                     : 0;
}

static void pick_patterns(const hex_planar *planar, const playout_summary *whole, int row,
                          int column, uint16_t *restrict picks)
{
    const hex_playouts *games = &planar->games;
    const uint8_t *at = games->grid + games->origin + row * games->stride + column;
#pragma GCC unroll 12
    for (int index = 0; index < TRIPLES; index++) {
        const int *triple = planar->triples[index];
        *picks++ = (uint16_t)(FIRST_TRIPLE + 27 * index + 9 * at[triple[0]] + 3 * at[triple[1]] +
                              at[triple[2]]);
    }
    *picks++ = (uint16_t)(FIRST_LINE + line_pattern(row, games->rows));
    *picks++ = (uint16_t)(FIRST_LINE + LINE_PATTERNS + line_pattern(column, games->columns));
    for (int age = 0; age < 2; age++) {
        *picks++ = (uint16_t)(FIRST_NEARBY + age * NEARBY_PATTERNS +
                              nearby_pattern(whole->recent[age], row, column));
    }
}

/* Returns the logarithm of how often the cell decides, against the cell that does so most. */
static float measure_cell(const hex_planar *planar, const playout_summary *whole, int site,
                          float *restrict reals)
{
    const hex_playout_tally *tally = &planar->games.tallies[site];
    float rank = planar->logarithms[games_decided(tally)] - planar->logarithms[whole->most_decided];
    *reals++ = rank / 2 + 1;
    *reals++ = whole->odds / 2;
    *reals++ = whole->space;
    *reals++ = 4 * (float)whole->most_decided * whole->scale - 1;
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        *reals++ = 8 * (float)tally->saves[side] * whole->scale;
        *reals++ = 2 * (float)tally->carries[side] * whole->per_win[side] - 1;
        *reals++ = (float)tally->touches[side][0] * (2.0F / HEX_LANES) - 1;
        *reals++ = (float)tally->touches[side][1] * (2.0F / HEX_LANES) - 1;
    }
#pragma GCC unroll 6
    for (int k = 0; k < 6; k++) {
        *reals++ = 4 * planar->criticalities[site + planar->games.ring[k]];
        *reals++ = 4 * planar->criticalities[site + planar->bridges[k]];
    }
    return rank;
}

static void list_cells(const hex_planar *planar, const playout_summary *whole, int mover,
                       hex_features *features)
{
    const hex_playouts *games = &planar->games;
    features->count = 0;
    for (int row = 0; row < games->rows; row++) {
        for (int column = 0; column < games->columns; column++) {
            int site = games->origin + row * games->stride + column;
            const hex_playout_tally *tally = &games->tallies[site];
            bool matters = games_decided(tally) * LEAST_PART >= whole->most_decided ||
                           tally->wins[HEX_OWN] || tally->wins[HEX_OTHER];
            if (games->grid[site] != HEX_VACANT || (features->brief && !matters)) {
                continue;
            }
            uint32_t cell =
                (uint32_t)(planar->corner + row * planar->down + column * planar->right);
            hex_net_input *input = &features->inputs[features->count];
            pick_patterns(planar, whole, row, column, input->picks);
            float rank = measure_cell(planar, whole, site, input->reals);
            features->cells[features->count++] =
                (hex_cell_features){cell, 2 * rank, matters ? planar->criticalities[site] : 0};
            for (int side = 0; side < 2; side++) {
                if (tally->wins[side]) {
                    features->players[mover ^ side].threat_count++;
                    features->players[mover ^ side].threat = cell;
                }
            }
        }
    }
}

void hex_planar_measure(hex_planar *planar, const hex_search_state *state, hex_random *random,
                        hex_features *features)
{
    hex_playouts *games = &planar->games;
    const int mover = hex_state_mover(state);
    const int far_away = -2 * NEARBY;
    playout_summary whole = {.recent = {{far_away, far_away}, {far_away, far_away}}};
    turn_towards(planar, mover, hex_random_next(random) & 1);
    copy_stones(planar, state, &whole);
    hex_playouts_pair_cells(games);
    planar->kernel->play_out(games, hex_random_next(random));
    sum_up(planar, &whole);

    features->players[!mover] = (hex_player_features){0};
    features->players[mover] = (hex_player_features){
        .input = {.picks = {1},
                  .reals = {whole.odds, whole.space, 4 * (float)whole.most_decided * whole.scale,
                            whole.odds * whole.space}},
        .value_logit = 1.5F * whole.odds + 0.5F};
    list_cells(planar, &whole, mover, features);
    features->complete = features->count == (size_t)games->empty_count;
    features->contenders = 3;
    features->winning =
        features->players[mover].threat_count ? features->players[mover].threat : HEX_NO_MOVE;
    features->winner = games->connected[HEX_OWN]     ? mover
                       : games->connected[HEX_OTHER] ? !mover
                                                     : HEX_NO_PLAYER;
}
