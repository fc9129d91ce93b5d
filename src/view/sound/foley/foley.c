#include "view/sound/foley/foley.h"

#include "view/sound/foley/blows.h"
#include "view/sound/foley/running_gear.h"
#include "view/sound/foley/surroundings.h"
#include "view/sound/foley/tyre_noise.h"

#define CAR_NEAR_M 7.0f

/* A voice that has had nothing to say for this long gives up its place in the mix. */
#define LINGER_S 0.3f

/* With no tick for this long, as while a replay is wound, the last scrape is over. */
#define STALE_S 0.1f

typedef struct {
    Voice voice;
    TyreNoise tyres;
    Grains body;
    RunningGear gear;
    float silent_s;
    float last_sample;
} CarFoley;

struct Foley {
    RaceSoundDesc desc;
    Shots *shots;
    Blows *blows;
    Surroundings *surroundings;
    CarFoley cars[MAX_CARS];
    long tick; /* the last that it reacted to */
};

/* The bands' skirts reach higher than such noises carry. Averaging neighbours takes that off. */
static bool fill_car(void *context, float *samples, int count) {
    CarFoley *car = context;
    tyre_noise_add(&car->tyres, samples, count);
    grains_add(&car->body, samples, count);
    for (int i = 0; i < count; i++) {
        float sample = samples[i];
        samples[i] = clamp((sample + car->last_sample) / 2, -1, 1);
        car->last_sample = sample;
    }
    return true;
}

Foley *foley_create(Arena *arena, const RaceSoundDesc *desc) {
    Foley *foley = ARENA_NEW(arena, Foley);
    foley->desc = *desc;
    foley->shots = shots_create(arena, desc->audio, &desc->library);
    foley->blows = blows_create(arena, desc->track, foley->shots);
    foley->surroundings =
        surroundings_create(arena, desc->audio, &desc->library, desc->track->ambience_path);
    Random seeds = {0};
    for (int i = 0; i < desc->car_count; i++) {
        CarFoley *car = &foley->cars[i];
        car->tyres = tyre_noise_create(random_bits(&seeds));
        car->body = grains_create(random_bits(&seeds));
        car->gear = (RunningGear){desc->entrants[i].car, desc->track, foley->shots, i,
                                  .random = {random_bits(&seeds)}};
        car->voice =
            audio_voice_start(desc->audio, &(VoiceDesc){fill_car, car, .bus = BUS_EFFECTS});
    }
    return foley;
}

void foley_destroy(Foley *foley) {
    for (int i = 0; i < foley->desc.car_count; i++) {
        audio_voice_stop(foley->desc.audio, foley->cars[i].voice);
    }
    surroundings_destroy(foley->surroundings);
    shots_destroy(foley->shots);
}

/* Each of the countdown's seconds is signalled by the tick that begins it. */
static void signal_start(Foley *foley, const RaceFrame *frame) {
    long begun = foley->tick - 1;
    if (frame->mode != MODE_FREE_ROAM && begun <= 0 && begun % TICKS_PER_SECOND == 0) {
        shots_play_flat(foley->shots, begun < 0 ? SHOT_COUNT : SHOT_GO);
    }
}

static void signal_laps(Foley *foley, const RaceFrame *frame, const SimEvents *events) {
    for (const SimEvent *event = events->items; event < events->items + events->count; event++) {
        if (event->car >= foley->desc.player_count) {
            continue;
        }
        if (event->kind == EVENT_FINISHED) {
            shots_play_flat(foley->shots, SHOT_FINISH);
        } else if (event->kind == EVENT_LAP) {
            bool last = frame->cars[event->car].laps_done == frame->laps - 1;
            shots_play_flat(foley->shots, last ? SHOT_FINAL_LAP : SHOT_LAP);
        }
    }
}

static void forget(Foley *foley) {
    blows_forget(foley->blows);
    for (int i = 0; i < foley->desc.car_count; i++) {
        foley->cars[i].gear.known = false;
    }
}

void foley_react(Foley *foley, const RaceFrame *frame, const SimEvents *events) {
    long tick = lroundf(frame->time_s * TICKS_PER_SECOND);
    if (tick != foley->tick + 1) {
        forget(foley);
    }
    foley->tick = tick;
    signal_start(foley, frame);
    signal_laps(foley, frame, events);
    blows_react(foley->blows, frame, events);
    for (int i = 0; i < foley->desc.car_count; i++) {
        running_gear_react(&foley->cars[i].gear, frame);
    }
}

static void set_noises(Foley *foley, const CarFrame *frame, int index, float step_s) {
    CarFoley *car = &foley->cars[index];
    TyreContact contacts[WHEEL_COUNT];
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        contacts[wheel] = tyre_contact_of(car->gear.car, frame, wheel, foley->desc.track->surfaces);
    }
    tyre_noise_set(&car->tyres, contacts);
    body_noise_set(&car->body, blows_scrape(foley->blows, index),
                   running_gear_rattle(&car->gear, frame));
    bool sounds = grains_level(&car->tyres.grains) > 0 || grains_level(&car->body) > 0;
    car->silent_s = sounds ? 0 : car->silent_s + step_s;
}

void foley_update(Foley *foley, const RaceFrame *frame, float step_s, const Listener *listeners,
                  int listener_count, float crowd_gain) {
    Audio *audio = foley->desc.audio;
    if (fabsf(frame->time_s - (float)foley->tick * TICK_S) > STALE_S) {
        forget(foley);
    }
    audio_lock(audio);
    for (int i = 0; i < foley->desc.car_count; i++) {
        set_noises(foley, &frame->cars[i], i, step_s);
    }
    audio_unlock(audio);

    for (int i = 0; i < foley->desc.car_count; i++) {
        const CarFrame *car = &frame->cars[i];
        VoicePlace place = {foley->cars[i].silent_s < LINGER_S ? crowd_gain : 0, CAR_NEAR_M,
                            car->pose.position, car->velocity_mps};
        audio_voice_place(audio, foley->cars[i].voice, place);
    }
    shots_update(foley->shots, frame, listeners, listener_count);
    surroundings_update(foley->surroundings, listeners, listener_count);
}
