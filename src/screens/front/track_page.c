#include "screens/front/choices.h"
#include "screens/front/pages.h"
#include "screens/front/race_rows.h"
#include "screens/front/track_panel.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#include <string.h>

/* In units. */
#define PITCH 46.0f
#define THUMB_HEIGHT 72.0f
#define THUMB_LEAST_WIDTH 100.0f
#define THUMB_GAP 8.0f
#define THUMB_NAME_HEIGHT 24.0f

#define MOST_THUMBS 6
#define THUMB_VEIL 0.35f

static const struct {
    const char *title;
    const char *start;
} MODES[] = {
    [MODE_RACE] = {"SINGLE RACE", "Start the race"},
    [MODE_TIME_TRIAL] = {"TIME TRIAL", "Start the clock"},
    [MODE_FREE_ROAM] = {"FREE ROAM", "Drive"},
};

/* On a day of twelve hours. The plan stretches them to the track's. */
static const struct {
    const char *label;
    float time_h;
} TIMES[] = {
    {"Usual", TRACKS_OWN_TIME}, {"Dawn", 6.5f},    {"Morning", 9}, {"Noon", 12},
    {"Afternoon", 15},          {"Sunset", 17.5f}, {"Night", 23},
};

static const RaceOption GHOSTS[GHOST_CHOICE_COUNT] = {
    [GHOST_OWN] = {"Your best lap", "it appears once you have set a time here in this car"},
    [GHOST_PRO] = {"The pro's lap", "what the quickest rival does in this car"},
    [GHOST_NONE] = {"None", "only the clock"},
};

static RaceChoices *choices_of(const Front *front) {
    return &front->desc.career->profile.race;
}

static void start_row(Front *front, Gui *gui, const TrackEntry *track) {
    const char *help = NULL;
    if (track->listing.problem) {
        help = "choose another track first";
    } else if (choices_car_problem(front)) {
        help = "a car cannot be driven: choose another in the garage";
    }
    bool asked = widget_button(gui, MODES[choices_of(front)->mode].start, help);
    if (asked || gui_take(gui, GUI_START)) {
        gui->cue = help ? CUE_REFUSE : CUE_CHOOSE;
        if (!help) {
            front->plan = choices_plan(front);
            front->request = FRONT_RACE;
        }
    }
}

static void time_row(Gui *gui, RaceChoices *race) {
    int nearest = 0;
    for (int i = 1; race->time_h >= 0 && i < COUNT_OF(TIMES); i++) {
        float off_h = fabsf(TIMES[i].time_h - race->time_h);
        nearest = nearest == 0 || off_h < fabsf(TIMES[nearest].time_h - race->time_h) ? i : nearest;
    }
    int step = widget_choice(gui, "Time of day", TIMES[nearest].label,
                             nearest == 0 ? "the hour that this track was made for" : NULL);
    if (step) {
        race->time_h = TIMES[int_wrap(nearest + step, COUNT_OF(TIMES))].time_h;
    }
}

static void laps_row(Front *front, Gui *gui, const TrackEntry *track) {
    if (!track->listing.problem && !track->card.road.closed) {
        if (widget_choice(gui, "Laps", "One run", "a stage goes from point to point")) {
            gui->cue = CUE_REFUSE;
        }
        return;
    }
    race_laps_row(front, gui);
}

/* A mixed field comes after the last car. */
static void rival_car_row(Front *front, Gui *gui) {
    const Catalogue *catalogue = front->catalogue;
    char *chosen = choices_of(front)->rival_car;
    int mixed = catalogue->car_count;
    const CarEntry *only = catalogue_find_car(catalogue, chosen);
    int at = only && !only->listing.problem ? (int)(only - catalogue->cars) : mixed;
    const char *value = at == mixed ? "Mixed" : catalogue->cars[at].tuning.name;
    int step = widget_choice(gui, "Rivals' cars", value, NULL);
    if (step) {
        do {
            at = int_wrap(at + step, mixed + 1);
        } while (at != mixed && catalogue->cars[at].listing.problem);
        choices_set_text(chosen, at == mixed ? "" : catalogue->cars[at].listing.name);
    }
}

static void run_rows(Front *front, Gui *gui) {
    RaceChoices *race = choices_of(front);
    bool roaming = race->mode == MODE_FREE_ROAM;
    int chosen = choices_track(front);
    const TrackEntry *track = &front->catalogue->tracks[chosen];
    start_row(front, gui, track);
    int step = widget_choice(gui, roaming ? "Place" : "Track", track->card.name, NULL);
    if (step) {
        choices_set_track(front, int_wrap(chosen + step, front->catalogue->track_count));
    }
    if (!roaming && widget_choice(gui, "Direction", race->reverse ? "Reverse" : "Forward", NULL)) {
        race->reverse = !race->reverse;
    }
    time_row(gui, race);
    if (!roaming) {
        laps_row(front, gui, track);
    }
    if (race->mode == MODE_RACE) {
        race_rivals_rows(front, gui, "Rivals", "you start behind them");
        rival_car_row(front, gui);
    } else if (race->mode == MODE_TIME_TRIAL) {
        race->ghost = race_option_row(gui, "Ghost", GHOSTS, GHOST_CHOICE_COUNT, (int)race->ghost);
    }
    race_damage_row(front, gui);

    const char *car = front->catalogue->cars[choices_car(front, 0)].tuning.name;
    if (widget_link(gui, "Garage", choices_players(front) > 1 ? "" : car,
                    "your car, its paint and its set-up")) {
        front_go(front, gui, FRONT_GARAGE);
    }
    if (widget_back(gui, "Back")) {
        front_back(front, gui);
    }
}

static void draw_thumb(const Gui *gui, GuiItem item, const TrackEntry *entry, bool is_chosen) {
    Canvas *canvas = gui->canvas;
    Rect picture = item.rect;
    picture.height =
        picture.height < 2 * THUMB_NAME_HEIGHT ? 0 : picture.height - THUMB_NAME_HEIGHT;
    Rect plate = {picture.x, rect_bottom(picture), picture.width,
                  item.rect.height - picture.height};
    shape_rect(canvas, gui_px(gui, item.rect), THEME_GLASS);
    if (picture.height > 0) {
        shape_photo(canvas, gui_px(gui, picture), &entry->card.preview);
        track_outline_draw(gui, entry, picture);
    }
    TextStyle style = text_label(PAGE_SMALL_SIZE, ALIGN_CENTRE);
    style.most_width_px = plate.width - THUMB_GAP / 2;
    if (is_chosen || item.focused) {
        shape_rect(canvas, gui_px(gui, plate), item.focused ? THEME_ACCENT : THEME_TEXT);
        style.colour = THEME_INK;
    } else {
        shape_rect(canvas, gui_px(gui, picture), colour_faded(THEME_INK, THUMB_VEIL));
        style.colour = entry->listing.problem ? THEME_DANGER : THEME_TEXT_DIM;
    }
    widget_text(gui, style, rect_centre(plate), entry->card.name);
}

/* As many as fit, round the one that is chosen. A narrow strip has two rows of bare names. */
static void run_thumbs(Front *front, Gui *gui, Rect strip) {
    const Catalogue *catalogue = front->catalogue;
    int chosen = choices_track(front);
    int count = int_min(catalogue->track_count, MOST_THUMBS);
    int first = int_clamp(chosen - count / 2, 0, catalogue->track_count - count);
    int rows = strip.width < MOST_THUMBS * (THUMB_LEAST_WIDTH + THUMB_GAP) ? 2 : 1;
    int columns = MOST_THUMBS / rows;
    Vec2 pitch =
        v2((strip.width + THUMB_GAP) / (float)columns, (strip.height + THUMB_GAP) / (float)rows);
    for (int i = 0; i < count; i++) {
        const TrackEntry *entry = &catalogue->tracks[first + i];
        int row = i / columns;
        Rect rect = {strip.x + pitch.x * (float)(i % columns), strip.y + pitch.y * (float)row,
                     pitch.x - THUMB_GAP, pitch.y - THUMB_GAP};
        GuiItem item = gui_item(gui, rect, entry->card.name);
        draw_thumb(gui, item, entry, first + i == chosen);
        if (item.chosen) {
            choices_set_track(front, first + i);
        }
    }
}

/* The key is kept, since making it reads files. */
static const LapKey *lap_key(Front *front, const Listing *track, const Listing *car) {
    LapKey *key = &front->lap_key;
    if (strcmp(key->track, track->name) != 0 || strcmp(key->car, car->name) != 0) {
        *key = lap_key_of(track->path, false, car->path);
    }
    key->reverse = choices_of(front)->reverse;
    return key;
}

static void draw_panel(Front *front, const Gui *gui, Rect rect) {
    const CarEntry *car = &front->catalogue->cars[choices_car(front, 0)];
    TrackPanel panel = {
        .entry = &front->catalogue->tracks[choices_track(front)],
        .roaming = choices_of(front)->mode == MODE_FREE_ROAM,
        .settings = front->desc.settings,
        .car_name = car->tuning.name,
        .age_s = front->track_age_s,
    };
    panel.reverse = choices_of(front)->reverse && !panel.roaming;
    const LapKey *key = lap_key(front, &panel.entry->listing, &car->listing);
    panel.record = records_find(&front->desc.career->records, key);
    panel.mismatch = panel.record ? lap_key_mismatch(&panel.record->key, key) : NULL;
    track_panel_draw(gui, &panel, rect);
}

void track_page(Front *front, Gui *gui) {
    front->wanted_shot = front_hazy_shot(front, gui);
    widget_title(gui, MODES[choices_of(front)->mode].title, WIDGET_SHADE_ALL);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, COLUMN_WIDTH, PAGE_BOTTOM - PAGE_TOP}, PITCH);
    run_rows(front, gui);

    Rect panel = front_panel(gui, COLUMN_RIGHT);
    panel.height -= THUMB_HEIGHT + THUMB_GAP;
    Rect strip = {panel.x, rect_bottom(panel) + THUMB_GAP, panel.width, THUMB_HEIGHT};
    draw_panel(front, gui, panel);
    run_thumbs(front, gui, strip);
    widget_foot(gui);
}
