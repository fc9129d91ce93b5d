#include "screens/settings/assist_levels.h"

#include "ui/widgets.h"

/* Under half a slider's step. */
#define ALIKE 0.01f

typedef struct {
    const char *name;
    float countersteer;
    float traction_control;
    float abs;
    float speed_sensitive_steering;
} Level;

static const Level LEVELS[] = {
    {"None", 0, 0, 0, 0},
    {"Light", 0.4f, 0.3f, 0.5f, 0.7f},
    {"Standard", 0.7f, 0.6f, 0.8f, 1},
    {"Full", 1, 1, 1, 1},
};

#define STANDARD_LEVEL 2

static int level_of(const AssistSettings *assists) {
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        const Level *level = &LEVELS[i];
        if (fabsf(assists->countersteer - level->countersteer) < ALIKE &&
            fabsf(assists->traction_control - level->traction_control) < ALIKE &&
            fabsf(assists->abs - level->abs) < ALIKE &&
            fabsf(assists->speed_sensitive_steering - level->speed_sensitive_steering) < ALIKE) {
            return i;
        }
    }
    return -1;
}

const char *assist_level_name(const AssistSettings *assists) {
    int level = level_of(assists);
    return level < 0 ? "Custom" : LEVELS[level].name;
}

void assist_level_run(Gui *gui, AssistSettings *assists) {
    int step =
        widget_choice(gui, "Level", assist_level_name(assists), "sets the four below at once");
    if (step) {
        int now = level_of(assists);
        const Level *next =
            &LEVELS[now < 0 ? STANDARD_LEVEL : int_wrap(now + step, COUNT_OF(LEVELS))];
        *assists = (AssistSettings){next->countersteer, next->traction_control, next->abs,
                                    next->speed_sensitive_steering, assists->automatic_gears};
    }
}
