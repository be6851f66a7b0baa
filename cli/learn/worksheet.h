/* Puzzles as a page to print. */
#ifndef CLI_LEARN_WORKSHEET_H
#define CLI_LEARN_WORKSHEET_H

#include <ndhex/file.h>
#include <ndhex/learn.h>

/* HTML that needs no other file: the lessons from `first` up to `end`, and then on a page of its
 * own the answers. */
hex_status cli_worksheet(const hex_course *course, size_t first, size_t end, hex_bytes *out,
                         hex_error *err);

#endif
