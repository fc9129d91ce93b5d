#include "view/map/plan.h"

#include "ui/theme.h"

#define MARGIN_PX 92.0f /* leaves room for labels */
#define LEAST_ROAD_WIDTH_PX 20.0f
#define TURN_STEP_DEG 5
#define QUARTER_TURN_DEG 90
#define NORTH_UP_BONUS 1.12f

static const Colour SPEED_COLOURS[] = {
    {255, 52, 72, 255},   {255, 134, 28, 255}, {255, 224, 64, 255},
    {110, 232, 130, 255}, {56, 196, 255, 255},
};

static Plan plan_turned(const Track *track, Rect area, float turn_rad) {
    const Road *road = &track->road;
    Plan plan = {.area = area, .down = v3_from_heading(turn_rad)};
    plan.right = v3_cross(V3_UP, plan.down);
    Box bounds = box_empty();
    int end = int_min((int)(track->finish_m / road->spacing_m) + 1, road->count);
    for (int i = road_index_at(road, track->start_m); i < end; i++) {
        Vec3 centre = road->samples[i].centre;
        Box part = box_around(v3(v3_dot(centre, plan.right), 0, v3_dot(centre, plan.down)),
                              glms_vec3_broadcast(road->samples[i].half_width_m));
        bounds = box_grow(box_grow(bounds, part.low), part.high);
    }
    Vec3 middle = box_centre(bounds);
    plan.middle = v3_add_scaled(v3_scale(plan.right, middle.x), plan.down, middle.z);
    plan.px_per_m =
        rect_fit_scale(rect_inset(area, MARGIN_PX), box_size(bounds).x, box_size(bounds).z);
    return plan;
}

Plan plan_fit(const Track *track, Rect area) {
    const Road *road = &track->road;
    Plan best = plan_turned(track, area, 0);
    float to_beat = best.px_per_m * NORTH_UP_BONUS;
    for (int turn_deg = -QUARTER_TURN_DEG; turn_deg < QUARTER_TURN_DEG; turn_deg += TURN_STEP_DEG) {
        Plan plan = plan_turned(track, area, radians((float)turn_deg));
        if (plan.px_per_m > to_beat) {
            to_beat = plan.px_per_m;
            best = plan;
        }
    }
    float width_m = 0;
    for (int i = 0; i < road->count; i++) {
        width_m += 2 * road->samples[i].half_width_m / (float)road->count;
    }
    best.widening = greater(LEAST_ROAD_WIDTH_PX / (width_m * best.px_per_m), 1);
    return best;
}

Vec2 plan_point(const Plan *plan, Vec3 place) {
    Vec3 away_px = v3_scale(v3_sub(place, plan->middle), plan->px_per_m);
    return glms_vec2_add(rect_centre(plan->area),
                         v2(v3_dot(away_px, plan->right), v3_dot(away_px, plan->down)));
}

Vec3 plan_place(const Plan *plan, Vec2 point) {
    Vec2 away_m = glms_vec2_divs(glms_vec2_sub(point, rect_centre(plan->area)), plan->px_per_m);
    return v3_add_scaled(v3_add_scaled(plan->middle, plan->right, away_m.x), plan->down, away_m.y);
}

Vec2 plan_road_point(const Plan *plan, const Road *road, RoadPlace place, float beyond_px) {
    RoadSample sample = road_sample_at(road, place.distance_m);
    float offset_m = place.offset_m * plan->widening + beyond_px / plan->px_per_m;
    return plan_point(plan, road_point(&sample, offset_m));
}

float plan_angle_rad(const Plan *plan, Vec3 direction) {
    return atan2f(v3_dot(direction, plan->right), -v3_dot(direction, plan->down));
}

Colour map_speed_colour(const Notes *notes, float speed_mps) {
    const int last = COUNT_OF(SPEED_COLOURS) - 1;
    float fastest_mps = greater(notes->fastest_mps, notes->slowest_mps + 1);
    float place = ramp(notes->slowest_mps, fastest_mps, speed_mps) * (float)last;
    int below = int_min((int)place, last - 1);
    return colour_mixed(SPEED_COLOURS[below], SPEED_COLOURS[below + 1], place - (float)below);
}
