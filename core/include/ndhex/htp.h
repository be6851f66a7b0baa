/* The answering side of HTP, the Hex form of the Go Text Protocol: a line of text in, a reply out.
 * The manual's page on HTP lists the commands. `loadsgf` reads any file that the process can. */
#ifndef NDHEX_HTP_H
#define NDHEX_HTP_H

#include <ndhex/file.h>
#include <ndhex/seats.h>

HEX_BEGIN_DECLS

/* A position, its clocks and an engine. It belongs to one thread at a time. */
typedef struct hex_htp_server hex_htp_server;

typedef struct {
    size_t struct_size;
    hex_seat_limits limits;
    uint64_t seed;
    bool seeded; /* Else each server takes another seed. */

    /* Draws the board for `showboard`. Default: the game's native record. */
    hex_status (*show_board)(const hex_game *game, hex_bytes *out, hex_error *err);

    hex_progress_fn progress; /* Returning false ends a search, which answers with what it has. */
    void *context;
} hex_htp_server_options;

/* Starts from a copy of the game, whose swap rule says whether the engine may swap. `options` may
 * be NULL. */
hex_status hex_htp_server_create(const hex_game *game, const hex_htp_server_options *options,
                                 hex_htp_server **out, hex_error *err);
void hex_htp_server_free(hex_htp_server *server);

/* Carries out one line, and gives the whole reply: "=" or "?", the text and a blank line. A line
 * that is blank or a comment gets no bytes. It fails only when there is no memory for a reply. */
hex_status hex_htp_server_answer(hex_htp_server *server, const char *line, hex_bytes *reply,
                                 hex_error *err);

/* The reply to a line that the caller will not pass on, such as the start of one too long. */
hex_status hex_htp_refuse(const char *line, const char *reason, hex_bytes *reply, hex_error *err);

/* True once `quit` has been answered. */
bool hex_htp_server_has_quit(const hex_htp_server *server);

HEX_END_DECLS

#endif
