#include "core/search/evaluation/race.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/rules/cut.h"
#include "core/search/evaluation/ranking.h"

/* A cell is judged by what it is to the mover and to the two rivals who would finish first. */
enum { MOVER, LEADER, SECOND, ROLES };

enum { BRIEF_CELLS = 128, SLOW_BOARD_CELLS = 4096 };

/* The network was trained to take a wall that needs more stones as needing this many. */
enum { FAR_WALL = 16 };

enum { WIDEST_LEAD = 3 };

struct hex_race {
    const hex_adjacency *graph;
    int players;
    hex_router *router;
    hex_cut *cut; /* NULL without the wall goal. */
    hex_route_cell *route_cells;
    hex_ranked *ranking;
    hex_racer racers[HEX_MAX_PLAYERS];
};

size_t hex_race_bytes(const hex_board *board, const hex_rules *rules)
{
    return hex_board_cells(board) * (64 + (size_t)rules->players * sizeof(hex_route_cell));
}

hex_race *hex_race_create(const hex_adjacency *graph, const hex_rules *rules)
{
    hex_race *race = malloc(sizeof *race);
    if (!race) {
        return NULL;
    }
    size_t cells = graph->cells;
    bool wall = rules->goal == HEX_GOAL_WALL;
    *race = (hex_race){
        .graph = graph,
        .players = rules->players,
        .router = hex_router_create(graph),
        .cut = wall ? hex_cut_create(graph->board, graph) : NULL,
        .route_cells = calloc(cells * (size_t)rules->players, sizeof(hex_route_cell)),
        .ranking = calloc(cells, sizeof(hex_ranked)),
    };
    if (!race->router || (wall && !race->cut) || !race->route_cells || !race->ranking) {
        hex_race_free(race);
        return NULL;
    }
    for (int player = 0; player < race->players; player++) {
        race->racers[player].routes.cells = race->route_cells + (size_t)player * cells;
    }
    return race;
}

void hex_race_free(hex_race *race)
{
    if (race) {
        hex_router_free(race->router);
        hex_cut_free(race->cut);
        free(race->route_cells);
        free(race->ranking);
        free(race);
    }
}

static int clamp(int value, int least, int most)
{
    if (value < least) {
        return least;
    }
    return value > most ? most : value;
}

/* The cells of one minimum cut get no detour, and the rest one more than the chain gives them. */
static void measure_wall(const hex_race *race, const int8_t *stones, hex_route_features *wall)
{
    const hex_route_cell *chain = race->racers[0].routes.cells;
    int size = hex_cut_measure(race->cut, stones, FAR_WALL);
    bool near = size > 0 && size < FAR_WALL;
    *wall = (hex_route_features){.distance = size, .cells = wall->cells};
    for (uint32_t cell = 0; cell < race->graph->cells; cell++) {
        uint8_t detour = chain[cell].detour;
        wall->cells[cell] =
            (hex_route_cell){.detour = detour < HEX_MOST_DETOUR ? detour + 1 : HEX_MOST_DETOUR};
        if (near && hex_cut_holds(race->cut, cell)) {
            wall->cells[cell] = (hex_route_cell){.share = 1 / (float)size};
            wall->shortest_count++;
            wall->shortest = cell;
            wall->top_share = wall->narrowness = 1 / (float)size;
        }
    }
}

/* Measures one player's routes, and notes what they settle. */
static void measure_racer(hex_race *race, const hex_search_state *state, int player,
                          hex_features *features)
{
    hex_racer *self = &race->racers[player];
    hex_route_features *routes = &self->routes;
    bool exact = true;
    if (race->cut && player == 1) {
        measure_wall(race, state->stones, routes);
        exact = !race->graph->thinned;
        routes->distance += !exact && routes->distance == 0;
    } else {
        hex_router_measure(race->router, state->stones, player, routes);
    }
    if (routes->distance == 0) {
        features->winner = player;
    }
    if (routes->distance <= 0) {
        return;
    }
    features->contenders |= 1U << player;
    self->wait = hex_state_plies_before(state, player, 1);
    self->finish = hex_state_plies_before(state, player, routes->distance);
    if (exact && routes->shortest_count > 0 && self->finish < routes->distance) {
        features->winning = routes->shortest;
    }
    if (exact && routes->distance == 1) {
        features->players[player].threat_count = routes->shortest_count;
        features->players[player].threat = routes->shortest;
    }
}

/* The player, then the two rivals who would finish first; NULL for any who cannot finish. */
static void cast_roles(const hex_race *race, int player, const hex_racer *roles[ROLES])
{
    roles[MOVER] = race->racers[player].finish < INT_MAX ? &race->racers[player] : NULL;
    roles[LEADER] = roles[SECOND] = NULL;
    for (int other = 0; other < race->players; other++) {
        const hex_racer *rival = &race->racers[other];
        if (other == player || rival->finish == INT_MAX) {
            continue;
        }
        if (!roles[LEADER] || rival->finish < roles[LEADER]->finish) {
            roles[SECOND] = roles[LEADER];
            roles[LEADER] = rival;
        } else if (!roles[SECOND] || rival->finish < roles[SECOND]->finish) {
            roles[SECOND] = rival;
        }
    }
}

static void measure_lead(hex_race *race, const hex_search_state *state, int player)
{
    const hex_racer *roles[ROLES];
    cast_roles(race, player, roles);
    hex_racer *self = &race->racers[player];
    self->lead = WIDEST_LEAD;
    if (roles[MOVER] && roles[LEADER]) {
        int turns = hex_state_turns_within(state, player, roles[LEADER]->finish);
        self->lead = clamp(turns - self->routes.distance, -WIDEST_LEAD, WIDEST_LEAD);
    }
}

/* Advance, and when behind, get in the leader's way. */
static float prior_logit_of(const hex_racer *roles[ROLES], uint32_t cell)
{
    bool ahead = roles[MOVER] && roles[MOVER]->lead >= 0;
    const float weights[ROLES] = {ahead ? 4 : 2, ahead ? 1 : 3, 0.5F};
    float prior_logit = 0;
    for (int role = 0; role < ROLES; role++) {
        if (roles[role] && roles[role]->routes.cells[cell].detour == 0) {
            prior_logit += weights[role] * (0.3F + sqrtf(roles[role]->routes.cells[cell].share));
        }
    }
    return prior_logit;
}

static void list_cells(const hex_race *race, const hex_search_state *state, hex_random *random,
                       hex_features *features)
{
    const hex_racer *roles[ROLES];
    cast_roles(race, hex_state_mover(state), roles);
    size_t count = 0;
    for (uint32_t cell = 0; cell < race->graph->cells; cell++) {
        if (state->stones[cell] == HEX_NO_PLAYER) {
            /* The noise breaks ties between cells that look alike. */
            float noise = (float)hex_random_unit(random) / 16;
            race->ranking[count++] = (hex_ranked){prior_logit_of(roles, cell) + noise, cell};
        }
    }
    size_t most = features->brief ? BRIEF_CELLS : HEX_MOST_EVALUATED_CELLS;
    features->complete = count <= most;
    features->count = features->complete ? count : hex_rank_best(race->ranking, count, most);
    for (size_t index = 0; index < features->count; index++) {
        hex_ranked entry = race->ranking[index];
        features->cells[index] =
            (hex_cell_features){.cell = entry.item, .prior_logit = entry.score};
    }
}

/* Measures those who have not resigned, the most urgent first, but a wall after its chain. */
static void measure_racers(hex_race *race, const hex_search_state *state, hex_features *features)
{
    for (int player = 0; player < race->players; player++) {
        features->players[player] = (hex_player_features){0};
        race->racers[player].finish = INT_MAX;
    }
    unsigned measured = 0;
    for (int ply = 0; ply < state->period; ply++) {
        int player = race->cut ? ply > 0 : hex_state_mover_after(state, ply);
        if (measured >> player & 1) {
            continue;
        }
        if (race->graph->cells > SLOW_BOARD_CELLS && !hex_deadline_poll(features->deadline, -1) &&
            __builtin_popcount(measured) >= 2) {
            features->cut_short = true;
            return;
        }
        measure_racer(race, state, player, features);
        measured |= 1U << player;
    }
}

const hex_racer *hex_race_measure(hex_race *race, const hex_search_state *state,
                                  hex_features *features)
{
    features->cut_short = false;
    features->contenders = 0;
    features->winner = HEX_NO_PLAYER;
    features->winning = HEX_NO_MOVE;
    measure_racers(race, state, features);
    for (int player = 0; player < race->players; player++) {
        measure_lead(race, state, player);
    }
    return race->racers;
}

void hex_race_guess(const hex_race *race, const hex_search_state *state, hex_random *random,
                    hex_features *features)
{
    for (int player = 0; player < race->players; player++) {
        features->players[player].value_logit =
            (float)race->racers[player].lead * (race->cut ? 0.25F : 0.75F);
    }
    list_cells(race, state, random, features);
}
