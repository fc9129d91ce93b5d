#include "view/effects/crash_effects.h"

#define RANDOM_STREAM 0xc2a54
#define LONGEST_STEP_S 0.5f
#define BLENDING_S (2 * TICK_S) /* a frame may be this far behind the last without going back */

#define HEADROOM_M 0.5f
#define DEEPEST_FLOOR_M 50.0f

#define PART_BULK 0.15f
#define TEARING_BULK 0.2f
#define SLOWEST_SLIDE_MPS 2.0f
#define TOUCHING_M 0.05f

CrashEffects *crash_effects_create(Arena *arena, const Track *track, const Ground *ground,
                                   const Entrant *entrants, int entrant_count) {
    CrashEffects *effects = ARENA_NEW(arena, CrashEffects);
    effects->track = track;
    effects->ground = ground;
    effects->car_count = entrant_count;
    effects->time_s = -INFINITY;
    effects->tick_s = -INFINITY;
    effects->billows.wind_mps = track_wind_mps(track);
    for (int i = 0; i < entrant_count; i++) {
        effects->cars[i].car = entrants[i].car;
        effects->cars[i].paint = entrants[i].paint;
    }
    return effects;
}

static bool touch_floor(const CrashEffects *effects, Vec3 point, float reach_m, GroundTouch *out) {
    return ground_touch_point(effects->ground, point, point.y + HEADROOM_M, reach_m, out);
}

static Impact impact_at(const CrashEffects *effects, int car, Vec3 point) {
    GroundTouch floor;
    if (!touch_floor(effects, point, DEEPEST_FLOOR_M, &floor)) {
        floor = (GroundTouch){.normal = V3_UP, .depth_m = -DEEPEST_FLOOR_M};
    }
    return (Impact){.time_s = effects->tick_s,
                    .car = car,
                    .paint = effects->cars[car].paint,
                    .point = point,
                    .bulk = 1,
                    .floor = v3_add_scaled(point, floor.normal, floor.depth_m),
                    .floor_normal = floor.normal};
}

static Impact impact_of(const CrashEffects *effects, const RaceFrame *frame, const SimEvent *event,
                        float bulk) {
    Impact impact = impact_at(effects, event->car, event->point);
    impact.normal = event->normal;
    impact.closing_mps = event->closing_mps;
    impact.sliding_mps = event->sliding_mps;
    impact.bulk = bulk;
    if (event->surface >= 0) {
        impact.surface = &effects->track->surfaces->defs[event->surface];
    }
    if (event->other_car >= 0) {
        impact.struck_mps = frame->cars[event->other_car].velocity_mps;
    }
    return impact;
}

static void strike(CrashEffects *effects, const Impact *impact, Random *random) {
    if (water_depth_m(&effects->track->water, impact->point) <= 0) {
        sparks_strike(&effects->sparks, impact, random);
        shards_break(&effects->shards, impact, random);
        billows_raise(&effects->billows, impact, random);
    }
}

static void take_hit(CrashEffects *effects, const RaceFrame *frame, const SimEvent *event,
                     Random *random) {
    Impact impact = impact_of(effects, frame, event, 1);
    strike(effects, &impact, random);
    if (event->other_car >= 0) {
        impact.paint = effects->cars[event->other_car].paint;
        impact.normal = v3_scale(impact.normal, -1);
        shards_break(&effects->shards, &impact, random);
    }
}

static void take_event(CrashEffects *effects, const RaceFrame *frame, const SimEvent *event,
                       Random *random) {
    if (event->kind == EVENT_HIT) {
        take_hit(effects, frame, event, random);
    } else if (event->kind == EVENT_PART_HIT) {
        Impact impact = impact_of(effects, frame, event, PART_BULK);
        strike(effects, &impact, random);
    } else if (event->kind == EVENT_TORN) {
        Impact impact = impact_of(effects, frame, event, TEARING_BULK);
        impact.struck_mps = frame->cars[event->car].velocity_mps;
        sparks_strike(&effects->sparks, &impact, random);
        shards_break(&effects->shards, &impact, random);
    }
}

static Vec3 lowest_corner(const CarPart *part, Pose pose) {
    Vec3 lowest = pose.position;
    for (int i = 0; i < part->corner_count; i++) {
        Vec3 corner = pose_point(pose, v3_sub(part->corners[i], part->centre));
        lowest = corner.y < lowest.y ? corner : lowest;
    }
    return lowest;
}

/* No event tells of a part that only slides. */
static void slide_part(CrashEffects *effects, int car, Vec3 corner, Vec3 velocity_mps,
                       Random *random) {
    GroundTouch touch;
    if (!touch_floor(effects, corner, TOUCHING_M, &touch)) {
        return;
    }
    const Track *track = effects->track;
    int surface = touch.surface == GROUND_TERRAIN
                      ? terrain_surface_at(&track->terrain, corner.x, corner.z)
                      : touch.surface;
    Impact impact = impact_at(effects, car, corner);
    impact.normal = touch.normal;
    impact.sliding_mps =
        v3_add_scaled(velocity_mps, touch.normal, -v3_dot(velocity_mps, touch.normal));
    impact.surface = &track->surfaces->defs[surface];
    impact.bulk = PART_BULK;
    strike(effects, &impact, random);
}

static void follow_parts(CrashEffects *effects, int index, const DamageFrame *damage, bool followed,
                         Random *random) {
    CrashedCar *car = &effects->cars[index];
    for (int i = 0; i < car->car->shape.part_count; i++) {
        const PartFrame *part = &damage->parts[i];
        if (followed && part->torn && car->torn[i]) {
            Vec3 velocity_mps =
                v3_scale(v3_sub(part->pose.position, car->part_places[i]), TICKS_PER_SECOND);
            if (v3_length(velocity_mps) > SLOWEST_SLIDE_MPS) {
                Vec3 corner = lowest_corner(&car->car->shape.parts[i], part->pose);
                slide_part(effects, index, corner, velocity_mps, random);
            }
        }
        car->torn[i] = part->torn;
        car->part_places[i] = part->pose.position;
    }
}

void crash_effects_react(CrashEffects *effects, const RaceFrame *frame, const SimEvents *events) {
    bool followed = fabsf(frame->time_s - effects->tick_s - TICK_S) < TICK_S / 2;
    effects->tick_s = frame->time_s;
    Random random =
        random_seeded((uint64_t)lroundf(frame->time_s * TICKS_PER_SECOND), RANDOM_STREAM);
    for (int i = 0; i < events->count; i++) {
        take_event(effects, frame, &events->items[i], &random);
    }
    for (int i = 0; i < effects->car_count; i++) {
        follow_parts(effects, i, &frame->cars[i].damage, followed, &random);
    }
}

static int last_sample_by(float time_s) {
    return (int)floorf(time_s * SMOKE_SAMPLES_PER_SECOND);
}

static void sample_engines(CrashEffects *effects, const SmokeSource *engines, float time_s) {
    int last = last_sample_by(time_s);
    for (int sample = last_sample_by(effects->time_s) + 1; sample <= last; sample++) {
        float share = ramp(effects->time_s, time_s, (float)sample / SMOKE_SAMPLES_PER_SECOND);
        for (int i = 0; i < effects->car_count; i++) {
            SmokeSource source = smoke_source_blend(&effects->cars[i].engine, &engines[i], share);
            smoke_give_off(&effects->billows, &source, i, sample);
        }
    }
}

/* Makes up a last frame as long ago as smoke lasts. */
static void suppose_steady_past(CrashEffects *effects, const SmokeSource *engines, float time_s) {
    effects->billows.born = 0;
    effects->time_s = time_s - BILLOW_LONGEST_LIFE_S;
    for (int i = 0; i < effects->car_count; i++) {
        SmokeSource *past = &effects->cars[i].engine;
        *past = engines[i];
        past->top = v3_add_scaled(past->top, past->velocity_mps, -BILLOW_LONGEST_LIFE_S);
    }
}

void crash_effects_advance(CrashEffects *effects, const RaceFrame *frame) {
    float step_s = frame->time_s - effects->time_s;
    if (step_s < -BLENDING_S) {
        effects->sparks.born = 0;
        effects->shards.born = 0;
    } else if (step_s <= 0) {
        return;
    }
    SmokeSource engines[MAX_CARS];
    for (int i = 0; i < effects->car_count; i++) {
        CrashedCar *car = &effects->cars[i];
        engines[i] = smoke_source_of(car->car, &frame->cars[i]);
        if (frame->cars[i].resets != car->resets) {
            car->engine = engines[i];
        }
        car->resets = frame->cars[i].resets;
    }
    if (step_s < 0 || step_s > LONGEST_STEP_S) {
        suppose_steady_past(effects, engines, frame->time_s);
    }
    sample_engines(effects, engines, frame->time_s);
    for (int i = 0; i < effects->car_count; i++) {
        effects->cars[i].engine = engines[i];
    }
    effects->time_s = frame->time_s;
}

void crash_effects_show(const CrashEffects *effects, SpriteList *sprites, PuffList *puffs,
                        StoneList *stones) {
    for (int i = 0; i < effects->car_count; i++) {
        smoke_show_fire(&effects->cars[i].engine, i, effects->time_s, sprites);
    }
    sparks_show(&effects->sparks, effects->time_s, sprites);
    shards_show(&effects->shards, effects->time_s, stones, sprites);
    billows_show(&effects->billows, effects->time_s, puffs);
}

void crash_effects_light(const CrashEffects *effects, LampList *out) {
    for (int i = 0; i < effects->car_count; i++) {
        smoke_light_fire(&effects->cars[i].engine, effects->time_s, out);
    }
    sparks_light(&effects->sparks, effects->time_s, out);
}
