#include "render/scenery/skyline.h"

#define BEARINGS 256
#define SECTORS 4
#define RINGS 48
#define FIRST_RING_M 10.0f
#define RING_RATIO 1.1f
#define FLOORS 8

/* Of the distance: the least width of a floor's cell. The terrain's own levels of detail cut off
 * whatever is narrower. */
#define CELL_SHARE 0.035f
#define MARGIN 0.004f /* in slope */

struct Skyline {
    const HeightField *land;
    HeightField floors[FLOORS]; /* the lowest height in each cell, which doubles in width */
    const HeightField *ring_floors[RINGS];
    float rings_m[RINGS];

    Vec3 eye;
    bool buried; /* the eye is, so it may see anything */
    float slopes[BEARINGS][RINGS];
};

static float height_near(const HeightField *field, int column, int row) {
    return *height_field_vertex(field, int_min(column, field->columns - 1),
                                int_min(row, field->rows - 1));
}

static float lowest_of_four(const HeightField *field, int column, int row) {
    return lesser(
        lesser(height_near(field, column, row), height_near(field, column + 1, row)),
        lesser(height_near(field, column, row + 1), height_near(field, column + 1, row + 1)));
}

static HeightField halved(Arena *arena, const HeightField *fine) {
    HeightField coarse = *fine;
    coarse.columns = (fine->columns + 1) / 2;
    coarse.rows = (fine->rows + 1) / 2;
    coarse.cell_m = 2 * fine->cell_m;
    coarse.heights_m = ARENA_ARRAY(arena, float, (size_t)coarse.columns *(size_t)coarse.rows);
    for (int row = 0; row < coarse.rows; row++) {
        for (int column = 0; column < coarse.columns; column++) {
            *height_field_vertex(&coarse, column, row) = lowest_of_four(fine, 2 * column, 2 * row);
        }
    }
    return coarse;
}

Skyline *skyline_create(Arena *arena, const HeightField *land) {
    Skyline *skyline = ARENA_NEW(arena, Skyline);
    skyline->land = land;
    for (int i = 0; i < FLOORS; i++) {
        skyline->floors[i] = halved(arena, i == 0 ? land : &skyline->floors[i - 1]);
    }
    int floor = 0;
    for (int ring = 0; ring < RINGS; ring++) {
        float ring_m = FIRST_RING_M * powf(RING_RATIO, (float)ring);
        while (floor + 1 < FLOORS && skyline->floors[floor].cell_m < CELL_SHARE * ring_m) {
            floor++;
        }
        skyline->rings_m[ring] = ring_m;
        skyline->ring_floors[ring] = &skyline->floors[floor];
    }
    return skyline;
}

/* Over the four cells that are nearest. Beyond the border nothing is known to stand. */
static float floor_m(const HeightField *floor, Vec3 place) {
    float column = (place.x - floor->low_x_m) / floor->cell_m - 0.5f;
    float row = (place.z - floor->low_z_m) / floor->cell_m - 0.5f;
    bool inside = column >= 0 && row >= 0 && column < (float)floor->columns - 2 &&
                  row < (float)floor->rows - 2;
    return inside ? lowest_of_four(floor, (int)column, (int)row) : -INFINITY;
}

static void survey_bearing(Skyline *skyline, int bearing) {
    Vec3 way = v3_from_heading(2 * PI * ((float)bearing + 0.5f) / BEARINGS);
    float steepest = -INFINITY;
    for (int ring = 0; ring < RINGS; ring++) {
        float ring_m = skyline->rings_m[ring];
        float height_m =
            floor_m(skyline->ring_floors[ring], v3_add_scaled(skyline->eye, way, ring_m));
        steepest = greater(steepest, (height_m - skyline->eye.y) / ring_m - MARGIN);
        skyline->slopes[bearing][ring] = steepest;
    }
}

static void survey_sector(void *skyline, int sector) {
    for (int i = 0; i < BEARINGS / SECTORS; i++) {
        survey_bearing(skyline, sector * (BEARINGS / SECTORS) + i);
    }
}

void skyline_look_from(Skyline *skyline, Crew *crew, Vec3 eye) {
    skyline->eye = eye;
    skyline->buried = eye.y < height_field_height_m(skyline->land, eye.x, eye.z);
    crew_run(crew, SECTORS, survey_sector, skyline);
}

bool skyline_hides(const Skyline *skyline, Vec3 centre, float radius_m, float top_m) {
    Vec3 away = v3_flat(v3_sub(centre, skyline->eye));
    float away_m = v3_length(away);
    float near_m = away_m - radius_m;
    if (skyline->buried || near_m <= FIRST_RING_M) {
        return false;
    }
    int ring = int_min((int)(logf(near_m / FIRST_RING_M) / logf(RING_RATIO)), RINGS - 1);
    float rise_m = top_m - skyline->eye.y;
    float slope = rise_m / (rise_m > 0 ? near_m : away_m + radius_m);

    /* The tangent is more than the angle, and needs no arc sine. */
    float middle = (v3_heading_rad(away) / (2 * PI) + 2) * BEARINGS;
    float spread = lesser(radius_m / near_m, PI / 2) / (2 * PI) * BEARINGS;
    for (int bearing = (int)(middle - spread); bearing <= (int)(middle + spread); bearing++) {
        if (skyline->slopes[bearing % BEARINGS][ring] <= slope) {
            return false;
        }
    }
    return true;
}
