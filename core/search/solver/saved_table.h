/* The nodes that took the most work, as the checkpoint of a call holds them. A call may search from
 * several positions, each with a table of its own. It belongs to the thread that made the call. */
#ifndef CORE_SEARCH_SOLVER_SAVED_TABLE_H
#define CORE_SEARCH_SOLVER_SAVED_TABLE_H

#include <ndhex/file.h>

#include "core/search/solver/table.h"

typedef struct hex_saved_table hex_saved_table;

/* Borrows the game. NULL when memory runs out. */
hex_saved_table *hex_saved_table_create(const hex_game *game);
void hex_saved_table_free(hex_saved_table *saved);

size_t hex_saved_table_count(const hex_saved_table *saved);

/* Puts the nodes of this position in the table. Until it is detached, each save takes them from
 * there afresh, while other threads may go on searching. */
void hex_saved_table_attach(hex_saved_table *saved, const hex_reduced_graph *reduced,
                            hex_table *table);
void hex_saved_table_detach(hex_saved_table *saved);

/* For a hex_checkpoint_file whose context is a hex_saved_table. */
hex_status hex_saved_table_write(void *saved, hex_bytes *out, hex_error *err);
hex_status hex_saved_table_read(void *saved, const hex_bytes *text, hex_error *err);

#endif
