/* fences.h: marks in the stream of commands, of the one GL context.
 *
 * Mesa's software renderer has a fence for each run of commands. It may free one while the thread
 * that signalled it is still unlocking it, which corrupts the heap, and the more often the nearer
 * its threads keep to ours. Holding on to the latest fences prevents that. */
#pragma once

#include <glad/gl.h>

#include <stdbool.h>

/* Whether the latest are held. Any that are held are let go. */
void fences_hold(bool hold);

/* For wherever a run would end anyway, as at a change of target. If fences are held, it sends the
 * run off and holds its fence. */
void fences_end_run(void);

GLsync fence_create(void);

/* Waits until the GPU has reached it, and deletes it. */
void fence_wait(GLsync fence);
