/* H-search: virtual connections between the empty cells, groups and faces of one player.
 *
 * A connection joins two nodes inside its carrier even if the opponent moves first. A
 * semi-connection does so if the player moves first, at its key.
 *
 *   AND  Two connections with disjoint carriers that meet in a group make a connection. If they
 *        meet in an empty cell they make a semi-connection, with that cell as its key.
 *   OR   Semi-connections whose carriers have no cell in common make a connection.
 *
 * Carriers may overlap in cells that a stone on an end or on the key would capture.
 *
 * Only connections are kept. Semi-connections outnumber them many times, so those of a pair are
 * made afresh when a connection that could lead to one is new. A pair keeps a carrier only if it
 * avoids a cell that all its others use, which is what the OR rule will ask of it. */
#ifndef CORE_SEARCH_CONNECTIONS_SIZED_HSEARCH_INC
#define CORE_SEARCH_CONNECTIONS_SIZED_HSEARCH_INC

#include "core/search/connections/sized/graph.inc"

/* Passing a limit loses connections, and never makes a false one. */
enum {
    MAX_CARRIERS = 6,
    LARGEST_BETWEEN_CELLS = 7, /* Larger carriers between two empty cells cost more than they prove. */
    MAX_BONDS = 32 * CELLS,
    MAX_SEMIS = 256,
    MAX_WORK = 4000000 /* Sets looked at in one search, roughly. */
};

/* The connections between two nodes. */
typedef struct {
    cellset common; /* To all the carriers. */
    uint16_t from, to;
    uint8_t count;
    bool changed;
    cellset carriers[MAX_CARRIERS];
} bond;

/* A player's connections in one position. */
typedef struct {
    cellset empty;
    nodeset nodes;
    cellset captures[CELLS]; /* What a stone on each empty cell would capture. */
    size_t count;
    bond bonds[MAX_BONDS]; /* The first stands for every pair of neighbours. */
} network;

typedef struct {
    cellset carriers[MAX_SEMIS];
    uint16_t keys[MAX_SEMIS];
    size_t count;
} semi_list;

/* The indexes over a network while it grows. */
typedef struct {
    network *net;
    cellset empty;
    cellset captures[NODES];
    nodeset partners[NODES];
    nodeset settled[NODES];         /* Nodes to which no connection is worth looking for. */
    nodeset stale[NODES];           /* Nodes to which there may be a new one. */
    uint16_t bond_of[NODES][NODES]; /* For partners only. */
    semi_list semis;
    size_t work, most_work;
} hsearch;

static inline bool are_partners(const hsearch *h, size_t x, size_t y)
{
    return hex_bitset_has(h->partners[x].words, y);
}

static inline bond *bond_between(const hsearch *h, size_t x, size_t y)
{
    return &h->net->bonds[h->bond_of[x][y]];
}

/* A new connection from x to y may go on from either end, but not from a face. */
static inline void spread(hsearch *h, size_t x, size_t y, cellset carrier)
{
    nodeset used = as_nodes(carrier);
    if (y != LOW && y != HIGH) {
        h->stale[x] = nodes_either(h->stale[x], nodes_minus(h->partners[y], used));
    }
    if (x != LOW && x != HIGH) {
        h->stale[y] = nodes_either(h->stale[y], nodes_minus(h->partners[x], used));
    }
}

static inline bool add_carrier(bond *b, cellset carrier)
{
    size_t kept = 0;
    for (size_t i = 0; i < b->count; i++) {
        if (within(b->carriers[i], carrier)) {
            return false; /* No carrier holds another, so none has been dropped yet. */
        }
        b->carriers[kept] = b->carriers[i];
        kept += !within(carrier, b->carriers[i]);
    }
    if (kept == b->count && (kept == MAX_CARRIERS || within(b->common, carrier))) {
        return false;
    }
    b->carriers[kept] = carrier;
    b->count = (uint8_t)(kept + 1);
    b->common = both(b->common, carrier);
    return true;
}

/* Returns the bond if the connection is worth keeping. */
static inline bond *record(hsearch *h, size_t x, size_t y, cellset carrier)
{
    if (are_partners(h, x, y)) {
        bond *b = bond_between(h, x, y);
        return add_carrier(b, carrier) ? b : NULL;
    }
    if (h->net->count == MAX_BONDS) {
        return NULL;
    }
    h->bond_of[x][y] = h->bond_of[y][x] = (uint16_t)h->net->count;
    hex_bitset_add(h->partners[x].words, y);
    hex_bitset_add(h->partners[y].words, x);
    bond *b = &h->net->bonds[h->net->count++];
    b->common = b->carriers[0] = carrier;
    b->from = (uint16_t)x;
    b->to = (uint16_t)y;
    b->count = 1;
    b->changed = false;
    return b;
}

static void connect(hsearch *h, size_t x, size_t y, cellset carrier)
{
    if (size_of(carrier) > LARGEST_BETWEEN_CELLS && meet(only(x), h->empty) && meet(only(y), h->empty)) {
        return;
    }
    if (record(h, x, y, carrier)) {
        spread(h, x, y, carrier);
    }
}

/* The captured sets of the ends that an overlap needs. */
static inline cellset captures_for(const hsearch *h, size_t x, size_t y, cellset overlap)
{
    cellset needed = meet(overlap, h->captures[x]) ? h->captures[x] : NO_CELLS;
    return meet(minus(overlap, needed), h->captures[y]) ? either(needed, h->captures[y]) : needed;
}

/* The AND rule through one node. Writes the carriers, and returns their number. */
static inline size_t join_through(const hsearch *h, size_t x, size_t via, size_t y, cellset *out)
{
    const bond *first = bond_between(h, x, via);
    const bond *second = bond_between(h, y, via);
    cellset ends = either(only(x), only(y));
    cellset shareable = either(either(h->captures[x], h->captures[y]), h->captures[via]);
    size_t count = 0;
    for (size_t i = 0; i < first->count; i++) {
        for (size_t j = 0; j < second->count; j++) {
            cellset overlap = both(first->carriers[i], second->carriers[j]);
            cellset carrier = either(first->carriers[i], second->carriers[j]);
            bool valid = !any(either(minus(overlap, shareable), both(carrier, ends)));
            if (valid & any(overlap)) {
                cellset by_key = meet(overlap, h->captures[via]) ? h->captures[via] : NO_CELLS;
                carrier = either(carrier, captures_for(h, x, y, minus(overlap, by_key)));
                carrier = minus(either(carrier, by_key), ends);
            }
            out[count] = carrier;
            count += valid;
        }
    }
    return count;
}

static void gather_semis(hsearch *h, size_t x, size_t y, cellset keys)
{
    semi_list *semis = &h->semis;
    size_t count = 0;
    EACH_CELL (key, keys) {
        if (count + MAX_CARRIERS * MAX_CARRIERS > MAX_SEMIS) {
            break;
        }
        size_t end = count + join_through(h, x, key, y, semis->carriers + count);
        for (; count < end; count++) {
            semis->carriers[count] = either(semis->carriers[count], only(key));
            semis->keys[count] = (uint16_t)key;
        }
    }
    semis->count = count;
}

/* What the semi-connections that avoid these cells have in common. */
static inline cellset common_avoiding(const semi_list *semis, cellset avoided)
{
    cellset common = all_cells();
    for (size_t i = 0; i < semis->count; i++) {
        cellset carrier = semis->carriers[i];
        common = both(common, meet(carrier, avoided) ? all_cells() : carrier);
    }
    return common;
}

/* A small union of semi-connections that avoid some cells and have only `allowed` in common. Such
 * ones must exist. *left is what they do have in common. */
static cellset small_union(const semi_list *semis, cellset avoided, cellset allowed, cellset *left)
{
    cellset total = NO_CELLS;
    cellset common = all_cells();
    do {
        cellset excess = minus(common, allowed);
        size_t best = 0;
        int least = INT32_MAX;
        for (size_t i = 0; i < semis->count; i++) {
            cellset carrier = semis->carriers[i];
            if (!meet(carrier, avoided) && !within(excess, carrier)) {
                int cost = size_of(minus(carrier, total)) + size_of(both(carrier, excess));
                best = cost < least ? i : best;
                least = cost < least ? cost : least;
            }
        }
        total = either(total, semis->carriers[best]);
        common = both(common, semis->carriers[best]);
    } while (!within(common, allowed));
    *left = common;
    return total;
}

/* The OR rule. Returns the new carrier, or all cells if there is none that avoids these. */
static inline cellset unite_semis(hsearch *h, size_t x, size_t y, cellset avoided)
{
    cellset allowed = either(meet(h->captures[x], avoided) ? NO_CELLS : h->captures[x],
                             meet(h->captures[y], avoided) ? NO_CELLS : h->captures[y]);
    cellset common = common_avoiding(&h->semis, avoided);
    h->work += h->semis.count;
    if (!within(common, allowed)) {
        return all_cells();
    }
    h->work += 4 * h->semis.count;
    cellset carrier = small_union(&h->semis, avoided, captures_for(h, x, y, common), &common);
    carrier = either(carrier, captures_for(h, x, y, common));
    carrier = minus(carrier, either(only(x), only(y)));
    connect(h, x, y, carrier);
    return carrier;
}

static void join_through_groups(hsearch *h, size_t x, size_t y, nodeset groups)
{
    EACH_NODE (group, groups) {
        cellset carriers[MAX_CARRIERS * MAX_CARRIERS];
        size_t count = join_through(h, x, group, y, carriers);
        for (size_t i = 0; i < count; i++) {
            connect(h, x, y, carriers[i]);
        }
    }
}

/* Looks for new connections between two nodes. */
static void improve(hsearch *h, size_t x, size_t y)
{
    nodeset between = nodes_minus(nodes_both(h->partners[x], h->partners[y]), FACES);
    cellset keys = both(as_cells(between), h->empty);
    h->work += 1 + (size_t)size_of(keys);
    join_through_groups(h, x, y, nodes_minus(between, as_nodes(keys)));

    /* Most pairs fail on the cells that all carriers of a bond share. */
    bool known = are_partners(h, x, y);
    cellset wanted = known ? bond_between(h, x, y)->common : all_cells();
    cellset shareable = either(h->captures[x], h->captures[y]);
    cellset ends = either(only(x), only(y));
    if (!any(wanted) || !any(keys)) {
        return;
    }
    cellset common = all_cells();
    cellset useful = NO_CELLS;
    EACH_CELL (key, keys) {
        cellset first = bond_between(h, x, key)->common;
        cellset second = bond_between(h, y, key)->common;
        cellset used = either(either(first, second), only(key));
        cellset clash = minus(both(first, second), either(shareable, h->captures[key]));
        bool blocked = any(either(clash, both(used, ends)));
        bool helps = !within(wanted, used);
        bool fits = helps & !blocked;
        common = both(common, fits ? used : all_cells());
        useful = either(useful, fits ? only(key) : NO_CELLS);
    }
    if (!within(common, shareable)) {
        return;
    }
    gather_semis(h, x, y, useful);
    h->work += h->semis.count;
    if (!known) {
        wanted = unite_semis(h, x, y, NO_CELLS);
        wanted = are_partners(h, x, y) ? wanted : NO_CELLS;
    }
    while (any(wanted)) {
        cellset avoided = only(first_of(wanted));
        wanted = minus(both(wanted, unite_semis(h, x, y, avoided)), avoided);
    }
}

/* Starts a network from the pairs of neighbours. Its captures must be filled in already. */
static void begin_network(hsearch *h, network *net, const graph *g, cellset empty)
{
    h->net = net;
    h->empty = net->empty = empty;
    net->count = 1;
    net->bonds[0] = (bond){.count = 1};
    nodeset anchors = FACES;
    EACH_NODE (group, g->groups) {
        if (several(g->near[group])) {
            hex_bitset_add(anchors.words, group);
        }
    }
    net->nodes = nodes_either(anchors, as_nodes(empty));
    EACH_NODE (node, net->nodes) {
        bool is_cell = meet(only(node), empty);
        h->captures[node] = is_cell ? net->captures[node] : NO_CELLS;
        h->partners[node] = as_nodes(g->near[node]);
        h->settled[node] = as_nodes(is_cell ? reach_of(g, node) : g->near[node]);
        hex_bitset_add(h->settled[node].words, node);
        h->stale[node] = NO_NODES;
        EACH_CELL (next, g->near[node]) {
            h->bond_of[node][next] = 0;
        }
    }
    EACH_NODE (anchor, anchors) {
        EACH_CELL (next, g->near[anchor]) {
            hex_bitset_add(h->partners[next].words, anchor);
            hex_bitset_add(h->settled[next].words, anchor);
            h->bond_of[next][anchor] = 0;
        }
    }
}

static void start_afresh(hsearch *h)
{
    EACH_NODE (node, h->net->nodes) {
        h->stale[node] = h->net->nodes;
    }
}

/* Carries over one bond of an earlier position, without the cells that are no longer empty. */
static inline void inherit_bond(hsearch *h, const bond *old, size_t x, size_t y, cellset lost)
{
    for (size_t i = 0; i < old->count; i++) {
        if (meet(old->carriers[i], lost)) {
            hex_bitset_add(h->stale[x].words, y);
            continue;
        }
        bond *b = record(h, x, y, both(old->carriers[i], h->empty));
        if (b && !within(old->carriers[i], h->empty)) {
            b->changed = true;
        }
    }
}

/* A group that has grown is a new way between all its partners. */
static void spread_from_group(hsearch *h, const graph *g, size_t group)
{
    h->stale[group] = h->net->nodes;
    if (group == LOW || group == HIGH) {
        return;
    }
    EACH_NODE (partner, h->partners[group]) {
        h->stale[partner] = nodes_either(h->stale[partner], h->partners[group]);
    }
    nodeset beyond = NO_NODES;
    EACH_CELL (next, g->near[group]) {
        beyond = nodes_either(beyond, h->partners[next]);
    }
    EACH_CELL (next, g->near[group]) {
        h->stale[next] = nodes_either(h->stale[next], beyond);
    }
}

/* Starts from the network of an earlier position. `lost` holds the opponent's stones. */
static void start_from(hsearch *h, const network *old, const graph *g, cellset lost)
{
    network *net = h->net;
    uint16_t now[NODES];
    nodeset grown = NO_NODES;
    EACH_NODE (node, old->nodes) {
        size_t current = current_node(g, node);
        bool alive = current != NO_NODE && hex_bitset_has(net->nodes.words, current);
        now[node] = (uint16_t)(alive ? current : NO_NODE);
        if (alive && (current != node || meet(only(node), minus(old->empty, h->empty)))) {
            hex_bitset_add(grown.words, current);
        }
    }
    for (size_t i = 1; i < old->count; i++) {
        size_t x = now[old->bonds[i].from];
        size_t y = now[old->bonds[i].to];
        if (x != NO_NODE && y != NO_NODE && !hex_bitset_has(h->settled[x].words, y)) {
            inherit_bond(h, &old->bonds[i], x, y, lost);
        }
    }
    for (size_t i = 1; i < net->count; i++) {
        if (net->bonds[i].changed) {
            spread(h, net->bonds[i].from, net->bonds[i].to, net->bonds[i].common);
        }
    }
    EACH_NODE (group, grown) {
        spread_from_group(h, g, group);
    }
}

/* Leaves the semi-connections between the faces in h->semis. */
static void gather_threats(hsearch *h)
{
    nodeset between = nodes_both(h->partners[LOW], h->partners[HIGH]);
    gather_semis(h, LOW, HIGH, both(as_cells(between), h->empty));
}

/* When a search may stop early. */
typedef enum { UNTIL_THREAT, UNTIL_CONNECTED, UNTIL_DONE } hsearch_goal;

static bool goal_reached(hsearch *h, hsearch_goal goal)
{
    if (goal == UNTIL_THREAT && !are_partners(h, LOW, HIGH)) {
        gather_threats(h);
        return h->semis.count > 0;
    }
    return goal != UNTIL_DONE && are_partners(h, LOW, HIGH);
}

static void improve_node(hsearch *h, size_t x)
{
    nodeset others = nodes_minus(nodes_both(h->stale[x], h->net->nodes), h->settled[x]);
    h->stale[x] = NO_NODES;
    EACH_NODE (y, others) {
        if (h->work >= h->most_work) {
            return;
        }
        hex_bitset_remove(h->stale[x].words, y);
        hex_bitset_remove(h->stale[y].words, x);
        improve(h, x, y);
    }
}

/* Applies the rules until nothing is new. Groups and faces go first, since a win shows there. */
static void close_network(hsearch *h, hsearch_goal goal)
{
    nodeset anchors = nodes_minus(h->net->nodes, as_nodes(h->empty));
    h->work = 0;
    size_t before;
    do {
        before = h->work;
        EACH_NODE (anchor, anchors) {
            improve_node(h, anchor);
        }
        if (goal_reached(h, goal)) {
            return;
        }
        EACH_CELL (cell, h->empty) {
            improve_node(h, cell);
        }
    } while (h->work > before && h->work < h->most_work);
}

#endif
