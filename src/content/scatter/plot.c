#include "content/scatter/plot.h"

#define LEAST_SIDE_M 16.0f
#define MOST_PLOTS_A_SIDE 128
#define FOOT_SHARE 0.15f /* of a model's height */

/* A road's edge comes nearer by no more than this for each metre along it, even as it widens. */
#define FASTEST_APPROACH 2.0f

static const Vec3 AXES[OUTLINE_AXES] = {
    {{1, 0, 0}}, {{0, 1, 0}},  {{0, 0, 1}}, {{1, 1, 0}},  {{1, -1, 0}}, {{1, 0, 1}},   {{1, 0, -1}},
    {{0, 1, 1}}, {{0, 1, -1}}, {{1, 1, 1}}, {{1, 1, -1}}, {{1, -1, 1}}, {{1, -1, -1}},
};

static void grow_outline(Outline *outline, Vec3 point, float foot_top_m) {
    for (int i = 0; i < OUTLINE_AXES; i++) {
        float along = v3_dot(point, AXES[i]);
        outline->extents[i].low = lesser(outline->extents[i].low, along);
        outline->extents[i].high = greater(outline->extents[i].high, along);
    }
    float out_m = v3_length(v3_flat(point));
    outline->radius_m = greater(outline->radius_m, out_m);
    outline->foot_m = greater(outline->foot_m, point.y <= foot_top_m ? out_m : 0);
}

static Outline outline_of(const Model *model) {
    Outline outline = {0};
    for (int i = 0; i < OUTLINE_AXES; i++) {
        outline.extents[i] = (Range){INFINITY, -INFINITY};
    }
    Arena scratch = {0};
    float foot_top_m = lerp(model->bounds.low.y, model->bounds.high.y, FOOT_SHARE);
    for (int node = 0; node < model->node_count; node++) {
        PointCloud cloud = model_node_points(&scratch, model, node);
        for (int i = 0; i < cloud.count; i++) {
            grow_outline(&outline, cloud.points[i], foot_top_m);
        }
    }
    arena_free(&scratch);
    return outline;
}

static bool outline_holds(const Outline *outline, Vec3 point) {
    for (int i = 0; i < OUTLINE_AXES; i++) {
        float along = v3_dot(point, AXES[i]);
        if (along < outline->extents[i].low || along > outline->extents[i].high) {
            return false;
        }
    }
    return true;
}

Plot plot_create(Arena *arena, const Track *track) {
    const HeightField *land = &track->terrain.levels[0];
    Vec2 size_m =
        glms_vec2_scale(v2((float)land->columns - 1, (float)land->rows - 1), land->cell_m);
    float side_m = greater(LEAST_SIDE_M, greater(size_m.x, size_m.y) / MOST_PLOTS_A_SIDE);
    Plot plot = {
        .track = track,
        .outlines = ARENA_ARRAY(arena, Outline, track->model_count),
        .obstacles = ARENA_ARRAY(arena, Obstacle, track->scatter.obstacle_count),
        .side_m = side_m,
        .columns = (int)ceilf(size_m.x / side_m),
        .rows = (int)ceilf(size_m.y / side_m),
        .near_samples = ARENA_ARRAY(arena, int, track->road.count),
        .near_obstacles = ARENA_ARRAY(arena, int, track->scatter.obstacle_count),
    };
    for (int i = 0; i < track->model_count; i++) {
        plot.outlines[i] = outline_of(&track->models[i]);
    }
    for (int i = 0; i < track->scatter.obstacle_count; i++) {
        const Prop *prop = &track->props[i];
        plot.obstacles[i] = (Obstacle){
            .outline = &plot.outlines[prop->model],
            .to_model = glms_mat4_inv(prop->transform),
            .bounds = box_transform(track->models[prop->model].bounds, prop->transform),
        };
    }
    return plot;
}

static float from_edge_m(const RoadSample *sample, float x_m, float z_m) {
    return sqrtf(square(x_m - sample->centre.x) + square(z_m - sample->centre.z)) -
           sample->half_width_m;
}

static float middle_from_edge_m(const Plot *plot, int sample) {
    return from_edge_m(&plot->track->road.samples[sample], plot->corner.x + plot->side_m / 2,
                       plot->corner.y + plot->side_m / 2);
}

/* How many samples on the road could first have closed a gap. */
static int samples_to_close(const Road *road, float gap_m) {
    return 1 + (int)clamp(gap_m / (FASTEST_APPROACH * road->spacing_m), 0, (float)road->count);
}

void plot_move(Plot *plot, int column, int row) {
    const HeightField *land = &plot->track->terrain.levels[0];
    const Road *road = &plot->track->road;
    plot->corner =
        v2(land->low_x_m + (float)column * plot->side_m, land->low_z_m + (float)row * plot->side_m);
    plot->near_sample_count = -1;
    plot->near_obstacle_count = -1;

    /* The slack lets the search hurry along a stretch that is drawing nearer. */
    float slack_m = plot->side_m / 2;
    float least_m = INFINITY;
    for (int i = 0; i < road->count;) {
        float distance_m = middle_from_edge_m(plot, i);
        least_m = lesser(least_m, distance_m);
        i += samples_to_close(road, distance_m - least_m + slack_m);
    }
    float radius_m = plot->side_m * GLM_SQRT1_2f;
    plot->road_m = (Range){least_m - slack_m - radius_m, least_m + radius_m};
}

static void find_near_samples(Plot *plot) {
    const Road *road = &plot->track->road;
    float reach_m = plot->road_m.high + plot->side_m * GLM_SQRT1_2f;
    plot->near_sample_count = 0;
    for (int i = 0; i < road->count;) {
        float beyond_m = middle_from_edge_m(plot, i) - reach_m;
        if (beyond_m <= 0) {
            plot->near_samples[plot->near_sample_count++] = i;
        }
        i += samples_to_close(road, beyond_m);
    }
}

float plot_road_distance_m(Plot *plot, float x_m, float z_m) {
    if (plot->near_sample_count < 0) {
        find_near_samples(plot);
    }
    const Road *road = &plot->track->road;
    float least_m = INFINITY;
    for (int i = 0; i < plot->near_sample_count; i++) {
        least_m = lesser(least_m, from_edge_m(&road->samples[plot->near_samples[i]], x_m, z_m));
    }
    return least_m;
}

static void find_near_obstacles(Plot *plot) {
    Box column = {v3(plot->corner.x, -INFINITY, plot->corner.y),
                  v3(plot->corner.x + plot->side_m, INFINITY, plot->corner.y + plot->side_m)};
    plot->near_obstacle_count = 0;
    for (int i = 0; i < plot->track->scatter.obstacle_count; i++) {
        if (!plot->track->props[i].ground && box_overlaps(&column, &plot->obstacles[i].bounds)) {
            plot->near_obstacles[plot->near_obstacle_count++] = i;
        }
    }
}

bool plot_is_inside_prop(Plot *plot, Vec3 place) {
    if (mesh_ground_floor(&plot->track->modelled, place).facet) {
        return true;
    }
    if (plot->near_obstacle_count < 0) {
        find_near_obstacles(plot);
    }
    for (int i = 0; i < plot->near_obstacle_count; i++) {
        const Obstacle *obstacle = &plot->obstacles[plot->near_obstacles[i]];
        if (outline_holds(obstacle->outline, mat4_point(obstacle->to_model, place))) {
            return true;
        }
    }
    return false;
}
