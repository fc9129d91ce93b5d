// this_pixel.glsl: the middle of the pixel that is being shaded.
#ifndef THIS_PIXEL_GLSL
#define THIS_PIXEL_GLSL

// A software renderer reads a uniform to find gl_FragCoord.y, so a pass whose target is as large as
// the view may ask to be handed that too.
#if defined(SOFTWARE) && defined(HANDED_PIXEL)
noperspective in vec2 handed_pixel;
#define this_pixel (floor(handed_pixel) + 0.5)
#else
#define this_pixel gl_FragCoord.xy
#endif

#endif
