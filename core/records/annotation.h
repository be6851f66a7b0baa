/* Facts, comments, times, marks and foreign properties, for the readers and writers. */
#ifndef CORE_RECORDS_ANNOTATION_H
#define CORE_RECORDS_ANNOTATION_H

#include "core/records/tree.h"

/* A node's annotation, or an empty one. */
const hex_annotation *hex_annotation_of(const hex_record *record, hex_record_node node);

/* Add a line to a node's comment, or to its remarks. */
hex_status hex_record_append_comment(hex_record *record, hex_record_node node, const char *text,
                                     hex_error *err);
hex_status hex_record_append_remark(hex_record *record, hex_record_node node, const char *text,
                                    hex_error *err);

/* Adds one value of an SGF property. */
hex_status hex_record_add_property(hex_record *record, hex_record_node node, const char *name,
                                   const char *value, hex_error *err);

#endif
