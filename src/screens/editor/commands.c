#include "core/json_text.h"
#include "screens/editor/parts.h"

#include <string.h>

#define CARRIED_TURN_DEG 15.0f
#define SIZE_STEP 1.2f
#define TIME_STEP_H 0.5f
#define COPY_OFFSET 30.0f /* in units, on the screen */

/* What is framed of a track that has nothing in it. */
#define EMPTY_HALF_SIZE_M 100.0f

void command_tool(EditorScreen *screen, int tool) {
    screen->tool = tool;
    placing_carry(screen, "");
    Selection kept = {0};
    for (int i = 0; i < screen->selection.count; i++) {
        ThingId id = screen->selection.ids[i];
        if (TOOLS[tool].kinds & 1U << id.kind) {
            selection_toggle(&kept, id);
        }
    }
    screen->selection = kept;
}

/* Once a list has grown or shrunk, an index may be another thing's. */
void command_go(EditorScreen *screen, int way) {
    Things before = *screen_things(screen);
    const char *label = workshop_go(screen->workshop, way);
    screen->drag.stroke.point_count = 0;
    if (label) {
        editor_screen_say(screen, false, "%s: %s", way == HISTORY_BACK ? "Undone" : "Redone",
                          label);
    } else {
        editor_screen_say(screen, false, "Nothing to %s", way == HISTORY_BACK ? "undo" : "redo");
    }
    if (memcmp(before.counts, screen_things(screen)->counts, sizeof before.counts) != 0) {
        screen->selection.count = 0;
    }
}

void command_save(EditorScreen *screen, int unused) {
    (void)unused;
    Error error;
    if (workshop_save(screen->workshop, &error)) {
        editor_screen_say(screen, false, "Saved %s", screen->workshop->document.home.path);
    } else {
        editor_screen_say(screen, true, "Not saved. %s", error.message);
    }
}

void command_drive(EditorScreen *screen, int unused) {
    (void)unused;
    if (!workshop_can_drive(screen->workshop)) {
        editor_screen_say(screen, true, "It cannot be driven until its problem is mended.");
    } else {
        screen->request = EDITOR_DRIVES;
    }
}

static Box grown_by_thing(Box box, const Thing *thing, const Draft *shown) {
    const Model *model = thing_model(thing, shown);
    Box own = model ? box_transform(model->bounds, thing_transform(thing))
                    : box_around(thing->at, v3(thing->size, 0, thing->size));
    return box_grow(box_grow(box, own.low), own.high);
}

static Box bounds_of_road(const Sketch *sketch) {
    Box box = box_empty();
    for (int i = 0; sketch->has_road && i < sketch->outline.road.count; i++) {
        box = box_grow(box, sketch->outline.road.samples[i].centre);
    }
    for (int i = 0; i < sketch->things.counts[THING_POINT]; i++) {
        box = box_grow(box, sketch->things.of_kind[THING_POINT][i].at);
    }
    return box.low.x <= box.high.x
               ? box
               : box_around(v3(0, 0, 0), v3(EMPTY_HALF_SIZE_M, 0, EMPTY_HALF_SIZE_M));
}

void command_frame(EditorScreen *screen, int unused) {
    (void)unused;
    const Selection *selection = &screen->selection;
    Box box = selection->count ? box_empty() : bounds_of_road(workshop_sketch(screen->workshop));
    for (int i = 0; i < selection->count; i++) {
        box = grown_by_thing(box, things_find(screen_things(screen), selection->ids[i]),
                             screen->workshop->shown);
    }
    if (selection->count > 0) {
        box = box_around(box_centre(box), box_size(box)); /* twice as large, for what is round it */
    }
    flight_frame(&screen->flight, box);
}

void command_switch_view(EditorScreen *screen, int unused) {
    (void)unused;
    Ray ahead = wires_ray(&screen->wires, rect_centre(screen->wires.view));
    flight_switch(&screen->flight, pick_ground(screen->workshop->shown, ahead).at);
}

static void choose_mode(EditorScreen *screen, int mode) {
    screen->mode = mode;
}

static void turn(EditorScreen *screen, int way) {
    Carrying *carrying = &screen->carrying;
    if (!screen_carries(screen)) {
        screen->mode = GIZMO_TURN;
    } else if (carrying->joins) {
        carrying->flipped = !carrying->flipped;
    } else {
        carrying->yaw_deg = remainderf(carrying->yaw_deg + (float)way * CARRIED_TURN_DEG, 360);
    }
}

static float stepped_within(const Field *field, float value, int way) {
    return clamp(value * powf(SIZE_STEP, (float)way), (float)field->low, (float)field->high);
}

static void resize(EditorScreen *screen, int way) {
    if (tool_is_brush(screen->tool)) {
        screen->brush.radius_m =
            stepped_within(field_find(BRUSH_KEYS, "radius_m"), screen->brush.radius_m, way);
    } else if (screen_carries(screen)) {
        const Field *scale = field_find(*THING_KIND_DEFS[THING_PROP].keys, "scale");
        screen->carrying.scale = stepped_within(scale, screen->carrying.scale, way);
    }
}

static void shift_time(EditorScreen *screen, int way) {
    const Sketch *sketch = workshop_sketch(screen->workshop);
    Arena scratch = {0};
    float time_h = sketch->time_h + (float)way * TIME_STEP_H;
    const char *value = json_of_field(&scratch, &(Field){.kind = FIELD_TIME}, &time_h);
    workshop_change(screen->workshop, json_text_set(&scratch, sketch->text, "time", value), "Time");
    arena_free(&scratch);
}

static void remove_selection(EditorScreen *screen, int unused) {
    (void)unused;
    Arena scratch = {0};
    workshop_change(screen->workshop,
                    edit_remove(workshop_editing(screen->workshop, &scratch), &screen->selection),
                    "Delete");
    screen->selection.count = 0;
    arena_free(&scratch);
}

static void duplicate(EditorScreen *screen, int unused) {
    (void)unused;
    Arena scratch = {0};
    const Viewpoint *viewpoint = &screen->wires.viewpoint;
    Vec3 centre = selection_centre(&screen->selection, screen_things(screen));
    Vec3 aside = v3_scale(v3_flat(viewpoint->axes.left),
                          -COPY_OFFSET * screen->unit_px * viewpoint_pixel_m(viewpoint, centre));
    Editing editing = workshop_editing(screen->workshop, &scratch);
    workshop_change(screen->workshop, edit_duplicate(editing, &screen->selection, aside), "Copy");
    arena_free(&scratch);
}

static void hide_marks(EditorScreen *screen, int unused) {
    (void)unused;
    screen->hides_marks = !screen->hides_marks;
}

static void step_back(EditorScreen *screen, int unused) {
    (void)unused;
    if (screen_carries(screen)) {
        placing_carry(screen, "");
    } else if (screen->selection.count > 0) {
        screen->selection.count = 0;
    } else {
        screen->asks_to_leave = true;
    }
}

static const struct {
    const char *key;
    void (*obey)(EditorScreen *screen, int argument);
    int argument;
    bool repeats;
} KEYS[] = {
    {"1", command_tool, .argument = TOOL_SELECT},
    {"2", command_tool, .argument = TOOL_ROAD},
    {"3", command_tool, .argument = TOOL_MODULES},
    {"4", command_tool, .argument = TOOL_PROPS},
    {"5", command_tool, .argument = TOOL_LIGHTS},
    {"6", command_tool, .argument = TOOL_SCULPT},
    {"7", command_tool, .argument = TOOL_PAINT},
    {"G", choose_mode, .argument = GIZMO_MOVE},
    {"T", choose_mode, .argument = GIZMO_SCALE},
    {"R", turn, 1, .repeats = true},
    {"Shift+R", turn, -1, .repeats = true},
    {"[", resize, -1, .repeats = true},
    {"]", resize, 1, .repeats = true},
    {",", shift_time, -1, .repeats = true},
    {".", shift_time, 1, .repeats = true},
    {"Ctrl+Z", command_go, HISTORY_BACK, .repeats = true},
    {"Ctrl+Y", command_go, HISTORY_FORWARD, .repeats = true},
    {"Ctrl+Shift+Z", command_go, HISTORY_FORWARD, .repeats = true},
    {"Ctrl+S", .obey = command_save},
    {"Ctrl+D", .obey = duplicate},
    {"Delete", .obey = remove_selection},
    {"Backspace", .obey = remove_selection},
    {"F", .obey = command_frame},
    {"Tab", .obey = command_switch_view},
    {"H", .obey = hide_marks},
    {EDITOR_DRIVE_KEY, .obey = command_drive},
    {"Escape", .obey = step_back},
};

void command_key(EditorScreen *screen, const DeskEvent *event) {
    if (screen->drag.kind != DRAG_NONE) {
        if (strcmp(event->text, "Escape") == 0) {
            pointer_cancel(screen);
        }
        return;
    }
    for (int i = 0; i < COUNT_OF(KEYS) && !event->modifiers.alt; i++) {
        if (strcmp(event->text, KEYS[i].key) == 0 && (KEYS[i].repeats || !event->repeat)) {
            KEYS[i].obey(screen, KEYS[i].argument);
        }
    }
}
