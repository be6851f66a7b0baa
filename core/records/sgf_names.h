/* The SGF properties that ndhex knows. */
#ifndef CORE_RECORDS_SGF_NAMES_H
#define CORE_RECORDS_SGF_NAMES_H

#include <ndhex/notation.h>

/* Private properties, for what SGF has no word for. */
#define SGF_TURNS "NDTURNS"
#define SGF_GOAL "NDGOAL"
#define SGF_SWAP "NDSWAP"
#define SGF_FACT "NDINFO"
#define SGF_SPENT "NDTIME"
#define SGF_REMARK "NDREMARK"

/* From a property to the key of a record's fact, and back. NULL when there is none. */
const char *hex_sgf_fact_key(const char *property);
const char *hex_sgf_fact_property(const char *key);

/* By hex_markup_kind. NULL past the last. */
const char *hex_sgf_markup_property(size_t kind);

/* True for the name of a property that sets neither the position, the rules nor the file's form, so
 * that a record can carry it along unread. */
bool hex_sgf_can_carry(const char *property);

/* The encoding that an SGF file names, found in its raw bytes; else "". */
hex_name hex_sgf_encoding(const char *data, size_t size);

#endif
