#include "screens/editor/parts.h"

#include <stdarg.h>
#include <string.h>

#define SAID_S 3.5f
#define ERROR_SAID_S 9.0f
#define LONGEST_STEP_S 0.25f /* a longer one was a stall */
#define HURRY 3.0f

#define FIRST_YAW_DEG 180.0f
#define FIRST_DIP_DEG 30.0f

#define ALL_KINDS ((1U << THING_KINDS) - 1)

const ToolDef TOOLS[TOOL_COUNT] = {
    {"SELECT", ALL_KINDS,
     "Click|Select|Drag|Box|Right drag|Look|WASD QE|Fly|Tab|View|F|Frame|H|Hide marks"},
    {"ROAD", 1U << THING_POINT,
     "Click|Add a point|Drag|Move it|Right drag|Look|WASD QE|Fly|Tab|View"},
    {"MODULES", 1U << THING_MODULE, "Click|Select|Drag|Move and snap|Alt|No snap|Tab|View"},
    {"PROPS", 1U << THING_PROP, "Click|Select|Drag|Move|Right drag|Look|WASD QE|Fly|Tab|View"},
    {"LIGHTS", 1U << THING_LIGHT, "Click|Add a light|Drag|Move it|, .|Earlier, later|Tab|View"},
    {"SCULPT", 0, "Drag|Sculpt|Ctrl|The other way|Shift|Smooth|[ ]|Size|Right drag|Look"},
    {"PAINT", 0, "Drag|Paint|[ ]|Size|Right drag|Look|WASD QE|Fly"},
};

/* For left, up and forward. */
static const char *const FLYING_KEYS[3][2] = {{"A", "D"}, {"E", "Q"}, {"W", "S"}};
static const char *const ARROW_KEYS[3][2] = {
    {"Left", "Right"}, {"PageUp", "PageDown"}, {"Up", "Down"}};

void editor_screen_say(EditorScreen *screen, bool is_error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(screen->said, sizeof screen->said, format, arguments);
    va_end(arguments);
    screen->said_error = is_error;
    screen->said_left_s = is_error ? ERROR_SAID_S : SAID_S;
}

static void tell_of_file(EditorScreen *screen, FileNews news) {
    const char *aside = screen->workshop->document.set_aside;
    if (news == FILE_FOLLOWED) {
        editor_screen_say(screen, false, "Reloaded track.json");
    } else if (news == FILE_FOLLOWED_OVER_WORK) {
        editor_screen_say(screen, true,
                          "This is track.json as another program changed it. Ctrl+Z brings back "
                          "your unsaved work%s%s",
                          aside ? ", which is also kept as " : ".", aside ? aside : "");
    } else if (news == FILE_WORK_RECOVERED) {
        editor_screen_say(screen, true,
                          "Unsaved work was recovered. Ctrl+Z goes back to the saved file.");
    }
    if (news == FILE_FOLLOWED || news == FILE_FOLLOWED_OVER_WORK) {
        screen->selection.count = 0;
    }
}

void editor_screen_open(EditorScreen *screen, Workshop *workshop) {
    *screen = (EditorScreen){
        .workshop = workshop,
        .flight = {.yaw_rad = radians(FIRST_YAW_DEG), .dip_rad = radians(FIRST_DIP_DEG)},
        .over_panel = true,
        .hovered = NO_THING,
        .hovered_handle = HANDLE_NONE,
        .carrying.scale = 1,
        .open_groups[TOOL_PROPS] = -1,
    };
    fields_set_presets(BRUSH_KEYS, &screen->brush);
    command_frame(screen, 0);

    const Document *document = &workshop->document;
    if (document->opening != FILE_UNCHANGED) {
        tell_of_file(screen, document->opening);
    } else if (document->home.created) {
        editor_screen_say(screen, false, "Made %s", document->home.path);
    } else if (document->home.borrowed) {
        editor_screen_say(screen, false, "This track stays as it is. Saving makes your own copy.");
    }
}

const Thing *editor_screen_carried(const EditorScreen *screen) {
    return screen->carrying.has_place ? &screen->carrying.thing : NULL;
}

static void aim_wires(EditorScreen *screen, const Gui *gui) {
    RenderCamera camera = flight_camera(&screen->flight);
    screen->wires = wires_of(gui->canvas, &camera, gui->window);
    screen->unit_px = gui->unit_px;
}

/* Gives whether they took the event, which is null for the picture. */
static bool run_panels(EditorScreen *screen, const Gui *gui, const DeskEvent *event) {
    float unit_px = gui->unit_px;
    Panel panel = {
        .canvas = gui->canvas,
        .unit_px = unit_px,
        .window = {0, 0, gui->window.width / unit_px, gui->window.height / unit_px},
        .pointer = glms_vec2_divs(screen->pointer_px, unit_px),
        .hovers = screen->drag.kind == DRAG_NONE && !screen->steering && !screen->row.field,
        .event = event,
    };
    screen->row.seen = false;
    float right = inspector_run(screen, &panel);
    float left = tool_panel_run(screen, &panel);
    bars_run(screen, &panel,
             (Rect){left, TOP_BAR_HEIGHT, panel.window.width - left - right,
                    panel.window.height - TOP_BAR_HEIGHT - FOOT_HEIGHT});
    if (screen->row.field && !screen->row.seen) {
        screen->row = (RowEdit){0};
        workshop_try(screen->workshop, NULL);
    }
    screen->over_panel = panel.covered || screen->row.field;
    return panel.taken || (screen->over_panel && event && event->kind != DESK_KEY);
}

static void handle(EditorScreen *screen, const Gui *gui, const DeskEvent *event) {
    if (screen->row.typing && event->kind == DESK_PRESS) {
        run_panels(screen, gui, &(DeskEvent){DESK_KEY, .text = "Return"});
    }
    Vec2 last_px = screen->pointer_px;
    screen->pointer_px = event->at_px;
    screen->modifiers = event->modifiers;
    aim_wires(screen, gui);
    if (run_panels(screen, gui, event)) {
        return;
    }
    if (event->kind == DESK_KEY) {
        command_key(screen, event);
    } else {
        pointer_handle(screen, event, last_px);
    }
}

static void fly(EditorScreen *screen, const Desk *desk, float step_s) {
    Vec3 way = {0};
    for (int axis = 0; axis < 3 && !desk->modifiers.ctrl && !screen->row.typing; axis++) {
        for (int end = 0; end < 2; end++) {
            bool held =
                desk_holds(desk, FLYING_KEYS[axis][end]) || desk_holds(desk, ARROW_KEYS[axis][end]);
            way.raw[axis] += held ? (end ? -1.0f : 1.0f) : 0;
        }
    }
    Flight *flight = &screen->flight;
    const Draft *shown = screen->workshop->shown;
    Vec3 over = flight->overhead ? flight->middle : flight->eye;
    float ground_m =
        shown ? height_field_height_m(&shown->track.terrain.levels[0], over.x, over.z) : 0;
    flight_fly(flight, v3_scale(way, desk->modifiers.shift ? HURRY : 1), ground_m, step_s);
}

/* A pad or a wheel cannot edit, but must be able to leave. */
static bool controller_goes_back(const Gui *gui) {
    bool back = false;
    for (int i = 0; i < gui->queue_count && !gui->on_keyboard; i++) {
        back |= gui->queue[i].kind == GUI_BACK || gui->queue[i].kind == GUI_START;
    }
    return back;
}

bool editor_screen_update(EditorScreen *screen, Gui *gui, const Desk *desk, double now_s) {
    float step_s = lesser(gui->step_s, LONGEST_STEP_S);
    screen->age_s += step_s;
    screen->said_left_s -= step_s;
    if (screen->asks_to_leave) {
        gui_handle(gui, leave_page, screen);
        return false;
    }
    for (int i = 0; i < desk->event_count && !screen->asks_to_leave && !screen->request; i++) {
        handle(screen, gui, &desk->events[i]);
    }
    if (controller_goes_back(gui)) {
        pointer_cancel(screen);
        screen->row = (RowEdit){0};
        screen->asks_to_leave = true;
    }
    if (screen->asks_to_leave) {
        gui_open(gui, 0);
    }
    /* The button's release will go to the question, or to the race. */
    screen->steering &= !screen->asks_to_leave && screen->request == EDITOR_STAYS;
    screen->modifiers = desk->modifiers;
    fly(screen, desk, step_s);

    bool dragging = screen->drag.kind != DRAG_NONE || screen->row.field;
    WorkshopNews news = workshop_update(screen->workshop, now_s, dragging);
    tell_of_file(screen, news.file);
    if (!dragging && !workshop_is_behind(screen->workshop)) {
        screen->drag.stroke.point_count = 0;
    }
    aim_wires(screen, gui);
    pointer_look(screen);
    return news.new_scene;
}

void editor_screen_draw(EditorScreen *screen, Gui *gui) {
    if (screen->asks_to_leave) {
        gui_draw(gui, leave_page, screen);
        return;
    }
    aim_wires(screen, gui);
    marks_draw(screen);
    run_panels(screen, gui, NULL);
}
