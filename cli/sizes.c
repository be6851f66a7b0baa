#include "cli/sizes.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <ndhex/notation.h>

#include "base/text.h"
#include "cli/message.h"
#include "cli/position.h"

static cli_exit add_board(const cli_call *call, const char *size, cli_sizes *sizes)
{
    if (sizes->count == CLI_MAX_SIZES) {
        return CLI_USAGE(call, "--sizes takes at most %d sizes", CLI_MAX_SIZES);
    }
    cli_call sized = *call;
    sized.shared.size = size;
    hex_board *board = NULL;
    cli_exit status = cli_open_board(&sized, &board);
    if (status != CLI_EXIT_OK) {
        return status;
    }
    sizes->boards[sizes->count++] = board;
    if (hex_board_dimensions(board) != hex_board_dimensions(sizes->boards[0])) {
        return CLI_USAGE(call, "--sizes mixes dimensions: %s and %s",
                         hex_size_name(sizes->boards[0]).text, hex_size_name(board).text);
    }
    for (size_t i = 0; i + 1 < sizes->count; i++) {
        if (hex_board_equal(sizes->boards[i], board)) {
            return CLI_USAGE(call, "--sizes has %s twice", hex_size_name(board).text);
        }
    }
    return CLI_EXIT_OK;
}

/* "2..8" or "2-8". */
static bool read_range(const char *text, uint64_t *from, uint64_t *to)
{
    if (!hex_read_number(&text, from) || (*text != '-' && strncmp(text, "..", 2) != 0)) {
        return false;
    }
    text += *text == '-' ? 1 : 2;
    return hex_read_number(&text, to) && *text == '\0' && *from <= *to;
}

static cli_exit add_boards(const cli_call *call, const char *list, cli_sizes *sizes)
{
    cli_exit status = CLI_EXIT_OK;
    for (hex_list_item item; status == CLI_EXIT_OK && hex_list_next(&list, &item);) {
        uint64_t side = 0;
        uint64_t last = 0;
        if (!read_range(item.text, &side, &last)) {
            status = add_board(call, item.text, sizes);
            continue;
        }
        for (; status == CLI_EXIT_OK && side <= last; side++) {
            snprintf(item.text, sizeof item.text, "%" PRIu64, side);
            status = add_board(call, item.text, sizes);
        }
    }
    if (status == CLI_EXIT_OK && sizes->count == 0) {
        return CLI_USAGE(call, "--sizes needs at least one size, as in 16,32,64");
    }
    return status;
}

cli_exit cli_open_sizes(const cli_call *call, const char *list, const char *const *usual,
                        cli_sizes *out)
{
    *out = (cli_sizes){0};
    if (list) {
        return call->shared.size ? CLI_USAGE(call, "give --size or --sizes, not both")
                                 : add_boards(call, list, out);
    }
    cli_exit status = add_board(call, call->shared.size, out);
    if (status != CLI_EXIT_OK || call->shared.size || !usual) {
        return status;
    }
    for (int axes = 2; axes < hex_board_dimensions(out->boards[0]) && usual[1]; axes++) {
        usual++;
    }
    cli_sizes_free(out);
    return add_boards(call, *usual, out);
}

void cli_sizes_free(cli_sizes *sizes)
{
    while (sizes->count > 0) {
        hex_board_free(sizes->boards[--sizes->count]);
    }
}

static bool read_weight(const char *text, double *weight)
{
    double divisor = 1;
    if (!hex_read_real(&text, weight) || (*text == '/' && !hex_parse_real(text + 1, &divisor))) {
        return false;
    }
    *weight /= divisor;
    return (*text == '\0' || *text == '/') && isfinite(*weight) && *weight >= 0;
}

cli_exit cli_read_weights(const cli_call *call, const char *text, int players, double *weights)
{
    if (!text) {
        return CLI_EXIT_OK;
    }
    int count = 0;
    bool some = false;
    hex_list_item item;
    for (const char *rest = text; hex_list_next(&rest, &item); count++) {
        double weight = 0;
        if (!read_weight(item.text, &weight)) {
            return CLI_USAGE(call,
                             "--weights takes a number, 0 or more, for each player, as in "
                             "0.2,0.3,0.5; not '%s'",
                             text);
        }
        weights[count % HEX_MAX_PLAYERS] = weight;
        some |= weight > 0;
    }
    if (count != players) {
        return CLI_USAGE(call, "--weights has %d number%s, but there are %d players", count,
                         hex_plural((uint64_t)count), players);
    }
    return some ? CLI_EXIT_OK : CLI_USAGE(call, "--weights are all 0; somebody must get the cells");
}
