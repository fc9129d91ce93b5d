/* sort.h: puts numbers in order. */
#pragma once

/* From the least up. */
void sort_floats(float *values, int count);
