/* ndhex-train FILE [GAMES]: learns the engine's weights from nothing, in rounds of self-play and
 * fitting. FILE is written after each round. The result does not depend on the number of threads.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/numbers.h"
#include "base/threads.h"
#include "cli/train/learner.h"
#include "cli/train/self_play.h"

enum { GAMES = 2880, MOST_GAMES = 1000000, FIRST_ROUND = 120, LONGEST_ROUND = 480, PASSES = 16 };

static int whole_weight(float weight)
{
    return (int)lroundf(fmaxf(fminf(weight * HEX_WEIGHT_SCALE, INT16_MAX), INT16_MIN));
}

/* Lines of zeros are left out. */
static void write_net(hex_buffer *text, const hex_net *net, int family, int which)
{
    for (int line = 0; line < HEX_NET_LINES; line++) {
        bool used = false;
        for (int unit = 0; unit < HEX_NET_HIDDEN; unit++) {
            used = used || whole_weight(net->lines[line][unit]) != 0;
        }
        if (used) {
            hex_buffer_printf(text, "[%d][%d][%d] = {", family, which, line);
            for (int unit = 0; unit < HEX_NET_HIDDEN; unit++) {
                hex_buffer_printf(text, "%s%d", unit ? "," : "",
                                  whole_weight(net->lines[line][unit]));
            }
            hex_buffer_text(text, "},\n");
        }
    }
}

static hex_status write_weights(const hex_weights *weights, const char *path, hex_error *err)
{
    hex_buffer text = {0};
    hex_buffer_text(&text, "/* Written by `make weights`: [family][network][line]. */\n");
    for (int family = 0; family < HEX_FAMILIES; family++) {
        for (int net = 0; net < HEX_NETS; net++) {
            write_net(&text, &weights->nets[family][net], family, net);
        }
    }
    hex_bytes bytes;
    HEX_TRY(hex_buffer_finish(&text, &bytes, err));
    hex_status status = hex_file_write(path, bytes.data, bytes.size, err);
    hex_bytes_free(&bytes);
    return status;
}

static hex_status append(training_sample_list *all, const training_sample_list *more,
                         hex_error *err)
{
    training_sample *items =
        hex_grow(all->items, &all->capacity, all->count + more->count, sizeof *items);
    if (!items) {
        return HEX_FAIL_MEMORY(err);
    }
    memcpy(items + all->count, more->items, more->count * sizeof *items);
    all->items = items;
    all->count += more->count;
    return HEX_OK;
}

/* Threads take the games in turn, and their samples are kept apart so that the order is fixed. */
typedef struct {
    const hex_weights *weights;
    uint64_t first, count;
    atomic_uint_fast64_t taken;
    struct {
        training_sample_list samples;
        hex_status status;
        hex_error err;
    } games[LONGEST_ROUND];
} self_play_round;

static void play_games(void *context, int thread)
{
    (void)thread;
    self_play_round *round = context;
    for (uint64_t game; (game = atomic_fetch_add(&round->taken, 1)) < round->count;) {
        round->games[game].status = self_play(round->weights, round->first + game,
                                              &round->games[game].samples, &round->games[game].err);
    }
}

static hex_status play_round(const hex_weights *weights, uint64_t first, uint64_t count,
                             training_sample_list *samples, hex_error *err)
{
    self_play_round round = {.weights = weights, .first = first, .count = count};
    hex_status status = hex_threads_run(hex_cores(), play_games, &round, NULL, err);
    for (uint64_t game = 0; game < count; game++) {
        if (status == HEX_OK) {
            *err = round.games[game].err;
            status = round.games[game].status;
        }
        if (status == HEX_OK) {
            status = append(samples, &round.games[game].samples, err);
        }
        free(round.games[game].samples.items);
    }
    return status;
}

static hex_status train(learner *model, training_sample_list *samples, const char *path,
                        uint64_t games, hex_error *err)
{
    double started = hex_seconds();
    puts("                   loss on new games, in nats\n"
         "                   2D Hex          races\n"
         "games  positions   moves  chances  moves  chances  seconds");
    for (uint64_t played = 0; played < games;) {
        uint64_t round = played < FIRST_ROUND ? FIRST_ROUND : played;
        round = round < LONGEST_ROUND ? round : LONGEST_ROUND;
        round = round < games - played ? round : games - played;
        size_t known = samples->count;
        HEX_TRY(play_round(learner_weights(model), played, round, samples, err));
        played += round;
        size_t fresh = samples->count - known;
        training_loss off = learner_loss(model, samples->items + known, fresh);
        /* The earliest games were played by a much weaker engine. */
        size_t stale = known / 4;
        learner_fit(model, samples->items + stale, samples->count - stale, PASSES * fresh);
        HEX_TRY(write_weights(learner_weights(model), path, err));
        printf("%5ju  %9zu  %6.3f  %7.4f %6.3f  %7.4f  %7.0f\n", (uintmax_t)played, samples->count,
               off.moves[HEX_FAMILY_PLANAR], off.chances[HEX_FAMILY_PLANAR],
               off.moves[HEX_FAMILY_RACE], off.chances[HEX_FAMILY_RACE], hex_seconds() - started);
        fflush(stdout);
    }
    return HEX_OK;
}

int main(int argc, char **argv)
{
    uint64_t games = GAMES;
    if (argc < 2 || argc > 3 || (argc == 3 && !hex_parse_count(argv[2], &games)) || games < 1 ||
        games > MOST_GAMES) {
        fprintf(stderr, "usage: ndhex-train FILE [GAMES], with 1 to %d games\n", MOST_GAMES);
        return 2;
    }
    hex_error err;
    learner *model = NULL;
    training_sample_list samples = {0};
    bool trained = hex_file_check_writable(argv[1], &err) == HEX_OK &&
                   learner_create(&model, &err) == HEX_OK &&
                   train(model, &samples, argv[1], games, &err) == HEX_OK;
    if (!trained) {
        fprintf(stderr, "ndhex-train: %s\n", err.message);
    }
    free(samples.items);
    learner_free(model);
    return trained ? EXIT_SUCCESS : EXIT_FAILURE;
}
