/* Checks random fills of two 3x3x3 boards, and prints a drawn fill of the one that has them. */
#include <inttypes.h>
#include <stdio.h>

#include <ndhex/fill.h>
#include <ndhex/record.h>

enum { FILLS = 100000 };

static hex_status print_fill(const hex_fill *fill, uint64_t index, hex_error *err)
{
    hex_game *game = NULL;
    hex_bytes record = {0};
    hex_status status = hex_fill_replay(fill, index, &game, err);
    if (status == HEX_OK) {
        status = hex_game_write(game, &record, err);
    }
    if (status == HEX_OK) {
        printf("Fill %" PRIu64 " is the first:\n%s", index, record.data);
    }
    hex_bytes_free(&record);
    hex_game_free(game);
    return status;
}

static hex_status check(const char *kind, hex_error *err)
{
    hex_board_options shape = {sizeof shape, kind, .dimensions = 3, .extents = {3, 3, 3}};
    hex_fill_options options = {sizeof options, .seed = 1};
    hex_fill_counts counts = HEX_INIT(hex_fill_counts);
    hex_board *board = NULL;
    hex_fill *fill = NULL;
    hex_status status = hex_board_create(&shape, &board, err);
    if (status == HEX_OK) {
        status = hex_fill_create(board, &options, &fill, err);
    }
    if (status == HEX_OK) {
        status = hex_fill_run(fill, 0, FILLS, NULL, NULL, &counts, err);
    }
    if (status == HEX_OK) {
        printf("%s: %" PRIu64 " draws in %" PRIu64 " fills\n", kind, counts.winner_counts[0],
               counts.fills);
        if (counts.first_draw != HEX_NO_FILL) {
            status = print_fill(fill, counts.first_draw, err);
        }
    }
    hex_fill_free(fill);
    hex_board_free(board);
    return status;
}

int main(void)
{
    hex_error err;
    if (check("lattice", &err) != HEX_OK || check("lattice-facet", &err) != HEX_OK) {
        fprintf(stderr, "%s\n", err.message);
        return 1;
    }
    return 0;
}
