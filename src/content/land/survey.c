#include "content/land/survey.h"

#include "content/land/drainage.h"
#include "content/land/grid.h"

#include <stb_perlin.h>

#define CURVATURE_REACH_M 10.0f
#define HALF_CURVED_M 1.2f /* above the land round it, for a curvature of a half */

#define LEAST_FLOW_M2 10.0f
#define MOST_FLOW_M2 100000.0f

/* Unseen swells, which make water wander over level land instead of running along the grid. */
#define SWELL_HEIGHT_M 0.5f
#define SWELL_LENGTH_M 37.0f

/* All on a grid with half the land's detail. */
typedef struct {
    const HeightField *land;
    HeightField prominence_m;
    Drainage drainage;
    TerrainForm *forms;
} Survey;

static HeightField prominence_of(Arena *arena, const HeightField *land) {
    HeightField prominence = grid_copy(arena, land);
    int radius = int_max((int)lrintf(CURVATURE_REACH_M / land->cell_m), 1);
    grid_blur(&prominence, radius);
    grid_blur(&prominence, radius);
    for (int i = 0; i < grid_count(land); i++) {
        prominence.heights_m[i] = land->heights_m[i] - prominence.heights_m[i];
    }
    return prominence;
}

static void add_swells(void *context, int row) {
    HeightField *land = context;
    for (int column = 0; column < land->columns; column++) {
        Vec3 at = v3_scale(height_field_point(land, column, row), 1 / SWELL_LENGTH_M);
        *height_field_vertex(land, column, row) +=
            SWELL_HEIGHT_M * stb_perlin_noise3(at.x, 0.5f, at.z, 0, 0, 0);
    }
}

static void pack_row(void *context, int row) {
    const Survey *survey = context;
    for (int column = 0; column < survey->land->columns; column++) {
        Vec3 at = height_field_point(survey->land, column, row);
        float above_m = height_field_height_m(&survey->prominence_m, at.x, at.z);
        float area_m2 = height_field_height_m(&survey->drainage.area_m2, at.x, at.z);
        survey->forms[row * survey->land->columns + column] = (TerrainForm){
            .curvature = (int8_t)(INT8_MAX * above_m / (fabsf(above_m) + HALF_CURVED_M)),
            .flow = unit_to_byte(ramp(logf(LEAST_FLOW_M2), logf(MOST_FLOW_M2), logf(area_m2))),
            .under_cliff_m =
                (uint8_t)lrintf(height_field_height_m(&survey->drainage.under_cliff_m, at.x, at.z)),
        };
    }
}

TerrainForm *land_survey(Arena *arena, const HeightField *land) {
    Arena scratch = {0};
    HeightField coarse = grid_halved(&scratch, land);
    Survey survey = {.land = land,
                     .prominence_m = prominence_of(&scratch, &coarse),
                     .forms = ARENA_ARRAY(arena, TerrainForm, grid_count(land))};
    grid_for_each_row(&coarse, add_swells, &coarse);
    survey.drainage = drainage_of(&scratch, &coarse);

    /* A wash is wider than the thread of cells that its water was sent down. */
    grid_blur(&survey.drainage.area_m2, 1);
    float *under_cliff_m = survey.drainage.under_cliff_m.heights_m;
    for (int i = 0; i < grid_count(&coarse); i++) {
        under_cliff_m[i] = lesser(under_cliff_m[i], TERRAIN_NO_CLIFF_M);
    }
    grid_for_each_row(land, pack_row, &survey);
    arena_free(&scratch);
    return survey.forms;
}
