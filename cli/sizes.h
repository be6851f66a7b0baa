/* The boards and weights that the experiments take. Each function prints its own errors. */
#ifndef CLI_SIZES_H
#define CLI_SIZES_H

#include <ndhex/board.h>

#include "cli/command.h"

enum { CLI_MAX_SIZES = 32 };

/* Boards of one kind and dimension. */
typedef struct {
    hex_board *boards[CLI_MAX_SIZES];
    size_t count;
} cli_sizes;

/* The boards of --sizes, whose text is `list`, or the one of --size. Without either it takes
 * usual[dimensions - 2], of which the last serves all higher dimensions; or the usual board if
 * `usual` is NULL. `usual` ends in NULL. cli_sizes_free is due either way. */
cli_exit cli_open_sizes(const cli_call *call, const char *list, const char *const *usual,
                        cli_sizes *out);
void cli_sizes_free(cli_sizes *sizes);

/* --weights, as in "0.2,0.3,0.5", "2:3:5" or "1/3, 2/3". `text` may be NULL. */
cli_exit cli_read_weights(const cli_call *call, const char *text, int players, double *weights);

#define CLI_SIZES_OPTION(args_type)                                                       \
    {                                                                                     \
        "sizes", 0, CLI_TEXT, offsetof(args_type, sizes),                                 \
            .value = "N,N,...",                                                           \
            .help = "several boards: sides, sizes such as 16x32, or a range such as 2..8" \
    }

#endif
