/* shader.h: programs from the files under shaders/.
 *
 * A line `#include "NAME"` is replaced by that file, named from the folder's root. Errors name the
 * file and the line in it. SOFTWARE is defined on a software renderer. */
#pragma once

#include "render/gpu.h"
#include "render/shader_reload.h"

typedef struct {
    const char *vertex; /* null for screen.vert */
    const char *fragment;
    const char *compute; /* in place of those two */
    const char *defines; /* whole lines, each with its newline, to follow #version; or null */
    bool plain;          /* defines PLAIN, which chooses the cheap way of `low` */
    bool occasional;     /* not every race draws with it: see shader_ready */
    const char *folder;  /* null for the game's own */
} ShaderDesc;

bool shader_load(GpuPool *pool, const ShaderDesc *desc, GLuint *out, Error *error);

/* A software renderer holds about a megabyte for each program, so an occasional one is built there
 * only when this is first called for it. Gives `name`, or logs why not and gives 0. */
GLuint shader_ready(GLuint name);

/* For the pool that holds the program. */
void shader_delete(GLuint name);
