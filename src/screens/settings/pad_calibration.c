#include "screens/settings/pad_calibration.h"

#include "screens/settings/device_card.h"

#include <string.h>

/* Shares of a control's throw. */
#define PUSHED 0.6f
#define LET_GO 0.4f
#define STILL_WITHIN 0.02f
#define STICK_MARGIN 0.06f
#define TRIGGER_MARGIN 0.02f
#define MOST_TRIGGER_DEAD_ZONE 0.4f

#define STILL_FOR_S 0.7f

typedef enum {
    STEP_LEFT,
    STEP_RIGHT,
    STEP_THROTTLE,
    STEP_BRAKE,
    STEP_COUNT
} StepKind;

typedef struct {
    Action action;
    const char *label;
    const char *question;
} Step;

static const Step STEPS[STEP_COUNT] = {
    {ACTION_STEER_LEFT, "Stick left", "Push the stick fully left, then let it go."},
    {ACTION_STEER_RIGHT, "Stick right", "Push the stick fully right, then let it go."},
    {ACTION_THROTTLE, "Accelerate", "Squeeze its trigger all the way, then let it go."},
    {ACTION_BRAKE, "Brake", "Squeeze it all the way, then let it go."},
};

void pad_calibration_open(PadCalibration *calibration, Settings *settings, Input *input) {
    *calibration = (PadCalibration){settings, .input = input};
    listener_start(input_listener(input), DEVICE_PAD);
}

/* A stick may come to rest on either side of its centre. */
static void follow(PadCalibration *calibration, Gui *gui, const float *values) {
    int step = calibration->guide.step;
    PadTravel *travel = &calibration->travels[step];
    float value = values[STEPS[step].action];
    float away =
        step <= STEP_RIGHT ? greater(values[ACTION_STEER_LEFT], values[ACTION_STEER_RIGHT]) : value;
    travel->peak = greater(travel->peak, value);
    if (travel->peak < PUSHED || away > LET_GO || fabsf(away - travel->rest) > STILL_WITHIN) {
        travel->rest = away;
        calibration->still_since_s = gui->age_s;
    } else if (gui->age_s - calibration->still_since_s >= STILL_FOR_S) {
        travel->rest = greater(travel->rest, away);
        guide_advance(&calibration->guide, gui);
    }
}

static float to_percent(float share) {
    return roundf(share * 100) / 100;
}

/* A trigger's dead zone is at both of its ends. */
static void finish(const PadCalibration *calibration) {
    const PadTravel *travels = calibration->travels;
    PadSettings *pad = &calibration->settings->pad;
    float drift = greater(travels[STEP_LEFT].rest, travels[STEP_RIGHT].rest);
    float slack = 0;
    for (int step = STEP_THROTTLE; step <= STEP_BRAKE; step++) {
        slack = greater(slack, greater(travels[step].rest, 1 - travels[step].peak));
    }
    pad->dead_zone = to_percent(drift + STICK_MARGIN);
    pad->trigger_dead_zone = to_percent(lesser(slack + TRIGGER_MARGIN, MOST_TRIGGER_DEAD_ZONE));
}

/* The listener keeps the stick from the menu, and so B must be heard here. */
static bool hears_back(const PadCalibration *calibration) {
    char control[FIELD_TEXT_SIZE];
    const char *asked =
        calibration->settings->pad_bindings.names[STEPS[calibration->guide.step].action];
    return listener_take(input_listener(calibration->input), control) &&
           strcmp(control, "b") == 0 && SDL_strcasecmp(control, asked) != 0;
}

GuideState pad_calibration_run(PadCalibration *calibration, Gui *gui) {
    Guide *guide = &calibration->guide;
    DeviceInput pad;
    if (!device_read(calibration->input, DEVICE_PAD, &pad) || hears_back(calibration)) {
        gui->cue = CUE_BACK;
        return GUIDE_CALLED_OFF;
    }
    follow(calibration, gui, pad.values);
    if (guide->step == STEP_COUNT) {
        finish(calibration);
        return GUIDE_FINISHED;
    }

    SideCard card = {STEPS[guide->step].label, STEPS[guide->step].question, .is_urgent = true,
                     .time_left = guide_patience_left(guide, gui)};
    device_card_add_bars(&card, calibration->settings, &pad);
    side_card_draw(gui, &card);
    for (int step = 0; step < STEP_COUNT; step++) {
        const PadTravel *travel = &calibration->travels[step];
        char answer[FIELD_TEXT_SIZE];
        snprintf(answer, sizeof answer, "%.0f%% to %.0f%%", travel->rest * 100, travel->peak * 100);
        guide_step_row(guide, gui, step, STEPS[step].label, answer);
    }
    bool is_called_off = guide_is_called_off(guide, gui, input_listener(calibration->input));
    return is_called_off ? GUIDE_CALLED_OFF : GUIDE_GOING;
}
