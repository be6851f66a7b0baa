/* Reads the body of a request to `serve`. Whatever it says, its seats start no program. */
#include <ndhex/seats.h>
#include <stdlib.h>

#include "cli/serve/request.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    serve_request request;
    hex_bytes text = {0};
    hex_seats *seats = NULL;
    if (serve_request_parse((const char *)data, size, &request, NULL) == HEX_OK &&
        serve_request_seats(&request, &text, NULL) == HEX_OK &&
        hex_seats_parse(text.data, NULL, &seats, NULL) == HEX_OK) {
        if (hex_seats_count(seats) != request.seat_count) {
            abort();
        }
        for (int i = 0; i < request.seat_count; i++) {
            hex_seat_kind wanted = request.seats[i].level ? HEX_SEAT_ENGINE : HEX_SEAT_HUMAN;
            if (hex_seats_at(seats, i)->kind != wanted) {
                abort();
            }
        }
    }
    hex_seats_free(seats);
    hex_bytes_free(&text);
    return 0;
}
