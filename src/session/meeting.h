/* meeting.h: what stays the same through a race, live or replayed. Views need this and frames. */
#pragma once

#include "physics/ground.h"
#include "session/entrant.h"
#include "session/race_content.h"
#include "settings/settings.h"

typedef struct {
    const RaceContent *content;
    const Settings *settings;
    const Ground *ground;
    const Entrant *entrants;
    int car_count;
    int player_count;
} Meeting;

/* What an entrant drives. */
const RaceCar *meeting_car(const Meeting *meeting, int car);
