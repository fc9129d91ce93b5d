/* strict_driver.h: makes Mesa's software renderer pass for a graphics card, and forgive as little.
 *
 * Its textures start full of NaN. At each draw it looks for what OpenGL leaves undefined and Mesa
 * lets pass, and sends a debug message for each fault, which RenderStats counts:
 *
 * - a sampler with no texture, or with one that compares depths when it should not, or the reverse
 * - a texture that is read while attached, or after a compute shader wrote it, with no barrier
 * - a block with no buffer, or too short a one
 * - a texture that is drawn into with no output of the shader for it
 * - more samplers or blocks in a stage than OpenGL 4.5 promises
 * - a value for a uniform that the shader does not use, which is an error on some cards */
#pragma once

#include "render/renderer.h"

/* For RendererDesc's `gl_loader`. */
GlFunction strict_gl_function(const char *name);
