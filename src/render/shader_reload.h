/* shader_reload.h: the part of shader.h that needs no OpenGL to call. */
#pragma once

#include "core/error.h"

/* Builds again each program whose files have changed since the last call. A program keeps its name
 * and its uniforms, and one that fails stays as it was. `saved` is set to the name of one such
 * file, or to null. A failure is told once. */
bool shaders_reload(const char **saved, Error *error);
