/* Holds a fast method equal to the union-find, fill by fill and player by player. */
#ifndef TESTS_CORE_EXPERIMENTS_FILL_TWINS_H
#define TESTS_CORE_EXPERIMENTS_FILL_TWINS_H

#include "core/experiments/fill/experiment.h"
#include "tests/support/check.h"

typedef struct {
    const char *kind;
    const char *size;
    int players;
    size_t fills;
    double weights[HEX_MAX_PLAYERS];
    bool all;
} fill_case;

static inline hex_fill *make_fill(const fill_case *wanted, uint64_t seed, const char *kernel,
                                  int threads)
{
    hex_board *board = make_board(wanted->kind, wanted->size);
    hex_fill_options options = {sizeof options, wanted->players, threads,
                                seed,           kernel,          .all = wanted->all};
    for (int player = 0; player < HEX_MAX_PLAYERS; player++) {
        options.weights[player] = wanted->weights[player];
    }
    hex_fill *fill = NULL;
    assert_ok(hex_fill_create(board, &options, &fill, NULL));
    hex_board_free(board);
    return fill;
}

/* Judges `rounds` times over with one worker, which must not be misled by what it has kept. */
static inline hex_verdicts judge_with(const hex_fill *fill, const hex_fill_method *method,
                                      const hex_isa *isa, hex_verdicts range, int rounds)
{
    void *plan = method->plan(&fill->colours, isa);
    require(plan, "no plan");
    void *worker = method->worker(plan);
    require(worker, "no worker");
    hex_verdicts verdicts = range;
    for (int round = 0; round < rounds; round++) {
        verdicts = range;
        assert_true(method->judge(worker, &verdicts));
    }
    method->free_worker(worker);
    method->free_plan(plan);
    return verdicts;
}

static inline bool has_won(const hex_verdicts *verdicts, int player, size_t fill)
{
    return verdicts->won[player][fill / 64] >> fill % 64 & 1;
}

static inline void require_same(const hex_fill *fill, const hex_verdicts *got,
                                const hex_verdicts *expected, const char *name)
{
    for (size_t i = got->from; i < got->to; i++) {
        for (int player = 0; player < fill->settings.players; player++) {
            require(has_won(got, player, i) == has_won(expected, player, i),
                    "%s on %s %s, seed %llu, fill %llu: player %d is misjudged", name,
                    hex_board_kind(fill->board), hex_size_name(fill->board).text,
                    (unsigned long long)fill->settings.seed, (unsigned long long)(got->base + i),
                    player + 1);
        }
    }
}

#endif
