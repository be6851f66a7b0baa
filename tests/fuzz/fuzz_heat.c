/* Heat-map CSV files, on boards of several shapes. Whatever is read must be fit to draw. */
#include <stdlib.h>

#include <ndhex/overlay.h>

#include "tests/fuzz/target.h"

enum { MOST_CELLS = 9 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const hex_board_options shapes[] = {
        {sizeof shapes[0], .dimensions = 2, .extents = {3, 3}},
        {sizeof shapes[0], .dimensions = 2, .extents = {2, 1}},
        {sizeof shapes[0], .dimensions = 3, .extents = {2, 2, 2}},
    };
    for (size_t i = 0; i < sizeof shapes / sizeof shapes[0]; i++) {
        hex_board *board = NULL;
        hex_overlay *overlay = NULL;
        double values[MOST_CELLS];
        hex_name caption;
        hex_error err;
        if (hex_board_create(&shapes[i], &board, &err) == HEX_OK &&
            hex_heat_parse(board, data, size, values, &caption, &err) == HEX_OK &&
            hex_overlay_create(board, &overlay, &err) == HEX_OK &&
            hex_overlay_heat(overlay, values, caption.text, 0, 0, &err) == HEX_ERR_ARGUMENT) {
            abort();
        }
        hex_overlay_free(overlay);
        hex_board_free(board);
    }
    return 0;
}
