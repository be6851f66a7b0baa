/* The step of a breadth-first search, taken for many cells at once. */
#ifndef CORE_RULES_WAVE_H
#define CORE_RULES_WAVE_H

#include <ndhex/board.h>

/* A workspace for one thread, on a board that a game fits. */
typedef struct hex_wave hex_wave;

/* Whether the board has so many edges that a search should not visit them one by one. */
bool hex_wave_pays(const hex_board *board);

/* Borrows the board. NULL when memory runs out. */
hex_wave *hex_wave_create(const hex_board *board);
void hex_wave_free(hex_wave *wave);

void hex_wave_restart(hex_wave *wave);

/* Counts the neighbours of these cells that no call has given since the restart, and lends a list
 * of them until the next call. */
size_t hex_wave_advance(hex_wave *wave, const uint32_t *cells, size_t count, const uint32_t **out);

#endif
