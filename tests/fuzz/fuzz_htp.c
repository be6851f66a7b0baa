/* Feeds lines to an HTP session, and checks that every request gets exactly one reply. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/htp/session.h"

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

static void send_line(htp_session *session, char *line)
{
    htp_request request;
    /* Records have a target of their own, and a fuzzer must not open files. The analysis commands
     * read only a player, as genmove does, and would take nearly all the time. */
    if (!htp_request_parse(line, &request) || strcasecmp(request.name, "loadsgf") == 0 ||
        strncasecmp(request.name, "ndhex-", strlen("ndhex-")) == 0) {
        return;
    }
    char *reply = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&reply, &size);
    if (!out ||
        (!session->engine && hex_engine_create("random", NULL, &session->engine, NULL) != HEX_OK)) {
        abort();
    }
    htp_execute(session, &request, out);
    fclose(out);
    check_reply(reply, size, request.id);
    free(reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    htp_session session = {0};
    hex_board_options options = HEX_INIT(hex_board_options);
    hex_board *board = NULL;
    char *text = strndup((const char *)data, size);
    if (!text || hex_size_parse("3", 0, &options, NULL) != HEX_OK ||
        hex_board_create(&options, &board, NULL) != HEX_OK ||
        hex_game_create(board, NULL, &session.game, NULL) != HEX_OK) {
        abort();
    }
    hex_board_free(board);
    char *rest = NULL;
    char *line = strtok_r(text, "\n", &rest);
    for (int count = 0; line && count < MOST_LINES; count++, line = strtok_r(NULL, "\n", &rest)) {
        send_line(&session, line);
        const hex_board *now = hex_game_board(session.game);
        if (hex_board_cells(now) > MOST_CELLS || hex_board_step_count(now) > MOST_STEPS) {
            break;
        }
    }
    free(text);
    htp_session_free(&session);
    return 0;
}
