/* How a hexworld.org link writes the moves that are not cells. */
#ifndef CORE_RECORDS_LINK_H
#define CORE_RECORDS_LINK_H

#include "core/records/formats.h"

#define HEXWORLD "hexworld.org"

static const struct {
    const char *code;
    hex_action_kind kind;
    int player;
} hexworld_codes[] = {
    {":s", HEX_MOVE_SWAP_PIECES, HEX_NO_PLAYER},
    {":S", HEX_MOVE_SWAP_SIDES, HEX_NO_PLAYER},
    {":p", HEX_MOVE_PASS, HEX_NO_PLAYER},
    {":rb", HEX_MOVE_RESIGN, 0},
    {":rw", HEX_MOVE_RESIGN, 1},
    {":fb", HEX_MOVE_FORFEIT, 0},
    {":fw", HEX_MOVE_FORFEIT, 1},
};

enum { HEXWORLD_CODES = sizeof hexworld_codes / sizeof hexworld_codes[0] };

hex_status hex_link_write(const hex_record *record, hex_buffer *out, hex_name *dropped,
                          hex_error *err);

#endif
