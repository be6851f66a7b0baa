#include "cli/sweep/run.h"

#define FIELD(name) .offset = offsetof(cli_sweep_args, name)

static const cli_option options[] = {
    CLI_SIZES_OPTION(cli_sweep_args),
    {"fills", 'n', CLI_COUNT, FIELD(fills), .value = "N", .initial = "1000", .min = 2,
     .max = HEX_MAX_SWEEP_FILLS, .help = "fills of each board"},
    {"seed", 0, CLI_COUNT, FIELD(seed), .value = "N", .initial = "1",
     .help = "same seed, same result"},
    {"player", 0, CLI_INT, FIELD(player), .value = "N", .initial = "1", .min = 1,
     .max = HEX_MAX_PLAYERS, .help = "whose two faces the stones must join"},
    {"threads", 0, CLI_INT, FIELD(threads), .value = "N", .min = 1, .max = HEX_MAX_THREADS,
     .help = "threads to use: all cores, unless given"},
    {"density", 0, CLI_REAL, FIELD(density), .value = "P", .min = 0, .max = 1, .heading = "Curves",
     .help = "also report the crossing probability at this density"},
    {"from", 0, CLI_REAL, FIELD(from), .value = "P", .min = 0, .max = 1,
     .help = "the first density: where the curves leave 0, unless given"},
    {"to", 0, CLI_REAL, FIELD(to), .value = "P", .min = 0, .max = 1,
     .help = "the last density: where they reach 1, unless given"},
    {"points", 0, CLI_INT, FIELD(points), .value = "N", .initial = "101", .min = 2, .max = 10001,
     .help = "densities in the CSV and the JSON"},
    {"csv", 0, CLI_OUTPUT, FIELD(csv), .value = "FILE", .heading = "Files",
     .help = "write the curves as a table; - is standard output"},
    {"tex", 0, CLI_OUTPUT, FIELD(tex), .value = "FILE",
     .help = "write the table of sizes for LaTeX, with the booktabs package"},
    {"plot", 0, CLI_OUTPUT, FIELD(plot), .value = "FILE", .help = "plot them with error bands"},
    {"title", 0, CLI_TEXT, FIELD(title), .value = "TEXT",
     .help = "the plot's title; \"\" for none"},
    CLI_PLOT_OPTIONS(offsetof(cli_sweep_args, page), NULL),
    {0},
};

static const cli_example examples[] = {
    {"ndhex sweep --board gale --dim 3 --sizes 12,24,48 --fills 3000 --plot gale.png",
     "find the threshold of Gale's 3D board"},
    {"ndhex sweep --size 64x128 --fills 1e4 --density 0.5",
     "measure how often an oblong board is crossed the long way"},
    {"ndhex sweep --board custom --steps \"1,0 0,1\" --csv square.csv",
     "tabulate the curves of the plain square grid"},
    {0},
};

const cli_command cli_sweep_command = {
    .name = "sweep",
    .group = CLI_GROUP_THEOREM,
    .summary = "measure crossing against density, and the percolation threshold",
    .description =
        "Adds one player's stones in random order until they cross the board. The number that it "
        "takes gives the crossing probability at every density in one pass (Newman and Ziff).\n\n"
        "From boards of one shape in several sizes, it extrapolates to the threshold of an endless "
        "board. The error counts both the number of fills and the finite sizes. Three sizes or "
        "more, each about twice the last, work best.",
    .uses = CLI_USES_BOARD | CLI_USES_JSON,
    .options = options,
    .examples = examples,
    .args_size = sizeof(cli_sweep_args),
    .run = cli_sweep_run,
};
