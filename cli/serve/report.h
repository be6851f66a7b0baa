/* The events that differ from link to link; page/events.d.ts lists their fields. */
#ifndef CLI_SERVE_REPORT_H
#define CLI_SERVE_REPORT_H

#include "cli/serve/table.h"

/* "welcome": what a page needs once, such as the colours and, for the host, the presets. */
hex_status serve_write_welcome(hex_buffer *out, int link, hex_error *err);

/* "invitations", for the host: the other links, each with its QR code. */
hex_status serve_write_invitations(hex_buffer *out, const serve_table *table, hex_error *err);

/* "table": the seats, the clocks and the offers. A page draws the game when this comes. */
hex_status serve_write_table(hex_buffer *out, const serve_table *table, int link, hex_error *err);

#endif
