/* editor_screen.h: the track editor's tools and panels, over a view of the track (docs/editor.md).
 * It needs no window: whoever runs it makes the scene, and draws that under it. */
#pragma once

#include "editor/workshop.h"
#include "screens/editor/field_row.h"
#include "screens/editor/flight.h"
#include "screens/editor/gizmo.h"
#include "screens/editor/picking.h"
#include "ui/gui.h"

#define STROKE_MOST_POINTS 512

/* It starts a test drive, and ends one. */
#define EDITOR_DRIVE_KEY "F5"

typedef enum {
    TOOL_SELECT,
    TOOL_ROAD,
    TOOL_MODULES,
    TOOL_PROPS,
    TOOL_LIGHTS,
    TOOL_SCULPT,
    TOOL_PAINT,
    TOOL_COUNT
} Tool;

typedef enum {
    SCULPT_RAISE,
    SCULPT_LOWER,
    SCULPT_SMOOTH,
    SCULPT_LEVEL
} Sculpting;

typedef struct {
    Sculpting sculpting;
    char surface[FIELD_TEXT_SIZE];
    float radius_m;
    float height_m;
    float strength;
} BrushSetting;

typedef enum {
    DRAG_NONE,
    DRAG_THINGS,
    DRAG_BOX,
    DRAG_STROKE
} DragKind;

/* Of the left button. */
typedef struct {
    DragKind kind;
    Vec2 from_px;
    bool moved;
    Gizmo gizmo;
    GizmoHandle handle;
    Motion motion;
    LandStroke stroke; /* it is kept until the land has been built with it */
    Vec2 points[STROKE_MOST_POINTS];
} Drag;

/* What a click would place. */
typedef struct {
    float yaw_deg;
    float scale;
    bool flipped; /* a module joins by its other end */
    bool has_place;
    Thing thing;
    bool joins;
    Module module; /* only its ends and its pose */
} Carrying;

typedef enum {
    EDITOR_STAYS,
    EDITOR_DRIVES,
    EDITOR_LEAVES
} EditorRequest;

typedef struct {
    Workshop *workshop;
    EditorRequest request; /* the caller takes it */
    bool asks_to_leave;

    Flight flight;
    bool steering; /* the camera, with the right or the middle button */
    DeskButton steering_button;
    Vec3 anchor; /* the ground that was under the pointer then */

    Wires wires;
    float unit_px;
    Vec2 pointer_px;
    DeskModifiers modifiers;
    bool over_panel;
    GroundPick ground; /* these three are under the pointer */
    ThingId hovered;
    GizmoHandle hovered_handle;

    Tool tool;
    GizmoMode mode;
    Selection selection;
    Drag drag;
    Carrying carrying;
    BrushSetting brush;
    int light_kind;

    RowEdit row;
    int open_groups[TOOL_COUNT];
    float first_rows[TOOL_COUNT];
    float first_inspected_row;
    bool hides_marks;

    char said[sizeof(Error)];
    bool said_error;
    float said_left_s;
    float age_s;
} EditorScreen;

void editor_screen_open(EditorScreen *screen, Workshop *workshop);

/* Once a frame: the Gui for its size and for its events while a question is asked, and otherwise
 * the desk's. Gives whether the workshop's `shown` needs a new scene. */
bool editor_screen_update(EditorScreen *screen, Gui *gui, const Desk *desk, double now_s);

void editor_screen_draw(EditorScreen *screen, Gui *gui);

/* What is about to be placed, for sketch_furnish; or null. */
const Thing *editor_screen_carried(const EditorScreen *screen);

/* For a few seconds, or longer if it is an error. */
void editor_screen_say(EditorScreen *screen, bool is_error, const char *format, ...) PRINTF_LIKE(3);
