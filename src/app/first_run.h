/* first_run.h: chooses a quality that suits the machine, where the player has not. */
#pragma once

#include "app/display.h"

/* Draws a few frames at a quality, and gives the time that one takes. */
typedef double FrameTimer(void *context, RenderQuality quality);

/* The best that leaves time to spare at 60 frames a second. It tries as few as it can, since each
 * has shaders to compile, and `ultra` can be very slow. */
RenderQuality first_run_search(FrameTimer *frame_s, void *context);

/* By --quality or by --set. */
bool first_run_quality_is_given(const Options *options);

/* Whether neither the settings file nor the options name a quality. */
bool first_run_is_due(const Options *options);

/* Times the race that the display shows, and sets `render.quality`. A software renderer gets `low`
 * untimed. The display may be left at any quality. */
void first_run_choose(Display *display, const Options *options, Settings *settings);
