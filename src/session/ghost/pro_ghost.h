/* pro_ghost.h: laps by the `pro` driver, alone on the track. They are driven once, and cached. */
#pragma once

#include "session/ghost/ghost.h"
#include "session/race_content.h"

/* Either is none if the driver could not finish it, and a stage has no flying lap. */
typedef struct {
    Ghost standing; /* from pole position */
    Ghost flying;   /* the quicker of the next two */
} ProGhosts;

ProGhosts pro_ghost_cook(Arena *arena, const RaceContent *content, const RaceCar *car);
