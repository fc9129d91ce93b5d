/* frame.h: all that can be seen or heard of a race at one tick. Views read nothing else of it. */
#pragma once

#include "content/track.h"
#include "sim/damage_frame.h"

#define TICKS_PER_SECOND 120
#define TICK_S (1.0f / TICKS_PER_SECOND)

#define MAX_CARS 16
#define MAX_PLAYERS 4
#define MAX_LAPS 99

#define COUNTDOWN_S 3

typedef enum {
    MODE_RACE,
    MODE_TIME_TRIAL,
    MODE_FREE_ROAM
} RaceMode;

/* What a driver needs to be told. */
typedef enum {
    NOTICE_NONE,
    NOTICE_WRONG_WAY,
    NOTICE_CUT,      /* took a short cut, which does not count; a reset is coming */
    NOTICE_LOST,     /* far from the road; a reset is coming */
    NOTICE_UPTURNED, /* a reset is coming */
    NOTICE_SUNK,     /* in deep water; a reset is coming */
} Notice;

typedef struct {
    float travel_m;  /* above mid travel */
    float steer_rad; /* positive turns left */
    float turn_rad;  /* how far it has rolled, wrapped; positive is forwards */
    float spin_radps;
    float load_n; /* 0 in the air */
    float forward_force_n;
    float left_force_n;
    float slip_angle_rad; /* positive when the wheel moves to the left of where it points */
    float slip_ratio;     /* 0 rolling freely, -1 locked */
    int surface;
} WheelFrame;

/* What has stuck to a car. */
typedef struct {
    Vec3 colour;  /* linear */
    float amount; /* 0 clean, 1 as dirty as it can get */
} DirtLayer;

typedef struct {
    DirtLayer dust;
    DirtLayer mud;
} Dirt;

typedef struct {
    Pose pose; /* of the car's space: see CarShape */
    Vec3 velocity_mps;
    Vec3 spin_radps;
    WheelFrame wheels[WHEEL_COUNT];

    float rpm;
    float engine_load; /* 0 coasting, shifting or on the limiter; 1 at full throttle */
    float boost;       /* the turbo's, from 0 to 1 */
    int gear;          /* -1 reverse, 0 neutral */
    float steer;       /* the driver's controls: -1 (left) to 1 */
    float throttle;
    float brake;
    float steering_torque_nm; /* what the front tyres put on the steering; positive turns left */
    Dirt dirt;
    DamageFrame damage;

    int position; /* 1 leads */
    int laps_done;
    float progress_m; /* along the road since the start line, over all laps */
    float lap_s;      /* of the lap under way */
    float last_lap_s; /* 0 before the first lap is done */
    float best_lap_s; /* the same */
    float total_s;    /* 0 until the finish */
    int resets;       /* when this changes the car has jumped */
    int car_contacts;
    int overtakes;
    Notice notice;
    bool finished;
    bool ghost; /* newly reset: other cars pass through it */
} CarFrame;

/* A loose prop. It is turned about its centre of mass from the way that the track has it. */
typedef struct {
    Vec3 home; /* where the track has that centre */
    Pose pose;
} PropFrame;

typedef struct {
    float time_s; /* since the green light; negative during the countdown */
    RaceMode mode;
    int laps;      /* to be raced; 1 on a stage, 0 in free roam */
    float start_m; /* the start line's distance along the road */
    float lap_m;   /* or the length of a stage */
    int car_count;
    CarFrame cars[MAX_CARS];
    int prop_count;
    PropFrame props[TRACK_MOST_LOOSE_PROPS]; /* in the order of the track's */
} RaceFrame;

/* The race part of the way from one tick to the next. A car that was reset does not glide. */
void frame_blend(const RaceFrame *from, const RaceFrame *to, float share, RaceFrame *out);

/* The angle from where a car points to where it moves, positive to the left; 0 at a crawl. */
float frame_slip_angle_rad(const CarFrame *car);
