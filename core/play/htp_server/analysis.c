/* The commands of HexGui's analysis menu, and of its Hint and Solve buttons. HexGui shows nothing
 * of a reply that fails, so having nothing to say is an answer. */
#include <stdlib.h>

#include <ndhex/hint.h>

#include "base/text.h"
#include "core/play/htp_server/call.h"
#include "core/play/htp_words.h"

enum { MOST_CANDIDATES = 24, DEFAULT_SOLVER_SECONDS = 10 };

typedef hex_status (*position_report)(const hex_htp_call *call, const hex_game *game);
typedef hex_status (*analysis_report)(const hex_htp_call *call, const hex_analysis *analysis);

static hex_status with_position(const hex_htp_call *call, position_report report)
{
    hex_game *game = NULL;
    HEX_TRY(hex_htp_position_for(call, &game));
    hex_status status = report(call, game);
    hex_game_free(game);
    return status;
}

static hex_status with_analysis(const hex_htp_call *call, bool heat, analysis_report report)
{
    const hex_htp_server *server = call->server;
    hex_analysis_options options = {.struct_size = sizeof options,
                                    .skip_solver = true,
                                    .skip_heat = !heat,
                                    .seconds = server->seat.limits.seconds,
                                    .seed = server->options.seed,
                                    .progress = server->options.progress,
                                    .context = server->options.context};
    hex_game *game = NULL;
    hex_analysis *analysis = NULL;
    HEX_TRY(hex_htp_position_for(call, &game));
    hex_status status = hex_analysis_create(game, &options, &analysis, call->err);
    status = status == HEX_OK ? report(call, analysis) : status;
    hex_analysis_free(analysis);
    hex_game_free(game);
    return status;
}

static size_t cell_count(const hex_htp_call *call)
{
    return (size_t)hex_board_cells(hex_game_board(call->server->game));
}

static void write_percentage(const hex_htp_call *call, hex_cell cell, double share)
{
    hex_htp_write_cells(call, &cell, 1);
    hex_buffer_printf(call->reply, " %.0f", 100 * share);
}

/* HexGui's lists of points have no room for words. Its graphics have, so the menu asks for those
 * with a second argument. */
static hex_status write_cells_or_words(const hex_htp_call *call, hex_cell_span cells,
                                       const char *words)
{
    bool graphics = call->count == 2;
    if (graphics && !hex_same_word(call->arguments[1], "gfx")) {
        return HEX_FAIL(call->err, HEX_ERR_ARGUMENT,
                        "syntax error: only gfx may follow the player");
    }
    hex_buffer_text(call->reply, graphics ? "INFLUENCE" : "");
    for (size_t i = 0; i < cells.count; i++) {
        hex_htp_write_cells(call, &cells.cells[i], 1);
        hex_buffer_text(call->reply, graphics ? " 1" : "");
    }
    if (*words) {
        hex_buffer_text(call->reply, graphics ? " TEXT" : "");
        hex_htp_write_word(call, words);
    }
    return HEX_OK;
}

static hex_status report_hint(const hex_htp_call *call, const hex_game *game)
{
    if (hex_game_is_over(game)) {
        hex_buffer_text(call->reply, "the game is over");
        return HEX_OK;
    }
    hex_move_request request;
    HEX_TRY(hex_htp_prepare(call, game, &request));
    hex_engine_limits limits = hex_seat_engine_limits(&call->server->seat.limits, &request);
    hex_hint hint = HEX_INIT(hex_hint);
    HEX_TRY(hex_hint_find(hex_computer_engine(call->server->computer), game, &limits, &hint,
                          call->err));
    /* The move comes first for programs, and then the most urgent thing. */
    hex_htp_write_word(call, hex_move_name(hex_game_board(game), hint.move).text);
    hex_htp_write_word(call, hint.threat.text[0] ? hint.text : hint.reason.text);
    return HEX_OK;
}

static hex_status run_hint(const hex_htp_call *call)
{
    return with_position(call, report_hint);
}

static hex_status report_chances(const hex_htp_call *call, const hex_game *game)
{
    if (hex_game_is_over(game)) {
        return HEX_OK;
    }
    hex_computer *computer = call->server->computer;
    hex_move_request request;
    hex_move_reply reply;
    HEX_TRY(hex_htp_prepare(call, game, &request));
    request.analyse = true;
    HEX_TRY(hex_computer_choose(computer, &request, &reply, call->err));
    hex_choice *choice = &reply.choice;
    for (size_t rank = 0; rank < MOST_CANDIDATES &&
                          hex_engine_candidate(hex_computer_engine(computer), rank, choice);
         rank++) {
        if (choice->move.kind == HEX_MOVE_PLACE && choice->chance >= 0) {
            write_percentage(call, choice->move.cell, choice->chance);
        }
    }
    return HEX_OK;
}

static hex_status run_chances(const hex_htp_call *call)
{
    return with_position(call, report_chances);
}

static hex_status report_heat(const hex_htp_call *call, const hex_analysis *analysis)
{
    const double *heat = hex_analysis_heat(analysis, NULL);
    for (hex_cell cell = 0; heat && cell < cell_count(call); cell++) {
        if (hex_game_stone(call->server->game, cell) == HEX_NO_PLAYER) {
            write_percentage(call, cell, heat[cell]);
        }
    }
    return HEX_OK;
}

static hex_status run_heat(const hex_htp_call *call)
{
    return with_analysis(call, true, report_heat);
}

static hex_status report_must_play(const hex_htp_call *call, const hex_analysis *analysis)
{
    if (!hex_analysis_threatened(analysis)) {
        return write_cells_or_words(call, (hex_cell_span){0}, "no threat was found");
    }
    hex_cell_span cells = hex_analysis_cells(analysis, HEX_CELLS_MUST_PLAY);
    bool explains = cells.count == 0 && call->count == 2;
    return write_cells_or_words(call, cells, explains ? "every stone loses" : "");
}

static hex_status run_must_play(const hex_htp_call *call)
{
    return with_analysis(call, false, report_must_play);
}

static hex_status report_inferior(const hex_htp_call *call, const hex_analysis *analysis)
{
    hex_cell_span cells = hex_analysis_cells(analysis, HEX_CELLS_INFERIOR);
    hex_htp_write_cells(call, cells.cells, cells.count);
    return HEX_OK;
}

static hex_status run_inferior(const hex_htp_call *call)
{
    return with_analysis(call, false, report_inferior);
}

static bool holds(hex_cell_span span, hex_cell cell)
{
    size_t i = 0;
    while (i < span.count && span.cells[i] != cell) {
        i++;
    }
    return i < span.count;
}

/* benzene's codes for the cells that need no thought: filled in as dead, or as captured by black or
 * white, or else just not worth considering. */
static const char *cell_code(const hex_analysis *analysis, hex_cell cell)
{
    static const struct {
        hex_cell_class class;
        const char *code;
    } codes[] = {{HEX_CELLS_DEAD, "fdb"},
                 {HEX_CELLS_CAPTURED_BY_FIRST, "fcb"},
                 {HEX_CELLS_CAPTURED_BY_SECOND, "fcw"},
                 {HEX_CELLS_INFERIOR, "x"}};
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
        if (holds(hex_analysis_cells(analysis, codes[i].class), cell)) {
            return codes[i].code;
        }
    }
    bool loses = hex_analysis_threatened(analysis) &&
                 !holds(hex_analysis_cells(analysis, HEX_CELLS_MUST_PLAY), cell);
    return loses ? "x" : NULL;
}

static hex_status report_cell_codes(const hex_htp_call *call, const hex_analysis *analysis)
{
    for (hex_cell cell = 0; cell < cell_count(call); cell++) {
        bool empty = hex_game_stone(call->server->game, cell) == HEX_NO_PLAYER;
        const char *code = empty ? cell_code(analysis, cell) : NULL;
        if (code) {
            hex_htp_write_cells(call, &cell, 1);
            hex_htp_write_word(call, code);
        }
    }
    return HEX_OK;
}

static hex_status run_vc_build(const hex_htp_call *call)
{
    return with_analysis(call, false, report_cell_codes);
}

static hex_status report_links(const hex_htp_call *call, const hex_analysis *analysis)
{
    int player = 0;
    HEX_TRY(hex_htp_read_player(call, &player));
    for (hex_cell cell = 0; cell < cell_count(call); cell++) {
        const hex_link *link = NULL;
        for (size_t index = 0; (link = hex_analysis_link(analysis, index)); index++) {
            if (link->player == player && holds(link->carrier, cell)) {
                break;
            }
        }
        hex_htp_write_cells(call, &cell, link != NULL);
    }
    return HEX_OK;
}

static hex_status run_links(const hex_htp_call *call)
{
    return with_analysis(call, false, report_links);
}

/* Sets *failure to the words for a position that is not solved, or to NULL. */
static hex_status solve(const hex_htp_call *call, const hex_game *game, bool all, hex_solution *out,
                        const char **failure)
{
    const hex_htp_server *server = call->server;
    const hex_seat_limits *limits = &server->seat.limits;
    hex_solve_options options = {.struct_size = sizeof options,
                                 .all = all,
                                 .skip_line = true,
                                 .skip_best = true,
                                 .threads = limits->threads,
                                 .seconds =
                                     limits->seconds > 0 ? limits->seconds : DEFAULT_SOLVER_SECONDS,
                                 .progress = server->options.progress,
                                 .context = server->options.context};
    *out = HEX_INIT(hex_solution);
    hex_status status = hex_solve(game, &options, out, call->err);
    if (status == HEX_ERR_TOO_LARGE) {
        *failure = "not solved: the board is too large";
        return HEX_OK;
    }
    *failure = out->settled && out->unsettled.count == 0
                   ? NULL
                   : "not solved in time; `param_ndhex max_time SECONDS` gives it longer";
    return status;
}

static hex_status report_winner(const hex_htp_call *call, const hex_game *game)
{
    hex_solution solution;
    const char *failure = NULL;
    HEX_TRY(solve(call, game, false, &solution, &failure));
    const char *winner =
        solution.winner == HEX_NO_PLAYER ? "nobody" : hex_htp_player_word(solution.winner);
    hex_buffer_text(call->reply, failure ? failure : winner);
    hex_solution_free(&solution);
    return HEX_OK;
}

static hex_status run_solve(const hex_htp_call *call)
{
    return with_position(call, report_winner);
}

static hex_status report_winning_moves(const hex_htp_call *call, const hex_game *game)
{
    hex_solution solution;
    const char *failure = NULL;
    HEX_TRY(solve(call, game, true, &solution, &failure));
    hex_cell *cells = calloc(solution.winning.count + 1, sizeof *cells);
    size_t count = 0;
    hex_name swap = {""};
    for (size_t i = 0; cells && !failure && i < solution.winning.count; i++) {
        hex_action move = solution.winning.moves[i];
        if (move.kind == HEX_MOVE_PLACE) {
            cells[count++] = move.cell;
        } else if (!swap.text[0] || move.kind == hex_game_swap_kind(game)) {
            swap = hex_move_name(hex_game_board(game), move);
        }
    }
    bool explains = solution.winning.count == 0 && call->count == 2;
    const char *words = explains ? "no move wins" : swap.text;
    hex_status status =
        cells ? write_cells_or_words(call, (hex_cell_span){cells, count}, failure ? failure : words)
              : HEX_FAIL_MEMORY(call->err);
    free(cells);
    hex_solution_free(&solution);
    return status;
}

static hex_status run_winning_moves(const hex_htp_call *call)
{
    return with_position(call, report_winning_moves);
}

static hex_status run_chain(const hex_htp_call *call)
{
    const hex_game *game = call->server->game;
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_cells chain;
        HEX_TRY(hex_game_chain(game, player, &chain, call->err));
        hex_htp_write_cells(call, chain.cells, chain.count);
        hex_cells_free(&chain);
    }
    return HEX_OK;
}

const hex_htp_command hex_htp_analysis_commands[] = {
    {"ndhex-hint", 0, 1, "[PLAYER]", run_hint, "string/Hint/ndhex-hint %m"},
    {"ndhex-chances", 0, 1, "[PLAYER]", run_chances, "pspairs/Winning chances/ndhex-chances %m"},
    {"ndhex-heat", 0, 0, "", run_heat, "pspairs/Cells that decide/ndhex-heat"},
    {"ndhex-must-play", 0, 2, "[PLAYER [gfx]]", run_must_play,
     "gfx/Must play/ndhex-must-play %m gfx"},
    {"ndhex-inferior", 0, 1, "[PLAYER]", run_inferior, "plist/Inferior cells/ndhex-inferior %m"},
    {"ndhex-links", 0, 1, "[PLAYER]", run_links, "plist/Safe connections/ndhex-links %c"},
    {"ndhex-solve", 0, 1, "[PLAYER]", run_solve, "string/Solve/ndhex-solve %m"},
    {"ndhex-winning-moves", 0, 2, "[PLAYER [gfx]]", run_winning_moves,
     "gfx/Winning moves/ndhex-winning-moves %m gfx"},
    {"ndhex-chain", 0, 0, "", run_chain, "plist/Winning chain/ndhex-chain"},
    {"vc-build", 0, 1, "[PLAYER]", run_vc_build, NULL},
    {"dfpn-solve-state", 0, 1, "[PLAYER]", run_solve, NULL},
    {0},
};
