#include "ai/recovery/recovery.h"

#include "ai/recovery/creep.h"
#include "ai/recovery/give_way.h"

#define STUCK_MPS 0.6f
#define STUCK_PATIENCE_S 1.3f

/* From the car's middle to the road's edge. Nearer than these, it is left to the pilot. */
#define OFF_SLOWLY_M 1.5f
#define OFF_AT_SPEED_M 6.0f
#define UNDER_ROAD_M 2.5f
#define SLOW_MPS 7.0f

#define HAZARD_FORESIGHT_S 1.0f
#define HAZARD_LOOKS 10

#define SPUN_SLOWLY_RAD 1.1f
#define SPUN_RAD 1.9f

#define PLANNING_MPS 11.0f
#define PLANNING_SLIP_MPS 2.0f /* sideways or backwards */
#define REPLANNING_POINTS 12   /* from the end of a route that stops short of the road */
#define STRAYED_M 1.1f
#define STRAYED_RAD 0.6f
#define LEAST_ROUTE_S 0.4f
#define LOOKING_TICKS 12

#define MOST_RETREAT_STEPS 3
#define POWER_TURN_S 3.0f
#define ROCKING_S 1.6f
#define ROCKING_MPS 2.5f

/* A driver gives up after this many setbacks, or this long without getting further in the race:
 * a time that grows with how far off the road it has been. */
#define MOST_SETBACKS 7
#define GIVING_UP_S 25.0f
#define GIVING_UP_SPM 0.7f
#define MOST_GIVING_UP_S 75.0f
#define WORTHWHILE_M 2.0f
#define FORGIVEN_M 30.0f

Recovery recovery_create(const Situation *now) {
    return (Recovery){.waiting_for = -1, .furthest_m = now->car->progress.earned_m};
}

static void enter(Recovery *recovery, RecoveryPhase phase) {
    recovery->phase = phase;
    recovery->phase_s = 0;
    recovery->stuck_s = 0;
}

/* Whether a solid or a cliff lies in the way that the car is moving. */
static bool is_about_to_hit(const Situation *now) {
    const BodyState *body = &now->car->vehicle.body;
    for (int look = 1; look <= HAZARD_LOOKS; look++) {
        float ahead_s = HAZARD_FORESIGHT_S * (float)look / HAZARD_LOOKS;
        Vec3 point = v3_add_scaled(body->pose.position, body->velocity_mps, ahead_s);
        if (off_road_room_m(&now->guide->off_road, point) < now->vehicle->shape->bounds.high.x) {
            return true;
        }
    }
    return false;
}

static bool is_astray(const Situation *now) {
    const RoadSample *road = going_road_beside(now);
    const VehicleMotion *motion = &now->motion;
    bool slow = motion->speed_mps < SLOW_MPS;
    float beside_m = fabsf(now->place.offset_m) - road->half_width_m;
    float facing = v3_dot(v3_unit(v3_flat(motion->axes.forward)), road->forward);
    float under_m =
        road_point(road, now->place.offset_m).y - now->car->vehicle.body.pose.position.y;
    return motion->on_ground &&
           (beside_m > (slow ? OFF_SLOWLY_M : OFF_AT_SPEED_M) ||
            facing < cosf(slow ? SPUN_SLOWLY_RAD : SPUN_RAD) || under_m > UNDER_ROAD_M ||
            (beside_m > ROAD_VERGE_M && is_about_to_hit(now)));
}

static bool is_stuck(Recovery *recovery, const Situation *now, bool excused) {
    bool standing = now->motion.speed_mps < STUCK_MPS && !excused;
    recovery->stuck_s =
        standing ? recovery->stuck_s + TICK_S : greater(recovery->stuck_s - TICK_S, 0);
    return recovery->stuck_s > STUCK_PATIENCE_S;
}

/* Later routes keep clear of the place just beyond the end of the car that would not go on. The
 * next begins by drawing away from it, further each time. */
static void note_snag(Recovery *recovery, const Situation *now, bool backwards) {
    const float beyond_m = 0.7f;
    Box bounds = now->vehicle->shape->bounds;
    float ahead_m = backwards ? bounds.low.z - beyond_m : bounds.high.z + beyond_m;
    Snags *snags = &recovery->snags;
    snags->places[snags->count++ % MOST_SNAGS] = v3_flat(
        v3_add_scaled(now->car->vehicle.body.pose.position, now->motion.axes.forward, ahead_m));
    recovery->setbacks++;
    recovery->retreat_steps =
        (backwards ? 1 : -1) * int_min(recovery->setbacks, MOST_RETREAT_STEPS);
}

/* With no way back from where it stands, whether there might be one a few metres on: it is wedged
 * and has yet to rock both ways, or only snags and other cars are in the way. */
static bool may_work_free(Recovery *recovery, Going *going) {
    Vec3 position = going->now->car->vehicle.body.pose.position;
    if (recovery->rocks < 2 && off_road_room_m(going->grid, position) < 2 * going->half_width_m) {
        return true;
    }
    bool obstructed = going->obstacle_count > 0;
    going->obstacle_count = 0;
    return obstructed && route_plan(going, 0, &recovery->route) != ROUTE_NO_WAY_BACK;
}

static void plan(Recovery *recovery, const Situation *now) {
    Going going = going_now(now, &recovery->snags);
    int retreat_steps = recovery->retreat_steps;
    recovery->retreat_steps = 0;
    if (recovery->setbacks == 0 && !recovery->has_power_turned &&
        give_way_coming(now, POWER_TURN_S) < 0 && power_turn_begin(&going, &recovery->turn)) {
        recovery->has_power_turned = true;
        enter(recovery, RECOVERY_POWER_TURNING);
        return;
    }
    RouteResult result = route_plan(&going, retreat_steps, &recovery->route);
    if (result == ROUTE_FOUND) {
        float stuck_s = recovery->stuck_s;
        bool carries_on = recovery->phase == RECOVERY_DRIVING;
        enter(recovery, RECOVERY_DRIVING);
        recovery->stuck_s = carries_on ? stuck_s : 0;
    } else if (now->motion.speed_mps > STUCK_MPS && !recovery->stopping) {
        recovery->stopping = true;
        enter(recovery, RECOVERY_SLOWING);
        return;
    } else if (result == ROUTE_HEMMED_IN || may_work_free(recovery, &going)) {
        recovery->snags.count = 0;
        recovery->setbacks++;
        recovery->rocks++;
        enter(recovery, RECOVERY_ROCKING);
    } else {
        enter(recovery, RECOVERY_RESETTING);
    }
    recovery->stopping = false;
}

/* It steers the way that it slides, and from there a little towards the way that the road runs. */
static CarControls slow_down(Recovery *recovery, const Situation *now) {
    const float most_turn_rad = 0.12f, longest_s = 6;
    const VehicleMotion *motion = &now->motion;
    float slipping_mps =
        sqrtf(greater(square(motion->speed_mps) - square(greater(motion->forward_mps, 0)), 0));
    bool in_hand =
        motion->on_ground && motion->speed_mps < PLANNING_MPS && slipping_mps < PLANNING_SLIP_MPS;
    bool standing = v3_length(now->car->vehicle.body.velocity_mps) < STUCK_MPS;
    if (standing || (in_hand && !recovery->stopping) || recovery->phase_s > longest_s) {
        plan(recovery, now);
    }
    float turn_rad = going_road_turn_rad(now);
    float angle_rad = motion->front_slip_rad + clamp(turn_rad, -most_turn_rad, most_turn_rad);
    CarControls controls = creep_at(now, 0, vehicle_steer_for(now->vehicle, angle_rad));
    if (motion->forward_mps < 0) {
        controls.handbrake = 1; /* or the brake pedal would take reverse */
    }
    return controls;
}

/* Back first, with the nose swinging towards the road ahead, and then forwards if that fails. */
static CarControls rock(Recovery *recovery, const Situation *now) {
    float direction = recovery->rocks % 2 ? -1 : 1;
    float turn_rad = going_road_turn_rad(now);
    if (recovery->phase_s > ROCKING_S) {
        recovery->stopping = true;
        enter(recovery, RECOVERY_SLOWING);
    }
    recovery->wanted_mps = give_way_coming(now, ROCKING_S) < 0 ? ROCKING_MPS : 0;
    return creep_at(now, direction * recovery->wanted_mps,
                    vehicle_steer_for(now->vehicle, direction * turn_rad));
}

static bool is_blocked(const Recovery *recovery, const Situation *now) {
    if ((now->sim->state.tick + now->index) % LOOKING_TICKS != 0) {
        return false;
    }
    Going going = going_now(now, &(Snags){.count = 0});
    return give_way_is_blocked(&recovery->route, &going);
}

static bool needs_new_route(const Recovery *recovery, const Situation *now, RouteFix fix) {
    const Route *route = &recovery->route;
    bool running_out = route->count == ROUTE_MOST_POINTS
                           ? route->next > ROUTE_MOST_POINTS - REPLANNING_POINTS
                           : route->next == route->count - 1;
    return recovery->phase_s > LEAST_ROUTE_S &&
           (fabsf(fix.miss_m) > STRAYED_M || fabsf(fix.turn_rad) > STRAYED_RAD ||
            fix.to_go_m > 2 * ROUTE_STEP_M || (running_out && !route->rejoins) ||
            is_blocked(recovery, now));
}

static CarControls drive(Recovery *recovery, const Situation *now) {
    Route *route = &recovery->route;
    RouteFix fix = creep_fix(route, now);
    recovery->waiting_for = give_way_to(route, now, recovery->waited_s);
    bool waiting = recovery->waiting_for >= 0;
    recovery->waited_s += waiting ? TICK_S : 0;
    recovery->wanted_mps = waiting ? 0 : fix.wanted_mps;
    CarControls controls = creep_along(route, now, fix, recovery->wanted_mps);

    if (route->rejoins && route->next == route->count - 1 && fix.to_go_m < 0) {
        recovery->rejoined_at_m = now->place.distance_m;
        enter(recovery, RECOVERY_IDLE);
    } else if (is_stuck(recovery, now, waiting)) {
        note_snag(recovery, now, route->points[route->next].backwards);
        recovery->stuck_s = 0;
        plan(recovery, now);
    } else if (!waiting && needs_new_route(recovery, now, fix)) {
        plan(recovery, now);
    }
    return controls;
}

static void watch_for_trouble(Recovery *recovery, const Situation *now, bool queuing) {
    if (now->place.distance_m > recovery->rejoined_at_m + FORGIVEN_M) {
        recovery->snags.count = recovery->setbacks = recovery->rocks = 0;
        recovery->waited_s = 0;
        recovery->has_power_turned = false;
    }
    bool stuck = is_stuck(recovery, now, queuing);
    if (stuck) {
        note_snag(recovery, now, false);
    }
    if (stuck || is_astray(now)) {
        enter(recovery, RECOVERY_SLOWING);
    }
}

static bool has_tried_enough(Recovery *recovery, const Situation *now) {
    const Progress *progress = &now->car->progress;
    recovery->futile_s += recovery->waiting_for < 0 ? TICK_S : 0;
    if (progress->left_at_m > recovery->furthest_m + WORTHWHILE_M) {
        recovery->furthest_m = progress->left_at_m;
        recovery->futile_s = 0;
        recovery->widest_m = 0;
    }
    float away_m =
        fabsf(now->place.offset_m) + greater(recovery->furthest_m - progress->earned_m, 0);
    recovery->widest_m = greater(recovery->widest_m, away_m);
    return recovery->setbacks > MOST_SETBACKS ||
           recovery->futile_s >
               lesser(GIVING_UP_S + GIVING_UP_SPM * recovery->widest_m, MOST_GIVING_UP_S);
}

bool recovery_step(Recovery *recovery, const Situation *now, bool queuing, CarControls *controls) {
    recovery->phase_s += TICK_S;
    if (has_tried_enough(recovery, now)) {
        enter(recovery, RECOVERY_RESETTING);
    }
    recovery->wanted_mps = 0;
    recovery->waiting_for = -1;
    if (recovery->phase == RECOVERY_IDLE) {
        watch_for_trouble(recovery, now, queuing);
    }
    switch (recovery->phase) {
    case RECOVERY_IDLE:
        return false;
    case RECOVERY_SLOWING:
        *controls = slow_down(recovery, now);
        break;
    case RECOVERY_POWER_TURNING:
        if (!power_turn_step(&recovery->turn, now, controls) || recovery->phase_s > POWER_TURN_S) {
            enter(recovery, RECOVERY_SLOWING);
        }
        break;
    case RECOVERY_DRIVING:
        *controls = drive(recovery, now);
        break;
    case RECOVERY_ROCKING:
        *controls = rock(recovery, now);
        break;
    case RECOVERY_RESETTING:
        /* A button counts when it goes down, so one that is down already is let go first. */
        *controls = (CarControls){.buttons = ~now->car->vehicle.input.buttons & BUTTON_RESET};
        break;
    }
    return true;
}

const char *recovery_doing(const Recovery *recovery) {
    static const char *const NAMES[] = {
        [RECOVERY_IDLE] = "rejoining",
        [RECOVERY_SLOWING] = "gathering it up",
        [RECOVERY_DRIVING] = "driving back",
        [RECOVERY_ROCKING] = "rocking free",
        [RECOVERY_POWER_TURNING] = "turning round",
        [RECOVERY_RESETTING] = "giving up",
    };
    if (recovery->phase != RECOVERY_DRIVING) {
        return NAMES[recovery->phase];
    }
    const RoutePoint *next = &recovery->route.points[recovery->route.next];
    if (recovery->waiting_for >= 0) {
        return "waiting for";
    }
    if (next->backwards) {
        return "reversing";
    }
    return next->on_road ? "rejoining" : NAMES[RECOVERY_DRIVING];
}

int recovery_way(const Recovery *recovery, const Situation *now, Vec3 *points, int most) {
    const float headroom_m = 2;
    const Route *route = &recovery->route;
    int count = recovery->phase == RECOVERY_DRIVING ? int_min(route->count - route->next, most) : 0;
    float height_m = now->car->vehicle.body.pose.position.y;
    for (int i = 0; i < count; i++) {
        Vec3 point = route_position(&route->points[route->next + i]);
        point.y = height_m;
        GroundTouch touch;
        if (ground_touch_point(sim_ground(now->sim), point, height_m + headroom_m, INFINITY,
                               &touch)) {
            height_m += touch.depth_m / touch.normal.y;
        }
        points[i] = v3(point.x, height_m, point.z);
    }
    return count;
}
