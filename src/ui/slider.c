#include "ui/slider.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"

/* Shares of the row's width. */
#define TRACK_LEFT 0.37f
#define TRACK_WIDTH 0.37f
#define NARROW_LEFT 0.465f
#define NARROW_WIDTH 0.36f

/* Shares of its height. */
#define PADDING 0.42f
#define LABEL_SIZE 0.5f
#define READING_SIZE 0.54f
#define TRACK_HEIGHT 0.12f
#define COLOURED_TRACK_HEIGHT 0.22f
#define KNOB_WIDTH 0.24f
#define KNOB_HEIGHT 0.58f
#define NAMED_TRACK_HEIGHT 0.7f /* its ends' words take the rest */
#define END_SIZE 0.35f
#define END_MIDDLE 0.78f
#define GRIP_MARGIN 0.3f

/* A value this share of a step from one is on it. */
#define ROUNDING 0.01f

#define SELECTED_TRACK_OPACITY 0.3f

static Rect track_of(const SliderDef *def, Rect row, float height_share) {
    float left = def->is_narrow ? NARROW_LEFT : TRACK_LEFT;
    float width = def->is_narrow ? NARROW_WIDTH : TRACK_WIDTH;
    Vec2 centre = v2(row.x + (left + width / 2) * row.width, rect_centre(row).y);
    return rect_around(centre, width * row.width, ceilf(height_share * row.height));
}

/* A row that is selected is bright, so all on it is dark. */
static Colour ink_or(const Slider *slider, Colour resting) {
    return slider->selected ? THEME_INK : resting;
}

static float x_of(const SliderDef *def, Rect track, float value) {
    return track.x + track.width * ramp(def->low, def->high, value);
}

static void draw_filled_track(Canvas *canvas, const Slider *slider, Rect row) {
    Rect track = track_of(slider->def, row, TRACK_HEIGHT);
    shape_rect(canvas, track,
               slider->selected ? colour_faded(THEME_INK, SELECTED_TRACK_OPACITY) : THEME_RULE);
    if (!slider->def->notched) {
        float zero_x = x_of(slider->def, track, 0);
        float value_x = x_of(slider->def, track, slider->value);
        Rect fill = {lesser(zero_x, value_x), track.y, fabsf(value_x - zero_x), track.height};
        shape_rect(canvas, fill, ink_or(slider, THEME_TEXT_DIM));
    }
}

static void draw_coloured_track(Canvas *canvas, const Slider *slider, Rect row) {
    Rect part = track_of(slider->def, row, COLOURED_TRACK_HEIGHT);
    part.width /= (float)(slider->def->colour_count - 1);
    for (int i = 1; i < slider->def->colour_count; i++) {
        shape_gradient(canvas, part, slider->def->colours[i - 1], slider->def->colours[i]);
        part.x += part.width;
    }
}

static void draw_notches(Canvas *canvas, const Slider *slider, Rect row) {
    const SliderDef *def = slider->def;
    Rect track = track_of(def, row, TRACK_HEIGHT);
    for (long i = lroundf(def->low / def->step); i <= lroundf(def->high / def->step); i++) {
        Vec2 at = v2(x_of(def, track, (float)i * def->step), rect_centre(row).y);
        shape_panel(canvas, rect_around(at, track.height, KNOB_HEIGHT * row.height / 2),
                    ink_or(slider, THEME_TEXT_DIM));
    }
}

static void draw_words(Canvas *canvas, const Slider *slider, Rect row) {
    float padding = PADDING * row.height;
    float middle = rect_centre(row).y;
    Rect grip = slider_grip(slider->def, row);

    TextStyle label = text_label(LABEL_SIZE * row.height, ALIGN_LEFT);
    label.colour = ink_or(slider, THEME_TEXT_DIM);
    label.most_width_px = grip.x - row.x - padding;
    text_draw(canvas, label, v2(row.x + padding, middle), slider->def->label);

    TextStyle reading = text_display(READING_SIZE * row.height, ALIGN_RIGHT);
    reading.colour = ink_or(slider, THEME_TEXT);
    reading.most_width_px = rect_right(row) - rect_right(grip) - padding;
    text_draw(canvas, reading, v2(rect_right(row) - padding, middle), slider->reading);
}

static void draw_ends(Canvas *canvas, const Slider *slider, Rect row) {
    Rect track = track_of(slider->def, row, 0);
    float middle = row.y + END_MIDDLE * row.height;
    TextStyle style = text_label(END_SIZE * row.height, ALIGN_LEFT);
    style.colour = ink_or(slider, THEME_TEXT_DIM);
    text_draw(canvas, style, v2(track.x, middle), slider->def->ends[0]);
    style.align = ALIGN_RIGHT;
    text_draw(canvas, style, v2(rect_right(track), middle), slider->def->ends[1]);
}

void slider_draw(Canvas *canvas, const Slider *slider, Rect row) {
    if (slider->selected) {
        shape_panel(canvas, row, THEME_ACCENT);
    }
    draw_words(canvas, slider, row);
    if (slider->def->ends[0]) {
        draw_ends(canvas, slider, row);
        row.height *= NAMED_TRACK_HEIGHT;
    }
    if (slider->def->colour_count > 1) {
        draw_coloured_track(canvas, slider, row);
    } else {
        draw_filled_track(canvas, slider, row);
    }
    if (slider->def->notched) {
        draw_notches(canvas, slider, row);
    }
    Vec2 at =
        v2(x_of(slider->def, track_of(slider->def, row, 0), slider->value), rect_centre(row).y);
    Rect knob = rect_around(at, KNOB_WIDTH * row.height, KNOB_HEIGHT * row.height);
    shape_panel(canvas, knob, ink_or(slider, THEME_TEXT));
}

Rect slider_grip(const SliderDef *def, Rect row) {
    Rect track = track_of(def, row, 0);
    return rect_around(rect_centre(track), track.width + 2 * GRIP_MARGIN * row.height, row.height);
}

float slider_value_at(const SliderDef *def, Rect row, float x_px) {
    Rect track = track_of(def, row, 0);
    float value = lerp(def->low, def->high, ramp(track.x, rect_right(track), x_px));
    if (def->notched) {
        value = def->step * roundf(value / def->step);
    }
    return clamp(value, def->low, def->high);
}

float slider_next_stop(const float *stops, int count, float value, int direction) {
    int first = direction > 0 ? 0 : count - 1;
    for (int i = first; i >= 0 && i < count; i += direction) {
        if ((stops[i] - value) * (float)direction > 0) {
            return stops[i];
        }
    }
    return stops[first];
}

float slider_stepped(const SliderDef *def, float value, int direction) {
    float steps = value / def->step;
    float next = direction < 0 ? ceilf(steps - ROUNDING) - 1 : floorf(steps + ROUNDING) + 1;
    return clamp(next * def->step, def->low, def->high);
}
