/* Runs a sweep's fills on all threads. */
#include "core/experiments/sweep/sweep.h"

#include <stdatomic.h>
#include <stdlib.h>

#include <ndhex/notation.h>

#include "base/error.h"
#include "base/threads.h"
#include "core/experiments/sweep/newman_ziff.h"

enum { DEFAULT_FILLS = 1000, CELLS_IN_A_BATCH = 1 << 16 };

/* Threads beyond this much workspace are left idle. */
#define WORKSPACE_BYTES (UINT64_C(1) << 30)

typedef struct {
    const hex_board *board;
    hex_sweep_options options;
    uint64_t batch;
    const uint8_t *empty_marks;
    _Atomic uint32_t *fills_by_stones;
    _Atomic uint64_t next_fill;
    _Atomic uint32_t most_stones;
    hex_deadline deadline;
    atomic_bool out_of_memory;
} sweep_job;

/* Without a step straight along the player's axis, only a trial can tell. */
static hex_status check_crossable(const hex_board *board, int player, hex_deadline *deadline,
                                  hex_error *err)
{
    if (hex_board_has_step(board, 1U << player, 0) || hex_board_extent(board, player) == 1) {
        return HEX_OK;
    }
    hex_newman_ziff groups = {0};
    uint8_t *marks = hex_newman_ziff_empty_marks(board, player);
    bool ready = marks && hex_newman_ziff_init(&groups, board, marks);
    bool crossed = ready && hex_newman_ziff_cross(&groups, hex_random_stream(0, 0), deadline) > 0;
    hex_newman_ziff_free(&groups);
    free(marks);
    if (!ready) {
        return HEX_FAIL_MEMORY(err);
    }
    return crossed || hex_deadline_stopped(deadline)
               ? HEX_OK
               : HEX_FAIL(err, HEX_ERR_UNSUPPORTED,
                          "with these steps no chain joins %s, even on a full %s board",
                          hex_goal_faces_name(board, player).text, hex_size_name(board).text);
}

static hex_status read_options(const hex_board *board, const hex_sweep_options *given,
                               hex_sweep_options *own, hex_deadline *deadline, hex_error *err)
{
    HEX_TRY(hex_struct_read(own, sizeof *own, given, err));
    HEX_TRY(hex_resolve_threads(&own->threads, err));
    if (own->player < 0 || own->player >= hex_board_dimensions(board)) {
        return HEX_FAIL(err, HEX_ERR_ARGUMENT, "there is no player %lld on a %dD board",
                        own->player + 1LL, hex_board_dimensions(board));
    }
    if (hex_board_cells(board) > HEX_MAX_SWEEP_CELLS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "%s has %llu cells; a sweep takes at most %d",
                        hex_size_name(board).text, (unsigned long long)hex_board_cells(board),
                        HEX_MAX_SWEEP_CELLS);
    }
    if (own->fills > HEX_MAX_SWEEP_FILLS) {
        return HEX_FAIL(err, HEX_ERR_TOO_LARGE, "%llu fills; a sweep takes at most %llu",
                        (unsigned long long)own->fills, (unsigned long long)HEX_MAX_SWEEP_FILLS);
    }
    own->fills = own->fills ? own->fills : DEFAULT_FILLS;
    hex_deadline_start(deadline, 0, own->progress, own->context);
    return check_crossable(board, own->player, deadline, err);
}

hex_status hex_sweep_check(const hex_board *board, const hex_sweep_options *options, hex_error *err)
{
    hex_sweep_options own;
    hex_deadline deadline;
    return read_options(board, options, &own, &deadline, err);
}

/* Only a fill of a large board is given up half way. On others a batch that is taken is finished,
 * so the fills of a stopped sweep are the first so many. */
static void run_batches(sweep_job *job, hex_newman_ziff *groups)
{
    const hex_sweep_options *options = &job->options;
    uint64_t seed = hex_mix(options->seed) ^ hex_board_cells(job->board);
    while (!hex_deadline_stopped(&job->deadline)) {
        uint64_t first = atomic_fetch_add(&job->next_fill, job->batch);
        if (first >= options->fills) {
            return;
        }
        uint64_t end = first + job->batch < options->fills ? first + job->batch : options->fills;
        for (uint64_t fill = first; fill < end; fill++) {
            uint32_t stones =
                hex_newman_ziff_cross(groups, hex_random_stream(seed, fill), &job->deadline);
            if (stones == 0) {
                return;
            }
            for (uint32_t most = job->most_stones;
                 most < stones &&
                 !atomic_compare_exchange_weak(&job->most_stones, &most, stones);) {
            }
            atomic_fetch_add_explicit(&job->fills_by_stones[stones], 1, memory_order_relaxed);
        }
        hex_deadline_poll(&job->deadline, (double)end / (double)options->fills);
    }
}

static int useful_threads(const sweep_job *job)
{
    uint64_t batches = (job->options.fills + job->batch - 1) / job->batch;
    uint64_t fitting = WORKSPACE_BYTES / (5 * hex_board_cells(job->board));
    uint64_t most = batches < fitting ? batches : fitting;
    return most < (uint64_t)job->options.threads ? (int)most : job->options.threads;
}

static void run_thread(void *context, int thread)
{
    (void)thread;
    sweep_job *job = context;
    hex_newman_ziff groups;
    if (hex_newman_ziff_init(&groups, job->board, job->empty_marks)) {
        run_batches(job, &groups);
    } else {
        atomic_store(&job->out_of_memory, true);
        hex_deadline_cancel(&job->deadline);
    }
    hex_newman_ziff_free(&groups);
}

/* NULL without memory. */
static hex_sweep *gather(const sweep_job *job)
{
    uint32_t last = job->most_stones;
    size_t most = job->options.fills < last ? job->options.fills : last;
    hex_sweep *sweep = calloc(1, sizeof *sweep);
    hex_sweep_tally *tallies = calloc(most + 1, sizeof *tallies);
    if (!sweep || !tallies) {
        free(sweep);
        free(tallies);
        return NULL;
    }
    sweep->board = hex_board_retain(job->board);
    sweep->player = job->options.player;
    sweep->tallies = tallies;
    for (uint32_t stones = 1; stones <= last; stones++) {
        uint32_t fills = atomic_load_explicit(&job->fills_by_stones[stones], memory_order_relaxed);
        if (fills > 0) {
            tallies[sweep->tally_count++] = (hex_sweep_tally){stones, fills};
            sweep->fills += fills;
        }
    }
    return sweep;
}

hex_status hex_sweep_create(const hex_board *board, const hex_sweep_options *options,
                            hex_sweep **out, hex_error *err)
{
    *out = NULL;
    sweep_job job = {.board = board};
    HEX_TRY(read_options(board, options, &job.options, &job.deadline, err));
    uint64_t cells = hex_board_cells(board);
    uint8_t *empty_marks = hex_newman_ziff_empty_marks(board, job.options.player);
    job.batch = CELLS_IN_A_BATCH / cells + 1;
    job.empty_marks = empty_marks;
    job.fills_by_stones = calloc(cells + 1, sizeof *job.fills_by_stones);
    hex_status status = HEX_OK;
    if (empty_marks && job.fills_by_stones) {
        status = hex_threads_run(useful_threads(&job), run_thread, &job, &job.deadline, err);
        *out = status != HEX_OK || atomic_load(&job.out_of_memory) ? NULL : gather(&job);
    }
    free(empty_marks);
    free(job.fills_by_stones);
    return *out || status != HEX_OK ? status : HEX_FAIL_MEMORY(err);
}

void hex_sweep_free(hex_sweep *sweep)
{
    if (sweep) {
        hex_board_free(sweep->board);
        free(sweep->tallies);
        free(sweep);
    }
}

const hex_board *hex_sweep_board(const hex_sweep *sweep)
{
    return sweep->board;
}

uint64_t hex_sweep_fills(const hex_sweep *sweep)
{
    return sweep->fills;
}
