/* Labels, best moves, must-play regions and hints, held to brute force. */
#include <ndhex/hint.h>

#include <stdlib.h>
#include <string.h>

#include <ndhex/threats.h>

#include "tests/support/check.h"
#include "tests/support/perfect.h"

static const hex_engine_limits brief = {.struct_size = sizeof brief, .simulations = 30};

static hex_engine *make_engine(const char *kind)
{
    hex_engine_options options = {sizeof options, .threads = 1, .mebibytes = 1, .seed = 1};
    hex_engine *engine;
    assert_ok(hex_engine_create(kind, &options, &engine, NULL));
    return engine;
}

/* What brute force says of each move, and of the best. */
typedef struct {
    hex_proof moves[128];
    hex_proof best;
} truth;

static truth brute_force(hex_game *game)
{
    truth found = {.best = HEX_PROOF_LOSS};
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        if (hex_game_stone(game, cell) == HEX_NO_PLAYER) {
            int winner = winner_after(game, cell);
            hex_proof proof = winner == HEX_NO_PLAYER            ? HEX_PROOF_NONE
                              : winner == hex_game_to_move(game) ? HEX_PROOF_WIN
                                                                 : HEX_PROOF_LOSS;
            found.moves[cell] = proof;
            found.best =
                proof == HEX_PROOF_WIN || found.best == HEX_PROOF_LOSS ? proof : found.best;
        }
    }
    return found;
}

static bool holds(hex_cell_span span, hex_cell cell)
{
    while (span.count > 0 && span.cells[span.count - 1] != cell) {
        span.count--;
    }
    return span.count > 0;
}

static void check_regions(const hex_game *game, const hex_analysis *analysis, const truth *exact)
{
    hex_cell_span must_play = hex_analysis_cells(analysis, HEX_CELLS_MUST_PLAY);
    hex_cell_span inferior = hex_analysis_cells(analysis, HEX_CELLS_INFERIOR);
    bool best_remains = false;
    for (hex_cell cell = 0; cell < hex_board_cells(hex_game_board(game)); cell++) {
        if (hex_game_stone(game, cell) == HEX_NO_PLAYER) {
            require(!hex_analysis_threatened(analysis) || holds(must_play, cell) ||
                        exact->moves[cell] == HEX_PROOF_LOSS,
                    "must-play:%s", moves_of(game).text);
            best_remains |= exact->moves[cell] == exact->best && !holds(inferior, cell);
        }
    }
    require(best_remains, "inferior:%s", moves_of(game).text);
}

/* With too few nodes a label may be missing, but none may be wrong. */
static bool check_analysis(hex_game *game, hex_engine *engine, const truth *exact, uint64_t nodes)
{
    hex_analysis_options options = {sizeof options, .skip_heat = true, .nodes = nodes};
    options.skip_forced_line = true;
    hex_analysis *analysis;
    assert_ok(hex_analysis_create(game, &options, &analysis, NULL));
    check_regions(game, analysis, exact);
    hex_rated_move moves[16] = {HEX_INIT(hex_rated_move)};
    size_t count;
    assert_ok(hex_analysis_rate_moves(analysis, engine, &brief, moves, 16, &count, NULL));
    assert_true(count > 0);
    for (size_t i = 0; i < count; i++) {
        require(moves[i].proof == exact->moves[moves[i].move.cell] ||
                    (nodes == 1 && moves[i].proof == HEX_PROOF_NONE),
                "label of move %zu:%s", i, moves_of(game).text);
    }
    require(nodes == 1 || moves[0].proof == exact->best, "best:%s", moves_of(game).text);
    bool threatened = hex_analysis_threatened(analysis);
    hex_analysis_free(analysis);
    return threatened;
}

static void check_hint(const hex_game *game, hex_engine *engine, const truth *exact)
{
    hex_hint hint = HEX_INIT(hex_hint);
    assert_ok(hex_hint_find(engine, game, &brief, &hint, NULL));
    require(hint.proof == exact->best && exact->moves[hint.move.cell] == exact->best, "hint:%s",
            moves_of(game).text);
    bool urgent = false;
    bool wins_now = false;
    for (int player = 0; player < hex_game_players(game); player++) {
        hex_cells cells;
        assert_ok(hex_game_winning_cells(game, player, &cells, NULL));
        bool here = holds((hex_cell_span){cells.cells, cells.count}, hint.move.cell);
        urgent |= player != hex_game_to_move(game) && cells.count > 0;
        wins_now |= player == hex_game_to_move(game) && here;
        require(!here || strstr(hint.reason.text, "blocks") || strstr(hint.reason.text, "the game"),
                "%s:%s", hint.text, moves_of(game).text);
        hex_cells_free(&cells);
    }
    require((urgent && !wins_now) == (strstr(hint.threat.text, "threatens to win at") != NULL),
            "%s:%s", hint.text, moves_of(game).text);
    assert_memory_equal(hint.text, hint.threat.text, strlen(hint.threat.text));
}

/* The random engine knows nothing, so with it the solver must find everything. */
static void every_verdict_equals_brute_force(void **state)
{
    (void)state;
    static const game_variant variants[] = {
        {"lattice", "4x4", 2, HEX_GOAL_AXIS, NULL, 9, 6},
        {"lattice", "4x4", 2, HEX_GOAL_AXIS, "1,2,2,1", 8, 6},
        {"1,0 0,1", "4x3", 2, HEX_GOAL_AXIS, NULL, 8, 9},
        {"gale", "3x3x2", 2, HEX_GOAL_AXIS, "1,1,2", 8, 6},
        {"lattice-facet", "2x4x2", 2, HEX_GOAL_WALL, NULL, 9, 6},
        {"gale", "2x4x2", 2, HEX_GOAL_WALL, "1,2,2", 8, 6},
        {"lattice", "3x3x3", 3, HEX_GOAL_AXIS, NULL, 7, 9},
        {"lattice-facet", "3x3x3", 3, HEX_GOAL_AXIS, NULL, 8, 24},
        {"lattice-facet", "2x2x2", 3, HEX_GOAL_AXIS, NULL, 8, 9},
        {"gale", "3x3x3", 3, HEX_GOAL_AXIS, "1,2,3,3,2,1", 7, 12},
        {"1,0,0 0,1,0 0,0,1", "2x3x3", 3, HEX_GOAL_AXIS, NULL, 8, 9},
        {"lattice-facet", "3x3x3x3", 4, HEX_GOAL_AXIS, NULL, 7, 6},
        {"1,0,0,0 0,1,0,0 0,0,1,0 0,0,0,1", "2x2x2x2", 4, HEX_GOAL_AXIS, "1,2,3,4,4", 8, 9},
    };
    hex_engine *engines[] = {make_engine("engine"), make_engine("random")};
    size_t seen[3] = {0};
    size_t threats = 0;
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        hex_game *game = make_variant(variants[i], false);
        for (uint64_t seed = 0; seed < variants[i].seeds * test_rounds(); seed++) {
            hex_random random = hex_random_stream(seed, i);
            play_until_empty(game, variants[i].empty - seed % 3, &random);
            truth exact = brute_force(game);
            seen[exact.best]++;
            threats += check_analysis(game, engines[seed % 2], &exact, 100000);
            check_analysis(game, engines[0], &exact, 1);
            check_hint(game, engines[1 - seed % 2], &exact);
        }
        hex_game_free(game);
    }
    assert_true(seen[HEX_PROOF_NONE] >= 5 && seen[HEX_PROOF_WIN] >= 5 && seen[HEX_PROOF_LOSS] >= 5);
    assert_true(threats >= 20);
    hex_engine_free(engines[0]);
    hex_engine_free(engines[1]);
}

static hex_hint hint_after(const char *moves)
{
    hex_game *game = make_game("lattice-facet", "5x5x5", 3);
    hex_engine *engine = make_engine("engine");
    hex_engine_limits limits = {.struct_size = sizeof limits, .simulations = 300};
    hex_hint hint = HEX_INIT(hex_hint);
    play_moves(game, moves);
    assert_ok(hex_hint_find(engine, game, &limits, &hint, NULL));
    hex_engine_free(engine);
    hex_game_free(game);
    return hint;
}

static void a_hint_says_the_threat_first(void **state)
{
    (void)state;
    hex_hint one = hint_after("c3.3 c2.3 c5.1 c4.2 c5.2 b5.2 b2.4 b5.3 a5.3 c4.3 a4.5 a4.4 a3.5 "
                              "b3.5 b4.4 b4.5 c3.5 b5.4");
    assert_contains(one.text, "Player 3 threatens to win at a5.5 or b5.5. Try ");
    hex_hint two =
        hint_after("c3.3 c2.3 b5.3 d2.3 d1.3 c5.2 d1.4 e1.3 a5.4 c4.2 c5.1 b5.2 b4.3 a5.3 b5.1");
    assert_string_equal(two.threat.text, "Player 3 threatens to win at a4.5 or a5.5.");
    assert_contains(two.text, ": it blocks one of player 3's 2 winning cells");
}

static void a_finished_game_has_no_hint(void **state)
{
    (void)state;
    hex_game *game = make_game("lattice", "2x2", 2);
    hex_engine *engine = make_engine("engine");
    hex_hint hint = HEX_INIT(hex_hint);
    play_moves(game, "a1 b1 a2");
    assert_int_equal(hex_hint_find(engine, game, NULL, &hint, NULL), HEX_ERR_ILLEGAL);
    hex_engine_free(engine);
    hex_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_verdict_equals_brute_force),
        cmocka_unit_test(a_hint_says_the_threat_first),
        cmocka_unit_test(a_finished_game_has_no_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
