/* Game records: a board, its rules, a tree of moves, and what people wrote about them. */
#ifndef NDHEX_RECORD_H
#define NDHEX_RECORD_H

#include <ndhex/file.h>
#include <ndhex/game.h>

HEX_BEGIN_DECLS

/* Every line of a record is a legal game. Moves that a file makes after the end of the game are
 * kept and counted, but reach a hex_game as set-up edits that leave the winner as it is. */
typedef struct hex_record hex_record;

typedef enum {
    HEX_RECORD_NATIVE,  /* Any board. Holds everything. */
    HEX_RECORD_SGF,     /* Classic Hex, as HexGui opens it. */
    HEX_RECORD_HEXWORLD /* Classic Hex, as a hexworld.org link. */
} hex_record_format;

/* "native", "sgf" and so on, by hex_record_format. NULL past the last. */
const char *hex_record_format_name(size_t format);

/* The format that a file's extension asks for. False when it names none. */
bool hex_record_format_of(const char *path, hex_record_format *out);

/* Reads a native record, SGF, a Little Golem file, a hexworld.org or trmph link, a bare list of
 * moves, or a PNG that ndhex drew, told apart by content. A bare list names no board, so it takes
 * `board` and `rules`, or classic 11x11 for NULL; the other formats ignore them. Errors name the
 * line. Of a file of many games it gives the first; collection.h gives the others. */
hex_status hex_record_parse(const void *data, size_t size, const hex_board *board,
                            const hex_rules *rules, hex_record **out, hex_error *err);

/* A record whose only line is the game's history. */
hex_status hex_record_from_game(const hex_game *game, hex_record **out, hex_error *err);
hex_status hex_record_copy(const hex_record *record, hex_record **out, hex_error *err);
void hex_record_free(hex_record *record);

/* What it was read from: "native", "sgf", "little-golem", "hexworld", "trmph", "moves" or "png". */
const char *hex_record_source(const hex_record *record);

/* Makes the game's history the main line, and shows its end. The game has the record's board and
 * rules. Names, comments and variations stay. Moves of the former main line become a variation if
 * the game went another way. If it took them back, they are dropped, unless they carry comments or
 * variations. On failure nothing changes. hex_record_add_line and hex_record_select drop none. */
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

/* Sets the fact "result" from the game, or removes it when nobody has won. It is written as in SGF:
 * "B+" when the first player has reached the goal, "W+Resign", "W+Forfeit", or "W+Time" for a
 * forfeit `on_time`. With three or more players, the winner's number stands for the letter. */
hex_status hex_record_set_result(hex_record *record, const hex_game *game, bool on_time,
                                 hex_error *err);

/* What the reader left out of the source, as a phrase such as "the games after the first", or NULL
 * when it kept everything. */
const char *hex_record_unread(const hex_record *record);

/* What a person should know about the reading, such as that play went on after the end. NULL past
 * the last. */
const char *hex_record_warning(const hex_record *record, size_t index);

/* The tree. Each node but the root holds one move or edit. A node's number is valid as long as the
 * record, and in its copies. */
typedef uint32_t hex_record_node;

/* The start of the game. As nobody's child or sibling, it also stands for "none". */
#define HEX_RECORD_ROOT 0

/* The first child continues the line, and its siblings are the variations. */
hex_record_node hex_record_child(const hex_record *record, hex_record_node node);
hex_record_node hex_record_sibling(const hex_record *record, hex_record_node node);
hex_record_node hex_record_parent(const hex_record *record, hex_record_node node);
hex_record_node hex_record_shown(const hex_record *record);

/* What hex_game_apply takes to get from the parent's position to this node's. */
hex_action hex_record_action(const hex_record *record, hex_record_node node);
hex_status hex_record_game_at(const hex_record *record, hex_record_node node, hex_game **out,
                              hex_error *err);

/* Adds the game's history, as a variation from where it leaves the lines that are there. `end`,
 * which may be NULL, receives its last node. The game has the record's board and rules. On failure
 * nothing changes. */
hex_status hex_record_add_line(hex_record *record, const hex_game *game, hex_record_node *end,
                               hex_error *err);

/* Makes the line through `node` the main line, and shows that node. Every move stays. */
void hex_record_select(hex_record *record, hex_record_node node);

/* The last node of a line. Line 0 is the main line. The variations count from 1, by where they
 * branch off, each followed by those within it. False when there is no such line. */
bool hex_record_variation(const hex_record *record, size_t number, hex_record_node *end);
size_t hex_record_variation_count(const hex_record *record);

/* NULL when there is none. The root's comment is on the whole game. Setting NULL removes it. */
const char *hex_record_comment(const hex_record *record, hex_record_node node);
hex_status hex_record_set_comment(hex_record *record, hex_record_node node, const char *text,
                                  hex_error *err);

/* In seconds, or NAN when unknown. */
typedef struct {
    double spent;
    double left; /* On the mover's clock, after the move. */
} hex_move_time;

hex_move_time hex_record_time(const hex_record *record, hex_record_node node);
hex_status hex_record_set_time(hex_record *record, hex_record_node node, hex_move_time time,
                               hex_error *err);

typedef enum {
    HEX_MARKUP_LABEL,
    HEX_MARKUP_DOT,
    HEX_MARKUP_CIRCLE,
    HEX_MARKUP_SQUARE,
    HEX_MARKUP_TRIANGLE,
    HEX_MARKUP_CROSS,
    HEX_MARKUP_ARROW,
    HEX_MARKUP_LINE
} hex_markup_kind;

/* A label or mark on the position at one node. */
typedef struct {
    hex_markup_kind kind;
    hex_cell cell;
    hex_cell to;      /* Of an arrow or a line. */
    const char *text; /* Of a label. */
} hex_markup;

/* A node's labels and marks, valid until the record changes. */
const hex_markup *hex_record_markup(const hex_record *record, hex_record_node node, size_t *count);
hex_status hex_record_add_markup(hex_record *record, hex_record_node node, hex_markup markup,
                                 hex_error *err);

/* True when `record` has the board and rules of `other`, and every line, comment, mark, time and
 * fact of it, so that it can replace it without loss. The facts that change in play may
 * differ: "result", "seats", "clock", "clocks", "score", "round" and "series". */
bool hex_record_includes(const hex_record *record, const hex_record *other);

/* Writes a record as text. `dropped`, which may be NULL, receives a phrase that lists what the
 * format could not hold, or "". A game that the format cannot hold at all is refused. */
hex_status hex_record_write(const hex_record *record, hex_record_format format, hex_bytes *out,
                            hex_name *dropped, hex_error *err);

/* The content of the file that a record was read from, with the record as it now stands in place of
 * its game. The format, the other games and the text around them stay; a lone list of moves becomes
 * a native record. HEX_ERR_UNSUPPORTED says that this kind of file, such as a picture or a link,
 * cannot take the game without loss. That does not depend on the moves, so ask before the first. */
hex_status hex_record_write_into(const hex_record *record, const void *file, size_t size,
                                 hex_bytes *out, hex_error *err);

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
