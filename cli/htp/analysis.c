/* The commands of HexGui's analysis menu. */
#include <ndhex/analyse.h>

#include "cli/htp/session.h"
#include "cli/htp/words.h"
#include "cli/seats/error.h"

enum { MOST_CANDIDATES = 24 };

/* What one command needs, so that it is made and released in one place. */
typedef struct {
    hex_game *game;
    hex_analysis *analysis;
    int player;
} study;

typedef enum { FACTS, SOLVER, HEAT } depth;

static hex_status with_study(const htp_call *call, depth wanted,
                             hex_status (*report)(const htp_call *, const study *))
{
    hex_analysis_options options = HEX_INIT(hex_analysis_options);
    options.skip_solver = wanted != SOLVER;
    options.skip_heat = wanted != HEAT;
    options.seed = call->session->seed;
    options.progress = call->session->progress;
    options.context = call->session->context;
    study made = {0};
    CLI_TRY(htp_read_player(call, &made.player));
    CLI_TRY(htp_position_for(call, &made.game));
    hex_status status = hex_analysis_create(made.game, &options, &made.analysis, call->err);
    status = status == HEX_OK ? report(call, &made) : status;
    hex_analysis_free(made.analysis);
    hex_game_free(made.game);
    return status;
}

static void write_pair(const htp_call *call, hex_cell cell, double share)
{
    htp_write_cells(call, &cell, 1);
    fprintf(call->reply, " %.0f", 100 * share);
}

static hex_status report_hint(const htp_call *call, const study *position)
{
    hex_choice choice;
    hex_reason reason = {""};
    CLI_TRY(htp_search(call, position->game, false, &choice));
    if (choice.move.kind == HEX_MOVE_PLACE) {
        CLI_TRY(hex_analysis_explain(position->analysis, choice.move.cell, &reason, call->err));
    }
    fprintf(call->reply, "%s%s%s", hex_move_name(hex_game_board(position->game), choice.move).text,
            reason.text[0] ? " " : "", reason.text);
    return HEX_OK;
}

static hex_status run_hint(const htp_call *call)
{
    return with_study(call, FACTS, report_hint);
}

static hex_status run_chances(const htp_call *call)
{
    hex_game *game = NULL;
    hex_choice choice;
    CLI_TRY(htp_position_for(call, &game));
    hex_status status = htp_search(call, game, true, &choice);
    hex_game_free(game);
    for (size_t rank = 0; status == HEX_OK && rank < MOST_CANDIDATES &&
                          hex_engine_candidate(call->session->engine, rank, &choice);
         rank++) {
        if (choice.move.kind == HEX_MOVE_PLACE && choice.chance >= 0) {
            write_pair(call, choice.move.cell, choice.chance);
        }
    }
    return status;
}

static hex_status report_heat(const htp_call *call, const study *position)
{
    const double *heat = hex_analysis_heat(position->analysis, NULL);
    for (hex_cell cell = 0; heat && cell < hex_board_cells(hex_game_board(position->game));
         cell++) {
        if (hex_game_stone(position->game, cell) == HEX_NO_PLAYER) {
            write_pair(call, cell, heat[cell]);
        }
    }
    return HEX_OK;
}

static hex_status run_heat(const htp_call *call)
{
    return with_study(call, HEAT, report_heat);
}

static hex_status report_must_play(const htp_call *call, const study *position)
{
    if (!hex_analysis_threatened(position->analysis)) {
        return CLI_ERROR(call->err, HEX_ERR_UNSUPPORTED, "no threat was found");
    }
    hex_cell_span cells = hex_analysis_cells(position->analysis, HEX_CELLS_MUST_PLAY);
    htp_write_cells(call, cells.cells, cells.count);
    return HEX_OK;
}

static hex_status run_must_play(const htp_call *call)
{
    return with_study(call, FACTS, report_must_play);
}

static hex_status report_inferior(const htp_call *call, const study *position)
{
    hex_cell_span cells = hex_analysis_cells(position->analysis, HEX_CELLS_INFERIOR);
    htp_write_cells(call, cells.cells, cells.count);
    return HEX_OK;
}

static hex_status run_inferior(const htp_call *call)
{
    return with_study(call, FACTS, report_inferior);
}

static bool carries_link(const study *position, hex_cell cell)
{
    const hex_link *link = NULL;
    for (size_t index = 0; (link = hex_analysis_link(position->analysis, index)); index++) {
        for (size_t i = 0; link->player == position->player && i < link->carrier.count; i++) {
            if (link->carrier.cells[i] == cell) {
                return true;
            }
        }
    }
    return false;
}

static hex_status report_links(const htp_call *call, const study *position)
{
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(position->game)); cell++) {
        htp_write_cells(call, &cell, carries_link(position, cell));
    }
    return HEX_OK;
}

static hex_status run_links(const htp_call *call)
{
    return with_study(call, FACTS, report_links);
}

/* The engine's time limits the solver too, but it has a longer default. */
static hex_status solve(const htp_call *call, bool all, hex_solution *out)
{
    enum { DEFAULT_SECONDS = 10 };
    const htp_session *session = call->session;
    hex_solve_options options = HEX_INIT(hex_solve_options);
    options.all = all;
    options.skip_line = true;
    options.threads = session->effort.threads;
    options.seconds = session->effort.seconds > 0 ? session->effort.seconds : DEFAULT_SECONDS;
    options.progress = session->progress;
    options.context = session->context;
    hex_game *game = NULL;
    *out = HEX_INIT(hex_solution);
    CLI_TRY(htp_position_for(call, &game));
    hex_status status = hex_solve(game, &options, out, call->err);
    hex_game_free(game);
    if (status == HEX_OK && (!out->settled || out->unsettled.count > 0)) {
        hex_solution_free(out);
        return CLI_ERROR(call->err, HEX_ERR_UNSUPPORTED,
                         "not solved in time; `param_ndhex max_time SECONDS` gives it longer");
    }
    return status;
}

static hex_status run_solve(const htp_call *call)
{
    hex_solution solution;
    CLI_TRY(solve(call, false, &solution));
    fputs(solution.winner == HEX_NO_PLAYER ? "nobody" : htp_player_word(solution.winner),
          call->reply);
    hex_solution_free(&solution);
    return HEX_OK;
}

static hex_status run_winning_moves(const htp_call *call)
{
    hex_solution solution;
    CLI_TRY(solve(call, true, &solution));
    for (size_t i = 0; i < solution.winning.count; i++) {
        hex_action move = solution.winning.moves[i];
        htp_write_cells(call, &move.cell, move.kind == HEX_MOVE_PLACE);
    }
    hex_solution_free(&solution);
    return HEX_OK;
}

static hex_status run_chain(const htp_call *call)
{
    const hex_game *game = call->session->game;
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_cells chain;
        CLI_TRY(hex_game_chain(game, player, &chain, call->err));
        htp_write_cells(call, chain.cells, chain.count);
        hex_cells_free(&chain);
    }
    return HEX_OK;
}

const htp_command htp_analysis_commands[] = {
    {"ndhex-hint", 0, 1, "[PLAYER]", run_hint, "string/Hint/ndhex-hint %m"},
    {"ndhex-chances", 0, 1, "[PLAYER]", run_chances, "pspairs/Winning chances/ndhex-chances %m"},
    {"ndhex-heat", 0, 0, "", run_heat, "pspairs/Cells that decide/ndhex-heat"},
    {"ndhex-must-play", 0, 1, "[PLAYER]", run_must_play, "plist/Must play/ndhex-must-play %m"},
    {"ndhex-inferior", 0, 1, "[PLAYER]", run_inferior, "plist/Inferior cells/ndhex-inferior %m"},
    {"ndhex-links", 0, 1, "[PLAYER]", run_links, "plist/Safe connections/ndhex-links %c"},
    {"ndhex-solve", 0, 1, "[PLAYER]", run_solve, "string/Solve/ndhex-solve %m"},
    {"ndhex-winning-moves", 0, 1, "[PLAYER]", run_winning_moves,
     "plist/Winning moves/ndhex-winning-moves %m"},
    {"ndhex-chain", 0, 0, "", run_chain, "plist/Winning chain/ndhex-chain"},
    {0},
};
