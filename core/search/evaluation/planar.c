#include "core/search/evaluation/planar.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/search/evaluation/templates.h"

enum { PLANES = 6 };

/* A cell matters when it decides this part as many games as the cell that decides most. */
enum { LEAST_PART = 8 };

_Static_assert(HEX_PLANAR_SIDE *HEX_PLANAR_SIDE <= HEX_NET_MOST_CELLS &&
                   3 * HEX_PLANAR_SIDE * HEX_PLANAR_SIDE <= HEX_NET_MOST_EDGES,
               "the network fits every board");

struct hex_planar {
    const hex_search_kernel *kernel;
    int extents[2];
    bool mirrored;
    size_t sites;
    float logarithms[HEX_LANES + 1]; /* Of one more than the index. */
    hex_playouts games;
    hex_lanes *planes;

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
    };
    const hex_playouts *games = &planar->games;
    if (!games->grid || !games->coins || !games->empty || !games->tallies || !planar->planes) {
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
        free(planar);
    }
}

const hex_playouts *hex_planar_playouts(const hex_planar *planar)
{
    return &planar->games;
}

static void turn_towards(hex_planar *planar, int mover)
{
    hex_playouts *games = &planar->games;
    const int strides[2] = {1, planar->extents[0]};
    games->rows = planar->extents[mover];
    games->columns = planar->extents[!mover];
    planar->corner = 0;
    planar->down = strides[mover];
    planar->right = strides[!mover];
    if (planar->mirrored) {
        planar->corner += (games->columns - 1) * planar->right;
        planar->right = -planar->right;
    }
}

static void copy_stones(hex_planar *planar, const hex_search_state *state)
{
    hex_playouts *games = &planar->games;
    const int mover = hex_state_mover(state);
    const uint8_t sides[3] = {HEX_VACANT, mover != 0, mover != 1};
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
        }
    }
    games->empty_count = empty_count;
}

static int games_decided(const hex_playout_tally *tally)
{
    return tally->saves[HEX_OWN] + tally->saves[HEX_OTHER];
}

static void sum_up(const hex_planar *planar, playout_summary *whole)
{
    const hex_playouts *games = &planar->games;
    float wins = (float)games->own_wins + 0.5F;
    float losses = HEX_LANES + 1 - wins;
    whole->odds = logf(wins / losses);
    whole->scale = 0.5F / sqrtf(wins * losses);
    whole->per_win[HEX_OWN] = 1 / wins;
    whole->per_win[HEX_OTHER] = 1 / losses;
    whole->space = sqrtf((float)(games->empty_count < 169 ? games->empty_count : 169)) / 4 - 2;
    for (int index = 0; index < games->empty_count; index++) {
        int decided = games_decided(&games->tallies[games->empty[index]]);
        whole->most_decided = decided > whole->most_decided ? decided : whole->most_decided;
    }
}

/* A cell to one side. A pair is for the low edge and the high one. */
enum { HAS_STONE, SAVES, CARRIES, TOUCHES, NEARS_EDGE = TOUCHES + 2, SIDE_INPUTS = NEARS_EDGE + 2 };

/* A cell's inputs after the common ones. */
enum { RANK, MATTERS, FIRST_SIDE, PLANAR_CELL_INPUTS = FIRST_SIDE + 2 * SIDE_INPUTS };

static int16_t nearness(int lines)
{
    return (int16_t)(lines < 8 ? 2 * HEX_NET_ONE >> lines : 0);
}

static void describe_cell(const hex_planar *planar, const playout_summary *whole, int row,
                          int column, int16_t *restrict of)
{
    const hex_playouts *games = &planar->games;
    const int site = games->origin + row * games->stride + column;
    const hex_playout_tally *tally = &games->tallies[site];
    const int lines[2][2] = {{row, games->rows - 1 - row}, {column, games->columns - 1 - column}};
    float rank = planar->logarithms[games_decided(tally)] - planar->logarithms[whole->most_decided];
    of[RANK] = hex_net_number(rank / 2 + 1);
    of[MATTERS] = hex_net_flag(games_decided(tally) * LEAST_PART >= whole->most_decided);
#pragma GCC unroll 2
    for (int side = 0; side < 2; side++) {
        int16_t *to_side = &of[FIRST_SIDE + side * SIDE_INPUTS];
        to_side[HAS_STONE] = hex_net_flag(games->grid[site] == side);
        to_side[SAVES] = hex_net_number(fminf(8 * (float)tally->saves[side] * whole->scale, 8));
        to_side[CARRIES] =
            hex_net_number(2 * (float)tally->carries[side] * whole->per_win[side] - 1);
#pragma GCC unroll 2
        for (int edge = 0; edge < 2; edge++) {
            to_side[TOUCHES + edge] =
                (int16_t)(tally->touches[side][edge] * (2 * HEX_NET_ONE / HEX_LANES) - HEX_NET_ONE);
            to_side[NEARS_EDGE + edge] = nearness(lines[side][edge]);
        }
    }
}

static void describe(const hex_planar *planar, const playout_summary *whole, int mover,
                     hex_features *features, hex_net_inputs *inputs)
{
    const hex_playouts *games = &planar->games;
    features->count = 0;
    for (int row = 0; row < games->rows; row++) {
        for (int column = 0; column < games->columns; column++) {
            int site = games->origin + row * games->stride + column;
            uint32_t cell =
                (uint32_t)(planar->corner + row * planar->down + column * planar->right);
            int16_t *of = inputs->cells[cell].of + HEX_COMMON_CELL_INPUTS;
            describe_cell(planar, whole, row, column, of);
            if (games->grid[site] != HEX_VACANT) {
                continue;
            }
            int decided = of[MATTERS] ? games_decided(&games->tallies[site]) : 0;
            features->cells[features->count++] =
                (hex_cell_features){.cell = cell, .criticality = (float)decided * whole->scale};
            for (int side = 0; side < 2; side++) {
                if (games->tallies[site].wins[side]) {
                    features->players[mover ^ side].threat_count++;
                    features->players[mover ^ side].threat = cell;
                }
            }
        }
    }
    inputs->cell_input_count += PLANAR_CELL_INPUTS;
    int16_t *board = inputs->board + HEX_COMMON_BOARD_INPUTS;
    board[0] = hex_net_number(whole->odds);
    board[1] = hex_net_number(whole->space);
    board[2] = hex_net_number(fminf(4 * (float)whole->most_decided * whole->scale, 8) - 1);
}

void hex_planar_measure(hex_planar *planar, const hex_search_state *state, hex_random *random,
                        hex_features *features, hex_net_inputs *inputs)
{
    hex_playouts *games = &planar->games;
    const int mover = hex_state_mover(state);
    playout_summary whole = {0};
    turn_towards(planar, mover);
    copy_stones(planar, state);
    hex_playouts_pair_cells(games);
    planar->kernel->play_out(games, hex_random_next(random));
    sum_up(planar, &whole);

    features->players[0] = features->players[1] = (hex_player_features){0};
    describe(planar, &whole, mover, features, inputs);
    features->complete = true;
    features->contenders = 3;
    features->winning =
        features->players[mover].threat_count ? features->players[mover].threat : HEX_NO_MOVE;
    features->winner = games->connected[HEX_OWN]     ? mover
                       : games->connected[HEX_OTHER] ? !mover
                                                     : HEX_NO_PLAYER;
}
