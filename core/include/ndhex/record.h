/* Game records: a board, its rules, a tree of moves, and what people wrote about them. */
#ifndef NDHEX_RECORD_H
#define NDHEX_RECORD_H

#include <ndhex/file.h>
#include <ndhex/game.h>

HEX_BEGIN_DECLS

/* Every line of a record is a legal game. */
typedef struct hex_record hex_record;

typedef enum {
    HEX_RECORD_NATIVE,  /* Any board. Holds everything. */
    HEX_RECORD_SGF,     /* Classic Hex, as HexGui opens it. */
    HEX_RECORD_HEXWORLD /* Classic Hex, as a hexworld.org link. */
} hex_record_format;

/* Reads a native record, SGF, a Little Golem file, a hexworld.org or trmph link, a bare list of
 * moves, or a PNG that ndhex drew, told apart by content. A bare list names no board, so it takes
 * `board` and `rules`, or classic 11x11 for NULL; the other formats ignore them. Errors name the
 * line. */
hex_status hex_record_parse(const void *data, size_t size, const hex_board *board,
                            const hex_rules *rules, hex_record **out, hex_error *err);

/* A record whose only line is the game's history. */
hex_status hex_record_from_game(const hex_game *game, hex_record **out, hex_error *err);
void hex_record_free(hex_record *record);

/* What it was read from: "native", "sgf", "little-golem", "hexworld", "trmph", "moves" or "png". */
const char *hex_record_source(const hex_record *record);

/* Makes the game's history the main line, and shows its end. The game has the record's board and
 * rules. Names, comments and variations stay. Moves of the former main line become a variation if
 * the game went another way. If it took them back, they are dropped, unless they carry comments or
 * variations. On failure nothing changes. */
hex_status hex_record_follow(hex_record *record, const hex_game *game, hex_error *err);

#define HEX_RECORD_END SIZE_MAX

/* The position after `moves` moves of the main line. HEX_RECORD_END gives the position that the
 * record shows: the last, unless it points to an earlier one. */
hex_status hex_record_game(const hex_record *record, size_t moves, hex_game **out, hex_error *err);
size_t hex_record_move_count(const hex_record *record);

/* Makes the record show the position after `moves` moves, and keeps the later ones. */
hex_status hex_record_show(hex_record *record, size_t moves, hex_error *err);

/* Facts about the game. Keys are lower-case words such as "title", "date", "event", "result" and
 * "name1" for the first player's name. A value is NULL when absent, and valid until the record
 * changes. Setting NULL removes it. */
const char *hex_record_info(const hex_record *record, const char *key);
hex_status hex_record_set_info(hex_record *record, const char *key, const char *value,
                               hex_error *err);

/* What the reader left out of the source, as a phrase such as "clock times, 2 later games", or
 * NULL when it kept everything. */
const char *hex_record_unread(const hex_record *record);

/* Writes a record as text. `dropped`, which may be NULL, receives a phrase that lists what the
 * format could not hold, or "". A game that the format cannot hold at all is refused. */
hex_status hex_record_write(const hex_record *record, hex_record_format format, hex_bytes *out,
                            hex_name *dropped, hex_error *err);

/* Plays a list of moves as people type it: "b2 c3", "1. b2, 2. c3" or "2,2 3,3". A swap turns the
 * swap rule on. On failure the moves are taken back, and err names the bad one. */
hex_status hex_game_play_list(hex_game *game, const char *moves, hex_error *err);

/* Short cuts for a game without names or comments: its native record, and that record in a file. */
hex_status hex_game_write(const hex_game *game, hex_bytes *out, hex_error *err);
hex_status hex_game_save(const hex_game *game, const char *path, hex_error *err);

/* The position that a record file shows. */
hex_status hex_game_load(const char *path, hex_game **out, hex_error *err);

/* The keyword of the PNG text chunk (tEXt, zTXt or iTXt) that holds a native record. */
#define HEX_PNG_KEYWORD "ndhex"

HEX_END_DECLS

#endif
