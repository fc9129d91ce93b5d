#include "content/modelled/section.h"

#define STRIDE_M 0.25f
#define HIGHEST_STEP_M 0.3f /* in a stride: a kerb, or the steepest floor */
#define KNEE_M 0.4f         /* what stands this high is a wall */
#define CRACK_M 0.06f
#define PAINT_M 0.9f /* other ground that is no wider than this is a line on the road */
#define HALVINGS 4
#define RING_PLACES 5

static bool is_near(MeshFloor floor, Vec3 point) {
    return floor.facet && fabsf(floor.height_m - point.y) <= HIGHEST_STEP_M;
}

MeshFloor section_floor(const MeshGround *ground, Vec3 point) {
    MeshFloor floor = mesh_ground_floor(ground, point);
    for (int side = -1; side <= 1 && !is_near(floor, point); side += 2) {
        Vec3 beside = v3_add_scaled(point, v3(CRACK_M, 0, CRACK_M / 2), (float)side);
        MeshFloor other = mesh_ground_floor(ground, beside);
        floor = is_near(other, point) ? other : floor;
    }
    return floor;
}

const Facet *section_usual_facet(const MeshGround *ground, Vec3 point) {
    const Facet *facets[RING_PLACES];
    for (int i = 0; i < RING_PLACES; i++) {
        Vec3 at = v3_add_scaled(point, v3_from_heading(2 * PI * (float)i / RING_PLACES), PAINT_M);
        facets[i] = mesh_ground_floor(ground, at).facet;
    }
    const Facet *usual = NULL;
    int most = 0;
    for (int i = 0; i < RING_PLACES; i++) {
        int alike = 0;
        for (int j = 0; facets[i] && j < RING_PLACES; j++) {
            alike += facets[j] && facets[j]->look == facets[i]->look;
        }
        usual = alike > most ? facets[i] : usual;
        most = int_max(most, alike);
    }
    return usual;
}

static bool is_road(const Roadway *way, MeshFloor floor) {
    return floor.facet &&
           (way->looks[0] == SECTION_ANY_LOOK || floor.facet->look == way->looks[0] ||
            floor.facet->look == way->looks[1]);
}

/* The floor that a wheel would roll on to from a point, if there is one. */
static MeshFloor step_from(const Roadway *way, Vec3 from, Vec3 direction, float stride_m) {
    Vec3 to = v3_add_scaled(from, direction, stride_m);
    MeshFloor floor = section_floor(way->ground, to);
    bool reached =
        is_near(floor, to) && !mesh_ground_blocks(way->ground, v3_add_scaled(from, V3_UP, KNEE_M),
                                                  v3(to.x, floor.height_m + KNEE_M, to.z));
    return reached ? floor : (MeshFloor){0};
}

/* From the last whole stride that was on the road. */
static float rest_of_road_m(const Roadway *way, Vec3 from, Vec3 direction) {
    float on_m = 0;
    float try_m = STRIDE_M;
    for (int i = 0; i < HALVINGS; i++) {
        try_m /= 2;
        on_m += is_road(way, step_from(way, from, direction, on_m + try_m)) ? try_m : 0;
    }
    return on_m;
}

float section_edge_m(const Roadway *way, Vec3 from, Vec3 direction, float reach_m) {
    Vec3 at = from;
    Vec3 last_on_road = from;
    float road_m = 0;
    for (int stride = 1; road_m < reach_m; stride++) {
        float out_m = (float)stride * STRIDE_M;
        MeshFloor floor = step_from(way, at, direction, STRIDE_M);
        if (!floor.facet || out_m - road_m > PAINT_M + STRIDE_M) {
            return road_m + rest_of_road_m(way, last_on_road, direction);
        }
        at = v3_add_scaled(at, direction, STRIDE_M);
        at.y = floor.height_m;
        if (is_road(way, floor)) {
            last_on_road = at;
            road_m = out_m;
        }
    }
    return INFINITY;
}

Vec3 section_find_road(const Roadway *way, Vec3 point, Vec3 left, float reach_m) {
    for (int i = 0; (float)i * STRIDE_M < 2 * reach_m; i++) {
        int strides = i % 2 ? -(i + 1) / 2 : i / 2;
        Vec3 at = v3_add_scaled(point, left, (float)strides * STRIDE_M);
        MeshFloor floor = section_floor(way->ground, at);
        float most_rise_m = HIGHEST_STEP_M * (1 + fabsf((float)strides));
        if (is_road(way, floor) && fabsf(floor.height_m - point.y) < most_rise_m) {
            return v3(at.x, floor.height_m, at.z);
        }
    }
    return point;
}
