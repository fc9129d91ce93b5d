#include "view/theatre/director.h"

#include "view/audience.h"
#include "view/blinds.h"

/* The race is judged in beats. */
#define BEATS_PER_S 4
#define BEAT_TICKS (TICKS_PER_SECOND / BEATS_PER_S)
#define SHORTEST_BEATS (3 * BEATS_PER_S)
#define USUAL_BEATS (5 * BEATS_PER_S)
#define LONGEST_BEATS (7 * BEATS_PER_S)
#define LEAD_IN_BEATS 6
#define LEAD_OUT_BEATS 5

/* What a beat of each is worth. */
#define PLAYER_WORTH 0.9f
#define LEADER_WORTH 0.4f
#define BATTLE_WORTH 1.0f
#define FLIGHT_WORTH 5.0f
#define PASS_WORTH 12.0f
#define CRASH_WORTH 60.0f
#define FINISH_WORTH 120.0f
#define BATTLE_M 16.0f
#define BOREDOM_SHARE 0.25f /* of its worth, that a car loses with each shot in a row */

#define LEAST_SEEN_SHARE 0.85f
#define LEAST_CLEAR_SHARE 0.75f
#define CROWDING_M 3.0f

/* Close and far take turns. A stunt is seen only from those that show the whole car. */
static const CameraKind ROTA[] = {
    CAMERA_FRONT, CAMERA_TRACKSIDE, CAMERA_CHASE,   CAMERA_KERB, CAMERA_WHEEL, CAMERA_HELICOPTER,
    CAMERA_SIDE,  CAMERA_TRACKSIDE, CAMERA_COCKPIT, CAMERA_KERB, CAMERA_FRONT, CAMERA_HELICOPTER};

typedef struct {
    float steady[MAX_CARS];
    float stunt[MAX_CARS];
} Beat;

typedef struct {
    const Playback *playback;
    const Meeting *meeting;
    Beat *beats;
    int beat_count;
    int only_car;
    int next_turn; /* in the rota */
    RaceFrame frame;
} Director;

static int tick_of(const Director *director, int beat) {
    return director->playback->replay->info.first_tick + beat * BEAT_TICKS;
}

static float steady_worth(const RaceFrame *frame, const Entrant *entrant, int index) {
    const CarFrame *car = &frame->cars[index];
    float nearest_m = BATTLE_M;
    for (int i = 0; i < frame->car_count; i++) {
        if (i != index) {
            nearest_m =
                lesser(nearest_m, v3_distance(car->pose.position, frame->cars[i].pose.position));
        }
    }
    float worth = (entrant->player >= 0 ? PLAYER_WORTH : 0) + LEADER_WORTH / (float)car->position +
                  BATTLE_WORTH * (1 - nearest_m / BATTLE_M);
    return car->finished || car->damage.wrecked ? 0 : worth;
}

static bool is_flying(const CarFrame *car) {
    float load_n = 0;
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        load_n += car->wheels[wheel].load_n;
    }
    return load_n == 0 && !car->finished && !car->damage.wrecked && !car->ghost;
}

static void judge_beats(Director *director) {
    const Entrant *entrants = director->meeting->entrants;
    int overtakes[MAX_CARS] = {0};
    for (int at = 0; at < director->beat_count; at++) {
        Beat *beat = &director->beats[at];
        playback_frame(director->playback, tick_of(director, at), &director->frame);
        for (int i = 0; i < director->frame.car_count; i++) {
            const CarFrame *car = &director->frame.cars[i];
            beat->steady[i] = steady_worth(&director->frame, &entrants[i], i);
            beat->stunt[i] = (is_flying(car) ? FLIGHT_WORTH : 0) +
                             (car->overtakes > overtakes[i] ? PASS_WORTH : 0);
            overtakes[i] = car->overtakes;
        }
    }
}

static void judge_events(Director *director) {
    const Replay *replay = director->playback->replay;
    bool won = false;
    for (int i = 0; i < replay->event_count; i++) {
        const SimEvent *event = &replay->events[i].event;
        float *stunt = &director->beats[replay->events[i].tick / BEAT_TICKS].stunt[event->car];
        if (event->kind == EVENT_CRASHED) {
            *stunt += CRASH_WORTH;
        } else if (event->kind == EVENT_FINISHED) {
            *stunt += !won || replay->info.entrants[event->car].player >= 0 ? FINISH_WORTH : 0;
            won = true;
        }
    }
}

typedef struct {
    float steady;
    float stunt;
} Worth;

static Worth worth_over(const Director *director, int car, int from, int to) {
    Worth worth = {0};
    for (int at = int_max(from, 0); at < int_min(to, director->beat_count); at++) {
        worth.steady += director->beats[at].steady[car];
        worth.stunt += director->beats[at].stunt[car];
    }
    return worth;
}

static bool may_show(const Director *director, int car) {
    return director->only_car == DIRECTED || car == director->only_car;
}

/* Where least is going on, in the whole field. */
static int choose_end(const Director *director, int start) {
    int best = start + USUAL_BEATS;
    float least_cost = INFINITY;
    for (int end = start + SHORTEST_BEATS; end <= start + LONGEST_BEATS; end++) {
        float cost = 0;
        for (int car = 0; car < director->meeting->car_count; car++) {
            Worth lost = worth_over(director, car, end - LEAD_OUT_BEATS, end + LEAD_IN_BEATS);
            cost = may_show(director, car) ? greater(cost, lost.stunt) : cost;
        }
        cost += fabsf((float)(end - start - USUAL_BEATS)) / BEATS_PER_S;
        if (cost < least_cost) {
            least_cost = cost;
            best = end;
        }
    }
    return best;
}

static int choose_car(const Director *director, ShotList before, int start, int end) {
    int best = 0;
    float most = -INFINITY;
    for (int car = 0; car < director->meeting->car_count; car++) {
        Worth worth = worth_over(director, car, start, end);
        for (int i = before.count - 1; i >= 0 && before.shots[i].car == car; i--) {
            worth.steady *= 1 - BOREDOM_SHARE;
        }
        if (may_show(director, car) && worth.steady + worth.stunt > most) {
            most = worth.steady + worth.stunt;
            best = car;
        }
    }
    return best;
}

/* Whether another car is so near the lens that it would fill the picture. */
static bool is_crowded(const RaceFrame *frame, const CarFrame *watched, Vec3 eye) {
    Vec3 before_lens =
        v3_add_scaled(eye, v3_unit(v3_sub(watched->pose.position, eye)), CROWDING_M / 2);
    for (const CarFrame *car = frame->cars; car < frame->cars + frame->car_count; car++) {
        if (car != watched && v3_distance(car->pose.position, before_lens) < CROWDING_M) {
            return true;
        }
    }
    return false;
}

static bool sees(const Director *director, Camera *camera, const CameraSubject *subject) {
    camera->placed = false;
    camera_follow(camera, subject, 0);
    Vec3 eye = camera_look(camera, subject, 1).pose.position;
    Vec3 roof = v3_add_scaled(subject->car->pose.position, V3_UP, subject->model->shape.eye.y);
    bool has_room =
        camera->clear_share > LEAST_CLEAR_SHARE && !is_crowded(&director->frame, subject->car, eye);
    bool seen = (camera_stands_still(camera->kind) || has_room) &&
                ground_cast_ray(subject->ground, eye, roof) == 1 &&
                ground_cast_ray(subject->ground, roof, eye) == 1;
    if (seen) {
        blinds_hide(subject->track, eye, &roof, &seen, 1);
    }
    return seen;
}

static bool suits(Director *director, CameraKind kind, int car, int start, int end) {
    if (kind == CAMERA_COCKPIT || kind == CAMERA_WHEEL) {
        return worth_over(director, car, start, end).stunt < CRASH_WORTH;
    }
    Camera camera = {.kind = kind};
    int seen = 0;
    for (int at = start; at < end; at++) {
        playback_frame(director->playback, tick_of(director, at), &director->frame);
        CameraSubject subject = audience_subject(director->meeting, &director->frame, car);
        seen += sees(director, &camera, &subject);
    }
    return (float)seen >= LEAST_SEEN_SHARE * (float)(end - start);
}

static CameraKind choose_camera(Director *director, CameraKind last, int car, int start, int end) {
    for (int tries = 0; tries < COUNT_OF(ROTA); tries++) {
        CameraKind kind = ROTA[director->next_turn++ % COUNT_OF(ROTA)];
        if (kind != last && suits(director, kind, car, start, end)) {
            return kind;
        }
    }
    return CAMERA_CHASE;
}

ShotList director_plan(Arena *arena, const Playback *playback, const Meeting *meeting, int car) {
    Arena scratch = {0};
    Director *director = ARENA_NEW(&scratch, Director);
    director->playback = playback;
    director->meeting = meeting;
    director->only_car = car;
    director->beat_count = (playback->replay->tick_count - 1) / BEAT_TICKS + 1;
    director->beats = ARENA_ARRAY(&scratch, Beat, director->beat_count);
    judge_beats(director);
    judge_events(director);

    ShotList list = {.shots = ARENA_ARRAY(arena, Shot, director->beat_count / SHORTEST_BEATS + 1)};
    CameraKind camera = CAMERA_CHASE;
    for (int start = 0; start < director->beat_count;) {
        int end = choose_end(director, start);
        int chosen = choose_car(director, list, start, end);
        camera = choose_camera(director, camera, chosen, start, end);
        list.shots[list.count++] = (Shot){(float)tick_of(director, start) * TICK_S, chosen, camera};
        start = end;
    }
    arena_free(&scratch);
    return list;
}

Shot director_shot_at(ShotList list, float time_s) {
    int index = 0;
    while (index + 1 < list.count && list.shots[index + 1].from_s <= time_s) {
        index++;
    }
    return list.shots[index];
}
