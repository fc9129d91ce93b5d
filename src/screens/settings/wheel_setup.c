#include "screens/settings/wheel_setup.h"

#include "platform/rebinding.h"
#include "platform/wheels.h"
#include "screens/settings/page_rows.h"
#include "ui/widgets.h"

#include <string.h>

/* Less than this share of its throw is no quarter turn, on any wheel. */
#define LEAST_QUARTER 0.05f
#define HALF_TURN_DEG 180.0f

#define OR_SKIP " The brake skips this."

typedef struct {
    Action action;
    const char *label;
    const char *question;
} Step;

// clang-format off
static const Step STEPS[] = {
    {ACTION_STEER_LEFT, "Steering", "Turn the wheel well to the left, then back to the centre."},
    {ACTION_THROTTLE, "Accelerator", "Press it to the floor, then let it go."},
    {ACTION_BRAKE, "Brake", "Press it as hard as in a race, then let it go."},
    {ACTION_HANDBRAKE, "Handbrake", "Press its button. In menus, it chooses." OR_SKIP},
    {ACTION_SHIFT_UP, "Gear up", "Pull its paddle. In menus, it moves on." OR_SKIP},
    {ACTION_SHIFT_DOWN, "Gear down", "Pull its paddle. In menus, it moves back." OR_SKIP},
    {ACTION_PAUSE, "Pause", "Press its button. It leaves a menu too." OR_SKIP},
    {ACTION_COUNT, "Quarter turn", "Hold the wheel a quarter turn round, and press any button." OR_SKIP},
};
// clang-format on

#define LAST_STEP (COUNT_OF(STEPS) - 1)

void wheel_setup_open(WheelSetup *setup, Settings *settings, Input *input) {
    *setup = (WheelSetup){settings, input, .guide.step = -1};
}

static WheelControl parsed(const char *binding) {
    WheelControl control = {0};
    Error error;
    wheel_control_parse(binding, &control, &error);
    return control;
}

static bool take_steering(WheelSetup *setup, const WheelControl *turned) {
    if (turned->kind != CONTROL_AXIS) {
        return false;
    }
    Bindings *draft = &setup->draft;
    wheels_own_bindings(input_wheels(setup->input), draft);
    WheelControl old = parsed(draft->names[ACTION_STEER_LEFT]);
    setup->is_another_wheel = strcmp(old.device, turned->device) != 0 || old.index != turned->index;
    if (setup->is_another_wheel) {
        *draft = (Bindings){0};
    }
    WheelControl left;
    WheelControl right;
    control_as_steering(turned, &left, &right);
    wheel_control_format(&left, draft->names[ACTION_STEER_LEFT]);
    wheel_control_format(&right, draft->names[ACTION_STEER_RIGHT]);
    setup->answered = 1U << ACTION_STEER_LEFT | 1U << ACTION_STEER_RIGHT;
    return true;
}

static bool take_control(WheelSetup *setup, Action action, const char *control) {
    BindingTable table = {DEVICE_WHEEL, &setup->draft};
    BindingPlace place = {.action = action};
    BindingPlace holder;
    if ((binding_find(table, control, place, &holder) && setup->answered >> holder.action & 1) ||
        rebind(table, place, control).outcome >= REBIND_NEEDED) {
        return false;
    }
    setup->answered |= 1U << action;
    return true;
}

static float turn_of(const WheelSetup *setup) {
    const Wheels *wheels = input_wheels(setup->input);
    return wheels_value(wheels, setup->draft.names[ACTION_STEER_RIGHT]) -
           wheels_value(wheels, setup->draft.names[ACTION_STEER_LEFT]);
}

/* Nobody holds a quarter turn exactly, so it is the nearest range that wheels are made with. */
static float range_from_quarter_deg(float turn) {
    float measured_deg = HALF_TURN_DEG / fabsf(turn);
    const float *range = WHEEL_RANGES_DEG;
    while (range[1] > 0 && square(measured_deg) > range[0] * range[1]) {
        range++;
    }
    return *range;
}

static bool take_quarter_turn(WheelSetup *setup, const WheelControl *control) {
    float turn = turn_of(setup);
    if (control->kind == CONTROL_AXIS || fabsf(turn) < LEAST_QUARTER) {
        return false;
    }
    setup->settings->wheel.range_deg = range_from_quarter_deg(turn);
    return true;
}

static bool take_answer(WheelSetup *setup, const char *binding) {
    Action action = STEPS[setup->guide.step].action;
    WheelControl control = parsed(binding);
    if (action >= FIRST_EXTRA_ACTION &&
        binding_is_same(DEVICE_WHEEL, binding, setup->draft.names[ACTION_BRAKE])) {
        return true;
    }
    if (action == ACTION_STEER_LEFT) {
        return take_steering(setup, &control);
    }
    return action == ACTION_COUNT ? take_quarter_turn(setup, &control)
                                  : take_control(setup, action, binding);
}

static void finish(const WheelSetup *setup) {
    Bindings *bindings = &setup->settings->wheel_bindings;
    if (setup->is_another_wheel) {
        *bindings = setup->draft;
    } else {
        wheels_note_changes(input_wheels(setup->input), &setup->draft, bindings);
    }
}

static void run_steps(const WheelSetup *setup, Gui *gui) {
    for (int step = 0; step <= LAST_STEP; step++) {
        Action action = STEPS[step].action;
        char answer[FIELD_TEXT_SIZE] = "Skipped";
        if (setup->answered >> action & 1) {
            WheelControl control = parsed(setup->draft.names[action]);
            wheel_control_label(&control, answer);
        }
        guide_step_row(&setup->guide, gui, step, STEPS[step].label, answer);
    }
}

static void draw_card(const WheelSetup *setup, const Gui *gui) {
    int step = setup->guide.step;
    if (step < 0) {
        side_card_draw(gui, &(SideCard){.title = "Before you start",
                                        .text = "Plug in the wheel and the pedals. Centre the "
                                                "wheel, and take your feet off."});
        return;
    }
    SideCard card = {setup->was_refused ? "Not that one" : STEPS[step].label, STEPS[step].question,
                     .is_urgent = true, .time_left = guide_patience_left(&setup->guide, gui),
                     .bar_count = 1};
    CardBar *bar = &card.bars[0];
    if (step == LAST_STEP) {
        float turn = turn_of(setup);
        *bar = (CardBar){"Wheel turns through", turn, turn, .is_centred = true};
        if (fabsf(turn) >= LEAST_QUARTER) {
            snprintf(bar->reading, sizeof bar->reading, "%.0f°", range_from_quarter_deg(turn));
        }
        card.shows_wheel = true;
        card.wheel_deg = copysignf(HALF_TURN_DEG / 2, turn);
    } else {
        float swing = listener_swing(input_listener(setup->input));
        *bar = (CardBar){"Movement", swing, .effect = swing};
        snprintf(bar->reading, sizeof bar->reading, "%.0f%%", swing * 100);
    }
    side_card_draw(gui, &card);
}

GuideState wheel_setup_run(WheelSetup *setup, Gui *gui) {
    ControlListener *listener = input_listener(setup->input);
    Guide *guide = &setup->guide;
    char binding[FIELD_TEXT_SIZE];
    if (guide->step >= 0 && listener_take(listener, binding)) {
        setup->was_refused = !take_answer(setup, binding);
        gui->cue = CUE_REFUSE;
        if (!setup->was_refused) {
            guide_advance(guide, gui);
        }
    }
    if (guide->step > LAST_STEP) {
        finish(setup);
        return GUIDE_FINISHED;
    }
    draw_card(setup, gui);
    run_steps(setup, gui);
    if (guide->step >= 0) {
        return guide_is_called_off(guide, gui, listener) ? GUIDE_CALLED_OFF : GUIDE_GOING;
    }
    if (widget_button(gui, "Start", NULL)) {
        listener_start(listener, DEVICE_WHEEL);
        guide_advance(guide, gui);
    }
    return widget_back(gui, "Back") ? GUIDE_CALLED_OFF : GUIDE_GOING;
}
