#include "view/wires.h"

#include "ui/theme.h"

#include <assert.h>

#define CIRCLE_SIDES 48
#define BOX_CORNERS 8
#define HEAD_WIDTHS 3.5f
#define RIM_SHARE 1.4f

/* Shares of the text's size. */
#define PLATE_HEIGHT 1.4f
#define PLATE_PADDING 0.45f
#define PLATE_RISE 1.25f

Wires wires_of(Canvas *canvas, const RenderCamera *camera, Rect view) {
    PixelSize size = {int_max((int)view.width, 1), int_max((int)view.height, 1)};
    return (Wires){canvas, view, viewpoint_of(camera, size)};
}

static Vec4 clip_of(const Wires *wires, Vec3 place) {
    const Viewpoint *viewpoint = &wires->viewpoint;
    return glms_mat4_mulv(viewpoint->to_clip, glms_vec4(v3_sub(place, viewpoint->eye), 1));
}

static Vec2 pixel_of(const Wires *wires, Vec4 clip) {
    Rect view = wires->view;
    return v2(rect_centre(view).x + clip.x / clip.w * view.width / 2,
              rect_centre(view).y - clip.y / clip.w * view.height / 2);
}

bool wires_pixel(const Wires *wires, Vec3 place, Vec2 *out) {
    Vec4 clip = clip_of(wires, place);
    if (clip.z > clip.w) {
        return false;
    }
    *out = pixel_of(wires, clip);
    return true;
}

Ray wires_ray(const Wires *wires, Vec2 at_px) {
    const Viewpoint *viewpoint = &wires->viewpoint;
    Vec2 from_middle = glms_vec2_sub(rect_centre(wires->view), at_px);
    Vec3 aside = axes_to_world(
        &viewpoint->axes, v3(2 * from_middle.x / wires->view.width * viewpoint->half_size.x,
                             2 * from_middle.y / wires->view.height * viewpoint->half_size.y, 0));
    return viewpoint->orthographic
               ? (Ray){v3_add(viewpoint->eye, aside), viewpoint->axes.forward}
               : (Ray){viewpoint->eye, v3_unit(v3_add(viewpoint->axes.forward, aside))};
}

/* Gives the ends of the part that is in view, if any is. */
static bool cut_to_view(const Wires *wires, Vec3 from, Vec3 to, Vec2 ends[2]) {
    float first = 0;
    float last = 1;
    for (int i = 0; i < VIEW_SIDES; i++) {
        Vec4 plane = wires->viewpoint.planes[i];
        float from_m = glms_vec4_dot(plane, glms_vec4(from, 1));
        float to_m = glms_vec4_dot(plane, glms_vec4(to, 1));
        if (from_m < 0 && to_m < 0) {
            return false;
        }
        first = from_m < 0 ? greater(first, from_m / (from_m - to_m)) : first;
        last = to_m < 0 ? lesser(last, from_m / (from_m - to_m)) : last;
    }
    ends[0] = pixel_of(wires, clip_of(wires, v3_lerp(from, to, first)));
    ends[1] = pixel_of(wires, clip_of(wires, v3_lerp(from, to, last)));
    return first <= last;
}

float wires_distance_px(const Wires *wires, Vec3 from, Vec3 to, Vec2 at_px) {
    Vec2 ends[2];
    if (!cut_to_view(wires, from, to, ends)) {
        return INFINITY;
    }
    Vec2 along = glms_vec2_sub(ends[1], ends[0]);
    Vec2 offset = glms_vec2_sub(at_px, ends[0]);
    float share = saturate(glms_vec2_dot(offset, along) / greater(glms_vec2_norm2(along), 1));
    return glms_vec2_distance(offset, glms_vec2_scale(along, share));
}

void wire_line(const Wires *wires, Vec3 from, Vec3 to, Stroke stroke) {
    Vec2 ends[2];
    if (cut_to_view(wires, from, to, ends)) {
        shape_line(wires->canvas, ends[0], ends[1], stroke);
    }
}

void wire_loop(const Wires *wires, const Vec3 *corners, int count, Stroke stroke) {
    for (int i = 0; i < count; i++) {
        wire_line(wires, corners[i], corners[(i + 1) % count], stroke);
    }
}

void wire_circle(const Wires *wires, Vec3 centre, Vec3 axis, float radius_m, Stroke stroke) {
    Quat tilt = glms_quat_from_vecs(V3_UP, v3_unit(axis));
    Vec3 corners[CIRCLE_SIDES];
    for (int i = 0; i < CIRCLE_SIDES; i++) {
        Vec3 outward = glms_quat_rotatev(tilt, v3_from_heading(2 * PI * (float)i / CIRCLE_SIDES));
        corners[i] = v3_add_scaled(centre, outward, radius_m);
    }
    wire_loop(wires, corners, CIRCLE_SIDES, stroke);
}

/* Each bit of `index` chooses an axis' high end. */
static Vec3 box_corner(Box box, int index) {
    return v3(index & 1 ? box.high.x : box.low.x, index & 2 ? box.high.y : box.low.y,
              index & 4 ? box.high.z : box.low.z);
}

void wire_box(const Wires *wires, Box box, Mat4 transform, Stroke stroke) {
    for (int corner = 0; corner < BOX_CORNERS; corner++) {
        for (int bit = 1; bit < BOX_CORNERS; bit *= 2) {
            if (!(corner & bit)) {
                wire_line(wires, mat4_point(transform, box_corner(box, corner)),
                          mat4_point(transform, box_corner(box, corner | bit)), stroke);
            }
        }
    }
}

static bool shows(const Wires *wires, Vec3 place, Vec2 *out) {
    return wires_pixel(wires, place, out) && rect_holds(wires->view, *out);
}

void wire_arrow(const Wires *wires, Vec3 from, Vec3 to, Stroke stroke) {
    Vec2 ends[2];
    if (!cut_to_view(wires, from, to, ends)) {
        return;
    }
    shape_line(wires->canvas, ends[0], ends[1], stroke);
    Vec2 head;
    if (shows(wires, to, &head)) {
        shape_arrow(wires->canvas, head, HEAD_WIDTHS * stroke.width_px,
                    atan2f(head.x - ends[0].x, ends[0].y - head.y), stroke.colour);
    }
}

void wire_face(const Wires *wires, const Vec3 *corners, int count, Colour colour) {
    assert(count <= WIRE_MOST_CORNERS);
    Vec2 pixels[WIRE_MOST_CORNERS];
    Vec2 turned[WIRE_MOST_CORNERS];
    for (int i = 0; i < count; i++) {
        if (!wires_pixel(wires, corners[i], &pixels[i])) {
            return;
        }
        turned[count - 1 - i] = pixels[i];
    }
    float twice_area = 0;
    for (int i = 0; i < count; i++) {
        twice_area += glms_vec2_cross(pixels[i], pixels[(i + 1) % count]);
    }
    if (fabsf(twice_area) >= 1) {
        shape_polygon(wires->canvas, twice_area > 0 ? pixels : turned, count, colour);
    }
}

void wire_dot(const Wires *wires, Vec3 place, float radius_px, Colour colour) {
    Vec2 at;
    if (shows(wires, place, &at)) {
        Colour rim = colour_faded(THEME_GLASS, (float)colour.a / UINT8_MAX);
        shape_disc(wires->canvas, at, RIM_SHARE * radius_px, rim);
        shape_disc(wires->canvas, at, radius_px, colour);
    }
}

void wire_label(const Wires *wires, Vec3 place, TextStyle style, const char *text) {
    Vec2 at;
    if (shows(wires, place, &at)) {
        style.align = ALIGN_CENTRE;
        at.y -= PLATE_RISE * style.size_px;
        float width_px =
            text_width_px(wires->canvas, style, text) + 2 * PLATE_PADDING * style.size_px;
        shape_panel(wires->canvas, rect_around(at, width_px, PLATE_HEIGHT * style.size_px),
                    THEME_GLASS);
        text_draw(wires->canvas, style, at, text);
    }
}
