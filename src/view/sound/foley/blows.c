#include "view/sound/foley/blows.h"

#include "view/sound/foley/struck.h"

/* A blow is heard only if it is this many times what is left of those before it, which fades. So
 * contact that goes on is one hit and then a scrape. */
#define FRESH_RATIO 1.6f
#define MEMORY_S 0.3f

#define SOFTEST_HIT_MPS 0.8f
#define SOFTEST_WHILE_RUBBING_MPS 3.0f
#define HARDEST_HIT_MPS 16.0f
#define CRUMPLE_FROM_MPS 5.0f
#define HARDEST_CRASH_MPS 28.0f
#define HARDEST_LANDING_MPS 7.0f
#define SOFTEST_TUMBLE_MPS 1.2f
#define HARDEST_TUMBLE_MPS 12.0f
#define HARDEST_BOUNCE_MPS 20.0f
#define LOUDEST_PROP_KG 25.0f

/* A heap of cones would otherwise take all of the mixer's voices. */
#define BOUNCE_GAP_TICKS 7

/* A hull that rubs loses touch for a few ticks at a time. */
#define SCRAPE_HOLD_S 0.06f
#define SCRAPE_FADE_S 0.1f

typedef struct {
    float recent_mps;
    float recent_parts_mps[CAR_MOST_PARTS];
    float rubbing_s; /* left until the scrape has faded */
    Scrape scrape;
} CarBlows;

typedef struct {
    Vec3 position;
    Vec3 velocity_mps;
    float recent_mps;
} PropBlows;

typedef struct {
    CarBlows cars[MAX_CARS];
    PropBlows props[TRACK_MOST_LOOSE_PROPS];
    int ticks; /* that it has seen */
    int next_bounce_tick;
} Memory;

struct Blows {
    Shots *shots;
    const Struck *struck;
    Memory memory;
};

Blows *blows_create(Arena *arena, const Track *track, Shots *shots) {
    Blows *blows = ARENA_NEW(arena, Blows);
    blows->shots = shots;
    blows->struck = struck_create(arena, track);
    return blows;
}

void blows_forget(Blows *blows) {
    blows->memory = (Memory){0};
}

static void fade(float *recent_mps) {
    *recent_mps = *recent_mps > SOFTEST_HIT_MPS / 2 ? *recent_mps * (1 - TICK_S / MEMORY_S) : 0;
}

static bool is_fresh(float *recent_mps, float speed_mps, float softest_mps) {
    bool fresh = speed_mps > greater(softest_mps, FRESH_RATIO * *recent_mps);
    *recent_mps = greater(*recent_mps, speed_mps);
    return fresh;
}

/* Rises fast from nothing, so that light touches are heard too. */
static float strength_of(float speed_mps, float hardest_mps) {
    return powf(saturate(speed_mps / hardest_mps), 0.7f);
}

static void play(Blows *blows, const RaceFrame *frame, const SimEvent *event, ShotKind kind,
                 float strength) {
    shots_play(blows->shots, frame, (Shot){kind, strength, event->car, event->point});
}

/* The bright layers grow faster than the thud. */
static void play_hit(Blows *blows, const RaceFrame *frame, const SimEvent *hit,
                     Substance substance) {
    float strength = strength_of(hit->closing_mps, HARDEST_HIT_MPS);
    bool yields = substance == SUBSTANCE_EARTH || substance == SUBSTANCE_SOFT;
    float crumple = ramp(CRUMPLE_FROM_MPS, HARDEST_HIT_MPS, hit->closing_mps) / (yields ? 2.0f : 1);
    play(blows, frame, hit, SHOT_THUD, sqrtf(strength));
    play(blows, frame, hit, SHOT_HIT + substance, strength);
    play(blows, frame, hit, SHOT_CRUMPLE, crumple);
}

static void take_hit(Blows *blows, const RaceFrame *frame, const SimEvent *hit) {
    CarBlows *car = &blows->memory.cars[hit->car];
    Substance substance = struck_substance(blows->struck, hit);
    float softest_mps = car->rubbing_s > 0 ? SOFTEST_WHILE_RUBBING_MPS : SOFTEST_HIT_MPS;
    if (is_fresh(&car->recent_mps, hit->closing_mps, softest_mps)) {
        play_hit(blows, frame, hit, substance);
    }
    car->rubbing_s = SCRAPE_HOLD_S + SCRAPE_FADE_S;
    car->scrape = (Scrape){substance, v3_length(hit->sliding_mps), 0};
}

static void take_hardest_hits(Blows *blows, const RaceFrame *frame, const SimEvents *events) {
    const SimEvent *hardest[MAX_CARS] = {0};
    for (const SimEvent *event = events->items; event < events->items + events->count; event++) {
        const SimEvent **known = &hardest[event->car];
        if (event->kind == EVENT_HIT && (!*known || event->closing_mps > (*known)->closing_mps)) {
            *known = event;
        }
    }
    for (int car = 0; car < frame->car_count; car++) {
        if (hardest[car]) {
            take_hit(blows, frame, hardest[car]);
        }
    }
}

/* `car` has struck it and carries the sound along, or is SHOT_NO_CAR for a bounce. */
static void strike_prop(Blows *blows, const RaceFrame *frame, int index, float speed_mps, int car) {
    Memory *memory = &blows->memory;
    bool bounces = car == SHOT_NO_CAR;
    if (!is_fresh(&memory->props[index].recent_mps, speed_mps, SOFTEST_TUMBLE_MPS) ||
        (bounces && memory->ticks < memory->next_bounce_tick)) {
        return;
    }
    const Prop *prop = struck_loose_prop(blows->struck, index);
    float strength = sqrtf(saturate(prop->mass_kg / LOUDEST_PROP_KG)) *
                     strength_of(speed_mps, bounces ? HARDEST_BOUNCE_MPS : HARDEST_HIT_MPS);
    Shot shot = {SHOT_HIT + prop->substance, strength, car, frame->props[index].pose.position};
    if (shots_play(blows->shots, frame, shot)) {
        memory->next_bounce_tick = memory->ticks + BOUNCE_GAP_TICKS;
    }
}

/* No event tells of a loose prop's bounces, but each is a jump in its velocity. */
static void watch_props(Blows *blows, const RaceFrame *frame) {
    for (int i = 0; i < frame->prop_count; i++) {
        PropBlows *prop = &blows->memory.props[i];
        Vec3 position = frame->props[i].pose.position;
        Vec3 velocity_mps = v3_scale(v3_sub(position, prop->position), TICKS_PER_SECOND);
        if (blows->memory.ticks >= 2) {
            strike_prop(blows, frame, i, v3_distance(velocity_mps, prop->velocity_mps),
                        SHOT_NO_CAR);
        }
        prop->position = position;
        prop->velocity_mps = velocity_mps;
        fade(&prop->recent_mps);
    }
}

static void strike_part(Blows *blows, const RaceFrame *frame, const SimEvent *event) {
    float *recent_mps = &blows->memory.cars[event->car].recent_parts_mps[event->part];
    if (is_fresh(recent_mps, event->closing_mps, SOFTEST_HIT_MPS)) {
        float strength = strength_of(event->closing_mps, HARDEST_TUMBLE_MPS);
        shots_play(blows->shots, frame, (Shot){SHOT_CLATTER, strength, SHOT_NO_CAR, event->point});
    }
}

/* Parts that go together share the loudness, and two cars that crash share one boom. */
static void take_others(Blows *blows, const RaceFrame *frame, const SimEvents *events) {
    int torn[MAX_CARS] = {0};
    bool crashed[MAX_CARS] = {0};
    for (const SimEvent *event = events->items; event < events->items + events->count; event++) {
        float speed_mps = event->closing_mps;
        if (event->kind == EVENT_KNOCKED) {
            strike_prop(blows, frame, event->part, speed_mps, event->car);
        } else if (event->kind == EVENT_PART_HIT) {
            strike_part(blows, frame, event);
        } else if (event->kind == EVENT_LANDED) {
            play(blows, frame, event, SHOT_LANDING, strength_of(speed_mps, HARDEST_LANDING_MPS));
        } else if (event->kind == EVENT_TORN) {
            play(blows, frame, event, SHOT_TEAR, 1 / (float)++torn[event->car]);
        } else if (event->kind == EVENT_WRECKED) {
            Vec3 point = frame->cars[event->car].pose.position;
            shots_play(blows->shots, frame, (Shot){SHOT_WRECKED, 1, event->car, point});
        } else if (event->kind == EVENT_CRASHED &&
                   (event->other_car < 0 || !crashed[event->other_car])) {
            crashed[event->car] = true;
            play(blows, frame, event, SHOT_BOOM, strength_of(speed_mps, HARDEST_CRASH_MPS));
        }
    }
}

void blows_react(Blows *blows, const RaceFrame *frame, const SimEvents *events) {
    for (int i = 0; i < frame->car_count; i++) {
        CarBlows *car = &blows->memory.cars[i];
        car->rubbing_s = greater(car->rubbing_s - TICK_S, 0);
        fade(&car->recent_mps);
        for (int part = 0; part < CAR_MOST_PARTS; part++) {
            fade(&car->recent_parts_mps[part]);
        }
    }
    take_hardest_hits(blows, frame, events);
    take_others(blows, frame, events);
    watch_props(blows, frame);
    blows->memory.ticks++;
}

Scrape blows_scrape(const Blows *blows, int car) {
    Scrape scrape = blows->memory.cars[car].scrape;
    scrape.touch = saturate(blows->memory.cars[car].rubbing_s / SCRAPE_FADE_S);
    return scrape;
}
