#include "core/experiments/walk/matrix.h"

#include <math.h>

/* As a share of the largest pivot. */
#define SMALLEST_PIVOT 1e-7

hex_matrix hex_matrix_identity(int size)
{
    hex_matrix identity = {.size = size};
    for (int i = 0; i < size; i++) {
        identity.rows[i][i] = 1;
    }
    return identity;
}

/* Brings row `from` to place `to`, divides it by the pivot, and clears that column elsewhere. */
static void eliminate(hex_matrix *matrix, int from, int to, const double *column)
{
    for (int j = 0; j < matrix->size; j++) {
        double scaled = matrix->rows[from][j] / column[from];
        for (int i = 0; i < matrix->size; i++) {
            matrix->rows[i][j] -= column[i] * scaled;
        }
        matrix->rows[from][j] = matrix->rows[to][j];
        matrix->rows[to][j] = scaled;
    }
}

bool hex_matrix_invert(hex_matrix matrix, hex_matrix *inverse)
{
    *inverse = hex_matrix_identity(matrix.size);
    double smallest = INFINITY;
    double largest = 0;
    for (int j = 0; j < matrix.size; j++) {
        double column[HEX_MAX_DIMENSIONS] = {0};
        int pivot = j;
        for (int i = 0; i < matrix.size; i++) {
            column[i] = matrix.rows[i][j];
            pivot = i > j && fabs(column[i]) > fabs(column[pivot]) ? i : pivot;
        }
        smallest = fmin(smallest, fabs(column[pivot]));
        largest = fmax(largest, fabs(column[pivot]));
        if (smallest <= SMALLEST_PIVOT * largest) {
            return false;
        }
        eliminate(&matrix, pivot, j, column);
        eliminate(inverse, pivot, j, column);
    }
    return true;
}

void hex_matrix_apply(const hex_matrix *matrix, const double *vector, double *product)
{
    for (int i = 0; i < matrix->size; i++) {
        product[i] = 0;
        for (int j = 0; j < matrix->size; j++) {
            product[i] += matrix->rows[i][j] * vector[j];
        }
    }
}
