/* Small square matrices. GSL's decompositions allocate, and abort when that fails. */
#ifndef CORE_EXPERIMENTS_WALK_MATRIX_H
#define CORE_EXPERIMENTS_WALK_MATRIX_H

#include <stdbool.h>

#include <ndhex/limits.h>

typedef struct {
    int size;
    double rows[HEX_MAX_DIMENSIONS][HEX_MAX_DIMENSIONS];
} hex_matrix;

hex_matrix hex_matrix_identity(int size);

/* False when the matrix is singular, or nearly. */
bool hex_matrix_invert(hex_matrix matrix, hex_matrix *inverse);

void hex_matrix_apply(const hex_matrix *matrix, const double *vector, double *product);

#endif
