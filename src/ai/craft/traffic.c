#include "ai/craft/traffic.h"

#include "ai/line/line_spot.h"

#define RIVAL_SIGHT_M 15.0f
#define RIVAL_SIGHT_S 0.6f
#define CLOSING_SIGHT_S 5.0f
#define HAZARD_SIGHT_M 300.0f
#define IN_TOW_GAP_M 0.5f
#define LEAST_STRETCH 0.3f

/* A car keeps its drift across the road for about this long, and then follows the lanes. */
#define DRIFT_S 0.45f
#define LEAST_LANE_GAP_M 0.3f
#define LEAST_GAINING_PACE 0.75f
#define MOST_PACE 1.1f

#define LAUNCH_S 2.5f
#define STOPPED_MPS 2.5f
#define SPUN_COSINE 0.55f
#define SLIDING_S 1.2f

#define LEAST_FOLLOWING_GAP_M 1.2f
#define FOLLOWING_BRAKING_MPS2 3.0f
#define GAP_CLOSING_HZ 1.3f
#define DROPPING_BACK_SHARE 0.5f

Sighting traffic_sight(const Situation *now, int car) {
    const CarState *other = &now->sim->state.cars[car];
    RoadPlace place = other->progress.place;
    const RoadSample *road = &now->road->samples[road_index_at(now->road, place.distance_m)];
    Vec3 own_m = box_size(now->vehicle->shape->bounds);
    Vec3 its_m = box_size(now->sim->vehicles[car].shape->bounds);
    Vec3 forward = axes_of(other->vehicle.body.pose.rotation).forward;

    /* A car that lies across the road takes up more of it. */
    float askew = fabsf(v3_dot(forward, road->left));
    float length_m = (own_m.z + lerp(its_m.z, its_m.x, square(askew))) / 2;
    float ahead_m = road_gap_m(now->road, now->place.distance_m, place.distance_m);

    /* Round the inside of a bend, cars are nearer than the road's distances say. */
    float stretch = 1 - road->curvature_ipm * (place.offset_m + now->place.offset_m) / 2;
    return (Sighting){
        .car = car,
        .ahead_m = ahead_m,
        .gap_m = fabsf(ahead_m) * greater(stretch, LEAST_STRETCH) - length_m,
        .offset_m = place.offset_m,
        .along_mps = v3_dot(other->vehicle.body.velocity_mps, road->forward),
        .across_mps = v3_dot(other->vehicle.body.velocity_mps, road->left),
        .facing = v3_dot(forward, road->forward),
        .brake = input_unpack(other->vehicle.input).brake,
        .length_m = length_m,
        .width_m = (own_m.x + lerp(its_m.x, its_m.z, askew)) / 2,
    };
}

static inline Lanes lane_offsets_m(const TrackGuide *guide, LineSpot spot) {
    Lanes lanes;
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        lanes.of[lane] = line_spot_node(&guide->lanes[lane], spot).offset_m;
    }
    return lanes;
}

/* The mix that passes through an offset. Where it may be on the racing line, it is taken to be. */
static LaneMix mix_through(const Lanes *lanes_m, float offset_m) {
    float best_m = lanes_m->of[LANE_BEST];
    float left_m = greater(lanes_m->of[LANE_LEFT] - best_m, LEAST_LANE_GAP_M);
    float right_m = greater(best_m - lanes_m->of[LANE_RIGHT], LEAST_LANE_GAP_M);
    return (LaneMix){saturate((offset_m - best_m - LEAST_LANE_GAP_M) / left_m),
                     saturate((best_m - offset_m - LEAST_LANE_GAP_M) / right_m), 0};
}

static inline float lane_speed_mps(const TrackGuide *guide, LaneMix mix, LineSpot spot) {
    return lane_mix_of(mix, guide->lanes[LANE_RIGHT].nodes[spot.from].speed_mps,
                       guide->lanes[LANE_BEST].nodes[spot.from].speed_mps,
                       guide->lanes[LANE_LEFT].nodes[spot.from].speed_mps);
}

/* Where a forecast has got to. */
typedef struct {
    LaneMix mix;
    float outside_m; /* of the lanes */
    float pace;
    float distance_m;
    float speed_mps;
    LineSpot spot;
} Forecast;

static Forecast begin_forecast(const Situation *now, const Sighting *seen) {
    const RacingLine *line = &now->guide->lanes[LANE_BEST];
    float distance_m = now->place.distance_m + seen->ahead_m;
    float speed_mps = greater(seen->along_mps, 0);
    LineSpot spot = line_spot_at(line, distance_m);

    Lanes settled_m =
        lane_offsets_m(now->guide, line_spot_at(line, distance_m + DRIFT_S * speed_mps));
    float drifted_m = seen->offset_m + DRIFT_S * seen->across_mps;
    LaneMix mix = mix_through(&settled_m, drifted_m);
    float pace = speed_mps / greater(lane_speed_mps(now->guide, mix, spot), STOPPED_MPS);
    pace = clamp(pace, seen->brake > 0 ? 0 : LEAST_GAINING_PACE, MOST_PACE);
    return (Forecast){mix, drifted_m - lanes_mixed(&settled_m, mix), pace, distance_m, speed_mps,
                      spot};
}

/* Gives the moment at a time, and moves on to the next. */
static Moment step_forecast(const Situation *now, const Sighting *seen, Forecast *at,
                            float time_s) {
    Moment moment = {at->distance_m, seen->offset_m + time_s * seen->across_mps, at->speed_mps,
                     lane_offsets_m(now->guide, at->spot)};
    if (time_s > DRIFT_S) {
        moment.offset_m = lanes_mixed(&moment.lanes_m, at->mix) + at->outside_m * DRIFT_S / time_s;
    }
    float bend_ipm = now->road->samples[road_index_at(now->road, at->distance_m)].curvature_ipm;
    at->distance_m +=
        at->speed_mps * FORECAST_STEP_S / greater(1 - bend_ipm * moment.offset_m, LEAST_STRETCH);
    at->spot = line_spot_at(&now->guide->lanes[LANE_BEST], at->distance_m);
    at->speed_mps = lesser(at->speed_mps + GAINING_MPS2 * FORECAST_STEP_S,
                           at->pace * lane_speed_mps(now->guide, at->mix, at->spot));
    return moment;
}

/* Each step waits on the one before, so the rivals take turns and the processor overlaps them. No
 * path is rehearsed against a rival in tow, so that gets no moments. */
static void forecast_rivals(const Situation *now, Traffic *traffic) {
    Forecast forecasts[MOST_RIVALS];
    for (int i = 0; i < traffic->rival_count; i++) {
        Rival *rival = &traffic->rivals[i];
        forecasts[i] = begin_forecast(now, &rival->seen);
        rival->in_tow = rival->seen.ahead_m < 0 && rival->seen.gap_m > IN_TOW_GAP_M &&
                        fabsf(rival->seen.offset_m - now->place.offset_m) < rival->seen.width_m;
    }
    for (int step = 0; step < FORECAST_STEPS; step++) {
        for (int i = 0; i < traffic->rival_count; i++) {
            Rival *rival = &traffic->rivals[i];
            if (!rival->in_tow) {
                rival->moments[step] =
                    step_forecast(now, &rival->seen, &forecasts[i], (float)step * FORECAST_STEP_S);
            }
        }
    }
}

static bool is_hazard(const Situation *now, const Sighting *seen) {
    return sim_time_s(now->sim) > LAUNCH_S &&
           (seen->along_mps < STOPPED_MPS || seen->facing < SPUN_COSINE);
}

static void add_hazard(const Situation *now, const Sighting *seen, Traffic *traffic) {
    float meeting_s =
        greater(seen->gap_m, 0) / greater(now->motion.speed_mps - seen->along_mps, STOPPED_MPS);
    float across_m = seen->across_mps * lesser(meeting_s, SLIDING_S);
    float along_m =
        seen->along_mps * (seen->along_mps < 0 ? meeting_s : lesser(meeting_s, SLIDING_S));
    float distance_m = now->place.distance_m + seen->ahead_m;

    Vec3 own_m = box_size(now->vehicle->shape->bounds);
    Vec3 its_m = box_size(now->sim->vehicles[seen->car].shape->bounds);
    float facing = fabsf(seen->facing);
    float askew = sqrtf(1 - saturate(square(facing)));
    float length_m = (own_m.z + facing * its_m.z + askew * its_m.x) / 2;
    float width_m = (own_m.x + facing * its_m.x + askew * its_m.z) / 2;
    traffic->hazards[traffic->hazard_count++] = (Hazard){
        .car = seen->car,
        .from_m = distance_m + lesser(along_m, 0) - length_m,
        .to_m = distance_m + greater(along_m, 0) + length_m,
        .rightmost_m = seen->offset_m + lesser(across_m, 0) - width_m,
        .leftmost_m = seen->offset_m + greater(across_m, 0) + width_m,
    };
}

static bool matters(const Situation *now, const Sighting *seen) {
    float speed_mps = now->motion.speed_mps;
    float closing_mps = (speed_mps - seen->along_mps) * copysignf(1, seen->ahead_m);
    return seen->gap_m <
           RIVAL_SIGHT_M + RIVAL_SIGHT_S * speed_mps + CLOSING_SIGHT_S * greater(closing_mps, 0);
}

/* Cars ahead count as twice as near as those behind. */
static float remoteness_m(const Sighting *seen) {
    return seen->ahead_m > 0 ? seen->gap_m : 2 * seen->gap_m;
}

static void add_rival(const Sighting *seen, Traffic *traffic) {
    int slot = traffic->rival_count;
    for (; slot > 0 && remoteness_m(seen) < remoteness_m(&traffic->rivals[slot - 1].seen); slot--) {
        if (slot < MOST_RIVALS) {
            traffic->rivals[slot].seen = traffic->rivals[slot - 1].seen;
        }
    }
    if (slot < MOST_RIVALS) {
        traffic->rivals[slot].seen = *seen;
        traffic->rival_count = int_min(traffic->rival_count + 1, MOST_RIVALS);
    }
}

void traffic_forecast(const Situation *now, Traffic *out) {
    /* A driver that had to reset at a blocked road gets through while it is still a ghost. */
    bool ghost = sim_is_ghost(now->sim, now->index);
    out->rival_count = 0;
    out->hazard_count = 0;
    for (int car = 0; car < now->sim->car_count; car++) {
        if (car == now->index || sim_is_ghost(now->sim, car)) {
            continue;
        }
        Sighting seen = traffic_sight(now, car);
        if (!is_hazard(now, &seen)) {
            if (matters(now, &seen)) {
                add_rival(&seen, out);
            }
        } else if (seen.ahead_m > -seen.length_m && seen.ahead_m < HAZARD_SIGHT_M && !ghost) {
            add_hazard(now, &seen, out);
        }
    }
    forecast_rivals(now, out);
}

Four traffic_following_four_mps(Four gap_m, Four lead_mps, float headway_s) {
    Four spare_m = gap_m - LEAST_FOLLOWING_GAP_M - headway_s * lead_mps;
    Four mending_mps = four_lesser(GAP_CLOSING_HZ * four_abs(spare_m),
                                   four_sqrt(2 * FOLLOWING_BRAKING_MPS2 * four_abs(spare_m)));
    return lead_mps + four_pick(spare_m > 0, mending_mps, -DROPPING_BACK_SHARE * mending_mps);
}

float traffic_following_mps(float gap_m, float lead_mps, float headway_s) {
    return traffic_following_four_mps(four_of(gap_m), four_of(lead_mps), headway_s)[0];
}
