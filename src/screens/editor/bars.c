#include "screens/editor/parts.h"
#include "ui/paragraph.h"
#include "ui/shapes.h"
#include "view/hud/readout.h"

#include <string.h>

/* In units. */
#define BUTTON_HEIGHT 26.0f
#define TOOL_WIDTH 76.0f
#define COMMAND_WIDTH 58.0f
#define BUTTON_GAP 4.0f
#define NAME_LEAST_WIDTH 110.0f
#define NAME_MOST_WIDTH 224.0f
#define MARK_RADIUS 4.0f
#define HINT_SIZE 14.0f
#define HINT_GAP 14.0f
#define KEY_PADDING 6.0f
#define KEY_HEIGHT 18.0f
#define FIGURE_SIZE 19.0f
#define CARD_MOST_WIDTH 620.0f
#define CARD_SLACK 1.0f /* so that rounding costs no line */
#define CARD_STRIPE 4.0f
#define SPINNER_RADIUS 6.0f
#define SPINNER_WIDTH 2.0f

#define CARD_MOST_LINES 5
#define SPINNER_RADPS 7.0f
#define FADING_S 0.3f
#define METRES_PER_KM 1000.0f

static const Colour WARNING_COLOUR = {255, 196, 28, 255};

static const char *const SELECTED_HINTS =
    "G|Move|R|Turn|T|Scale|Ctrl|Steps|Shift|Select more|Ctrl+D|Copy|Del|Delete|F|Frame";
static const char *const CARRYING_HINTS[] = {"Click|Place|R|Turn|[ ]|Size|Esc|Put it down",
                                             "Click|Join|R|Other end|Alt|No snap|Esc|Put it down"};

static void draw_name(const EditorScreen *screen, const Panel *panel, Rect rect) {
    const Workshop *workshop = screen->workshop;
    const char *name = cJSON_GetStringValue(things_member(workshop->settled.root, "name"));
    name = name ? name : "Unnamed track";
    TextStyle style = text_display(PANEL_TITLE_SIZE, ALIGN_LEFT);
    rect.width -= 2 * PANEL_PADDING;
    panel_text(panel, style, rect, name);
    if (!panel->event && !document_is_saved(&workshop->document)) {
        float end = rect.x + lesser(panel_text_width(panel, style, name), rect.width);
        Vec2 at = v2(end + PANEL_PADDING, rect_centre(rect).y);
        shape_disc(panel->canvas, glms_vec2_scale(at, panel->unit_px), MARK_RADIUS * panel->unit_px,
                   THEME_ACCENT);
    }
}

static ButtonLook dimmed_unless(bool useful) {
    return useful ? BUTTON_PLAIN : BUTTON_DIMMED;
}

/* From the right, and gives where they end. */
static float run_commands(EditorScreen *screen, Panel *panel, Rect button) {
    const Document *document = &screen->workshop->document;
    const History *history = &document->history;
    const struct {
        const char *label;
        ButtonLook look;
        const char *help;
        void (*obey)(EditorScreen *screen, int argument);
        int argument;
    } commands[] = {
        {"DRIVE", BUTTON_LIT, EDITOR_DRIVE_KEY "|Test drive, and come back", .obey = command_drive},
        {"SAVE", dimmed_unless(!document_is_saved(document)), "Ctrl+S|Save", .obey = command_save},
        {"REDO", dimmed_unless(history_label(history, HISTORY_FORWARD)), "Ctrl+Y|Redo", command_go,
         HISTORY_FORWARD},
        {"UNDO", dimmed_unless(history_label(history, HISTORY_BACK)), "Ctrl+Z|Undo", command_go,
         HISTORY_BACK},
        {screen->flight.overhead ? "FLY" : "TOP", BUTTON_PLAIN, "Tab|Fly, or look from overhead",
         .obey = command_switch_view},
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        button.x -= button.width + BUTTON_GAP;
        if (panel_button(panel, button, commands[i].label, commands[i].look, commands[i].help)) {
            commands[i].obey(screen, commands[i].argument);
        }
    }
    return button.x;
}

static void run_top_bar(EditorScreen *screen, Panel *panel) {
    static const char *const KEYS[TOOL_COUNT] = {
        "1|Select anything, or change the track's own keys",
        "2|Add and move the road's points",
        "3|Join pieces of road",
        "4|Place scenery",
        "5|Place lights",
        "6|Raise, smooth and level the land",
        "7|Paint the land"};
    Rect bar = {0, 0, panel->window.width, TOP_BAR_HEIGHT};
    panel_glass(panel, bar);
    Rect button = {bar.width - PANEL_MARGIN, (bar.height - BUTTON_HEIGHT) / 2, COMMAND_WIDTH,
                   BUTTON_HEIGHT};
    float room = run_commands(screen, panel, button) - PANEL_PADDING;
    float left =
        clamp(room - TOOL_COUNT * (TOOL_WIDTH + BUTTON_GAP), NAME_LEAST_WIDTH, NAME_MOST_WIDTH);
    float pitch = lesser(TOOL_WIDTH + BUTTON_GAP, (room - left) / TOOL_COUNT);
    draw_name(screen, panel, (Rect){PANEL_PADDING, 0, left - PANEL_PADDING, bar.height});
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        Rect tab = {left + pitch * (float)tool, button.y, pitch - BUTTON_GAP, button.height};
        if (panel_button(panel, tab, TOOLS[tool].name,
                         tool == screen->tool ? BUTTON_LIT : BUTTON_PLAIN, KEYS[tool])) {
            command_tool(screen, (int)tool);
        }
    }
}

/* Takes its room from the right end of `rect`. */
static void draw_from_right(const Panel *panel, Rect *rect, TextStyle style, const char *text,
                            float gap) {
    panel_text(panel, style, *rect, text);
    rect->width -= panel_text_width(panel, style, text) + gap;
}

static void draw_figures(const EditorScreen *screen, const Panel *panel, Rect *rect) {
    const Workshop *workshop = screen->workshop;
    const Sketch *sketch = workshop_sketch(workshop);
    const RacingLine *line = &workshop->latest->line;
    bool behind = workshop_is_behind(workshop);
    TextStyle figure = text_display(FIGURE_SIZE, ALIGN_RIGHT);
    TextStyle caption = text_caption(PANEL_CAPTION_SIZE, ALIGN_RIGHT);
    float length_km = (sketch->outline.finish_m - sketch->outline.start_m) / METRES_PER_KM;
    draw_from_right(panel, rect, text_coloured(figure, behind ? THEME_TEXT_DIM : THEME_ACCENT),
                    readout_lap_time(line->nodes ? racing_line_time_s(line) : 0).text, KEY_PADDING);
    draw_from_right(panel, rect, caption, sketch->things.closed ? "LAP" : "STAGE", HINT_GAP);
    draw_from_right(panel, rect, figure,
                    sketch->has_road ? readout_printf("%.2f km", length_km).text : "no road",
                    HINT_GAP);
    if (behind) {
        Vec2 at = v2(rect_right(*rect) - SPINNER_RADIUS, rect_centre(*rect).y);
        float from_rad = SPINNER_RADPS * screen->age_s;
        shape_arc(panel->canvas, glms_vec2_scale(at, panel->unit_px),
                  SPINNER_RADIUS * panel->unit_px, from_rad, from_rad + 3 * PI / 2,
                  (Stroke){SPINNER_WIDTH * panel->unit_px, THEME_ACCENT});
    }
    rect->width -= 2 * SPINNER_RADIUS + HINT_GAP;
}

/* Gives the next of the parts that have | between them, and steps past it. */
static Readout take_part(const char **parts) {
    int length = (int)strcspn(*parts, "|");
    Readout part = readout_printf("%.*s", length, *parts);
    *parts += length + ((*parts)[length] == '|');
    return part;
}

/* As many as there is room for. */
static void draw_hints(const Panel *panel, Rect rect, const char *hints) {
    TextStyle key_style = text_label(HINT_SIZE, ALIGN_CENTRE);
    TextStyle style = text_coloured(text_label(HINT_SIZE, ALIGN_LEFT), THEME_TEXT_DIM);
    for (float x = rect.x; *hints;) {
        Readout key = take_part(&hints);
        Readout does = take_part(&hints);
        Rect cap = {x, rect_centre(rect).y - KEY_HEIGHT / 2,
                    panel_text_width(panel, key_style, key.text) + 2 * KEY_PADDING, KEY_HEIGHT};
        Rect words = {rect_right(cap) + KEY_PADDING, rect.y,
                      panel_text_width(panel, style, does.text), rect.height};
        if (rect_right(words) > rect_right(rect)) {
            return;
        }
        shape_panel(panel->canvas, panel_px(panel, cap), THEME_RULE);
        panel_text(panel, key_style, cap, key.text);
        panel_text(panel, style, words, does.text);
        x = rect_right(words) + HINT_GAP;
    }
}

static const char *hints_of(const EditorScreen *screen) {
    if (screen->row.typing) {
        return "Enter|Set it|Esc|Leave it be";
    }
    if (screen_carries(screen)) {
        return CARRYING_HINTS[screen->carrying.joins];
    }
    return screen->selection.count > 0 ? SELECTED_HINTS : TOOLS[screen->tool].hints;
}

static void run_foot(const EditorScreen *screen, Panel *panel) {
    Rect bar = {0, panel->window.height - FOOT_HEIGHT, panel->window.width, FOOT_HEIGHT};
    Rect inside = {PANEL_PADDING, bar.y, bar.width - 2 * PANEL_PADDING, bar.height};
    panel_glass(panel, bar);
    if (!panel->event) {
        draw_figures(screen, panel, &inside);
        draw_hints(panel, inside, panel->help ? panel->help : hints_of(screen));
    }
}

/* At the top of the view or at its foot. */
static Rect draw_card(const Panel *panel, Rect view, bool at_top, Colour colour, const char *text) {
    TextStyle style = text_label(PANEL_TEXT_SIZE, ALIGN_LEFT);
    float frame = 2 * PANEL_PADDING + CARD_STRIPE;
    float most = lesser(view.width - 2 * PANEL_MARGIN, CARD_MOST_WIDTH) - frame;
    float width = lesser(panel_text_width(panel, style, text), most);
    int lines = int_min(panel_line_count(panel, style, width, text), CARD_MOST_LINES);
    Rect words = {0, 0, width, (float)lines * PARAGRAPH_LEADING * PANEL_TEXT_SIZE + CARD_SLACK};
    Rect card = rect_around(rect_centre(view), words.width + frame, words.height + PANEL_PADDING);
    card.y = at_top ? view.y + PANEL_MARGIN : rect_bottom(view) - PANEL_MARGIN - card.height;
    words.x = card.x + CARD_STRIPE + PANEL_PADDING;
    words.y = card.y + PANEL_PADDING / 2;
    panel_fill(panel, card, THEME_GLASS);
    panel_fill(panel, (Rect){card.x, card.y, CARD_STRIPE, card.height}, colour);
    panel_paragraph(panel, style, words, text);
    return card;
}

/* A click on it selects what it names, and goes there. */
static void run_problem(EditorScreen *screen, Panel *panel, Rect view) {
    Problem problems[MOST_PROBLEMS];
    int count = workshop_problems(screen->workshop, problems, MOST_PROBLEMS);
    if (count == 0) {
        return;
    }
    const char *path = screen->workshop->document.home.path;
    const char *message = problems[0].message;
    const Thing *thing = things_named_in(screen_things(screen), message);
    if (strncmp(message, path, strlen(path)) == 0) {
        message += path_last_name(path) - path;
    }
    Error text;
    error_set(&text, "%s%s", message,
              count > 1 ? readout_printf("  (and %d more)", count - 1).text : "");
    Rect card =
        draw_card(panel, view, false,
                  problems[0].kind == PROBLEM_FAULT ? THEME_DANGER : WARNING_COLOUR, text.message);
    if (thing && panel_hovers(panel, card)) {
        panel->covered = true;
        panel->help = "Click|Go to it";
    }
    if (thing && panel_pressed(panel, card, DESK_LEFT)) {
        screen->selection = (Selection){{thing->id}, 1};
        command_tool(screen, TOOL_SELECT);
        command_frame(screen, 0);
    }
}

void bars_run(EditorScreen *screen, Panel *panel, Rect view) {
    panel->help = NULL;
    run_top_bar(screen, panel);
    run_problem(screen, panel, view);
    run_foot(screen, panel);
    if (screen->said_left_s > 0 && !panel->event) {
        canvas_set_opacity(panel->canvas, saturate(screen->said_left_s / FADING_S));
        draw_card(panel, view, true, screen->said_error ? THEME_DANGER : THEME_ACCENT,
                  screen->said);
        canvas_set_opacity(panel->canvas, 1);
    }
}
