/* spectator.h: a view that follows any car, with any camera. */
#pragma once

#include "view/audience.h"
#include "view/hud/panel.h"

/* The best placed of the people or, with none, the leader. */
int spectator_first_choice(const RaceFrame *frame, const Entrant *entrants);

/* Steering left or a gear up goes to the car ahead, and right or a gear down to the one behind. */
void spectator_control(Audience *audience, int view, const DeviceInput *device,
                       const RaceFrame *frame);

/* At the foot of the view: who is being watched, and what to press. */
void spectator_draw(const Hud *hud, CameraKind camera, const HudHints *hints);
