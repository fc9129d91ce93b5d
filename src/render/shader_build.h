/* shader_build.h: compiles and links a program from its files, for shader.c. */
#pragma once

#include "render/shader.h"

#define SHADER_MOST_FILES 128 /* of one program; any more are not listed */

typedef struct {
    const char *paths[SHADER_MOST_FILES]; /* that were read or looked for, even on failure */
    int path_count;
} ShaderBuild;

/* Into a new program, to which the stages are left attached. The paths lie in `scratch`. */
bool shader_build(Arena *scratch, const ShaderDesc *desc, GLuint program, ShaderBuild *out,
                  Error *error);
