/* Short ways to read, write and describe records. */
#ifndef TESTS_SUPPORT_RECORDS_H
#define TESTS_SUPPORT_RECORDS_H

#include <ndhex/record.h>

#include "tests/support/check.h"

hex_record *read_record(const char *text);

/* `position` lists the size, each player's stones and the state: "3x3 | a1 b2 | c3 | 2 to move". */
void assert_reads_as(const char *text, const char *position);
void assert_shows(const hex_record *record, const char *position);
void assert_unreadable(const char *text, const char *cause);
void assert_warns(const char *text, const char *warning); /* NULL for none. */
void assert_written(const hex_record *record, hex_record_format format, const char *text,
                    const char *dropped);

#endif
