#include "screens/editor/parts.h"
#include "view/hud/readout.h"

#include <string.h>

#define POINT_SPACING_RADII 0.3f
#define MOST_STRAY_RADII 0.05f /* of the path, when it gives up a point */
#define RING_SIDES 56
#define CORE_RING_SHARE 0.5f
#define NET_CELLS_A_RADIUS 4.0f
#define NET_MOST_CELLS 48.0f
#define NET_LEAST_OPACITY 0.25f

/* In units. */
#define RING_WIDTH 2.0f
#define THIN_WIDTH 1.1f
#define DOT_RADIUS 2.5f

#define ROW(...) FIELD_ROW(BrushSetting, __VA_ARGS__)

static const Field BRUSH_FIELDS[] = {
    {"radius_m", ROW(radius_m, FIELD_FLOAT, "20", 2, 200, "how far the brush reaches")},
    {"height_m", ROW(height_m, FIELD_FLOAT, "4", 0.1, 40, "how far a stroke raises or lowers")},
    {"strength", ROW(strength, FIELD_FLOAT, "1", 0.05, 1, "how fully a stroke does its work")},
    {"surface", ROW(surface, FIELD_TEXT, "rock", 0, 0, "what it paints")},
};

const FieldTable BRUSH_KEYS = FIELD_TABLE(BRUSH_FIELDS);

static const char *const LABELS[] = {[BRUSH_RAISE] = "Raise",
                                     [BRUSH_SMOOTH] = "Smooth",
                                     [BRUSH_LEVEL] = "Level",
                                     [BRUSH_PAINT] = "Paint"};

/* Layers that are not in use have the first one's surface. */
bool brush_can_paint(const EditorScreen *screen, int surface) {
    const Draft *shown = screen->workshop->shown;
    const int *surfaces = shown ? shown->track.terrain.layer_surfaces : NULL;
    bool can = !shown || surfaces[TERRAIN_LAYERS - 1] == surfaces[0];
    for (int layer = 0; !can && layer < TERRAIN_LAYERS; layer++) {
        can = surfaces[layer] == surface;
    }
    return can;
}

/* As the keys that are held have it. */
static LandStroke stroke_in_hand(const EditorScreen *screen) {
    const BrushSetting *brush = &screen->brush;
    LandStroke stroke = {BRUSH_SMOOTH, brush->radius_m, .strength = brush->strength};
    Sculpting sculpting = screen->modifiers.shift ? SCULPT_SMOOTH : brush->sculpting;
    if (screen->tool == TOOL_PAINT) {
        stroke.brush = BRUSH_PAINT;
    } else if (sculpting == SCULPT_LEVEL) {
        stroke.brush = BRUSH_LEVEL;
        stroke.height_m = screen->ground.at.y;
    } else if (sculpting != SCULPT_SMOOTH) {
        bool lowers = (sculpting == SCULPT_LOWER) != screen->modifiers.ctrl;
        stroke.brush = BRUSH_RAISE;
        stroke.height_m = lowers ? -brush->height_m : brush->height_m;
        stroke.strength = 1;
    }
    return stroke;
}

static const char *label_of(const LandStroke *stroke) {
    return stroke->brush == BRUSH_RAISE && stroke->height_m < 0 ? "Lower" : LABELS[stroke->brush];
}

void brush_begin(EditorScreen *screen) {
    Drag *drag = &screen->drag;
    if (screen->ground.found) {
        drag->kind = DRAG_STROKE;
        drag->stroke = stroke_in_hand(screen);
        drag->stroke.points = drag->points;
        brush_follow(screen);
    }
}

/* How far the path would stray from a point without it. */
static float stray_m(const Vec2 *point) {
    Vec2 along = glms_vec2_sub(point[1], point[-1]);
    Vec2 offset = glms_vec2_sub(point[0], point[-1]);
    float share = saturate(glms_vec2_dot(offset, along) / greater(glms_vec2_norm2(along), FLT_MIN));
    return glms_vec2_distance(offset, glms_vec2_scale(along, share));
}

/* Takes out the point that the path needs least, unless it needs them all. */
static bool make_room(Drag *drag) {
    Vec2 *end = drag->points + drag->stroke.point_count;
    Vec2 *least = drag->points + 1;
    for (Vec2 *point = least; point + 1 < end; point++) {
        least = stray_m(point) < stray_m(least) ? point : least;
    }
    if (stray_m(least) > MOST_STRAY_RADII * drag->stroke.radius_m) {
        return false;
    }
    memmove(least, least + 1, (size_t)(end - least - 1) * sizeof *least);
    drag->stroke.point_count--;
    return true;
}

void brush_follow(EditorScreen *screen) {
    Drag *drag = &screen->drag;
    LandStroke *stroke = &drag->stroke;
    Vec2 at = v2(screen->ground.at.x, screen->ground.at.z);
    int count = stroke->point_count;
    if (!screen->ground.found || (count > 0 && glms_vec2_distance(at, drag->points[count - 1]) <=
                                                   POINT_SPACING_RADII * stroke->radius_m)) {
        return;
    }
    if (count < STROKE_MOST_POINTS || make_room(drag)) {
        drag->points[stroke->point_count++] = at;
    } else {
        editor_screen_say(screen, true,
                          "This stroke can go no further. Let go, and begin another.");
    }
}

void brush_end(EditorScreen *screen) {
    Arena scratch = {0};
    const LandStroke *stroke = &screen->drag.stroke;
    Editing editing = workshop_editing(screen->workshop, &scratch);
    workshop_change(screen->workshop, edit_add_stroke(editing, stroke, screen->brush.surface),
                    label_of(stroke));
    arena_free(&scratch);
}

static Vec3 on_land(const EditorScreen *screen, float x_m, float z_m) {
    const Draft *shown = screen->workshop->shown;
    return v3(x_m, shown ? height_field_height_m(&shown->track.terrain.levels[0], x_m, z_m) : 0,
              z_m);
}

static void draw_ring(const EditorScreen *screen, float radius_m, Stroke stroke) {
    Vec3 corners[RING_SIDES];
    for (int i = 0; i < RING_SIDES; i++) {
        Vec3 at = v3_add_scaled(screen->ground.at, v3_from_heading(2 * PI * (float)i / RING_SIDES),
                                radius_m);
        corners[i] = on_land(screen, at.x, at.z);
    }
    wire_loop(&screen->wires, corners, RING_SIDES, stroke);
}

/* Where the stroke will leave a place, with its share in w. */
static Vec4 knot_at(const EditorScreen *screen, const LandStroke *stroke, float x_m, float z_m) {
    Vec3 at = on_land(screen, x_m, z_m);
    float share = land_stroke_share(stroke, v2(x_m, z_m));
    if (stroke->brush == BRUSH_RAISE || stroke->brush == BRUSH_LEVEL) {
        at.y += share * (stroke->height_m - (stroke->brush == BRUSH_LEVEL ? at.y : 0));
    }
    return glms_vec4(at, share);
}

static void draw_thread(const EditorScreen *screen, Vec4 from, Vec4 to) {
    float share = greater(from.w, to.w);
    if (share > 0) {
        Colour colour = colour_faded(THEME_TEXT, lerp(NET_LEAST_OPACITY, 1, share));
        wire_line(&screen->wires, glms_vec3(from), glms_vec3(to),
                  (Stroke){THIN_WIDTH * screen->unit_px, colour});
    }
}

/* A net in the shape that the land will have, until that has been built. */
static void draw_net(const EditorScreen *screen, const LandStroke *stroke) {
    Box box = box_empty();
    for (int i = 0; i < stroke->point_count; i++) {
        box = box_grow(box, v3(stroke->points[i].x, 0, stroke->points[i].y));
    }
    float widest_m = glms_vec3_max(box_size(box)) + 2 * stroke->radius_m;
    float cell_m = greater(stroke->radius_m / NET_CELLS_A_RADIUS, widest_m / NET_MOST_CELLS);
    Vec3 low = glms_vec3_divs(glms_vec3_subs(box.low, stroke->radius_m), cell_m);
    Vec3 high = glms_vec3_divs(glms_vec3_adds(box.high, stroke->radius_m), cell_m);
    for (int row = (int)floorf(low.z); (float)row < high.z; row++) {
        for (int column = (int)floorf(low.x); (float)column < high.x; column++) {
            float x_m = (float)column * cell_m;
            float z_m = (float)row * cell_m;
            Vec4 knot = knot_at(screen, stroke, x_m, z_m);
            draw_thread(screen, knot, knot_at(screen, stroke, x_m + cell_m, z_m));
            draw_thread(screen, knot, knot_at(screen, stroke, x_m, z_m + cell_m));
        }
    }
}

static Readout reading_of(const EditorScreen *screen, const LandStroke *stroke) {
    if (stroke->brush == BRUSH_PAINT) {
        return readout_printf("%.30s %.0f%%", screen->brush.surface, 100 * stroke->strength);
    }
    return stroke->brush == BRUSH_SMOOTH
               ? readout_printf("Smooth %.0f%%", 100 * stroke->strength)
               : readout_printf("%s %.1f m", label_of(stroke),
                                stroke->brush == BRUSH_LEVEL ? stroke->height_m
                                                             : fabsf(stroke->height_m));
}

void brush_draw(const EditorScreen *screen) {
    const Drag *drag = &screen->drag;
    if (drag->stroke.point_count > 0) {
        draw_net(screen, &drag->stroke);
    }
    if (screen->ground.found && !screen->over_panel && !screen->steering) {
        LandStroke stroke = drag->kind == DRAG_STROKE ? drag->stroke : stroke_in_hand(screen);
        float unit_px = screen->unit_px;
        draw_ring(screen, stroke.radius_m, (Stroke){2 * RING_WIDTH * unit_px, THEME_GLASS});
        draw_ring(screen, stroke.radius_m, (Stroke){RING_WIDTH * unit_px, THEME_ACCENT});
        draw_ring(screen, CORE_RING_SHARE * stroke.radius_m,
                  (Stroke){THIN_WIDTH * unit_px, colour_faded(THEME_TEXT, stroke.strength)});
        wire_dot(&screen->wires, screen->ground.at, DOT_RADIUS * unit_px, THEME_ACCENT);
        wire_label(&screen->wires, screen->ground.at,
                   text_label(PANEL_TEXT_SIZE * unit_px, ALIGN_CENTRE),
                   reading_of(screen, &stroke).text);
    }
}
