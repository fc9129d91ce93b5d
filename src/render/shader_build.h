/* shader_build.h: compiles and links a program from its files, for shader.c. */
#pragma once

#include "render/shader.h"

#define SHADER_MOST_FILES 128 /* of one program; any more are not listed */

typedef struct {
    GLuint program;                       /* 0 on failure; its stages are still attached */
    const char *paths[SHADER_MOST_FILES]; /* that were read or looked for, even on failure */
    int path_count;
} ShaderBuild;

/* The paths lie in `scratch`. */
bool shader_build(Arena *scratch, const ShaderDesc *desc, ShaderBuild *out, Error *error);
