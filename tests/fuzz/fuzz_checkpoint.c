/* A checkpoint is refused, or holds counts that can be written and read again. */
#include <stdlib.h>
#include <string.h>

#include <ndhex/fill.h>

enum { FILLS = 100000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static hex_fill *fill_of_the_seeds(void)
{
    hex_board_options shape = {sizeof shape, "lattice-facet", 3, .extents = {3, 3, 3}};
    hex_fill_options options = {sizeof options, .threads = 1, .seed = 1};
    hex_board *board = NULL;
    hex_fill *fill = NULL;
    if (hex_board_create(&shape, &board, NULL) != HEX_OK ||
        hex_fill_create(board, &options, &fill, NULL) != HEX_OK) {
        abort();
    }
    hex_board_free(board);
    return fill;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static hex_fill *fill;
    fill = fill ? fill : fill_of_the_seeds();
    hex_fill_counts counts = HEX_INIT(hex_fill_counts);
    hex_error err;
    if (hex_fill_checkpoint_read(fill, 0, FILLS, data, size, &counts, &err) != HEX_OK) {
        return 0;
    }
    hex_fill_counts again = HEX_INIT(hex_fill_counts);
    hex_bytes text = {0};
    if (counts.fills > FILLS ||
        hex_fill_checkpoint_write(fill, 0, FILLS, &counts, &text, &err) != HEX_OK ||
        hex_fill_checkpoint_read(fill, 0, FILLS, text.data, text.size, &again, &err) != HEX_OK ||
        memcmp(&counts, &again, sizeof counts) != 0) {
        abort();
    }
    hex_bytes_free(&text);
    return 0;
}
