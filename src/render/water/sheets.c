#include "render/water/sheets.h"

#include "render/shader.h"
#include "render/water/ripples.h"

#define BLOCK_WATER 14
#define RIPPLES_UNIT 10
#define SHEET_VERTICES 4

#define CALM_SLOPE 0.006f
#define CHOPPY_SLOPE 0.14f

/* From the eye, round which the sea is drawn. */
#define SEA_REACH_M 20000.0f

/* Laid out as Sheet in shaders/common/water.glsl. */
typedef struct {
    Vec3 middle;
    float follows_eye;
    Vec2 to_side_m;
    Vec2 to_end_m;
    Vec3 colour;
    float clarity_m;
    float waves;
    float slope;
    float unused[2];
} SheetBlock;

float water_slope(const WaterSheet *sheet) {
    return lerp(CALM_SLOPE, CHOPPY_SLOPE, sheet->waves);
}

static SheetBlock block_of(const WaterSheet *sheet) {
    Vec3 along = sheet->along;
    float half_width_m = sheet->bounded ? sheet->half_width_m : SEA_REACH_M;
    float half_length_m = sheet->bounded ? sheet->half_length_m : SEA_REACH_M;
    return (SheetBlock){
        .middle = sheet->middle,
        .follows_eye = sheet->bounded ? 0 : 1,
        .to_side_m = v2(along.z * half_width_m, -along.x * half_width_m),
        .to_end_m = v2(along.x * half_length_m, along.z * half_length_m),
        .colour = sheet->colour,
        .clarity_m = sheet->clarity_m,
        .waves = sheet->waves,
        .slope = water_slope(sheet),
    };
}

WaterSheets water_sheets_create(GpuPool *pool, const Water *water) {
    if (water->count == 0) {
        return (WaterSheets){.water = water};
    }
    SheetBlock blocks[WATER_MOST_SHEETS] = {0};
    for (int i = 0; i < water->count; i++) {
        blocks[i] = block_of(&water->sheets[i]);
    }
    return (WaterSheets){water, buffer_create(pool, blocks, sizeof blocks),
                         ripples_texture_create(pool)};
}

bool water_sheets_in_view(const WaterSheets *sheets, const Viewpoint *viewpoint) {
    for (int i = 0; i < sheets->water->count; i++) {
        SheetBlock sheet = block_of(&sheets->water->sheets[i]);
        Vec3 middle = v3_add_scaled(sheet.middle, v3_flat(viewpoint->eye), sheet.follows_eye);
        Vec3 half = v3(fabsf(sheet.to_side_m.x) + fabsf(sheet.to_end_m.x), 0,
                       fabsf(sheet.to_side_m.y) + fabsf(sheet.to_end_m.y));
        Box box = {v3_sub(middle, half), v3_add(middle, half)};
        if (viewpoint->eye.y > middle.y && viewpoint_sees_box(viewpoint, &box)) {
            return true;
        }
    }
    return false;
}

void water_sheets_draw(const WaterSheets *sheets, Gpu *gpu, GLuint program) {
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_WATER, sheets->block);
    glBindTextureUnit(RIPPLES_UNIT, sheets->ripples);
    glUseProgram(shader_ready(program));
    glBindVertexArray(gpu->no_vertices);
    glEnable(GL_CULL_FACE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, SHEET_VERTICES, sheets->water->count);
    glDisable(GL_CULL_FACE);
    gpu_count_draw(gpu, 2 * sheets->water->count);
}
