#include "screens/front/race_rows.h"

#include "screens/front/choices.h"
#include "ui/widgets.h"
#include "view/hud/readout.h"

static const float LAPS[] = {1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30};

static const RaceOption DIFFICULTIES[DIFFICULTY_COUNT] = {
    {"Easy", "rivals lift early, and make mistakes"},
    {"Medium", "a fair fight, once you know the track"},
    {"Hard", "rivals are quick, and seldom slip"},
    {"Pro", "rivals drive at the limit"},
};

static const RaceOption DAMAGES[] = {
    [DAMAGE_OFF] = {"Off", "crashes leave no mark"},
    [DAMAGE_VISUAL] = {"Looks only", "panels dent and tear off, but the car drives as new"},
    [DAMAGE_FULL] = {"Full", "crashes cost power and steering, and can wreck the car"},
};

int race_option_row(Gui *gui, const char *label, const RaceOption *options, int count, int chosen) {
    int step = widget_choice(gui, label, options[chosen].label, options[chosen].help);
    return int_wrap(chosen + step, count);
}

void race_laps_row(Front *front, Gui *gui) {
    RaceChoices *race = &front->desc.career->profile.race;
    int step = widget_choice(gui, "Laps", readout_printf("%d", race->laps).text, NULL);
    if (step) {
        race->laps = (int)slider_next_stop(LAPS, COUNT_OF(LAPS), (float)race->laps, step);
    }
}

void race_rivals_rows(Front *front, Gui *gui, const char *label, const char *help) {
    RaceChoices *race = &front->desc.career->profile.race;
    int rivals = choices_rivals(front);
    int step = widget_choice(gui, label, rivals ? readout_printf("%d", rivals).text : "None", help);
    if (step) {
        race->rivals = int_wrap(rivals + step, MAX_CARS - choices_players(front) + 1);
    }
    race->difficulty =
        race_option_row(gui, "Difficulty", DIFFICULTIES, DIFFICULTY_COUNT, (int)race->difficulty);
}

void race_damage_row(Front *front, Gui *gui) {
    DamageMode *damage = &front->desc.settings->race.damage;
    *damage = race_option_row(gui, "Damage", DAMAGES, COUNT_OF(DAMAGES), (int)*damage);
}
