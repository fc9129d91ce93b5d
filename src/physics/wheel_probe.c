#include "physics/wheel_probe.h"

#define MOST_CONTACTS 32

/* A second contact must stand this far above the first one's plane. Anything lower is only the
 * edge of a neighbouring triangle in the same surface, and would tilt the normal for nothing. */
#define SEPARATE_CONTACT_M 0.02f

/* Where a road twists, its triangles tilt to and fro, which a tyre at speed would feel as a buzz. A
 * touch within three degrees of the true surface's normal takes that instead. */
#define SMOOTHED_COSINE 0.9986f

/* Stretching space along the axle turns the tyre into a sphere at the origin. */
typedef struct {
    const WheelProbe *probe;
    float stretch;
    Vec3 nearest[MOST_CONTACTS]; /* each triangle's nearest point, in that space */
    int surfaces[MOST_CONTACTS];
    int count;
    Vec3 smooth_normal; /* of the first */
} Search;

static Vec3 stretched(const Search *search, Vec3 v) {
    return v3_add_scaled(v, search->probe->axle, v3_dot(v, search->probe->axle) * search->stretch);
}

static Vec3 nearest_on_edge(Vec3 from, Vec3 to) {
    Vec3 edge = v3_sub(to, from);
    return v3_add_scaled(from, edge, saturate(-v3_dot(from, edge) / v3_dot(edge, edge)));
}

static bool is_nearer(Vec3 a, Vec3 b) {
    return v3_dot(a, a) < v3_dot(b, b);
}

/* `on_plane` is the nearest point of the triangle's plane. */
static Vec3 nearest_on_triangle(const Vec3 corners[3], Vec3 normal, Vec3 on_plane) {
    Vec3 nearest = on_plane;
    bool inside = true;
    for (int i = 0; i < 3; i++) {
        Vec3 next = corners[i == 2 ? 0 : i + 1];
        if (v3_dot(v3_cross(corners[i], next), normal) < 0) {
            Vec3 on_edge = nearest_on_edge(corners[i], next);
            nearest = inside || is_nearer(on_edge, nearest) ? on_edge : nearest;
            inside = false;
        }
    }
    return nearest;
}

static void consider(void *context, const GroundTriangle *triangle) {
    Search *search = context;
    Vec3 corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = stretched(search, v3_sub(triangle->corners[i], search->probe->centre));
    }
    Vec3 normal = v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0]));
    float normal_squared = v3_dot(normal, normal);
    float height = -v3_dot(corners[0], normal);
    float range_m2 = square(search->probe->radius_m + search->probe->reach_m);
    if (height <= 0 || square(height) >= range_m2 * normal_squared) {
        return;
    }
    Vec3 nearest = nearest_on_triangle(corners, normal, v3_scale(normal, -height / normal_squared));
    if (v3_dot(nearest, nearest) >= range_m2) {
        return;
    }

    /* The deepest is kept first, so that it survives even when the list is full. */
    int slot = int_min(search->count, MOST_CONTACTS - 1);
    search->count = slot + 1;
    if (slot > 0 && is_nearer(nearest, search->nearest[0])) {
        search->nearest[slot] = search->nearest[0];
        search->surfaces[slot] = search->surfaces[0];
        slot = 0;
    }
    search->nearest[slot] = nearest;
    search->surfaces[slot] = triangle->surface;
    if (slot == 0) {
        search->smooth_normal = triangle->smooth_normal;
    }
}

static GroundTouch touch_of(const Search *search, int contact) {
    float distance_m = greater(v3_length(search->nearest[contact]), FLT_EPSILON);
    Vec3 normal = stretched(search, v3_scale(search->nearest[contact], -1 / distance_m));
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
    Search search;
    search.probe = probe;
    search.stretch = probe->radius_m / probe->half_width_m - 1;
    search.count = 0;
    ground_visit(ground, probe_bounds(probe), consider, &search);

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
