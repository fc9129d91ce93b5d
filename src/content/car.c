#include "content/car.h"

#include "content/car/suit.h"
#include "content/car_parts.h"
#include "content/rig/fit.h"
#include "core/asset_path.h"
#include "core/file.h"

#include <string.h>

#define LEAST_WHEEL_RADIUS_M 0.1f
#define MOST_WHEEL_RADIUS_M 1.5f

/* The hull's floor clears the ground at full bump by this share of the wheel's radius. */
#define FLOOR_CLEARANCE_SHARE 0.35f
#define LEAST_HULL_GAP_M 0.15f

#define EYE_OVER_ROOF_M 0.2f

const char *const WHEEL_NAMES[WHEEL_COUNT] = {"FL", "FR", "RL", "RR"};

static Box wheel_bounds(Arena *scratch, const Car *car, int wheel) {
    Box bounds = box_empty();
    for (int node = 0; node < car->model.node_count; node++) {
        if (car->wheel_of_node[node] == wheel && !car->model.nodes[node].collision) {
            PointCloud cloud = model_node_points(scratch, &car->model, node);
            for (int i = 0; i < cloud.count; i++) {
                bounds = box_grow(bounds, cloud.points[i]);
            }
        }
    }
    return bounds;
}

/* Leaves the hubs in the model's space. */
static bool measure_wheels(Arena *scratch, Car *car, Error *error) {
    const Model *model = &car->model;
    CarShape *shape = &car->shape;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        Box bounds = wheel_bounds(scratch, car, wheel);
        float radius_m = box_size(bounds).y / 2;
        if (radius_m < LEAST_WHEEL_RADIUS_M || radius_m > MOST_WHEEL_RADIUS_M) {
            return fail(error,
                        "%s: wheel %s has a radius of %.2f m, and needs one of %g to %g m; scale "
                        "the model, or give " PLACING_KEY ".length_m in car.json",
                        model->path, WHEEL_NAMES[wheel], radius_m, LEAST_WHEEL_RADIUS_M,
                        MOST_WHEEL_RADIUS_M);
        }
        shape->hubs[wheel] = box_centre(bounds);
        shape->wheel_radius_m += radius_m / WHEEL_COUNT;
        shape->wheel_width_m += greater(box_size(bounds).x, radius_m / 4) / WHEEL_COUNT;
    }

    const Vec3 *hubs = shape->hubs;
    float least_gap_m = shape->wheel_radius_m;
    shape->wheelbase_m = hubs[WHEEL_FL].z - hubs[WHEEL_RL].z;
    if (shape->wheelbase_m < least_gap_m || hubs[WHEEL_FL].x - hubs[WHEEL_FR].x < least_gap_m ||
        hubs[WHEEL_RL].x - hubs[WHEEL_RR].x < least_gap_m) {
        return fail(error,
                    "%s: its wheels are out of place; it needs a pair side by side at each end, "
                    "and the names of the front pair to agree",
                    model->path);
    }
    return true;
}

static void place_centre_of_mass(CarShape *shape, const CarTuning *tuning) {
    Vec3 front = v3_lerp(shape->hubs[WHEEL_FL], shape->hubs[WHEEL_FR], 0.5f);
    Vec3 rear = v3_lerp(shape->hubs[WHEEL_RL], shape->hubs[WHEEL_RR], 0.5f);
    shape->centre_in_model = v3_lerp(rear, front, tuning->front_weight_share);
    shape->centre_in_model.y += tuning->centre_height_m - shape->wheel_radius_m;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        shape->hubs[wheel] = v3_sub(shape->hubs[wheel], shape->centre_in_model);
    }
}

/* Directions from a box's centre to its corners, edges and faces, with more round its waist. */
static int hull_directions(Vec3 directions[CAR_MOST_HULL_POINTS]) {
    const int compass_points = 12;
    const float rises[] = {-1.5f, -0.1f, 0.6f, 3};
    int count = 0;
    for (int ring = 0; ring < COUNT_OF(rises); ring++) {
        for (int i = 0; i < compass_points; i++) {
            directions[count] = v3_from_heading(2 * PI * ((float)i + 0.5f) / (float)compass_points);
            directions[count++].y = rises[ring];
        }
    }
    return count;
}

static void add_hull_point(CarShape *shape, Vec3 point) {
    for (int i = 0; i < shape->hull_count; i++) {
        if (v3_distance(shape->hull[i], point) < LEAST_HULL_GAP_M) {
            return;
        }
    }
    shape->hull[shape->hull_count++] = point;
    shape->bounds = box_grow(shape->bounds, point);
}

static void keep_furthest(Vec3 *furthest, const Vec3 *directions, int count, Vec3 point) {
    for (int i = 0; i < count; i++) {
        if (v3_dot(v3_sub(point, furthest[i]), directions[i]) > 0) {
            furthest[i] = point;
        }
    }
}

static bool is_bodywork(const Car *car, int node) {
    const ModelNode *own = &car->model.nodes[node];
    return car->wheel_of_node[node] == NOT_A_WHEEL && own->mesh_count > 0 && !own->collision &&
           !car->model.meshes[own->meshes[0]].skinned;
}

static bool has_collision_mesh(const Model *model) {
    for (int node = 0; node < model->node_count; node++) {
        if (model->nodes[node].collision && model->nodes[node].mesh_count > 0) {
            return true;
        }
    }
    return false;
}

/* The hull takes in the wheels, so that they hit walls and other cars, but is cut off underneath,
 * where the tyres and suspension deal with the ground. */
static void wrap_hull(Arena *scratch, Car *car) {
    CarShape *shape = &car->shape;
    float travel_m = greater(car->tuning.axles[AXLE_FRONT].suspension.travel_m,
                             car->tuning.axles[AXLE_REAR].suspension.travel_m);
    float floor_m =
        travel_m / 2 + FLOOR_CLEARANCE_SHARE * shape->wheel_radius_m - car->tuning.centre_height_m;

    Vec3 directions[CAR_MOST_HULL_POINTS];
    Vec3 furthest[CAR_MOST_HULL_POINTS] = {0};
    int count = hull_directions(directions);
    bool by_name = has_collision_mesh(&car->model);
    for (int node = 0; node < car->model.node_count; node++) {
        PointCloud cloud = model_node_points(scratch, &car->model, node);
        bool solid =
            car->model.nodes[node].collision == by_name || car->wheel_of_node[node] != NOT_A_WHEEL;
        bool bodywork = is_bodywork(car, node);
        for (int i = 0; i < cloud.count; i++) {
            Vec3 point = v3_sub(cloud.points[i], shape->centre_in_model);
            point.y = greater(point.y, floor_m);
            keep_furthest(furthest, directions, solid ? count : 0, point);
            keep_furthest(shape->bodywork, directions, bodywork ? count : 0, point);
        }
    }
    shape->bounds = box_empty();
    for (int i = 0; i < count; i++) {
        add_hull_point(shape, furthest[i]);
    }
}

/* At the node named "eye" or, without one, just over the roof, where nothing is in the way. */
static void place_eye(Car *car) {
    CarShape *shape = &car->shape;
    int node = model_find_node(&car->model, "eye");
    shape->eye = v3(0, shape->bounds.high.y + EYE_OVER_ROOF_M, 0);
    if (node >= 0) {
        shape->eye = v3_sub(model_node_origin(&car->model.nodes[node]), shape->centre_in_model);
    }
}

static void place_engine(CarShape *shape, const CarTuning *tuning) {
    float ahead_m = tuning->damage.engine_forward_share * shape->wheelbase_m;
    shape->engine = v3(0, 0, shape->hubs[WHEEL_RL].z + ahead_m);
}

/* The tuning follows the wheels, and the centre of mass and the hull's floor follow the tuning. */
static bool measure(Car *car, const cJSON *root, const char *path, Error *error) {
    Arena scratch = {0};
    car->shape = (CarShape){0};
    bool measured = measure_wheels(&scratch, car, error);
    if (measured) {
        suit_tuning(car, root);
        place_centre_of_mass(&car->shape, &car->tuning);
        wrap_hull(&scratch, car);
        place_eye(car);
        place_engine(&car->shape, &car->tuning);
        car_parts_measure(&scratch, &car->model, &car->shape);
    }
    arena_free(&scratch);
    if (measured && car_wheels_kg(&car->tuning) > car->tuning.mass_kg / 3) {
        return fail(
            error, "%s: mass_kg must be at least three times the four wheels' wheel_mass_kg", path);
    }
    return measured && (!linkage_exists(&car->linkage) || fit_check_reach(car, error));
}

static bool read_keys(const cJSON *root, const char *path, Car *car, Error *error) {
    return car_tuning_read(root, path, &car->tuning, error) &&
           take_read(root, path, &car->take, error) &&
           placing_read(root, path, &car->placing, error);
}

static bool load_model(Arena *arena, const char *path, Car *car, Error *error) {
    const char *model_path;
    if (!asset_path_resolve(arena, path, car->tuning.model, &model_path, error) ||
        !(car->take.given ? model_load_take : model_load)(arena, model_path, &car->model, error)) {
        return path_has_ending(path, ".json") && fail_within(error, "%s: model: ", path);
    }
    FoundWheels wheels;
    if (!wheels_find(arena, &car->model, car->placing.backwards, &wheels, error)) {
        return false;
    }
    placing_apply(&car->placing, &wheels, &car->model);
    car->wheel_of_node = wheels.wheel_of_node;
    return linkage_create(arena, &car->model, &car->take, &car->linkage, error);
}

bool car_load_text(Arena *arena, const char *path, const char *text, Car *out, Error *error) {
    Car car = {0};
    cJSON *root = NULL;
    bool loaded = json_parse(path, text, CAR_VERSION, &root, error) &&
                  read_keys(root, path, &car, error) && load_model(arena, path, &car, error) &&
                  measure(&car, root, path, error);
    cJSON_Delete(root);
    if (loaded) {
        *out = car;
    }
    return loaded;
}

bool car_load(Arena *arena, const char *path, Car *out, Error *error) {
    const char *text;
    return car_text_load(arena, path, &text, error) && car_load_text(arena, path, text, out, error);
}

static bool check_same_model(const Car *car, const Car *retuned, const char *path, Error *error) {
    const char *changed = NULL;
    if (strcmp(retuned->tuning.model, car->tuning.model) != 0) {
        changed = "model";
    } else if (!take_equals(&retuned->take, &car->take)) {
        changed = TAKE_KEY;
    } else if (retuned->placing.backwards != car->placing.backwards ||
               retuned->placing.length_m != car->placing.length_m) {
        changed = PLACING_KEY;
    }
    return !changed ||
           fail(error, "%s: %s cannot change during a race; start the game again", path, changed);
}

bool car_retune_text(Car *car, const char *path, const char *text, Error *error) {
    Car retuned = *car;
    cJSON *root = NULL;
    bool taken = json_parse(path, text, CAR_VERSION, &root, error) &&
                 read_keys(root, path, &retuned, error) && measure(&retuned, root, path, error) &&
                 check_same_model(car, &retuned, path, error);
    cJSON_Delete(root);
    if (taken) {
        *car = retuned;
    }
    return taken;
}

bool car_retune(Car *car, const char *path, Error *error) {
    Arena scratch = {0};
    const char *text;
    bool taken =
        car_text_load(&scratch, path, &text, error) && car_retune_text(car, path, text, error);
    arena_free(&scratch);
    return taken;
}
