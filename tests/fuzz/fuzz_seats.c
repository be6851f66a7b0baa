/* Reads a list of seats, which a game record can also hold. Opens none of them. */
#include <stdlib.h>
#include <string.h>

#include "cli/seats/seats.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* An entry reads the same alone as it did in its list. */
static void check_entry(const cli_seat_spec *spec)
{
    cli_seat_list alone;
    if (cli_seats_parse(spec->text, NULL, &alone, NULL) != HEX_OK || alone.count != 1 ||
        alone.specs[0].kind != spec->kind || strcmp(alone.specs[0].label, spec->label) != 0) {
        abort();
    }
    cli_seats_free(&alone);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    cli_seat_list list = {0};
    if (text && cli_seats_parse(text, NULL, &list, NULL) == HEX_OK) {
        for (size_t i = 0; i < list.count; i++) {
            check_entry(&list.specs[i]);
        }
    }
    cli_seats_free(&list);
    free(text);
    return 0;
}
