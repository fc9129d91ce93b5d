#include "content/car_parts.h"

#define LEAST_CORNER_GAP_M 0.03f
#define WAYS_ON_AXIS 3

static const char *const PART_PREFIXES[] = {"panel", "light_bar", "loose"};

static bool is_named_as_part(const ModelNode *node) {
    for (int i = 0; i < COUNT_OF(PART_PREFIXES); i++) {
        if (model_name_starts_with(node->name, PART_PREFIXES[i])) {
            return true;
        }
    }
    return false;
}

static bool is_part(const Model *model, int node) {
    if (!is_named_as_part(&model->nodes[node])) {
        return false;
    }
    for (int over = model->nodes[node].parent; over >= 0; over = model->nodes[over].parent) {
        if (is_named_as_part(&model->nodes[over])) {
            return false;
        }
    }
    for (int under = node; under < model->node_count; under++) {
        if (model->nodes[under].mesh_count > 0 && model_node_within(model, under, node)) {
            return true;
        }
    }
    return false;
}

int car_parts_count(const Model *model) {
    int count = 0;
    for (int node = 0; node < model->node_count; node++) {
        count += is_part(model, node);
    }
    return count;
}

static PointCloud branch_points(Arena *scratch, const Model *model, int branch, Vec3 origin) {
    PointCloud *clouds = ARENA_ARRAY(scratch, PointCloud, model->node_count);
    int count = 0;
    for (int node = branch; node < model->node_count; node++) {
        if (model_node_within(model, node, branch)) {
            clouds[node] = model_node_points(scratch, model, node);
            count += clouds[node].count;
        }
    }
    PointCloud all = {ARENA_ARRAY(scratch, Vec3, count), 0};
    for (int node = branch; node < model->node_count; node++) {
        for (int i = 0; i < clouds[node].count; i++) {
            all.points[all.count++] = v3_sub(clouds[node].points[i], origin);
        }
    }
    return all;
}

static Vec3 furthest_point(PointCloud cloud, Vec3 way) {
    Vec3 furthest = cloud.points[0];
    for (int i = 1; i < cloud.count; i++) {
        furthest = v3_dot(v3_sub(cloud.points[i], furthest), way) > 0 ? cloud.points[i] : furthest;
    }
    return furthest;
}

static void add_corner(CarPart *part, Vec3 corner) {
    for (int i = 0; i < part->corner_count; i++) {
        if (v3_distance(part->corners[i], corner) < LEAST_CORNER_GAP_M) {
            return;
        }
    }
    part->corners[part->corner_count++] = corner;
}

/* Its corners are the points that lie furthest towards its box's corners, edges and faces. */
static CarPart measure_part(PointCloud cloud, int node) {
    CarPart part = {.node = node, .bounds = box_empty()};
    for (int i = 0; i < cloud.count; i++) {
        part.bounds = box_grow(part.bounds, cloud.points[i]);
    }
    part.centre = box_centre(part.bounds);
    Vec3 size = glms_vec3_adds(box_size(part.bounds), LEAST_CORNER_GAP_M);
    for (int i = 0; i <= PART_MOST_CORNERS; i++) {
        int steps[] = {i % WAYS_ON_AXIS, i / WAYS_ON_AXIS % WAYS_ON_AXIS,
                       i / WAYS_ON_AXIS / WAYS_ON_AXIS};
        Vec3 way = glms_vec3_subs(v3((float)steps[0], (float)steps[1], (float)steps[2]), 1);
        if (v3_length(way) > 0) {
            add_corner(&part, furthest_point(cloud, glms_vec3_div(way, size)));
        }
    }
    return part;
}

void car_parts_measure(Arena *scratch, const Model *model, CarShape *shape) {
    for (int node = 0; node < model->node_count && shape->part_count < CAR_MOST_PARTS; node++) {
        if (is_part(model, node)) {
            PointCloud cloud = branch_points(scratch, model, node, shape->centre_in_model);
            if (cloud.count > 0) {
                shape->parts[shape->part_count++] = measure_part(cloud, node);
            }
        }
    }
}
