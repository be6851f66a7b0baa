/* Measures a position of 2D Hex by playing it out many times. */
#ifndef CORE_SEARCH_EVALUATION_PLANAR_H
#define CORE_SEARCH_EVALUATION_PLANAR_H

#include "base/random.h"
#include "core/search/evaluation/features.h"
#include "core/search/evaluation/kernel.h"
#include "core/search/evaluation/network/inputs.h"

enum { HEX_PLANAR_SIDE = 64 };

/* A workspace for one thread. */
typedef struct hex_planar hex_planar;

/* True for 2D Hex in either mirror image, with sides up to HEX_PLANAR_SIDE. */
bool hex_planar_fits(const hex_board *board);

/* NULL when memory runs out. */
hex_planar *hex_planar_create(const hex_board *board, const hex_search_kernel *kernel);
void hex_planar_free(hex_planar *planar);

/* Lists every empty cell, and adds to the common inputs. */
void hex_planar_measure(hex_planar *planar, const hex_search_state *state, hex_random *random,
                        hex_features *features, hex_net_inputs *inputs);

/* The games of the last measurement. */
const hex_playouts *hex_planar_playouts(const hex_planar *planar);

#endif
