/* quality.h: the choices of picture that both the settings and the renderer know. */
#pragma once

typedef enum {
    QUALITY_LOW,
    QUALITY_MEDIUM,
    QUALITY_HIGH,
    QUALITY_ULTRA,
    QUALITY_COUNT
} RenderQuality;

typedef enum {
    ANTIALIAS_FXAA,
    ANTIALIAS_TAA,
    ANTIALIAS_OFF,
    ANTIALIAS_AUTO, /* TAA, but at low quality only a slight softening */
    ANTIALIAS_COUNT
} RenderAntialias;

/* In the order of the enums, and ending with a null, as Field's `choices` do. */
extern const char *const RENDER_QUALITY_NAMES[QUALITY_COUNT + 1];
extern const char *const RENDER_ANTIALIAS_NAMES[ANTIALIAS_COUNT + 1];
