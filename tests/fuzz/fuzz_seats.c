/* Reads a list of seats or a clock, which a game record can also hold. Opens no seat. */
#include <stdlib.h>
#include <string.h>

#include "core/play/clock.h"
#include "core/play/seats.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_reads_as(const char *text, const hex_seat *seat)
{
    hex_seats *alone = NULL;
    if (strlen(text) >= HEX_MAX_SEAT_TEXT) {
        return;
    }
    if (hex_seats_parse(text, NULL, &alone, NULL) != HEX_OK || hex_seats_count(alone) != 1) {
        abort();
    }
    const hex_seat *again = hex_seats_at(alone, 0);
    if (strcmp(again->word, seat->word) != 0 || again->limits.seconds != seat->limits.seconds ||
        (text == seat->text && strcmp(again->label, seat->label) != 0)) {
        abort();
    }
    hex_seats_free(alone);
}

/* An entry reads the same alone as it did in its list, and as a record notes it. */
static void check_entry(const hex_seat *seat)
{
    hex_buffer noted = {0};
    hex_seat_write(&noted, seat);
    check_reads_as(seat->text, seat);
    check_reads_as(noted.data, seat);
    hex_buffer_free(&noted);
}

static void check_clock(const char *text)
{
    hex_time_control control;
    hex_time_control again;
    if (hex_time_control_parse(text, &control, NULL) == HEX_OK && control.main_time > 0 &&
        (hex_time_control_parse(hex_time_control_name(control).text, &again, NULL) != HEX_OK ||
         again.main_time != control.main_time || again.increment != control.increment)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    hex_seats *seats = NULL;
    if (text && hex_seats_parse(text, NULL, &seats, NULL) == HEX_OK) {
        for (int index = 0; index < hex_seats_count(seats); index++) {
            check_entry(hex_seats_at(seats, index));
        }
    } else if (text) {
        check_clock(text);
    }
    hex_seats_free(seats);
    free(text);
    return 0;
}
