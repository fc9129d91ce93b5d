#include "ai/line/band_system.h"

#include "core/maths.h"

#include <string.h>

BandSystem band_system_create(Arena *arena, int most_count) {
    return (BandSystem){.rows = arena_alloc(arena, (size_t)most_count, sizeof(double[BAND_WIDTH])),
                        .values = ARENA_ARRAY(arena, double, most_count)};
}

void band_system_clear(BandSystem *system, int count) {
    system->count = count;
    memset(system->rows, 0, (size_t)count * sizeof *system->rows);
    memset(system->values, 0, (size_t)count * sizeof *system->values);
}

/* Gaussian elimination, which such a matrix lets go without pivoting. */
void band_system_solve(BandSystem *system) {
    double *values = system->values;
    for (int i = 0; i < system->count; i++) {
        const double *row = system->rows[i];
        int width = int_min(BAND_WIDTH, system->count - i);
        double inverse = 1 / row[0];
        for (int j = 1; j < width; j++) {
            double share = row[j] * inverse;
            for (int k = j; k < width; k++) {
                system->rows[i + j][k - j] -= share * row[k];
            }
            values[i + j] -= share * values[i];
        }
    }
    for (int i = system->count - 1; i >= 0; i--) {
        int width = int_min(BAND_WIDTH, system->count - i);
        for (int j = 1; j < width; j++) {
            values[i] -= system->rows[i][j] * values[i + j];
        }
        values[i] /= system->rows[i][0];
    }
}
