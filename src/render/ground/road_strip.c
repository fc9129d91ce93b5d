#include "render/ground/road_strip.h"

#include "render/ground/road_images.h"

#define CHUNK_ROWS 32
#define STRIPS (ROAD_MESH_COLUMNS - 1)
#define VERGE_STRIPS 5 /* on each side */
#define QUAD_INDICES 6

/* Traffic wears the road towards the inside of bends, and the outside before and after them. */
#define BEND_REACH_M 24.0f
#define APPROACH_REACH_M 75.0f
#define APPROACH_SHARE 0.9f
#define FULL_SWING_RADIUS_M 170.0f
#define MOST_SWING_SHARE 0.5f

#define DEEP_RUT_RADIUS_M 60.0f
#define BRAKING_M 38.0f /* before a bend */

/* How far to look for a change of surface. It is more than road.frag takes to blend two. */
#define CHANGE_REACH_ROWS 16

#define DUST_TAPS 5
#define DUST_TAP_ROWS 3
#define OWN_DUST_SHARE 0.75f
#define SETTLED_DUST_SHADE 0.85f /* it is darker on the ground than in the air */

#define SOFT_DRAG_SPM 0.0015f /* a surface that ploughs this much has no stones in it */

/* As in road.frag: the dust times the softness at which sand starts, and more than half the length
 * of a chequered line. */
#define LEAST_SANDY 0.1f
#define LINE_REACH_M 3.0f

typedef struct {
    Vec3 position;
    Vec3 normal;
    Vec4 frame;   /* x and z of the way to the left; the berm's height; repeats of the ruts */
    Vec4 place;   /* distance, offset, half width, and the offset of the driven line */
    Vec3 traffic; /* cornering and braking, from 0 to 1; the distance of the nearest change */
    Vec4 before;  /* the soil before that change of surface: its layer, dust, mud and softness */
    Vec4 after;
    Vec3 dust;
} StripVertex;

static const VertexAttribute ATTRIBUTES[] = {
    {FLOATS_3, offsetof(StripVertex, position), 0}, {FLOATS_3, offsetof(StripVertex, normal), 0},
    {FLOATS_4, offsetof(StripVertex, frame), 0},    {FLOATS_4, offsetof(StripVertex, place), 0},
    {FLOATS_3, offsetof(StripVertex, traffic), 0},  {FLOATS_4, offsetof(StripVertex, before), 0},
    {FLOATS_4, offsetof(StripVertex, after), 0},    {FLOATS_3, offsetof(StripVertex, dust), 0},
};

static const RoadSample *sample_of(const Road *road, int row) {
    return &road->samples[road_index(road, row)];
}

static float line_offset_m(const Road *road, int row) {
    float bend_ipm = road_mean_curvature_ipm(road, row, BEND_REACH_M) -
                     APPROACH_SHARE * road_mean_curvature_ipm(road, row, APPROACH_REACH_M);
    return tanhf(bend_ipm * FULL_SWING_RADIUS_M) * MOST_SWING_SHARE *
           sample_of(road, row)->half_width_m;
}

static float cornering(const Road *road, int row) {
    return tanhf(fabsf(road_mean_curvature_ipm(road, row, BEND_REACH_M)) * DEEP_RUT_RADIUS_M);
}

static float braking(const Road *road, int row) {
    int ahead = row + (int)(BRAKING_M / road->spacing_m);
    return saturate(2 * (cornering(road, ahead) - cornering(road, row)));
}

static bool surface_changes(const Road *road, int row) {
    const RoadSample *before = sample_of(road, row - 1);
    const RoadSample *after = sample_of(road, row);
    return before->surface != after->surface && before->support == after->support &&
           before->making == after->making;
}

/* The first row of the new surface, or `row` itself if there is no change near. */
static int nearest_change(const Road *road, int row) {
    for (int i = 0; i <= 2 * CHANGE_REACH_ROWS; i++) {
        int at = row + (i % 2 ? (i + 1) / 2 : -i / 2);
        if (surface_changes(road, at)) {
            return at;
        }
    }
    return row;
}

static bool is_soil(const RoadSample *sample) {
    return sample->support == ROAD_ON_LAND && sample->making == ROAD_LAID;
}

/* The first row of a bridge or a module takes the soil of the road that it meets. */
static Vec4 soil_at(const Track *track, const GroundLayers *layers, int row) {
    const Road *road = &track->road;
    if (!is_soil(sample_of(road, row))) {
        row += is_soil(sample_of(road, row - 1)) ? -1 : 1;
    }
    int surface = sample_of(road, row)->surface;
    const SurfaceDef *def = &track->surfaces->defs[surface];
    return v4((float)layers->of_surface[surface], def->dust, def->mud,
              saturate(def->ploughing_drag_spm / SOFT_DRAG_SPM));
}

static float berm_slope(const RoadVertex *from, const RoadVertex *to) {
    return (to->berm_m - from->berm_m) /
           greater(v3_distance(from->position, to->position), FLT_EPSILON);
}

static Vec3 normal_with_berm(const RoadMesh *mesh, int vertex, const RoadSample *sample) {
    const RoadVertex *here = &mesh->vertices[vertex];
    if (here->berm_m <= 0) {
        return here->normal;
    }
    const RoadVertex *behind = vertex >= ROAD_MESH_COLUMNS ? here - ROAD_MESH_COLUMNS : here;
    const RoadVertex *ahead =
        vertex + ROAD_MESH_COLUMNS < mesh->vertex_count ? here + ROAD_MESH_COLUMNS : here;
    Vec3 normal = v3_add_scaled(here->normal, sample->left, -berm_slope(here - 1, here + 1));
    return v3_unit(v3_add_scaled(normal, sample->forward, -berm_slope(behind, ahead)));
}

/* What the land sheds, mixed with what tyres grind from the road, as a square root. `side` is 1 on
 * the left and -1 on the right. */
static Vec3 dust_colour(const Track *track, const Landscape *ground, int row, float side) {
    const Road *road = &track->road;
    Vec3 sum = {0};
    for (int i = -DUST_TAPS / 2; i <= DUST_TAPS / 2; i++) {
        const RoadSample *sample = sample_of(road, row + i * DUST_TAP_ROWS);
        Vec3 source = road_point(sample, side * (sample->half_width_m + ROAD_VERGE_M));
        const SurfaceDef *surface = &track->surfaces->defs[sample->surface];
        sum = v3_add(sum, v3_lerp(landscape_colour_at(ground, source.x, source.z),
                                  v3_scale(surface->soil_colour, SETTLED_DUST_SHADE),
                                  OWN_DUST_SHARE * surface->dust));
    }
    return glms_vec3_sqrt(v3_scale(sum, 1.0f / DUST_TAPS));
}

static void make_row(const Track *track, const Landscape *ground, int row, StripVertex *vertices) {
    const GroundLayers *layers = &ground->layers;
    const Road *road = &track->road;
    const RoadSample *sample = sample_of(road, row);
    int change = nearest_change(road, row);
    StripVertex shared = {
        .traffic = v3(cornering(road, row), braking(road, row), (float)change * road->spacing_m),
        .before = soil_at(track, layers, surface_changes(road, change) ? change - 1 : change),
        .after = soil_at(track, layers, change),
    };
    float line_m = line_offset_m(road, row);
    Vec3 right_dust = dust_colour(track, ground, row, -1);
    Vec3 left_dust = dust_colour(track, ground, row, 1);

    /* A lap has a whole number of repeats, so that the ruts run on through the start line. */
    float repeats_pm = roundf(road->length_m / ROAD_RUTS_LENGTH_M) / road->length_m;
    for (int i = row * ROAD_MESH_COLUMNS; i < (row + 1) * ROAD_MESH_COLUMNS; i++) {
        const RoadVertex *from = &track->road_mesh.vertices[i];
        vertices[i] = shared;
        vertices[i].position = from->position;
        vertices[i].normal = normal_with_berm(&track->road_mesh, i, sample);
        vertices[i].frame =
            v4(sample->left.x, sample->left.z, from->berm_m, from->distance_m * repeats_pm);
        vertices[i].place = v4(from->distance_m, from->offset_m, from->half_width_m, line_m);
        vertices[i].dust = v3_lerp(right_dust, left_dust,
                                   ramp(-from->half_width_m, from->half_width_m, from->offset_m));
    }
}

static bool is_firm(const Track *track, const StripVertex *vertex) {
    Vec4 soil = vertex->before;
    float distance_m = vertex->place.x;
    float to_line_m =
        lesser(fabsf(distance_m - track->start_m), fabsf(distance_m - track->finish_m));
    return soil.x == vertex->after.x && soil.z == 0 && soil.y * soil.w <= LEAST_SANDY &&
           to_line_m > LINE_REACH_M + track->road.spacing_m;
}

/* Of the quad that starts at a vertex. */
static RoadPart part_of(const Track *track, const StripVertex *vertices, int corner) {
    int strip = corner % ROAD_MESH_COLUMNS;
    if (strip < VERGE_STRIPS || strip >= STRIPS - VERGE_STRIPS) {
        return ROAD_PART_VERGES;
    }
    bool firm =
        is_firm(track, &vertices[corner]) && is_firm(track, &vertices[corner + ROAD_MESH_COLUMNS]);
    return firm ? ROAD_PART_FIRM : ROAD_PART_MIDDLE;
}

static StripMesh create_part(Arena *arena, GpuPool *pool, const Track *track, StripDesc desc,
                             RoadPart which) {
    const RoadMesh *mesh = &track->road_mesh;
    Arena scratch = {0};
    uint32_t *indices = ARENA_ARRAY(&scratch, uint32_t, mesh->index_count);
    for (int i = 0; i < mesh->index_count; i++) {
        int corner = (int)mesh->indices[i - i % QUAD_INDICES];
        int row = corner / ROAD_MESH_COLUMNS;
        bool on_land = sample_of(&track->road, row)->support == ROAD_ON_LAND ||
                       sample_of(&track->road, row + 1)->support == ROAD_ON_LAND;
        if (on_land && part_of(track, desc.vertices, corner) == which) {
            indices[desc.index_count++] = mesh->indices[i];
        }
    }
    bool verges = which == ROAD_PART_VERGES;
    desc.indices = indices;
    desc.chunk_triangles = CHUNK_ROWS * 2 * (verges ? 2 * VERGE_STRIPS : STRIPS - 2 * VERGE_STRIPS);
    StripMesh part = desc.index_count > 0 ? strip_mesh_create(arena, pool, &desc) : (StripMesh){0};
    arena_free(&scratch);
    return part;
}

void road_strips_create(Arena *arena, GpuPool *pool, const Track *track, Landscape *ground) {
    int count = track->road_mesh.vertex_count;
    Arena scratch = {0};
    StripVertex *vertices = ARENA_ARRAY(&scratch, StripVertex, count);
    for (int row = 0; row < count / ROAD_MESH_COLUMNS; row++) {
        make_row(track, ground, row, vertices);
    }
    StripDesc desc = {
        .vertices = vertices,
        .vertex_size = sizeof(StripVertex),
        .vertex_count = count,
        .buffer = buffer_create(pool, vertices, (size_t)count * sizeof *vertices),
        .attributes = ATTRIBUTES,
        .attribute_count = COUNT_OF(ATTRIBUTES),
    };
    for (int part = 0; part < ROAD_PARTS; part++) {
        ground->road[part] = create_part(arena, pool, track, desc, part);
    }
    arena_free(&scratch);
}
