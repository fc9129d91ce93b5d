/* heap.h: the C library's own memory. */
#pragma once

/* Gives the system back what has been freed. Loading frees much that would otherwise stay resident.
 */
void heap_trim(void);

/* From now on each large block goes back to the system as it is freed. That is slow for a program
 * that draws in software, whose driver takes such blocks for each frame. */
void heap_keep_lean(void);
