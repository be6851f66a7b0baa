/* ndhex-mpi: the same program, with the ranks of an MPI job sharing `fill` and `odds`. MPI's
 * default handler ends the whole job when a call fails, so no result needs checking. */
#include "cli/ranks/ranks.h"

#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/threads.h"
#include "cli/run.h"

static int ranks_on_this_machine = 1;
static bool has_met_the_others;

int cli_rank_threads(void)
{
    /* Other ranks may be bound to the same cores as this one. */
    long share = sysconf(_SC_NPROCESSORS_ONLN) / ranks_on_this_machine;
    if (getenv("OMP_NUM_THREADS") || share >= hex_cores()) {
        return 0;
    }
    return share > 1 ? (int)share : 1;
}

static int lowest(void *context, int value)
{
    (void)context;
    has_met_the_others = true;
    MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
    return value;
}

static void broadcast(void *context, void *data, size_t size, int from)
{
    (void)context;
    MPI_Bcast(data, (int)size, MPI_BYTE, from, MPI_COMM_WORLD);
}

static void gather(void *context, const void *own, void *all, size_t size)
{
    (void)context;
    MPI_Allgather(own, (int)size, MPI_BYTE, all, (int)size, MPI_BYTE, MPI_COMM_WORLD);
}

static hex_ranks ranks = {.lowest = lowest, .broadcast = broadcast, .gather = gather};

const hex_ranks *cli_ranks(void)
{
    return &ranks;
}

static int count_neighbours(void)
{
    MPI_Comm machine = MPI_COMM_NULL;
    int count = 1;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &count);
    MPI_Comm_free(&machine);
    return count;
}

int main(int argc, char **argv)
{
    int level = 0;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &level);
    ranks_on_this_machine = count_neighbours();
    MPI_Comm_rank(MPI_COMM_WORLD, &ranks.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks.count);
    bool leads = ranks.rank == 0;
    bool shared = argc > 1 && (strcmp(argv[1], "fill") == 0 || strcmp(argv[1], "odds") == 0);
    cli_exit status = CLI_EXIT_OK;
    if (leads ||
        (shared && freopen("/dev/null", "w", stdout) && freopen("/dev/null", "w", stderr))) {
        status = cli_run(argc, argv);
    }
    /* A rank that stopped before the first meeting says that it is not ready, or the rest would
     * wait for it for ever. */
    if (shared && !has_met_the_others) {
        lowest(NULL, false);
    }
    MPI_Finalize();
    return leads ? (int)status : 0;
}
