/* What the files that read and write SGF share. */
#ifndef CORE_RECORDS_SGF_H
#define CORE_RECORDS_SGF_H

#include "core/records/formats.h"
#include "core/records/sgf_lexer.h"
#include "core/records/sgf_names.h"

typedef struct {
    hex_sgf_lexer lexer;
    hex_builder *builder;
    hex_reading reading;
    bool own;         /* Written by ndhex, so its words mean what they say. */
    bool old_hexgui;  /* Version 0.9 or earlier, which wrote swap-pieces for swap-sides. */
    bool white_first; /* W is player 1 throughout, as in Morat's files. */
    bool letter_rows; /* Cells may be two letters, as in Go. */
    bool past_main_line;
    size_t cells_in_ranges;
} hex_sgf_reader;

/* The tag of the first move in the text, or NULL. */
const char *hex_sgf_first_move(const char *text);
bool hex_sgf_is_little_golem(const char *text);

/* Checks that the game is Hex, learns the dialect, and starts the builder. The lexer stands at the
 * root node, and is left at the fault after a failure. */
hex_status hex_sgf_start(hex_sgf_reader *reader, hex_error *err);

/* Reads "c3", or "cc" where the dialect has it. */
hex_status hex_sgf_cell(const hex_sgf_reader *reader, const char *word, hex_cell *out,
                        hex_error *err);

/* A box of cells, as in "a1:c3", or one cell. hex_sgf_range_next is false after the last. */
typedef struct {
    int low[2];
    int high[2];
    int at[2];
} hex_sgf_range;

hex_status hex_sgf_range_read(hex_sgf_reader *reader, hex_sgf_range *out, hex_error *err);
bool hex_sgf_range_next(hex_sgf_range *range, const hex_board *board, hex_cell *out);

/* Gives the builder's node the lexer's value, unless that is a move or set-up. `tag` is that of the
 * node's move, 'B' or 'W', if any. */
hex_status hex_sgf_annotate(hex_sgf_reader *reader, char tag, hex_error *err);

hex_status hex_sgf_read(hex_game_text *game, hex_builder *builder, hex_error *err);
hex_status hex_sgf_write(const hex_record *record, hex_buffer *out, hex_name *dropped,
                         hex_error *err);

#endif
