#include "core/sort.h"

#include <stdlib.h>

static int compare_floats(const void *first, const void *second) {
    float a = *(const float *)first;
    float b = *(const float *)second;
    return (a > b) - (a < b);
}

void sort_floats(float *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare_floats);
}
