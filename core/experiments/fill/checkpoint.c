/* The checkpoint of a run of fills. */
#include "core/records/checkpoint.h"

#include <inttypes.h>

#include "core/experiments/fill/experiment.h"

typedef struct {
    const hex_fill *fill;
    uint64_t first, count;
    hex_fill_counts counts;
} saved_fills;

static void write_settings(hex_buffer *text, const void *job)
{
    const saved_fills *run = job;
    const hex_fill_options *settings = &run->fill->settings;
    hex_buffer_printf(text, "size %s\n", hex_size_name(run->fill->board).text);
    hex_checkpoint_write_board(text, run->fill->board, settings->players);
    hex_checkpoint_write_numbers(text, "weights", run->fill->colours.shares.parts,
                                 settings->players);
    hex_buffer_printf(text, "colours %s\nseed %" PRIu64 "\n", settings->all ? "all" : settings->rng,
                      settings->all ? 0 : settings->seed);
    hex_checkpoint_write_numbers(text, "first", &run->first, 1);
    hex_checkpoint_write_numbers(text, "fills", &run->count, 1);
}

static void write_state(hex_buffer *text, const void *job)
{
    const saved_fills *run = job;
    const hex_fill_counts *counts = &run->counts;
    int players = run->fill->settings.players;
    hex_checkpoint_write_numbers(text, "done", &counts->fills, 1);
    hex_checkpoint_write_numbers(text, "crossings", counts->crossings, players);
    hex_checkpoint_write_numbers(text, "winner-counts", counts->winner_counts, players + 1);
    if (counts->winner_counts[0] > 0) {
        hex_checkpoint_write_numbers(text, "first-draw", &counts->first_draw, 1);
    }
}

static hex_status read_state(hex_checkpoint_reader *in, void *job, hex_error *err)
{
    saved_fills *run = job;
    hex_fill_counts *counts = &run->counts;
    int players = run->fill->settings.players;
    HEX_TRY(hex_checkpoint_read_numbers(in, "done", &counts->fills, 1, err));
    HEX_TRY(hex_checkpoint_read_numbers(in, "crossings", counts->crossings, players, err));
    HEX_TRY(
        hex_checkpoint_read_numbers(in, "winner-counts", counts->winner_counts, players + 1, err));
    if (counts->winner_counts[0] > 0) {
        HEX_TRY(hex_checkpoint_read_numbers(in, "first-draw", &counts->first_draw, 1, err));
    }
    return HEX_OK;
}

static const hex_checkpoint_format format = {"fill", 1, write_settings, write_state, read_state};

hex_status hex_fill_checkpoint_write(const hex_fill *fill, uint64_t first, uint64_t count,
                                     const hex_fill_counts *counts, hex_bytes *out, hex_error *err)
{
    saved_fills run = {fill, first, .count = count};
    *out = (hex_bytes){0};
    HEX_TRY(hex_struct_read(&run.counts, sizeof run.counts, counts, err));
    return hex_checkpoint_write(&format, &run, out, err);
}

static bool add_up(const hex_fill_counts *counts, uint64_t first, uint64_t count)
{
    uint64_t left = counts->fills;
    uint64_t crossings = 0; /* Modulo 2^64. */
    bool good = counts->fills <= count;
    for (uint64_t i = 0; i <= HEX_MAX_PLAYERS; i++) {
        uint64_t own = i < HEX_MAX_PLAYERS ? counts->crossings[i] : 0;
        good = good && counts->winner_counts[i] <= left && own <= counts->fills;
        left -= counts->winner_counts[i];
        crossings += i * counts->winner_counts[i] - own;
    }
    return good && left == 0 && crossings == 0 &&
           (counts->winner_counts[0] == 0 || counts->first_draw - first < counts->fills);
}

hex_status hex_fill_checkpoint_read(const hex_fill *fill, uint64_t first, uint64_t count,
                                    const void *data, size_t size, hex_fill_counts *out,
                                    hex_error *err)
{
    HEX_TRY(hex_struct_check(out, err));
    saved_fills run = {fill, first, count, hex_no_counts()};
    HEX_TRY(hex_checkpoint_read(&format, &run, data, size, err));
    if (!add_up(&run.counts, first, count)) {
        return HEX_FAIL(err, HEX_ERR_FORMAT, "the checkpoint is damaged: its counts do not add up");
    }
    hex_struct_write(out, &run.counts, sizeof run.counts);
    return HEX_OK;
}
