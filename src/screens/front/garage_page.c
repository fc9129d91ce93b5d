#include "screens/badges.h"
#include "screens/front/car_panel.h"
#include "screens/front/choices.h"
#include "screens/front/pages.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#include <stdlib.h>

/* In units. */
#define PITCH 50.0f
#define CAR_PAGE_Y 286.0f
#define CLOSE_PAGE_Y 262.0f
#define SWATCH_INSET 18.0f
#define SWATCH_GAP 5.0f
#define SWATCH_RIM 1.0f
#define SWATCH_HEIGHT 24.0f
#define SWATCH_RISE 5.0f
#define LOCK_SIZE 4.0f

#define LOCKED_VEIL 0.3f

/* It keeps a dark paint from vanishing into the shade. */
static const Colour RIM_COLOUR = {120, 119, 118, 255};

/* How the camera stands while a row has the focus. */
typedef struct {
    float bearing_deg;
    float elevation_deg;
    float nearness; /* 1 shows the whole car */
    float along;    /* where it looks: 1 is the front axle and -1 the rear */
} Look;

static const Look WHOLE = {-38, 3, 0.92f, 0};
static const Look SIDE = {-72, 6, 0.88f, 0};

typedef struct {
    SliderDef slider;
    size_t offset;
    const char *help;
    Look look;
} Adjustment;

#define SETUP_STEP 0.25f

static const Adjustment ADJUSTMENTS[] = {
    {{"Springs", -1, 1, SETUP_STEP, .notched = true, .ends = {"Soft", "Stiff"}},
     offsetof(CarSetup, springs),
     "soft soaks up bumps; stiff turns in sooner, and bottoms out less",
     {-24, 5, 1.35f, 0.8f}},
    {{"Gearing", -1, 1, SETUP_STEP, .notched = true, .ends = {"Short", "Long"}},
     offsetof(CarSetup, gearing),
     "short pulls harder out of corners; long goes faster at the end of a straight",
     {-112, 9, 0.92f, 0}},
    {{"Differential", -1, 1, SETUP_STEP, .notched = true, .ends = {"Open", "Tight"}},
     offsetof(CarSetup, differential),
     "open turns more freely; tight drives harder, and holds a slide",
     {-152, 5, 1.25f, -0.8f}},
};

static PlayerProfile *player_of(const Front *front) {
    return &front->desc.career->profile.players[front->player];
}

/* Whether the row that was laid out last has the focus. */
static bool has_focus(const Gui *gui) {
    return gui->focus == gui->item_count - 1;
}

/* One that has not been earned can be tried on, but is not kept. */
static void pick_paint(Front *front, int index) {
    const Paint *paint = &front->desc.career->cups.paints[index];
    bool earned = career_has_paint(front->desc.career, paint);
    front->paint_on_trial = earned ? -1 : index;
    if (earned) {
        choices_set_text(player_of(front)->paint, paint->name);
    }
}

/* They take no focus, but the mouse can pick one. Gives that one, or -1. */
static int run_swatches(const Front *front, Gui *gui, Rect row, int shown) {
    const Cups *cups = &front->desc.career->cups;
    float pitch = (row.width - 2 * SWATCH_INSET + SWATCH_GAP) / (float)cups->paint_count;
    int picked = -1;
    canvas_set_opacity(gui->canvas, widget_arrival(gui));
    for (int i = 0; i < cups->paint_count; i++) {
        float height = SWATCH_HEIGHT + (i == shown ? 2 * SWATCH_RISE : 0);
        Vec2 middle = v2(row.x + SWATCH_INSET + pitch * ((float)i + 0.5f), rect_centre(row).y);
        Rect swatch = gui_px(gui, rect_around(middle, pitch - SWATCH_GAP, height));
        float rim_px = (i == shown ? SWATCH_GAP / 2 : SWATCH_RIM) * gui->unit_px;
        shape_panel(gui->canvas, rect_inset(swatch, -rim_px), i == shown ? THEME_TEXT : RIM_COLOUR);
        shape_panel(gui->canvas, swatch, readout_paint(cups->paints[i].colour));
        if (!career_has_paint(front->desc.career, &cups->paints[i])) {
            shape_panel(gui->canvas, swatch, colour_faded(THEME_INK, LOCKED_VEIL));
            badge_lock(gui, middle, LOCK_SIZE, THEME_TEXT);
        }
        if (rect_holds(swatch, gui->event.at_px) && gui_take(gui, GUI_PRESS)) {
            picked = i;
        }
    }
    canvas_set_opacity(gui->canvas, 1);
    return picked;
}

/* Gives whether they have the focus. */
static bool paint_rows(Front *front, Gui *gui) {
    const Cups *cups = &front->desc.career->cups;
    bool on_trial = front->paint_on_trial >= 0;
    int shown = on_trial ? front->paint_on_trial : choices_paint(front, front->player);
    if (shown < 0) {
        return false;
    }
    char *hint = front->paint_hint;
    career_paint_hint(front->desc.career, &cups->paints[shown], hint, sizeof front->paint_hint);
    int step = widget_choice(gui, on_trial ? "Paint (locked)" : "Paint", cups->paints[shown].name,
                             on_trial ? hint : "medals in the championship earn more");
    int picked = step ? int_wrap(shown + step, cups->paint_count) : -1;
    Rect row;
    if (gui_row(gui, &row)) {
        picked = int_max(picked, run_swatches(front, gui, row, shown));
    }
    if (picked >= 0) {
        pick_paint(front, picked);
        gui->focus = gui->item_count - 1;
        gui->cue = CUE_TICK;
    }
    front->paint_on_trial = has_focus(gui) ? front->paint_on_trial : -1;
    return has_focus(gui);
}

static void adjustment_row(Gui *gui, const Adjustment *adjustment, CarSetup *setup) {
    float *value = (float *)((char *)setup + adjustment->offset);
    int steps = (int)lroundf(*value / SETUP_STEP);
    const char *word = adjustment->slider.ends[steps > 0];
    Readout reading = steps ? readout_printf("%s %d", word, abs(steps)) : (Readout){"Stock"};
    widget_slider(gui, &adjustment->slider, value, reading.text, adjustment->help);
}

static Look run_rows(Front *front, Gui *gui) {
    int players = choices_players(front);
    if (players > 1) {
        Readout which = readout_printf("%d of %d", front->player + 1, players);
        int step = widget_choice(gui, "Player", which.text, "whose car this is");
        front->player = int_wrap(front->player + step, players);
    }
    const CarEntry *car = &front->catalogue->cars[choices_car(front, front->player)];
    int step = widget_choice(gui, "Car", car->tuning.name, NULL);
    if (step) {
        choices_step_car(front, front->player, step, true);
    }
    Look look = paint_rows(front, gui) ? SIDE : WHOLE;
    if (widget_link(gui, "Name", choices_name(front, front->player),
                    "it goes on the results, and on your records")) {
        front_go(front, gui, FRONT_NAME);
    }
    widget_heading(gui, "SET-UP");
    for (int i = 0; i < COUNT_OF(ADJUSTMENTS); i++) {
        adjustment_row(gui, &ADJUSTMENTS[i], &player_of(front)->setup);
        look = has_focus(gui) ? ADJUSTMENTS[i].look : look;
    }
    if (players == 1) {
        gui_row(gui, &(Rect){0});
    }
    if (widget_back(gui, "Done")) {
        front_back(front, gui);
    }
    return look;
}

static Shot shot_of(const Front *front, const Gui *gui, const CarEntry *entry, Look look) {
    Shot shot = front_car_shot(front, gui, COLUMN_RIGHT);
    if (entry->car) {
        const Vec3 *hubs = entry->car->shape.hubs;
        shot.target_z_m = lerp(hubs[WHEEL_RL].z, hubs[WHEEL_FL].z, (look.along + 1) / 2);
    }
    shot.bearing_deg = look.bearing_deg;
    shot.elevation_deg = look.elevation_deg;
    shot.distance_m /= look.nearness;
    shot.units_per_m *= look.nearness;
    shot.page_y = look.nearness > 1 ? CLOSE_PAGE_Y : CAR_PAGE_Y;
    return shot;
}

void garage_page(Front *front, Gui *gui) {
    widget_title(gui, "GARAGE", COLUMN_RIGHT);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, COLUMN_WIDTH, PAGE_BOTTOM - PAGE_TOP}, PITCH);
    Look look = run_rows(front, gui);

    int car = choices_car(front, front->player);
    const CarEntry *entry = &front->catalogue->cars[car];
    Rect panel = front_panel(gui, COLUMN_RIGHT);
    canvas_set_opacity(gui->canvas, widget_arrival(gui));
    if (entry->listing.problem) {
        widget_trouble(gui, panel, "This car cannot be driven", entry->listing.problem);
    } else {
        car_panel_draw(gui, front->catalogue, car, player_of(front)->setup,
                       front->desc.settings->ui.units == UNITS_MPH, panel);
    }
    front->wanted_shot = shot_of(front, gui, entry, look);
    widget_foot(gui);
}

void name_page(Front *front, Gui *gui) {
    front->wanted_shot = front_car_shot(front, gui, NAME_ENTRY_RIGHT);
    widget_title(gui, "NAME", NAME_ENTRY_RIGHT);
    Readout nameless = readout_printf("Player %d", front->player + 1);
    NameOutcome outcome = name_entry_run(&front->name, gui, nameless.text);
    if (outcome == NAME_DONE) {
        choices_set_text(player_of(front)->name, front->name.text);
        front->desc.memory->call.name[0] = '\0';
    }
    if (outcome != NAME_WRITING) {
        front_back(front, gui);
    }
    widget_foot(gui);
}
