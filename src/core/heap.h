/* heap.h: the C library's own memory. Any library but GNU's is left to its own ways. */
#pragma once

/* Before any thread is started. Large blocks then go back to the system as they are freed, and all
 * threads share the rest, so that what a worker has freed is used again. */
void heap_prepare(void);

/* Gives the system back what has been freed. Loading frees much that would otherwise stay resident.
 */
void heap_trim(void);

/* From now on the heap shrinks whenever it can. That is slow for a program that draws in software,
 * whose driver fills and empties much of it for each frame. */
void heap_keep_lean(void);

/* Between these, middling blocks get fresh pages too, which cost nothing until they are written. */
void heap_begin_sparse(void);
void heap_end_sparse(void);
