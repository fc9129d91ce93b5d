/* heap.h: the C library's own memory. */
#pragma once

/* Gives the system back what has been freed. Loading frees much that would otherwise stay resident.
 */
void heap_trim(void);
