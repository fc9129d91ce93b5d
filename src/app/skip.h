/* skip.h: jumps to a moment of a race, so that it looks as it would have had it all been shown. */
#pragma once

#include "app/run.h"
#include "view/race_view.h"

void skip_to(RaceView *view, Run *run, float time_s);
