/* An outside program as a seat. The functions are those of computer.h. */
#ifndef CORE_PLAY_HTP_CLIENT_H
#define CORE_PLAY_HTP_CLIENT_H

#include "core/play/move_request.h"
#include "core/play/seats.h"

typedef struct hex_htp_client hex_htp_client;

/* The program starts with the first game. NULL when memory runs out. */
hex_htp_client *hex_htp_client_create(const hex_seat_entry *entry);
void hex_htp_client_free(hex_htp_client *client);

hex_status hex_htp_client_new_game(hex_htp_client *client, const hex_move_request *request,
                                   uint64_t seed, hex_error *warning, hex_error *err);
hex_status hex_htp_client_choose(hex_htp_client *client, const hex_move_request *request,
                                 hex_move_reply *out, hex_error *err);

#endif
