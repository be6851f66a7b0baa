/* What a player would want to be told about a position: groups, safe connections, the cells that
 * must be played and those that cannot matter, and a forced line. All but the heat map is proved.
 * Winning chances are estimates, and come from an engine (engine.h). */
#ifndef NDHEX_ANALYSE_H
#define NDHEX_ANALYSE_H

#include <ndhex/solve.h>

HEX_BEGIN_DECLS

/* With more empty cells than this, connections are not looked for. With more than
 * HEX_MAX_SOLVE_CELLS, only the groups are found. */
#define HEX_MAX_CONNECTION_CELLS 512
#define HEX_MAX_ANALYSIS_FILLS 100000000

/* Never changes once created. Keeps its own copy of the position. */
typedef struct hex_analysis hex_analysis;

typedef struct {
    size_t struct_size;
    bool skip_solver; /* And the search for a forced line. */
    bool skip_heat;
    uint64_t nodes; /* The solver's budget. Default: what takes about half a second. */
    double seconds; /* For all of it. What comes too late is left out. Default: none. */
    uint64_t fills; /* For the heat map. Default: up to 20,000, and fewer on large boards. */
    uint64_t seed;
    hex_progress_fn progress;
    void *context;
    bool skip_forced_line;
    bool skip_links; /* And the classes of cells. */
} hex_analysis_options;

/* A view of cells that belong to the analysis. */
typedef struct {
    const hex_cell *cells;
    size_t count;
} hex_cell_span;

typedef struct {
    int player;
    hex_cell_span stones; /* In rising order. The first one names the group. */
    bool low, high;       /* Whether it touches each of the player's faces. */
} hex_group;

typedef enum {
    HEX_LINK_BRIDGE, /* Two groups, with two cells either of which joins them. */
    HEX_LINK_GROUPS, /* Two groups, by a larger template. */
    HEX_LINK_LOW,    /* A group and the player's low face. */
    HEX_LINK_HIGH,   /* A group and the high face. */
    HEX_LINK_FACES   /* One face and the other. */
} hex_link_kind;

/* A virtual connection: the player can join its ends inside the carrier, moving second, as long as
 * each intrusion can be answered before the next. */
typedef struct {
    int player;
    hex_link_kind kind;
    hex_cell from, to; /* A stone at each end, or HEX_NO_CELL for a face. */
    hex_cell_span carrier;
} hex_link;

/* How far a virtual connection can be trusted under the rules of the game. */
typedef enum {
    HEX_LINKS_DECIDE,   /* It cannot be cut, and one from face to face wins. */
    HEX_LINKS_RACE,     /* It cannot be cut, but the opponent may connect first. */
    HEX_LINKS_CUTTABLE, /* Opponents move twice in a row, which can cut it. */
    HEX_LINKS_SKIPPED   /* Not asked for, too large a board, too late, or the game is over. */
} hex_link_trust;

typedef enum {
    HEX_CELLS_MUST_PLAY,         /* After any other stone, another player wins. Only if
                                    hex_analysis_threatened. */
    HEX_CELLS_DEAD,              /* Their colour can never matter. */
    HEX_CELLS_CAPTURED_BY_FIRST, /* As good as the first player's stones already. */
    HEX_CELLS_CAPTURED_BY_SECOND,
    HEX_CELLS_INFERIOR /* Some move outside this set is at least as good. For two players only. */
} hex_cell_class;

/* `options` may be NULL. */
hex_status hex_analysis_create(const hex_game *game, const hex_analysis_options *options,
                               hex_analysis **out, hex_error *err);
void hex_analysis_free(hex_analysis *analysis);

/* What these return lives as long as the analysis. An index past the last gives NULL. */
const hex_group *hex_analysis_group(const hex_analysis *analysis, size_t index);
const hex_link *hex_analysis_link(const hex_analysis *analysis, size_t index);
hex_link_trust hex_analysis_trust(const hex_analysis *analysis);
hex_cell_span hex_analysis_cells(const hex_analysis *analysis, hex_cell_class which);

/* True when it was shown that after a pass another player could force a win. The must-play region
 * is then what may still save the game, and is empty when nothing does. */
bool hex_analysis_threatened(const hex_analysis *analysis);

/* The solver's answer within its budget. Never NULL; not settled if the solver was skipped. */
const hex_solution *hex_analysis_solution(const hex_analysis *analysis);

/* Moves from this position on, in which one side threatens to win each time and the other's answer
 * is forced, but for moves that only delay. It takes two players who alternate. Empty if there is
 * no such line. `ladder`, which may be NULL, is set to whether the two sides run side by side along
 * a straight line. */
hex_cell_span hex_analysis_forced_line(const hex_analysis *analysis, bool *ladder);

/* For each cell, the share of random fills in which it is pivotal: a player who is not connected
 * would be with this cell. 0 for a stone. NULL if skipped. `fills`, which may be NULL, is set to
 * their number. */
const double *hex_analysis_heat(const hex_analysis *analysis, uint64_t *fills);

/* Two groups, or a group and a face, that a stone on any one of several cells would join. */
typedef struct {
    hex_link link; /* Of kind HEX_LINK_BRIDGE, HEX_LINK_LOW or HEX_LINK_HIGH. */
    bool cuttable; /* The others have enough moves in a row to fill the carrier. */
} hex_bridge;

typedef struct {
    hex_bridge *bridges;
    size_t count;
} hex_bridges;

/* Every player's bridges, without an analysis: quick enough to ask for after each move. Above 2D a
 * carrier may have more than two cells. Release the list with hex_bridges_free. */
hex_status hex_game_bridges(const hex_game *game, hex_bridges *out, hex_error *err);
void hex_bridges_free(hex_bridges *list);

/* One line, returned by value. */
typedef struct {
    char text[200];
} hex_reason;

/* Names a link's ends: "bridge from c3 to d4", "c3 to row 1". */
hex_reason hex_link_describe(const hex_board *board, const hex_link *link);

/* Says what a stone on this cell does for the player to move, as a phrase that follows the cell's
 * name: "makes a bridge to c3 and connects to row 1". Any cell may be asked about. */
hex_status hex_analysis_explain(const hex_analysis *analysis, hex_cell cell, hex_reason *out,
                                hex_error *err);

HEX_END_DECLS

#endif
