/* The chance of a draw as a product of chances that are not small.
 *
 * A population of boards that nobody crosses gets one more random stone at a time, and the estimate
 * is multiplied by the share that survives it. Boards are resampled by their weights, and mixed by
 * moves under which every uncrossed board with that many stones is equally likely. The mean of the
 * estimate is the true chance, however poorly the boards mix. */
#ifndef CORE_EXPERIMENTS_ODDS_SPLITTING_H
#define CORE_EXPERIMENTS_ODDS_SPLITTING_H

#include <ndhex/board.h>

#include "base/deadline.h"
#include "base/random.h"

/* One thread's workspace. */
typedef struct hex_splitting hex_splitting;

/* NULL without memory. */
hex_splitting *hex_splitting_create(const hex_board *board, int players);
void hex_splitting_free(hex_splitting *splitting);

/* The natural logarithm of one estimate: -INFINITY if the population died out, and NAN if the
 * deadline stopped it. After a finite one, `draw`, unless NULL, holds the owners of a drawn fill.
 */
double hex_splitting_run(hex_splitting *splitting, hex_random random, hex_deadline *deadline,
                         int8_t *draw);

#endif
