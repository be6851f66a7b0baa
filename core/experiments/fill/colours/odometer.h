/* Every colouring in order, as bit planes: cell c of fill i takes digit c of i. */
#ifndef CORE_EXPERIMENTS_FILL_COLOURS_ODOMETER_H
#define CORE_EXPERIMENTS_FILL_COLOURS_ODOMETER_H

#include <stddef.h>
#include <stdint.h>

enum {
    HEX_ODOMETER_CELLS = 63,
    HEX_ODOMETER_FAST = 6,    /* Only the first cells can change colour twice within a word. */
    HEX_ODOMETER_PATTERN = 32 /* Words for two periods of such a cell, and a vector. */
};

typedef struct {
    uint64_t base;
    uint64_t run[HEX_ODOMETER_CELLS]; /* For how many fills each cell keeps a colour. */
    uint64_t zeros[HEX_ODOMETER_FAST][HEX_ODOMETER_PATTERN]; /* The fills whose digit is 0. */
} hex_odometer;

/* Returns players^cells, or 0 when that is above HEX_MAX_FILLS. */
uint64_t hex_odometer_start(hex_odometer *odometer, int players, uint64_t cells);

/* Bit i of stones[p], which has `words` words: the cell is player p's in fill first + i. */
void hex_odometer_generate(const hex_odometer *odometer, uint64_t first, size_t cell, size_t words,
                           uint64_t *stones);

#endif
