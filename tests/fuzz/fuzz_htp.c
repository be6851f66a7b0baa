/* Feeds lines to an HTP server, and checks that every request gets exactly one reply. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "core/play/htp_server/call.h"
#include "core/play/htp_server/request.h"

enum { MOST_CELLS = 40, MOST_STEPS = 50, MOST_LINES = 40 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_reply(const char *reply, size_t size, const char *id)
{
    size_t digits = strlen(id);
    if (size < digits + 4 || !strchr("=?", reply[0]) || strncmp(reply + 1, id, digits) != 0 ||
        strstr(reply, "\n\n") != reply + size - 2) {
        abort();
    }
}

/* Records have a target of their own, and a fuzzer must not open files. The analysis commands read
 * only a player, as genmove does, and would take nearly all the time. */
static bool is_skipped(const char *name)
{
    return hex_same_word(name, "loadsgf") || hex_starts_with(name, "ndhex-") ||
           hex_starts_with(name, "vc-") || hex_starts_with(name, "dfpn-");
}

static void send_line(hex_htp_server *server, const char *line)
{
    hex_htp_request request;
    hex_bytes reply = {0};
    if (hex_htp_request_parse(line, &request, NULL) != HEX_OK) {
        abort();
    }
    if (request.name && !is_skipped(request.name)) {
        if (hex_htp_server_answer(server, line, &reply, NULL) != HEX_OK) {
            abort();
        }
        check_reply(reply.data, reply.size, request.id);
    }
    hex_bytes_free(&reply);
    hex_htp_request_free(&request);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    hex_board_options options = HEX_INIT(hex_board_options);
    hex_board *board = NULL;
    hex_game *game = NULL;
    hex_htp_server *server = NULL;
    hex_htp_server_options seeded = {.struct_size = sizeof seeded, .seeded = true};
    char *text = strndup((const char *)data, size);
    if (!text || hex_size_parse("3", 0, &options, NULL) != HEX_OK ||
        hex_board_create(&options, &board, NULL) != HEX_OK ||
        hex_game_create(board, NULL, &game, NULL) != HEX_OK ||
        hex_htp_server_create(game, &seeded, &server, NULL) != HEX_OK) {
        abort();
    }
    hex_board_free(board);
    hex_game_free(game);
    server->seat.word = "random";
    char *rest = NULL;
    char *line = strtok_r(text, "\n", &rest);
    for (int count = 0; line && count < MOST_LINES; count++, line = strtok_r(NULL, "\n", &rest)) {
        send_line(server, line);
        const hex_board *now = hex_game_board(server->game);
        if (hex_board_cells(now) > MOST_CELLS || hex_board_step_count(now) > MOST_STEPS) {
            break;
        }
    }
    free(text);
    hex_htp_server_free(server);
    return 0;
}
