#include "core/experiments/prove/formula.h"

#include "core/experiments/prove/sat.h"
#include "core/experiments/shared.h"

hex_status hex_formula_init(hex_formula *formula, const hex_board *board, int players,
                            hex_error *err)
{
    HEX_TRY(hex_resolve_players(board, &players, err));
    uint64_t cells = hex_board_cells(board);
    if (cells > HEX_MAX_GAME_CELLS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "%s has %llu cells; a proof takes at most %d",
                        hex_size_name(board).text, (unsigned long long)cells, HEX_MAX_GAME_CELLS);
    }
    uint64_t clauses = cells;
    for (int player = 0; player < players; player++) {
        uint64_t on_a_face = cells / (uint64_t)hex_board_extent(board, player);
        clauses += cells + 2 * hex_board_edges(board) + 2 * on_a_face;
    }
    if (clauses > HEX_MAX_PROVE_CLAUSES) {
        return HEX_FAIL(
            err, HEX_ERR_TOO_LARGE, "the formula for %s has %llu clauses; a proof takes at most %d",
            hex_size_name(board).text, (unsigned long long)clauses, HEX_MAX_PROVE_CLAUSES);
    }
    *formula = (hex_formula){board, players, 2 * players * (int)cells, clauses};
    return HEX_OK;
}

/* A cell may take several stones. Any one of them will do for a draw, because taking stones away
 * makes no chain. */
static void write_cell(const hex_formula *formula, hex_cell cell, hex_clause_fn add, void *context)
{
    const hex_step *steps = hex_board_steps(formula->board);
    size_t step_count = hex_board_step_count(formula->board);
    hex_faces faces = hex_board_faces(formula->board, cell);
    int some_stone[2 * HEX_MAX_PLAYERS];
    size_t choices = 0;
    for (int player = 0; player < formula->players; player++) {
        int low = hex_formula_variable(formula, cell, player, false);
        int high = hex_formula_variable(formula, cell, player, true);
        some_stone[choices++] = low;
        some_stone[choices++] = high;
        add(context, (int[]){-low, -high}, 2);
        if (faces.low >> player & 1) {
            add(context, (int[]){-high}, 1);
        }
        if (faces.high >> player & 1) {
            add(context, (int[]){-low}, 1);
        }
        for (size_t step = 0; step < step_count; step++) {
            if (hex_step_fits(steps[step], faces)) {
                hex_cell next = cell + (uint64_t)steps[step].offset;
                add(context, (int[]){-low, -hex_formula_variable(formula, next, player, true)}, 2);
            }
        }
    }
    add(context, some_stone, choices);
}

void hex_formula_write(const hex_formula *formula, hex_clause_fn add, void *context)
{
    for (hex_cell cell = 0; cell < hex_board_cells(formula->board); cell++) {
        write_cell(formula, cell, add, context);
    }
}

static void write_line(void *text, const int *literals, size_t count)
{
    hex_write_clause(text, literals, count);
}

hex_status hex_prove_formula(const hex_board *board, int players, hex_bytes *out, hex_error *err)
{
    *out = (hex_bytes){0};
    hex_formula formula;
    HEX_TRY(hex_formula_init(&formula, board, players, err));
    hex_buffer text = {0};
    hex_buffer_printf(&text, "c ndhex: satisfiable exactly when some fill of the board is drawn\n");
    hex_buffer_printf(&text, "c size %s\nc board %s\nc players %d\n", hex_size_name(board).text,
                      hex_board_kind(board), formula.players);
    hex_buffer_printf(&text,
                      "c Variable 1 + 2 * (%d * cell + player) + side is true when that stone lies "
                      "there.\n"
                      "c All three count from 0. Cells run down the rows first, then across the "
                      "columns, then on.\n"
                      "c Side 0 is cut off from the player's high face, and side 1 from the low.\n",
                      formula.players);
    hex_buffer_printf(&text, "p cnf %d %llu\n", formula.variables,
                      (unsigned long long)formula.clauses);
    hex_formula_write(&formula, write_line, &text);
    return hex_buffer_finish(&text, out, err);
}
