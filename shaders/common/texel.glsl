// texel.glsl: one texel, with no filter. A software renderer spends more on texelFetch, which may
// have another mip at each pixel, than on a tap of a texture that has no mips.
//
// The texture must be made with `nearest`, as the G-buffer is, or be bound to one of the units from
// NEAREST_UNIT on: see render/samplers.h. A point outside it gets the texel at its border.
#ifndef TEXEL_GLSL
#define TEXEL_GLSL

#include "common/view.glsl"

const int NEAREST_UNIT = 32;

// The point is in texels, so the first one's middle is at 0.5.
vec4 texel_at(sampler2D image, vec2 point) {
    return textureLod(image, point * (1.0 / vec2(textureSize(image, 0))), 0.0);
}

// Of an image that is as large as the view.
vec4 pixel_at(sampler2D image, vec2 point) {
    return textureLod(image, point * view.pixel, 0.0);
}

// One that is read whole, pixel by pixel, as the heaviest passes do. A software renderer finds an
// image's texel in fewer steps than a sampler's. See render/passes/whole_image.h.
#ifdef SOFTWARE
#define WHOLE_IMAGE(unit, format) layout(binding = unit, format) readonly uniform image2D
#define load_pixel(image, pixel) imageLoad(image, pixel)
#else
#define WHOLE_IMAGE(unit, format) layout(binding = unit) uniform sampler2D
#define load_pixel(image, pixel) texelFetch(image, pixel, 0)
#endif

#endif
