/* ndhex-mpi: the same program, with the ranks of an MPI job sharing `fill`. MPI's default handler
 * ends the whole job when a call fails, so no result needs checking. */
#include "cli/fill/ranks.h"

#include <mpi.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <ndhex/limits.h>

#include "cli/run.h"

static int ranks_on_this_machine = 1;
static bool has_met_the_others;

int cli_rank(void)
{
    int rank = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    return rank;
}

int cli_rank_count(void)
{
    int count = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &count);
    return count;
}

int cli_rank_threads(void)
{
    /* OpenMP counts the cores that this rank is bound to, but other ranks may be bound there too.
     */
    long share = sysconf(_SC_NPROCESSORS_ONLN) / ranks_on_this_machine;
    if (getenv("OMP_NUM_THREADS") || share >= omp_get_max_threads() || share > HEX_MAX_THREADS) {
        return 0;
    }
    return share > 1 ? (int)share : 1;
}

int cli_ranks_lowest(int value)
{
    has_met_the_others = true;
    MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
    return value;
}

void cli_ranks_broadcast(void *data, size_t size, int from)
{
    MPI_Bcast(data, (int)size, MPI_BYTE, from, MPI_COMM_WORLD);
}

void cli_ranks_gather(const void *own, void *all, size_t size)
{
    MPI_Allgather(own, (int)size, MPI_BYTE, all, (int)size, MPI_BYTE, MPI_COMM_WORLD);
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
    bool leads = cli_rank() == 0;
    bool shared = argc > 1 && strcmp(argv[1], "fill") == 0;
    cli_exit status = CLI_EXIT_OK;
    if (leads ||
        (shared && freopen("/dev/null", "w", stdout) && freopen("/dev/null", "w", stderr))) {
        status = cli_run(argc, argv);
    }
    /* A rank that stopped before the first meeting says that it is not ready, or the rest would
     * wait for it for ever. */
    if (shared && !has_met_the_others) {
        cli_ranks_lowest(false);
    }
    MPI_Finalize();
    return leads ? (int)status : 0;
}
