/* uniforms.h: carries the values of plain uniforms from one program to another. */
#pragma once

#include "render/gpu.h"

/* Those that have the same name and type in both, and hold floats or one to four integers. Samplers
 * and blocks are left alone, as shaders give their bindings. */
void uniforms_copy(GLuint from, GLuint to);
