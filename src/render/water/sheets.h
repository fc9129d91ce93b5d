/* sheets.h: a track's water, as shaders/common/water.glsl takes it. */
#pragma once

#include "content/water.h"
#include "render/gpu.h"
#include "render/viewpoint.h"

typedef struct {
    const Water *water;
    GLuint block;
    GLuint ripples;
} WaterSheets;

/* The standard deviation of the slope of its waves, along the wind. */
float water_slope(const WaterSheet *sheet);

/* It makes nothing for a track without water. */
WaterSheets water_sheets_create(GpuPool *pool, const Water *water);

/* Whether any lies in view, from above. Land may yet hide it. */
bool water_sheets_in_view(const WaterSheets *sheets, const Viewpoint *viewpoint);

/* Draws them all with a program that starts with water.vert. */
void water_sheets_draw(const WaterSheets *sheets, Gpu *gpu, GLuint program);
