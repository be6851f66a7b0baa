/* Files of many games: SGF collections, native records one after another, a game or a link a line.
 * A file of one game is a collection too. */
#ifndef NDHEX_COLLECTION_H
#define NDHEX_COLLECTION_H

#include <ndhex/record.h>

HEX_BEGIN_DECLS

#define HEX_MAX_GAMES (1 << 22) /* In one file. */

/* The text of a file, and where each game lies in it. A game is read only when it is asked for. */
typedef struct hex_collection hex_collection;

/* Settles what a file's content leaves open. A reading that does not bear on a file is ignored. */
typedef enum {
    HEX_READ_AUTO,
    HEX_READ_ONE_GAME,    /* All the lines of a list are one game. */
    HEX_READ_GAME_A_LINE, /* Each line of a list is a game. */
    HEX_READ_SWAP_PIECES, /* What a swap means, where the file does not show it. */
    HEX_READ_SWAP_SIDES,
    HEX_READ_BLACK_FIRST, /* The colour of player 1, who joins the rows. */
    HEX_READ_WHITE_FIRST
} hex_reading;

/* "auto", "one-game" and so on, by hex_reading. NULL past the last. */
const char *hex_reading_name(size_t reading);

typedef struct {
    size_t struct_size;
    const hex_board *board; /* For lists of moves, which name none. Default: classic 11x11. */
    const hex_rules *rules; /* Likewise. */
    hex_reading reading;
} hex_collection_options;

/* Takes the bytes over, also on failure, so that a large file is held once. `options` may be NULL.
 * A collection has at least one game. */
hex_status hex_collection_create(hex_bytes *file, const hex_collection_options *options,
                                 hex_collection **out, hex_error *err);

/* The same from a copy of the data. */
hex_status hex_collection_parse(const void *data, size_t size,
                                const hex_collection_options *options, hex_collection **out,
                                hex_error *err);
void hex_collection_free(hex_collection *collection);

size_t hex_collection_count(const hex_collection *collection);

/* As hex_record_format_name, or "moves" for lists of moves. */
const char *hex_collection_format(const hex_collection *collection);

/* Reads game `index`, counted from 0. A bad game does not harm the others. Errors name the line of
 * the file. */
hex_status hex_collection_record(const hex_collection *collection, size_t index, hex_record **out,
                                 hex_error *err);

HEX_END_DECLS

#endif
