/* flight.h: where a car comes down if it leaves a line at a node, and how hard. */
#pragma once

#include "ai/line/car_limits.h"
#include "ai/line/racing_line.h"

/* A line as the car's body follows it, seen from the side. */
typedef struct {
    const RacingLine *line;
    const CarLimits *limits;
    const Going *goings;
    float *heights_m; /* without the bumps that the suspension takes */
    float *gaps_m;    /* from each node to the next, as seen from above */
} Relief;

typedef struct {
    int nodes;        /* from take-off to landing; 0 if the wheels stay on the ground */
    float impact_mps; /* into the ground; more if it lands on its nose, or short of a wall */
    float onward_mps; /* along the ground, once it is down */
    float miss_m;     /* how far the line has turned away from it by then */
    float roll_rad;   /* against the ground's bank, as it keeps the roll that it left with */
} Flight;

Relief relief_of(Arena *arena, const RacingLine *line, const CarLimits *limits,
                 const Going *goings);

/* The mean rise for each metre between two nodes. */
float relief_grade(const Relief *relief, int from, int to);

/* The speed at which the bottom of a dip is as hard as the hardest landing. */
float relief_dip_limit_mps(const Relief *relief, int node);

Flight flight_from(const Relief *relief, int node, float speed_mps);
