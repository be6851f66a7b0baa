/* Words that --help and the man page share. */
#ifndef CLI_HELP_CONTENT_H
#define CLI_HELP_CONTENT_H

#include "cli/command.h"

#define CLI_TAGLINE "play, check and draw Hex in any dimension"

#define CLI_POSITION_HELP                                                                         \
    "POSITION is a game file (a record, SGF, a list of moves, or a PNG that ndhex drew), a "      \
    "hexworld.org or trmph link, or - for standard input. Without one, give --size and --moves. " \
    "A cell is a column letter, a row number and one .number for each further axis, as in c2.4."

extern const char *const cli_group_titles[CLI_GROUPS];
extern const cli_example cli_first_steps[];

typedef struct {
    char text[1024];
} cli_paragraph;

cli_paragraph cli_option_synopsis(const cli_option *option); /* "-o, --output FILE" */
cli_paragraph cli_option_explanation(const cli_option *option);

#endif
