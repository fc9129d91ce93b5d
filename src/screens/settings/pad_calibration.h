/* pad_calibration.h: sets a pad's dead zones from where its stick and triggers really stop. */
#pragma once

#include "platform/input.h"
#include "screens/settings/guide.h"

typedef struct {
    float peak;
    float rest; /* where it stayed, once it was let go */
} PadTravel;

typedef struct {
    Settings *settings;
    Input *input;
    Guide guide;
    PadTravel travels[FIRST_EXTRA_ACTION]; /* by step */
    float still_since_s;
} PadCalibration;

/* After gui_open. */
void pad_calibration_open(PadCalibration *calibration, Settings *settings, Input *input);

/* Its rows and its card. */
GuideState pad_calibration_run(PadCalibration *calibration, Gui *gui);
