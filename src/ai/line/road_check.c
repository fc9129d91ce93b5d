#include "ai/line/road_check.h"

#include "ai/line/speed_profile.h"

#define LEAST_SPARE_WIDTH_M 0.3f

/* A car is across a shorter stretch of too much bank before it has slid far. */
#define MOST_SLIDING_M 25.0f

/* How much faster than its plan a car might be driven, with nothing to spare. */
#define DARING 1.15f

typedef struct {
    const Track *track;
    const Vehicle *vehicle;
    CarLimits limits;
    Error *error;
} Check;

static const char *car_name(const Check *check) {
    return check->vehicle->tuning->name;
}

static const SurfaceDef *surface_of(const Check *check, const RoadSample *sample) {
    return &check->track->surfaces->defs[sample->surface];
}

static const RoadSample *sample_at(const Check *check, int index) {
    return &check->track->road.samples[road_index(&check->track->road, index)];
}

static bool refuse(const Check *check, const RoadSample *sample) {
    return road_fail_near(&check->track->road, sample, check->error);
}

static bool check_width(const Check *check) {
    const RoadSample *narrowest = sample_at(check, 0);
    for (int i = 0; i < check->track->road.count; i++) {
        const RoadSample *sample = sample_at(check, i);
        narrowest = sample->half_width_m < narrowest->half_width_m ? sample : narrowest;
    }
    float least_m = check->limits.width_m + LEAST_SPARE_WIDTH_M;
    if (2 * narrowest->half_width_m >= least_m) {
        return true;
    }
    error_set(check->error,
              "the road is too narrow for the %s, at %.1f m; give it a width of %.1f or more",
              car_name(check), 2 * narrowest->half_width_m, least_m);
    return refuse(check, narrowest);
}

/* The widest circle that the car's outer side can follow through the bend between two samples: it
 * comes in along the outer edge, lets the car's inner side touch the inner one, and leaves again.
 */
static float widest_arc_m(const Check *check, int first, int last, float turn_rad) {
    float radius_m = (float)(last - first) * check->track->road.spacing_m / turn_rad;
    float half_width_m = sample_at(check, (first + last) / 2)->half_width_m;
    float outer_m = radius_m + half_width_m;
    float inner_m = lesser(radius_m - half_width_m + check->limits.width_m, outer_m);
    float cosine = cosf(lesser(turn_rad, PI) / 2);
    return (outer_m - inner_m * cosine) / greater(1 - cosine, FLT_EPSILON);
}

static bool check_bends(const Check *check) {
    const CarShape *shape = check->vehicle->shape;
    float rear_m = shape->wheelbase_m / tanf(radians(check->vehicle->tuning->steering.lock_deg));
    float turning_m = hypotf(rear_m + check->limits.width_m / 2, shape->wheelbase_m);
    float spacing_m = check->track->road.spacing_m;
    int longest = (int)lesser(PI * turning_m / spacing_m, (float)check->track->road.count / 2);

    float tightest_m = INFINITY;
    int tightest = 0;
    for (int first = 0; first < check->track->road.count; first++) {
        float turn_rad = 0;
        for (int last = first + 1; last <= first + longest; last++) {
            turn_rad += sample_at(check, last)->curvature_ipm * spacing_m;
            bool sharp = fabsf(turn_rad) * turning_m > (float)(last - first) * spacing_m;
            float arc_m = sharp ? widest_arc_m(check, first, last, fabsf(turn_rad)) : INFINITY;
            tightest = arc_m < tightest_m ? (first + last + 1) / 2 : tightest;
            tightest_m = lesser(tightest_m, arc_m);
        }
    }
    if (tightest_m >= turning_m) {
        return true;
    }
    error_set(
        check->error,
        "the bend is too tight for the %s, whose turning circle is %.1f m across, where there "
        "is room for %.1f m; spread the points out, or widen the road",
        car_name(check), 2 * turning_m, 2 * tightest_m);
    return refuse(check, sample_at(check, tightest));
}

/* Speed holds a car up on a bank only where the road turns towards its low side. */
static bool check_banks(const Check *check) {
    float sliding_m = 0;
    for (int i = 0; i < check->track->road.count; i++) {
        const RoadSample *sample = sample_at(check, i);
        float most = lesser(check->limits.tyre_grip * surface_of(check, sample)->grip,
                            DARING * check->limits.tipping_grip);
        float helping_ipm =
            greater(sample->bank > 0 ? -sample->curvature_ipm : sample->curvature_ipm, 0);
        float held = square(check->limits.top_mps) * helping_ipm / GRAVITY_MPS2;
        sliding_m =
            fabsf(sample->bank) > most + held ? sliding_m + check->track->road.spacing_m : 0;
        if (sliding_m > MOST_SLIDING_M) {
            error_set(check->error,
                      "the bank is too steep for the %s, which slides or tips off more than %.0f "
                      "degrees of %s; lessen it, or give it a surface with more grip",
                      car_name(check), degrees(atanf(most)), surface_of(check, sample)->name);
            return refuse(check, sample);
        }
    }
    return true;
}

bool road_check_shape(const Track *track, const Vehicle *vehicle, Error *error) {
    Check check = {track, vehicle, car_limits_of(vehicle), error};
    return check_width(&check) && check_bends(&check) && check_banks(&check);
}

/* The road under a node, as if it were straight and had no bank. */
static Going slope_going(const Check *check, const RoadSample *sample) {
    Going going = going_of(surface_of(check, sample), 0);
    going.grip *= lerp(1, DARING, 0.5f);
    going.upright = 1 / hypotf(1, sample->grade);
    going.slope_sine = sample->grade * going.upright;
    return going;
}

static bool refuse_slope(const Check *check, const RoadSample *steepest) {
    bool climb = steepest->grade > 0;
    error_set(check->error,
              "the road is too steep for the %s, which cannot %s this %.0f degree slope of %s; "
              "make it gentler or shorter, or give it a surface with more grip",
              car_name(check), climb ? "climb" : "slow down on",
              degrees(atanf(fabsf(steepest->grade))), surface_of(check, steepest)->name);
    return refuse(check, steepest);
}

/* One car that goes flat out, and another that brakes all the way. */
typedef struct {
    float squared_speed;
    RoadSample steepest; /* since it last had the upper hand */
} Trial;

static void try_step(Trial *trial, const RoadSample *sample, float gaining_mps2, float step_m,
                     bool losing) {
    trial->squared_speed += 2 * gaining_mps2 * step_m;
    if (!losing || fabsf(sample->grade) > fabsf(trial->steepest.grade)) {
        trial->steepest = *sample;
    }
}

bool road_check_slopes(const Track *track, const Vehicle *vehicle, const RacingLine *best,
                       Error *error) {
    Check check = {track, vehicle, car_limits_of(vehicle), error};
    Trial fast = {.squared_speed = square(PROFILE_CRAWL_MPS)};
    Trial slow = {0};
    int last = (int)(track->finish_m / best->spacing_m) + (best->closed ? best->count : 0);
    for (int i = (int)(track->start_m / best->spacing_m); i < last; i++) {
        const LineNode *node = racing_line_node(best, i);
        RoadSample sample = road_sample_at(&track->road, (float)i * best->spacing_m);
        Going going = slope_going(&check, &sample);
        float step_m = v3_distance(node->position, racing_line_node(best, i + 1)->position);
        Reach pushing = car_limits_reach(&check.limits, &going, sqrtf(fast.squared_speed), 0);
        Reach braking = car_limits_reach(&check.limits, &going, sqrtf(slow.squared_speed), 0);
        float gaining_mps2 = node->airborne ? 0 : reach_gaining_mps2(pushing);
        float running_mps2 = -reach_braking_mps2(braking);

        try_step(&fast, &sample, gaining_mps2, step_m, gaining_mps2 < 0 && sample.grade > 0);
        try_step(&slow, &sample, running_mps2, step_m, slow.squared_speed > 0);
        if (fast.squared_speed < 0) {
            return refuse_slope(&check, &fast.steepest);
        }
        going = going_of(surface_of(&check, &sample), sample.bank);
        float cornering_mps = car_limits_cornering_mps(&check.limits, &going, node->curvature_ipm);
        if (slow.squared_speed > square(DARING * cornering_mps)) {
            return refuse_slope(&check, &slow.steepest);
        }
        fast.squared_speed = lesser(fast.squared_speed, square(DARING * node->limit_mps));
        slow.squared_speed = greater(slow.squared_speed, 0);
    }
    return true;
}
