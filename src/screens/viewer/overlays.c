#include "screens/viewer/overlays.h"

#include "ui/theme.h"
#include "view/hud/readout.h"

/* In the units of a page. */
#define THIN 1.2f
#define BOLD 2.2f
#define JOINT_RADIUS 2.8f
#define POINTING_REACH 24.0f
#define AXIS_LENGTH 46.0f
#define LABEL_SIZE 16.0f
#define LEAST_LABEL_PX 10.0f
#define LEAST_MARK_GAP 90.0f

#define FACE_OPACITY 0.13f
#define FAR_SIDE_OPACITY 0.25f
#define BOX_OPACITY 0.5f
#define LAMP_RAY_SHARE 0.15f /* of the showpiece's size */

/* The canvas has room for only so many lines. */
#define MOST_HULL_FACES 2000
#define MOST_BONES 2000
#define ROAD_SEGMENTS 1200
#define HULLS_WITHIN_M 160.0f
#define ROAD_MARK_M 100.0f

static const Colour HULL_COLOUR = {64, 224, 255, 255};
static const Colour LAMP_COLOUR = {255, 226, 120, 255};
static const Colour AXIS_COLOURS[] = {{255, 84, 84, 255}, {120, 226, 96, 255}, {92, 152, 255, 255}};

typedef struct {
    const Wires *wires;
    const Showpiece *piece;
    const Stance *stance;
    float unit_px;
    int faces_left;
} Sketch;

static Stroke stroke_of(const Sketch *sketch, float width, Colour colour) {
    return (Stroke){greater(width * sketch->unit_px, 1), colour};
}

static void label(const Sketch *sketch, Vec3 place, Colour colour, const char *text) {
    TextStyle style =
        text_label(greater(LABEL_SIZE * sketch->unit_px, LEAST_LABEL_PX), ALIGN_CENTRE);
    wire_label(sketch->wires, place, text_coloured(style, colour), text);
}

static void spot(const Sketch *sketch, Vec3 place, Colour colour, const char *text) {
    wire_dot(sketch->wires, place, 1.5f * JOINT_RADIUS * sketch->unit_px, colour);
    label(sketch, place, colour, text);
}

static void draw_axes(const Sketch *sketch, Mat4 frame, bool named) {
    Vec3 origin = glms_vec3(frame.col[3]);
    float length_m =
        AXIS_LENGTH * sketch->unit_px * viewpoint_pixel_m(&sketch->wires->viewpoint, origin);
    for (int i = 0; i < COUNT_OF(AXIS_COLOURS); i++) {
        Vec3 tip = v3_add_scaled(origin, v3_unit(glms_vec3(frame.col[i])), length_m);
        wire_arrow(sketch->wires, origin, tip, stroke_of(sketch, BOLD, AXIS_COLOURS[i]));
        if (named) {
            label(sketch, tip, AXIS_COLOURS[i], (char[]){(char)('X' + i), 0});
        }
    }
}

/* Skeleton */

static Mat4 node_frame(const Sketch *sketch, int node) {
    return glms_mat4_mul(
        sketch->stance->to_world,
        glms_mat4_mul(sketch->stance->motions[node], sketch->piece->model->nodes[node].to_model));
}

static Vec3 node_place(const Sketch *sketch, int node) {
    return glms_vec3(node_frame(sketch, node).col[3]);
}

/* The bones are the nodes that clips move. In a model without clips, they are those with no mesh
 * that lie under another such. */
static bool *find_bones(Arena *arena, const Model *model) {
    bool *bones = ARENA_ARRAY(arena, bool, model->node_count);
    for (const Clip *clip = model->clips; clip < model->clips + model->clip_count; clip++) {
        for (int i = 0; i < clip->channel_count; i++) {
            bones[clip->channels[i].node] = true;
        }
    }
    for (int node = 1; node < model->node_count && model->clip_count == 0; node++) {
        bones[node] = model->nodes[node].mesh_count == 0;
    }
    return bones;
}

/* One that its children all fan out from is a rig's root, and its lines would hide the rest. */
static bool is_linked(const Model *model, const bool *bones, int node) {
    int parent = model->nodes[node].parent;
    return bones[node] && parent >= 0 && bones[parent] && model->nodes[parent].parent >= 0;
}

static void draw_skeleton(const Sketch *sketch, Vec2 pointer_px) {
    Arena scratch = {0};
    const Model *model = sketch->piece->model;
    const bool *bones = find_bones(&scratch, model);
    int count = int_min(model->node_count, MOST_BONES);
    for (int node = 0; node < count; node++) {
        if (is_linked(model, bones, node)) {
            Vec3 from = node_place(sketch, model->nodes[node].parent);
            Vec3 to = node_place(sketch, node);
            wire_line(sketch->wires, from, to, stroke_of(sketch, 2 * BOLD, THEME_GLASS));
            wire_line(sketch->wires, from, to, stroke_of(sketch, BOLD, THEME_TEXT));
        }
    }
    int pointed = -1;
    float least_px = POINTING_REACH * sketch->unit_px;
    for (int node = count > 1; node < count; node++) {
        Vec3 place = node_place(sketch, node);
        wire_dot(sketch->wires, place, JOINT_RADIUS * sketch->unit_px,
                 bones[node] ? HULL_COLOUR : THEME_TEXT);
        float away_px = wires_distance_px(sketch->wires, place, place, pointer_px);
        pointed = away_px < least_px ? node : pointed;
        least_px = lesser(least_px, away_px);
    }
    if (pointed >= 0) {
        draw_axes(sketch, node_frame(sketch, pointed), false);
        spot(sketch, node_place(sketch, pointed), THEME_ACCENT, model->nodes[pointed].name);
    }
    arena_free(&scratch);
}

/* Collision */

static void draw_hull(Sketch *sketch, const Hull *hull, Mat4 transform) {
    bool mirrored = glms_mat4_det(transform) < 0;
    for (int face = 0; face < hull->face_count && sketch->faces_left > 0; face++) {
        Vec3 corners[WIRE_MOST_CORNERS] = {0};
        const int *ring = &hull->rings[hull->ring_starts[face]];
        int count =
            int_min(hull->ring_starts[face + 1] - hull->ring_starts[face], WIRE_MOST_CORNERS);
        for (int i = 0; i < count; i++) {
            corners[i] = mat4_point(transform, hull->corners[ring[i]]);
        }
        Vec3 outward = v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0]));
        bool near =
            (v3_dot(outward, v3_sub(sketch->wires->viewpoint.eye, corners[0])) > 0) != mirrored;
        if (near) {
            wire_face(sketch->wires, corners, count, colour_faded(HULL_COLOUR, FACE_OPACITY));
        }
        wire_loop(
            sketch->wires, corners, count,
            stroke_of(sketch, THIN, colour_faded(HULL_COLOUR, near ? 1 : FAR_SIDE_OPACITY / 2)));
        sketch->faces_left--;
    }
}

static void draw_hulls(Sketch *sketch, const ModelHulls *hulls, Mat4 transform) {
    for (int i = 0; i < hulls->count; i++) {
        draw_hull(sketch, &hulls->hulls[i], transform);
    }
}

static void draw_car_collision(Sketch *sketch) {
    const CarShape *shape = &sketch->piece->car.shape;
    Mat4 body = glms_translate(sketch->stance->to_world, shape->centre_in_model);
    draw_hulls(sketch, sketch->piece->hulls, body);
    for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
        WheelFrame frame =
            sketch->stance->is_puppet ? (WheelFrame){0} : sketch->stance->car.wheels[wheel];
        Vec3 hub = mat4_point(body, v3_add_scaled(shape->hubs[wheel], V3_UP, frame.travel_m));
        Vec3 axle = glms_mat4_mulv3(body, v3_from_heading(PI / 2 + frame.steer_rad), 0);
        wire_circle(sketch->wires, hub, axle, shape->wheel_radius_m,
                    stroke_of(sketch, BOLD, THEME_TEXT));
        spot(sketch, hub, THEME_TEXT, WHEEL_NAMES[wheel]);
    }
    spot(sketch, glms_vec3(body.col[3]), THEME_ACCENT, "Centre of mass");
    spot(sketch, mat4_point(body, shape->eye), THEME_ACCENT, "Eye");
}

static void draw_prop_hulls(Sketch *sketch) {
    const Track *track = &sketch->piece->track;
    const Viewpoint *viewpoint = &sketch->wires->viewpoint;
    for (const Prop *prop = track->props; prop < track->props + track->prop_count; prop++) {
        Box bounds = box_transform(track->models[prop->model].bounds, prop->transform);
        if (prop->solid && viewpoint_sees_box(viewpoint, &bounds) &&
            v3_distance(box_centre(bounds), viewpoint->eye) < HULLS_WITHIN_M) {
            draw_hulls(sketch, &sketch->piece->hulls[prop->model], prop->transform);
        }
    }
}

/* Dimensions */

/* Each is written on the edge that is nearest the eye or, for the height, on one to the side. */
static void draw_dimensions(const Sketch *sketch) {
    const Model *model = sketch->piece->model;
    Mat4 to_world = sketch->stance->to_world;
    Box box = model->bounds;
    wire_box(sketch->wires, box, to_world,
             stroke_of(sketch, THIN, colour_faded(THEME_TEXT, BOX_OPACITY)));
    Vec3 middle = box_centre(box);
    Vec3 eye = mat4_point(glms_mat4_inv(to_world), sketch->wires->viewpoint.eye);
    Vec3 near = v3(eye.x > middle.x ? box.high.x : box.low.x, box.low.y,
                   eye.z > middle.z ? box.high.z : box.low.z);
    for (int axis = 0; axis < COUNT_OF(AXIS_COLOURS); axis++) {
        Vec3 from = axis == 1 ? v3(2 * middle.x - near.x, near.y, near.z) : near;
        Vec3 to = from;
        from.raw[axis] = box.low.raw[axis];
        to.raw[axis] = box.high.raw[axis];
        wire_line(sketch->wires, mat4_point(to_world, from), mat4_point(to_world, to),
                  stroke_of(sketch, BOLD, AXIS_COLOURS[axis]));
        label(sketch, mat4_point(to_world, v3_lerp(from, to, 0.5f)), THEME_TEXT,
              readout_printf("%.4g m", (double)box_size(box).raw[axis]).text);
    }
    draw_axes(sketch, to_world, true);
    float ray_m = LAMP_RAY_SHARE * v3_length(box_size(sketch->piece->bounds));
    for (int i = 0; i < model->lamp_count; i++) {
        Lamp lamp = lamp_moved(&model->lamps[i], to_world);
        if (lamp_is_spot(&lamp)) {
            wire_arrow(sketch->wires, lamp.position,
                       v3_add_scaled(lamp.position, lamp.direction, ray_m),
                       stroke_of(sketch, BOLD, LAMP_COLOUR));
        }
        spot(sketch, lamp.position, LAMP_COLOUR,
             readout_printf("%.0f cd", (double)lamp_peak_cd(&lamp)).text);
    }
}

/* A track's road */

static void draw_road_marks(const Sketch *sketch) {
    const Track *track = &sketch->piece->track;
    Vec2 last_px = v2(INFINITY, INFINITY);
    for (int i = 0; (float)(i + 1) * ROAD_MARK_M < track->finish_m - track->start_m || i == 0;
         i++) {
        RoadSample sample = road_sample_at(&track->road, track->start_m + (float)i * ROAD_MARK_M);
        Vec2 at_px;
        if (wires_pixel(sketch->wires, sample.centre, &at_px) &&
            glms_vec2_distance(at_px, last_px) > LEAST_MARK_GAP * sketch->unit_px) {
            last_px = at_px;
            spot(sketch, sample.centre, i > 0 ? THEME_TEXT : THEME_ACCENT,
                 readout_printf(i > 0 ? "%.0f m" : "Start", (double)((float)i * ROAD_MARK_M)).text);
        }
    }
}

static void draw_road(const Sketch *sketch) {
    const Road *road = &sketch->piece->track.road;
    int stride = 1 + road->count / ROAD_SEGMENTS;
    for (int i = 0; i < road->count; i += stride) {
        const RoadSample *from = &road->samples[i];
        const RoadSample *to = &road->samples[road_index(road, int_min(i + stride, road->count))];
        for (int side = -1; side <= 1; side += 2) {
            wire_line(sketch->wires, road_point(from, (float)side * from->half_width_m),
                      road_point(to, (float)side * to->half_width_m),
                      stroke_of(sketch, THIN, THEME_TEXT));
        }
    }
    draw_road_marks(sketch);
}

void overlays_draw(const Wires *wires, const ViewerScreen *screen, const Stance *stance) {
    const ViewerControls *controls = &screen->controls;
    const Showpiece *piece = screen->piece;
    Sketch sketch = {wires, piece, stance, rect_fit_scale(wires->view, GUI_LEAST_WIDTH, GUI_HEIGHT),
                     MOST_HULL_FACES};
    if (controls->collision && piece->kind == SHOWPIECE_MODEL) {
        draw_hulls(&sketch, piece->hulls, stance->to_world);
    } else if (controls->collision) {
        (piece->kind == SHOWPIECE_CAR ? draw_car_collision : draw_prop_hulls)(&sketch);
    }
    if (controls->dimensions && piece->model) {
        draw_dimensions(&sketch);
    }
    if (controls->skeleton && piece->model) {
        draw_skeleton(&sketch, screen->pointer_px);
    } else if (controls->skeleton) {
        draw_road(&sketch);
    }
}
