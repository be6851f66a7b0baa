#include "core/search/evaluation/race_inputs.h"

#include <math.h>

/* A cell to a player who builds a chain. A pair is for no detour and one of 1, or for the faces. */
enum {
    HAS_STONE,
    HEIGHT,
    HAS_DETOUR,
    ROUTE_SHARE = HAS_DETOUR + 2,
    TOUCHES_FACE = ROUTE_SHARE + 2,
    CLOSENESS = TOUCHES_FACE + 2,
    CHAIN_CELL_INPUTS = CLOSENESS + 2
};

enum { HAS_WALL_STONE, IS_IN_CUT, CUT_SHARE, SIDES, WALL_CELL_INPUTS };

enum { ROLE_BOARD_INPUTS = 15, FAR = 15 };

_Static_assert(HEX_COMMON_CELL_INPUTS + HEX_NET_ROLES * CHAIN_CELL_INPUTS == HEX_NET_CELL_INPUTS,
               "the network has a line for each input of a cell");
_Static_assert(HEX_COMMON_BOARD_INPUTS + HEX_NET_ROLES * ROLE_BOARD_INPUTS == HEX_NET_BOARD_INPUTS,
               "and of the board");

static void describe_chain(hex_net_inputs *inputs, const int8_t *stones, int player,
                           const hex_racer *racer)
{
    int16_t closeness[FAR + 1] = {0};
    for (int gap = 0; gap < FAR; gap++) {
        closeness[gap] = (int16_t)(4 * HEX_NET_ONE / (2 + gap));
    }
    for (uint32_t cell = 0; cell < inputs->graph->cells; cell++) {
        int16_t *of = inputs->cells[cell].of + inputs->cell_input_count;
        of[HAS_STONE] = hex_net_flag(stones[cell] == player);
        of[HEIGHT] = inputs->graph->places[cell].heights[player];
        if (!racer) {
            continue;
        }
        hex_route_cell at = racer->routes.cells[cell];
        if (at.detour < 2) {
            of[HAS_DETOUR + at.detour] = HEX_NET_ONE;
            of[ROUTE_SHARE + at.detour] = hex_net_number(2 * sqrtf(at.share));
        }
        for (int face = 0; face < 2; face++) {
            of[TOUCHES_FACE + face] =
                hex_net_flag(at.gaps[face] == (stones[cell] == HEX_NO_PLAYER));
            of[CLOSENESS + face] = closeness[at.gaps[face] < FAR ? at.gaps[face] : FAR];
        }
    }
    inputs->cell_input_count += CHAIN_CELL_INPUTS;
}

static void describe_wall(hex_net_inputs *inputs, const int8_t *stones, const hex_racer *racer)
{
    const int share = racer ? hex_net_number(2 * sqrtf(racer->routes.top_share)) : 0;
    for (uint32_t cell = 0; cell < inputs->graph->cells; cell++) {
        int16_t *of = inputs->cells[cell].of + inputs->cell_input_count;
        bool in_cut = racer && racer->routes.cells[cell].detour == 0;
        of[HAS_WALL_STONE] = hex_net_flag(stones[cell] == 1);
        of[IS_IN_CUT] = hex_net_flag(in_cut);
        of[CUT_SHARE] = (int16_t)(share * in_cut);
        of[SIDES] = inputs->graph->places[cell].sides;
    }
    inputs->cell_input_count += WALL_CELL_INPUTS;
}

static void describe_racer(const hex_search_state *state, int player, const hex_racer *racer,
                           int16_t *inputs)
{
    const hex_route_features *routes = &racer->routes;
    float distance = (float)routes->distance;
    float turns = (float)hex_state_turns_within(state, player, state->period);
    int second_wait = hex_state_plies_before(state, player, 2);
    const float values[ROLE_BOARD_INPUTS] = {
        1,
        fminf(logf(distance), 3) - 1,
        (float)(routes->distance == 1),
        (float)(routes->distance == 2),
        (float)(routes->distance == 3),
        (float)racer->lead / 2,
        (float)(racer->lead >= 0),
        (float)(racer->wait == 0),
        fminf((float)racer->wait, 6) / 2,
        fminf((float)second_wait, 9) / 2 - 1,
        4 * turns / (float)state->period - 2,
        2 * routes->top_share,
        fminf(routes->narrowness, 4),
        fminf(logf((float)routes->shortest_count / distance + 0.5F), 4) - 1,
        fminf(logf((float)routes->detour_count / distance + 0.5F), 4) - 1,
    };
    for (int input = 0; input < ROLE_BOARD_INPUTS; input++) {
        inputs[input] = hex_net_number(values[input]);
    }
}

void hex_race_inputs(hex_net_inputs *inputs, const hex_search_state *state, const hex_racer *racers,
                     unsigned contenders)
{
    for (int role = 0; role < inputs->graph->players; role++) {
        int player = inputs->view->players[role];
        const hex_racer *racer = contenders >> player & 1 ? &racers[player] : NULL;
        if (racer) {
            describe_racer(state, player, racer,
                           &inputs->board[HEX_COMMON_BOARD_INPUTS + role * ROLE_BOARD_INPUTS]);
        }
        if (inputs->graph->family == HEX_FAMILY_WALL && role == 1) {
            describe_wall(inputs, state->stones, racer);
        } else {
            describe_chain(inputs, state->stones, player, racer);
        }
    }
}
