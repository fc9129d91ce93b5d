#include "content/rig/fit.h"

#include <SDL_stdinc.h>

#include <string.h>

/* Steps each way from neutral. They are primes, so that poses fall between a clip's keys. */
#define TRAVEL_STEPS 11
#define STEER_STEPS 7

#define JOINT_PREFIX "joint_"

typedef struct {
    int nodes[2];
    int wheel; /* the nearest */
} Joint;

typedef struct {
    const Car *car;
    LinkagePose pose;
    Joint *joints;
    RigFit fit;
} Survey;

static float half_travel_m(const Car *car, int wheel) {
    return car->tuning.axles[wheel_axle(wheel)].suspension.travel_m / 2;
}

static float distance_from_wheel_m(const Car *car, int node, int wheel) {
    return v3_distance(model_node_origin(&car->model.nodes[node]),
                       v3_add(car->shape.hubs[wheel], car->shape.centre_in_model));
}

static bool check_wheel(const Car *car, int wheel, Error *error) {
    const char *name = WHEEL_NAMES[wheel];
    float offset_m = distance_from_wheel_m(car, car->linkage.hub_nodes[wheel], wheel);
    if (offset_m > car->shape.wheel_radius_m) {
        return fail(error,
                    "%s: helper bone hub_%s is %.2f m from the centre of wheel_%s; put it there "
                    "in the neutral pose",
                    car->model.path, name, offset_m, name);
    }
    const LinkageSweep *sweep = &car->linkage.sweeps[wheel];
    float reach_m = lesser(-sweep->least, sweep->most);
    if (reach_m < half_travel_m(car, wheel) - FIT_MOST_TRAVEL_ERROR_M) {
        return fail(error,
                    "%s: clip %s moves hub_%s from %+.3f to %+.3f m, but the physics needs %.3f m "
                    "each way from neutral; lengthen the clip, or lower %s.suspension.travel_m in "
                    "car.json",
                    car->model.path, RIG_CLIP_NAMES[wheel], name, sweep->least, sweep->most,
                    half_travel_m(car, wheel), wheel_axle(wheel) == AXLE_FRONT ? "front" : "rear");
    }
    return true;
}

bool fit_check_reach(const Car *car, Error *error) {
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        if (!check_wheel(car, wheel, error)) {
            return false;
        }
    }
    const LinkageSweep *sweep = &car->linkage.sweeps[RIG_STEER];
    float lock_deg = car->tuning.steering.lock_deg;
    if (degrees(lesser(-sweep->least, sweep->most)) < lock_deg - FIT_MOST_STEER_ERROR_DEG) {
        return fail(error,
                    "%s: clip steer turns hub_FL and hub_FR from %+.1f to %+.1f degrees on "
                    "average, but the physics needs %g each way; lengthen the clip, or lower "
                    "steering.lock_deg in car.json",
                    car->model.path, degrees(sweep->least), degrees(sweep->most), lock_deg);
    }
    return true;
}

static int nearest_wheel(const Car *car, int node) {
    int nearest = 0;
    for (int wheel = 1; wheel < WHEEL_COUNT; wheel++) {
        if (distance_from_wheel_m(car, node, wheel) < distance_from_wheel_m(car, node, nearest)) {
            nearest = wheel;
        }
    }
    return nearest;
}

/* 'a' or 'b' for a joint's bone, and otherwise 0. */
static int joint_side(const char *name) {
    if (!model_name_starts_with(name, JOINT_PREFIX)) {
        return 0;
    }
    const char *ending = strrchr(name, '_');
    bool marked = SDL_strcasecmp(ending, "_a") == 0 || SDL_strcasecmp(ending, "_b") == 0;
    return marked ? SDL_tolower(ending[1]) : 0;
}

static void list_joints(Arena *scratch, Survey *survey) {
    const Model *model = &survey->car->model;
    survey->joints = ARENA_ARRAY(scratch, Joint, model->node_count);
    for (int node = 0; node < model->node_count; node++) {
        const char *name = model->nodes[node].name;
        int side = joint_side(name);
        if (!side) {
            continue;
        }
        int partner = model_find_node(model, arena_printf(scratch, "%.*s%c", (int)strlen(name) - 1,
                                                          name, side == 'a' ? 'b' : 'a'));
        if (partner < 0) {
            survey->fit.lone_joint = name;
        } else if (side == 'a') {
            survey->joints[survey->fit.joint_count++] =
                (Joint){{node, partner}, nearest_wheel(survey->car, node)};
        }
    }
}

static void keep_worse(Misfit *worst, Misfit candidate) {
    if (!worst->bone || candidate.error > worst->error) {
        *worst = candidate;
    }
}

static void measure_pose(Survey *survey, const float amounts[RIG_CLIPS]) {
    const Linkage *linkage = &survey->car->linkage;
    const LinkagePose *pose = &survey->pose;
    float steer_rad = amounts[RIG_STEER];
    linkage_pose(linkage, amounts, &survey->pose);

    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        Misfit misfit = {0, linkage->nodes[linkage->hub_nodes[wheel]].name, amounts[wheel],
                         steer_rad};
        misfit.error = fabsf(linkage_hub_travel_m(linkage, pose, wheel) - amounts[wheel]);
        keep_worse(&survey->fit.travel_m, misfit);

        bool steered = wheel_axle(wheel) == AXLE_FRONT;
        float wanted_rad = steered ? car_wheel_steer_rad(&survey->car->tuning, &survey->car->shape,
                                                         wheel, steer_rad)
                                   : 0;
        misfit.error = fabsf(linkage_hub_steer_rad(linkage, pose, wheel) - wanted_rad);
        keep_worse(&survey->fit.steer_rad, misfit);
    }
    for (int i = 0; i < survey->fit.joint_count; i++) {
        const Joint *joint = &survey->joints[i];
        float gap_m = v3_distance(linkage_place(linkage, pose, joint->nodes[0]),
                                  linkage_place(linkage, pose, joint->nodes[1]));
        keep_worse(&survey->fit.joint_gap_m, (Misfit){gap_m, linkage->nodes[joint->nodes[0]].name,
                                                      amounts[joint->wheel], steer_rad});
    }
}

RigFit fit_measure(const Car *car) {
    static const float PATTERNS[][WHEEL_COUNT] = {{1, 1, 1, 1}, {1, -1, -1, 1}};
    Arena scratch = {0};
    Survey survey = {.car = car, .pose = linkage_pose_create(&scratch, &car->linkage)};
    list_joints(&scratch, &survey);

    for (int pattern = 0; pattern < COUNT_OF(PATTERNS); pattern++) {
        for (int travel = -TRAVEL_STEPS; travel <= TRAVEL_STEPS; travel++) {
            float amounts[RIG_CLIPS];
            for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
                amounts[wheel] = PATTERNS[pattern][wheel] * half_travel_m(car, wheel) *
                                 (float)travel / TRAVEL_STEPS;
            }
            for (int steer = -STEER_STEPS; steer <= STEER_STEPS; steer++) {
                amounts[RIG_STEER] =
                    radians(car->tuning.steering.lock_deg) * (float)steer / STEER_STEPS;
                measure_pose(&survey, amounts);
            }
        }
    }
    arena_free(&scratch);
    return survey.fit;
}
