/* pick.h: chooses the scenery that a view or a cascade shows, and makes its indirect draws.
 *
 * Nothing pops. A thing grows from nothing as it comes into reach, and where one modelled level of
 * detail gives way to another, both are drawn and share the pixels. */
#pragma once

#include "render/scenery/scenery.h"
#include "render/viewpoint.h"

typedef struct {
    const Viewpoint *viewpoint; /* which sets reach and detail, for shadows too */
    bool plants;                /* false leaves out those that are optional */
    float least_radius_m;
    float shadow_tolerance_m; /* above 0 for a cascade: how far a level may stray in it */

    /* Whether anything in a sphere of the world could show. Any thread may ask. */
    bool (*wants)(const void *context, Vec3 centre, float radius_m);
    const void *context;
} ScenerySearch;

typedef struct {
    GLuint vertices; /* for shaders/common/scenery.glsl */
    DrawCommand *commands;
    int command_count;
    Span *skin_commands;
    float *skin_nearest_m; /* to the centre of the nearest thing that has it */
    Span solid_commands;   /* those of all the skins that are neither soft nor two-sided */
    Span sheet_commands;   /* and of those that are only two-sided */
} SceneryDraws;

SceneryPicker *scenery_picker_create(Arena *arena, GpuPool *pool, const Scenery *scenery);

/* The layers are shared among the crew. The result lasts until the next call. */
const SceneryDraws *scenery_pick(Scenery *scenery, Gpu *gpu, const ScenerySearch *search);

/* Draws some of the commands in one call, with the program and vertex array that are bound. */
static inline void scenery_draw(const SceneryDraws *draws, Gpu *gpu, Span commands) {
    gpu_draw_indirect(gpu, draws->commands, commands);
}
