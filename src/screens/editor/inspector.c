#include "content/track/keys.h"
#include "core/json_text.h"
#include "screens/editor/parts.h"
#include "screens/field_label.h"

#include <SDL_stdinc.h>

#include <string.h>

/* In units. */
#define MODES_HEIGHT 34.0f
#define MODE_BUTTON_HEIGHT 24.0f
#define MODE_GAP 4.0f
#define HELP_HEIGHT 46.0f
#define HELP_SIZE 14.0f

typedef struct {
    const char *heading; /* or null */
    const char *group;   /* of the track's keys, with its dot */
    const FieldTable *keys;
} Section;

static const Section TRACK_SECTIONS[] = {
    {NULL, "", &TRACK_KEYS},
    {"ROAD", "road.", &TRACK_ROAD_KEYS},
    {"SKY", "sky.", &TRACK_SKY_KEYS},
    {"TERRAIN", "terrain.", &TRACK_TERRAIN_KEYS},
    {"GRADE", "grade.", &TRACK_GRADE_KEYS},
};

static const struct {
    const char *label;
    const char *point_label;
    const char *help;
} MODES[GIZMO_MODES] = {
    {"MOVE", "MOVE", "G: drag an arrow, or the thing itself"},
    {"TURN", "BANK", "R: drag a ring"},
    {"SCALE", "WIDEN", "T: drag the ring outwards or inwards"},
};

/* `value` is JSON, or null for the default. */
static const char *text_with(const EditorScreen *screen, Arena *arena, const char *key,
                             const char *value) {
    Editing editing = workshop_editing(screen->workshop, arena);
    if (screen->selection.count > 0) {
        return edit_set(editing, &screen->selection, key, value);
    }
    return value ? json_text_set(arena, editing.text, key, value)
                 : json_text_remove(arena, editing.text, key);
}

void inspector_set(EditorScreen *screen, const char *key, const char *value, const char *label) {
    Arena scratch = {0};
    workshop_change(screen->workshop, text_with(screen, &scratch, key, value), label);
    arena_free(&scratch);
}

static void obey(EditorScreen *screen, Arena *arena, const Field *field, const char *key,
                 RowOutcome outcome) {
    const char *value = NULL;
    Error error;
    bool is_needed = strcmp(key, "at") == 0 || strcmp(key, "model") == 0;
    if (outcome == ROW_CANCELLED || (outcome == ROW_CLEARED && is_needed)) {
        workshop_try(screen->workshop, NULL);
    } else if (outcome != ROW_CLEARED &&
               !field_row_json(arena, field, screen->row.text, &value, &error)) {
        editor_screen_say(screen, true, "%s", error.message);
    } else if (outcome == ROW_TRIED) {
        workshop_try(screen->workshop, text_with(screen, arena, key, value));
    } else {
        inspector_set(screen, key, value, field_label(field->key).words);
    }
}

static const char *const *surface_names(Arena *arena, const Surfaces *surfaces) {
    const char **names = ARENA_ARRAY(arena, const char *, surfaces->count + 1);
    for (int i = 0; i < surfaces->count; i++) {
        names[i] = surfaces->defs[i].name;
    }
    return names;
}

static const Thing *inspected(const EditorScreen *screen) {
    return selection_last(&screen->selection, screen_things(screen));
}

static FieldRow row_of(const EditorScreen *screen, Arena *arena, const Field *field,
                       const char *key) {
    const Thing *thing = inspected(screen);
    const cJSON *value =
        things_member(thing ? thing->json : workshop_sketch(screen->workshop)->root, key);
    FieldRow row = {field, field->preset ? field->preset : "", .given = value != NULL};
    bool is_surface = strcmp(field->key, "surface") == 0;
    bool is_point = thing && thing->id.kind == THING_POINT;
    if (value) {
        char *typed = ARENA_ARRAY(arena, char, FIELD_TEXT_SIZE);
        json_append_typed(value, typed, FIELD_TEXT_SIZE);
        row.value = typed;
    } else if (is_point && is_surface) {
        row.value = thing->surface;
    } else if (is_point && strcmp(key, THING_KIND_DEFS[THING_POINT].size_key) == 0) {
        row.value = json_of_number(arena, thing->size);
    }
    row.choices = is_surface ? surface_names(arena, &screen->workshop->surfaces) : NULL;
    return row;
}

static void run_section(EditorScreen *screen, Panel *panel, PanelList *list, Section section) {
    Rect rect;
    if (section.heading && panel_list_row(list, &rect)) {
        panel_heading(panel, rect, section.heading);
    }
    Arena scratch = {0};
    for (int i = 0; i < section.keys->count; i++) {
        const Field *field = &section.keys->fields[i];
        if (panel_list_row(list, &rect)) {
            const char *key = arena_printf(&scratch, "%s%s", section.group, field->key);
            FieldRow row = row_of(screen, &scratch, field, key);
            RowOutcome outcome = field_row(panel, &screen->row, rect, &row);
            if (outcome != ROW_IDLE) {
                obey(screen, &scratch, field, key, outcome);
            }
        }
    }
    arena_free(&scratch);
}

static void draw_title(const EditorScreen *screen, const Panel *panel, Rect rect) {
    Arena scratch = {0};
    const Thing *thing = inspected(screen);
    const char *title = "Track";
    const char *note = "";
    if (thing) {
        title = thing->model_name ? palette_label(&scratch, thing->model_name)
                                  : THING_KIND_DEFS[thing->id.kind].noun;
        note = screen->selection.count > 1
                   ? arena_printf(&scratch, "and %d more", screen->selection.count - 1)
                   : thing_place(&scratch, thing->id);
    }
    TextStyle quiet = text_coloured(text_label(HELP_SIZE, ALIGN_RIGHT), THEME_TEXT_DIM);
    panel_text(panel, quiet, rect, note);
    rect.width -= panel_text_width(panel, quiet, note) + MODE_GAP;
    panel_text(panel, text_display(PANEL_TITLE_SIZE, ALIGN_LEFT), rect, title);
    arena_free(&scratch);
}

static void run_modes(EditorScreen *screen, Panel *panel, Rect rect) {
    bool is_point = screen->selection.count == 1 && screen->selection.ids[0].kind == THING_POINT;
    float pitch = (rect.width + MODE_GAP) / GIZMO_MODES;
    for (GizmoMode mode = 0; mode < GIZMO_MODES; mode++) {
        Rect button = {rect.x + pitch * (float)mode, rect.y, pitch - MODE_GAP, MODE_BUTTON_HEIGHT};
        if (panel_button(panel, button, is_point ? MODES[mode].point_label : MODES[mode].label,
                         mode == screen->mode ? BUTTON_LIT : BUTTON_PLAIN, MODES[mode].help)) {
            screen->mode = mode;
        }
    }
}

static void draw_help(Panel *panel, Rect rect) {
    char help[FIELD_TEXT_SIZE] =
        "Drag a number, or click to type. A right click gives the default.";
    if (panel->help) {
        SDL_strlcpy(help, panel->help, sizeof help);
        help[0] = (char)SDL_toupper(help[0]);
    }
    panel_fill(panel, (Rect){rect.x, rect.y, rect.width, 1}, THEME_RULE);
    rect.y += MODE_GAP;
    panel_paragraph(
        panel,
        text_coloured(text_label(HELP_SIZE, ALIGN_LEFT), panel->help ? THEME_TEXT : THEME_TEXT_DIM),
        rect, help);
    panel->help = NULL;
}

/* The track's own keys show under the first tool, which leaves the others more of the view. */
float inspector_run(EditorScreen *screen, Panel *panel) {
    const Thing *thing = inspected(screen);
    if (!thing && screen->tool != TOOL_SELECT) {
        return 0;
    }
    const FieldTable *keys = thing ? THING_KIND_DEFS[thing->id.kind].keys : &TRACK_KEYS;
    float head = PANEL_TITLE_HEIGHT + (thing ? MODES_HEIGHT : 0);
    float room = panel->window.height - TOP_BAR_HEIGHT - FOOT_HEIGHT - 2 * PANEL_MARGIN;
    float rows = thing ? (float)keys->count : floorf((room - head - HELP_HEIGHT) / PANEL_ROW);
    Rect glass = {panel->window.width - PANEL_MARGIN - INSPECTOR_WIDTH,
                  TOP_BAR_HEIGHT + PANEL_MARGIN, INSPECTOR_WIDTH,
                  head + rows * PANEL_ROW + HELP_HEIGHT + MODE_GAP};
    Rect inside = {glass.x + PANEL_PADDING, glass.y, glass.width - 2 * PANEL_PADDING,
                   PANEL_TITLE_HEIGHT};
    panel_glass(panel, glass);
    draw_title(screen, panel, inside);

    float unscrolled = 0;
    PanelList list = {{inside.x, glass.y + head, inside.width, rows * PANEL_ROW + 1},
                      .first_row = thing ? &unscrolled : &screen->first_inspected_row};
    if (thing) {
        run_modes(screen, panel, (Rect){inside.x, rect_bottom(inside), inside.width, 0});
        run_section(screen, panel, &list, (Section){NULL, "", keys});
    } else {
        for (int i = 0; i < COUNT_OF(TRACK_SECTIONS); i++) {
            run_section(screen, panel, &list, TRACK_SECTIONS[i]);
        }
    }
    panel_list_end(panel, &list);
    draw_help(panel, (Rect){inside.x, rect_bottom(glass) - HELP_HEIGHT, inside.width, HELP_HEIGHT});
    return INSPECTOR_WIDTH + PANEL_MARGIN;
}
