#include "physics/wheel_probe.h"

#include "core/four.h"

#define MOST_CONTACTS 32
#define MOST_BATCHES 4

/* A second contact must stand this far above the first one's plane. Anything lower is only the
 * edge of a neighbouring triangle in the same surface, and would tilt the normal for nothing. */
#define SEPARATE_CONTACT_M 0.02f

/* Where a road twists, its triangles tilt to and fro, which a tyre at speed would feel as a buzz. A
 * touch within three degrees of the true surface's normal takes that instead. */
#define SMOOTHED_COSINE 0.9986f

/* Triangles that wait to be measured together. */
typedef struct {
    FourVec3 corners[3];
    Vec3 smooth_normals[FOUR];
    int surfaces[FOUR];
} Batch;

/* Stretching space along the axle turns the tyre into a sphere at the origin. */
typedef struct {
    const WheelProbe *probe;
    float stretch;
    Batch batches[MOST_BATCHES];
    unsigned waiting;            /* triangles in those */
    Vec3 nearest[MOST_CONTACTS]; /* each triangle's nearest point, in that space */
    int surfaces[MOST_CONTACTS];
    int count;
    Vec3 smooth_normal; /* of the first */
} Search;

static inline FourVec3 stretched(const Search *search, FourVec3 v) {
    FourVec3 axle = four3_of(search->probe->axle);
    return four3_add_scaled(v, axle, four3_dot(v, axle) * search->stretch);
}

static inline FourVec3 nearest_on_edge(FourVec3 from, FourVec3 to) {
    FourVec3 edge = four3_sub(to, from);
    return four3_add_scaled(from, edge,
                            four_saturate(-four3_dot(from, edge) / four3_dot(edge, edge)));
}

static bool is_nearer(Vec3 a, Vec3 b) {
    return v3_dot(a, a) < v3_dot(b, b);
}

/* `on_plane` is the nearest point of the triangle's plane. */
static FourVec3 nearest_on_triangle(const FourVec3 corners[3], FourVec3 normal, FourVec3 on_plane) {
    FourVec3 nearest = on_plane;
    Four nearest_m2 = four_of(INFINITY);
    for (int i = 0; i < 3; i++) {
        FourVec3 next = corners[i == 2 ? 0 : i + 1];
        FourMask outside = four3_dot(four3_cross(corners[i], next), normal) < 0;
        FourVec3 on_edge = nearest_on_edge(corners[i], next);
        Four edge_m2 = four3_dot(on_edge, on_edge);
        FourMask nearer = outside & (edge_m2 < nearest_m2);
        nearest = four3_pick(nearer, on_edge, nearest);
        nearest_m2 = four_pick(nearer, edge_m2, nearest_m2);
    }
    return nearest;
}

static void add_contact(Search *search, Vec3 nearest, int surface, Vec3 smooth_normal) {
    /* The deepest is kept first, so that it survives even when the list is full. */
    int slot = int_min(search->count, MOST_CONTACTS - 1);
    search->count = slot + 1;
    if (slot > 0 && is_nearer(nearest, search->nearest[0])) {
        search->nearest[slot] = search->nearest[0];
        search->surfaces[slot] = search->surfaces[0];
        slot = 0;
    }
    search->nearest[slot] = nearest;
    search->surfaces[slot] = surface;
    if (slot == 0) {
        search->smooth_normal = smooth_normal;
    }
}

static void measure(Search *search, const Batch *batch) {
    FourVec3 corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] =
            stretched(search, four3_sub(batch->corners[i], four3_of(search->probe->centre)));
    }
    FourVec3 normal =
        four3_cross(four3_sub(corners[1], corners[0]), four3_sub(corners[2], corners[0]));
    Four normal_squared = four3_dot(normal, normal);
    Four height = -four3_dot(corners[0], normal);
    float range_m2 = square(search->probe->radius_m + search->probe->reach_m);
    FourMask in_range = (height > 0) & (four_square(height) < range_m2 * normal_squared);
    if (!four_any(in_range)) {
        return;
    }
    FourVec3 nearest =
        nearest_on_triangle(corners, normal, four3_scale(normal, -height / normal_squared));
    in_range &= four3_dot(nearest, nearest) < range_m2;
    for (unsigned left = four_bits(in_range); left != 0; left &= left - 1) {
        int slot = __builtin_ctz(left);
        add_contact(search, four3_get(&nearest, slot), batch->surfaces[slot],
                    batch->smooth_normals[slot]);
    }
}

static inline void add_to_batch(Search *search, const GroundTriangle *triangle) {
    Batch *batch = &search->batches[search->waiting / FOUR];
    int slot = (int)(search->waiting++ % FOUR);
    for (int i = 0; i < 3; i++) {
        four3_set(&batch->corners[i], slot, triangle->corners[i]);
    }
    batch->smooth_normals[slot] = triangle->smooth_normal;
    batch->surfaces[slot] = triangle->surface;
}

static void measure_waiting(Search *search) {
    static const GroundTriangle NO_AREA = {0};
    while (search->waiting % FOUR != 0) {
        add_to_batch(search, &NO_AREA);
    }
    for (unsigned i = 0; i < search->waiting / FOUR; i++) {
        measure(search, &search->batches[i]);
    }
    search->waiting = 0;
}

static void consider(void *context, const GroundTriangle *triangle) {
    Search *search = context;
    add_to_batch(search, triangle);
    if (search->waiting == MOST_BATCHES * FOUR) {
        measure_waiting(search);
    }
}

static GroundTouch touch_of(const Search *search, int contact) {
    float distance_m = greater(v3_length(search->nearest[contact]), FLT_EPSILON);
    FourVec3 normals =
        stretched(search, four3_of(v3_scale(search->nearest[contact], -1 / distance_m)));
    Vec3 normal = four3_get(&normals, 0);
    float shrink = 1 / greater(v3_length(normal), 1);
    return (GroundTouch){
        .normal = v3_scale(normal, shrink),
        .depth_m = (search->probe->radius_m - distance_m) * shrink,
        .surface = search->surfaces[contact],
    };
}

/* The deepest contact that is not part of the first one's surface, or 0 if there is none. */
static int second_contact(const Search *search) {
    Vec3 first = search->nearest[0];
    float first_m = v3_length(first);
    int second = 0;
    for (int i = 1; i < search->count; i++) {
        bool stands_out =
            v3_dot(v3_sub(first, search->nearest[i]), first) > SEPARATE_CONTACT_M * first_m;
        if (stands_out && (second == 0 || is_nearer(search->nearest[i], search->nearest[second]))) {
            second = i;
        }
    }
    return second;
}

static Box probe_bounds(const WheelProbe *probe) {
    float range_m = probe->radius_m + probe->reach_m;
    float flattening = 1 - square(probe->half_width_m / probe->radius_m);
    Vec3 half_size;
    for (int axis = 0; axis < 3; axis++) {
        half_size.raw[axis] = range_m * sqrtf(1 - flattening * square(probe->axle.raw[axis]));
    }
    return box_around(probe->centre, half_size);
}

bool ground_touch_wheel(const Ground *ground, const WheelProbe *probe, GroundTouch *out) {
    Search search; /* too large to clear for every wheel */
    search.probe = probe;
    search.stretch = probe->radius_m / probe->half_width_m - 1;
    search.waiting = 0;
    search.count = 0;
    ground_visit(ground, probe_bounds(probe), consider, &search);
    measure_waiting(&search);

    /* A hub that has been driven right under the ground sees only the backs of its triangles. */
    if (search.count == 0) {
        bool buried = ground_touch_point(ground, probe->centre, probe->centre.y, 0, out);
        if (buried) {
            out->depth_m += probe->radius_m;
        }
        return buried;
    }

    *out = touch_of(&search, 0);
    if (v3_dot(out->normal, search.smooth_normal) > SMOOTHED_COSINE) {
        out->normal = search.smooth_normal;
    }
    int second = second_contact(&search);
    if (second > 0) {
        GroundTouch other = touch_of(&search, second);
        if (other.depth_m > 0 && out->depth_m > 0) {
            out->normal =
                v3_unit(v3_add_scaled(out->normal, other.normal, other.depth_m / out->depth_m));
        }
    }
    return true;
}
