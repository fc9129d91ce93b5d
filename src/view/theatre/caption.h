/* caption.h: says who is being watched in a replay, as a broadcast would. */
#pragma once

#include "session/entrant.h"
#include "sim/frame.h"
#include "ui/canvas.h"

void caption_draw(Canvas *canvas, const RaceFrame *frame, const Entrant *entrants, int car,
                  Rect window);
