#include "core/json_text.h"
#include "screens/editor/parts.h"
#include "view/hud/readout.h"

#include <SDL_stdinc.h>

#include <string.h>

/* In units. */
#define INDENT 8.0f
#define MARKED_INDENT 26.0f /* past an arrow or a swatch */
#define SWATCH_MARGIN 4.0f

static const char *const TITLES[TOOL_COUNT] = {
    [TOOL_ROAD] = "Surface",  [TOOL_MODULES] = "Modules", [TOOL_PROPS] = "Props",
    [TOOL_LIGHTS] = "Lights", [TOOL_SCULPT] = "Sculpt",   [TOOL_PAINT] = "Paint"};

static const char *const SCULPTINGS[] = {[SCULPT_RAISE] = "Raise",
                                         [SCULPT_LOWER] = "Lower",
                                         [SCULPT_SMOOTH] = "Smooth",
                                         [SCULPT_LEVEL] = "Level"};

static ButtonLook lit_if(bool chosen) {
    return chosen ? BUTTON_LIT : BUTTON_PLAIN;
}

static bool run_entry(Panel *panel, PanelList *list, float indent, const char *label, bool chosen) {
    Rect rect;
    return panel_list_row(list, &rect) && panel_entry(panel, rect, indent, label, lit_if(chosen));
}

static void run_heading(Panel *panel, PanelList *list, const char *text) {
    Rect rect;
    if (panel_list_row(list, &rect)) {
        panel_heading(panel, rect, text);
    }
}

static bool run_surface(Panel *panel, PanelList *list, const SurfaceDef *surface, ButtonLook look) {
    Rect rect;
    if (!panel_list_row(list, &rect)) {
        return false;
    }
    bool clicked = panel_entry(panel, rect, MARKED_INDENT, surface->name, look);
    panel_fill(panel, rect_inset((Rect){rect.x, rect.y, rect.height, rect.height}, SWATCH_MARGIN),
               readout_paint(surface->soil_colour));
    return clicked;
}

static void run_road(EditorScreen *screen, Panel *panel, PanelList *list) {
    const Surfaces *surfaces = &screen->workshop->surfaces;
    for (const SurfaceDef *def = surfaces->defs; def < surfaces->defs + surfaces->count; def++) {
        const Thing *point = selection_last(&screen->selection, screen_things(screen));
        ButtonLook look =
            point ? lit_if(SDL_strcasecmp(point->surface, def->name) == 0) : BUTTON_DIMMED;
        if (!run_surface(panel, list, def, look)) {
            continue;
        }
        if (point) {
            Arena scratch = {0};
            inspector_set(screen, "surface", json_of_string(&scratch, def->name), "Surface");
            arena_free(&scratch);
        } else {
            editor_screen_say(screen, false, "Select a point first. Its surface runs to the next.");
        }
    }
}

static void run_group(EditorScreen *screen, Panel *panel, PanelList *list, const Palette *palette,
                      int index) {
    const PaletteGroup *group = &palette->groups[index];
    int *open = &screen->open_groups[screen->tool];
    Rect rect;
    if (panel_list_row(list, &rect)) {
        panel_fill(panel, rect, THEME_SHEEN);
        if (panel_entry(panel, rect, MARKED_INDENT, group->label, BUTTON_PLAIN)) {
            *open = *open == index ? -1 : index;
            screen->first_rows[screen->tool] = 0;
        }
        panel_arrow(panel, v2(rect.x + MARKED_INDENT / 2, rect_centre(rect).y),
                    *open == index ? PI : PI / 2, THEME_ACCENT);
        rect.width -= INDENT;
        panel_text(panel, text_caption(PANEL_CAPTION_SIZE, ALIGN_RIGHT), rect,
                   readout_printf("%d", group->count).text);
    }
    for (int i = 0; *open == index && i < group->count; i++) {
        const PaletteModel *model = &group->models[i];
        bool carried = strcmp(screen->workshop->carried, model->name) == 0;
        if (run_entry(panel, list, MARKED_INDENT, model->label, carried)) {
            placing_carry(screen, carried ? "" : model->name);
        }
    }
}

static void run_palette(EditorScreen *screen, Panel *panel, PanelList *list) {
    const Workshop *workshop = screen->workshop;
    const Palette *palette = screen->tool == TOOL_MODULES ? &workshop->modules : &workshop->props;
    for (int i = 0; i < palette->count; i++) {
        run_group(screen, panel, list, palette, i);
    }
}

static void run_lights(EditorScreen *screen, Panel *panel, PanelList *list) {
    for (int i = 0; LIGHT_KINDS[i].label; i++) {
        if (run_entry(panel, list, INDENT, LIGHT_KINDS[i].label, i == screen->light_kind)) {
            screen->light_kind = i;
        }
    }
    run_heading(panel, list, "THEY COME ON AT DUSK");
}

static void run_brush_key(EditorScreen *screen, Panel *panel, PanelList *list, const char *key) {
    const Field *field = field_find(BRUSH_KEYS, key);
    Readout value =
        readout_printf("%.3g", *(const float *)((const char *)&screen->brush + field->offset));
    Rect rect;
    if (!panel_list_row(list, &rect)) {
        return;
    }
    FieldRow row = {field, value.text, .given = true};
    RowOutcome outcome = field_row(panel, &screen->row, rect, &row);
    Error error;
    if (outcome <= ROW_CLEARED &&
        !field_parse(field, &screen->brush,
                     outcome == ROW_CLEARED ? field->preset : screen->row.text, &error)) {
        editor_screen_say(screen, true, "%s", error.message);
    }
}

static void run_sculpt(EditorScreen *screen, Panel *panel, PanelList *list) {
    BrushSetting *brush = &screen->brush;
    for (int i = 0; i < COUNT_OF(SCULPTINGS); i++) {
        if (run_entry(panel, list, INDENT, SCULPTINGS[i], i == (int)brush->sculpting)) {
            brush->sculpting = i;
        }
    }
    run_heading(panel, list, "BRUSH");
    run_brush_key(screen, panel, list, "radius_m");
    run_brush_key(screen, panel, list, brush->sculpting <= SCULPT_LOWER ? "height_m" : "strength");
}

static void run_paint(EditorScreen *screen, Panel *panel, PanelList *list) {
    const Surfaces *surfaces = &screen->workshop->surfaces;
    char *chosen = screen->brush.surface;
    run_brush_key(screen, panel, list, "radius_m");
    run_brush_key(screen, panel, list, "strength");
    run_heading(panel, list, "SURFACE");
    bool has_choice = false;
    const char *first = chosen;
    for (int i = surfaces->count - 1; i >= 0; i--) {
        first = brush_can_paint(screen, i) ? surfaces->defs[i].name : first;
        has_choice |= brush_can_paint(screen, i) && strcmp(chosen, surfaces->defs[i].name) == 0;
    }
    for (int i = 0; i < surfaces->count; i++) {
        const SurfaceDef *def = &surfaces->defs[i];
        if (brush_can_paint(screen, i) &&
            (run_surface(panel, list, def, lit_if(strcmp(chosen, def->name) == 0)) ||
             (!has_choice && def->name == first))) {
            SDL_strlcpy(chosen, def->name, sizeof screen->brush.surface);
        }
    }
}

typedef void ToolRows(EditorScreen *screen, Panel *panel, PanelList *list);

static ToolRows *const ROWS[TOOL_COUNT] = {
    [TOOL_ROAD] = run_road,     [TOOL_MODULES] = run_palette, [TOOL_PROPS] = run_palette,
    [TOOL_LIGHTS] = run_lights, [TOOL_SCULPT] = run_sculpt,   [TOOL_PAINT] = run_paint};

/* With no room, no row shows, and so none does anything. */
static int count_rows(EditorScreen *screen, Panel *panel) {
    float first_row = 0;
    PanelList list = {.first_row = &first_row};
    ROWS[screen->tool](screen, panel, &list);
    return list.count;
}

float tool_panel_run(EditorScreen *screen, Panel *panel) {
    if (!ROWS[screen->tool]) {
        return 0;
    }
    float frame = PANEL_TITLE_HEIGHT + PANEL_PADDING;
    float room = panel->window.height - TOP_BAR_HEIGHT - FOOT_HEIGHT - 2 * PANEL_MARGIN - frame;
    float rows = lesser((float)count_rows(screen, panel), floorf(room / PANEL_ROW));
    Rect glass = {PANEL_MARGIN, TOP_BAR_HEIGHT + PANEL_MARGIN, TOOL_PANEL_WIDTH,
                  frame + rows * PANEL_ROW};
    Rect title = {glass.x + PANEL_PADDING, glass.y, glass.width - 2 * PANEL_PADDING,
                  PANEL_TITLE_HEIGHT};
    panel_glass(panel, glass);
    panel_text(panel, text_display(PANEL_TITLE_SIZE, ALIGN_LEFT), title, TITLES[screen->tool]);

    PanelList list = {{title.x, rect_bottom(title), title.width, rows * PANEL_ROW + 1},
                      .first_row = &screen->first_rows[screen->tool]};
    ROWS[screen->tool](screen, panel, &list);
    panel_list_end(panel, &list);
    return TOOL_PANEL_WIDTH + PANEL_MARGIN;
}
