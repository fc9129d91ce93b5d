#include "render/fences.h"

#include <stddef.h>

#define MOST_HELD 64 /* as many as Mesa may have waiting */

static struct {
    bool on;
    GLsync fences[MOST_HELD];
    int next;
} held;

void fences_hold(bool hold) {
    for (int i = 0; i < MOST_HELD; i++) {
        glDeleteSync(held.fences[i]);
        held.fences[i] = NULL;
    }
    held.on = hold;
}

/* Waiting on a fence lets go of Mesa's, so what is held is never waited on. */
void fences_end_run(void) {
    if (held.on) {
        glDeleteSync(held.fences[held.next]);
        held.fences[held.next] = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        held.next = (held.next + 1) % MOST_HELD;
    }
}

GLsync fence_create(void) {
    fences_end_run();
    return glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
}

/* Drivers differ in what they make of an endless timeout. */
void fence_wait(GLsync fence) {
    const GLuint64 second_ns = 1000000000;
    while (glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, second_ns) == GL_TIMEOUT_EXPIRED) {
    }
    glDeleteSync(fence);
}
