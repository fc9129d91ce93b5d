#include "view/hud/announcement.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <stdio.h>
#include <string.h>

#define NEWS_S 3.0f
#define ERROR_S 12.0f
#define FADE_S 0.3f

#define DESIGN_WIDTH 1200.0f
#define DESIGN_HEIGHT 720.0f
#define MOST_LINES 12

/* In units. */
#define TOP 30.0f
#define LOW_RISE 76.0f /* clears the hints */
#define LINE_WIDTH 480.0f
#define LINE_HEIGHT 23.0f
#define TEXT_SIZE 18.0f
#define PADDING 17.0f
#define MARK_WIDTH 8.0f
#define GAP 4.0f

typedef struct {
    char text[sizeof(Error)];
} Line;

typedef enum {
    PLACE_TOP,
    PLACE_LOW,
    PLACE_ASIDE
} Place;

Announcement announcement_of(const char *text, bool is_error) {
    Announcement announcement = {.is_error = is_error, .left_s = is_error ? ERROR_S : NEWS_S};
    snprintf(announcement.text, sizeof announcement.text, "%s", text);
    return announcement;
}

void announcement_age(Announcement *announcement, float step_s) {
    announcement->left_s = greater(announcement->left_s - step_s, 0);
}

/* Takes what fits, up to a space if there is one: a path may be longer than a line. Returns what
 * is left. */
static const char *take_line(Canvas *canvas, TextStyle style, float width_px, const char *text,
                             Line *line) {
    *line = (Line){0};
    size_t length = 0;
    size_t last_space = 0;
    while (text[length] && text[length] != '\n') {
        size_t bytes = (size_t)text_letter_size(text + length);
        memcpy(line->text + length, text + length, bytes);
        last_space = text[length] == ' ' ? length : last_space;
        if (length > 0 && text_width_px(canvas, style, line->text) > width_px) {
            length = last_space > 0 ? last_space : length;
            break;
        }
        length += bytes;
    }
    line->text[length] = '\0';
    return text + length + strspn(text + length, " \n");
}

static void draw(Canvas *canvas, const Announcement *announcement, Rect window, Place place) {
    if (announcement->left_s <= 0) {
        return;
    }
    float unit = rect_fit_scale(window, DESIGN_WIDTH, DESIGN_HEIGHT);
    TextStyle style = text_label(TEXT_SIZE * unit, ALIGN_LEFT);
    Line lines[MOST_LINES];
    int count = 0;
    float width = 0;
    for (const char *rest = announcement->text; *rest && count < MOST_LINES; count++) {
        rest = take_line(canvas, style, LINE_WIDTH * unit, rest, &lines[count]);
        width = greater(width, text_width_px(canvas, style, lines[count].text));
    }

    float padding = PADDING * unit;
    Rect panel = {rect_centre(window).x - width / 2 - padding, window.y + TOP * unit,
                  width + 2 * padding, LINE_HEIGHT * unit * (float)count + padding};
    panel.x = place == PLACE_ASIDE ? rect_right(window) - TOP * unit - panel.width : panel.x;
    panel.y = place == PLACE_LOW ? rect_bottom(window) - LOW_RISE * unit - panel.height : panel.y;
    Rect mark = {panel.x - (MARK_WIDTH + GAP) * unit, panel.y, MARK_WIDTH * unit, panel.height};
    canvas_set_opacity(canvas, smooth_ramp(0, FADE_S, announcement->left_s));
    shape_panel(canvas, mark, announcement->is_error ? THEME_DANGER : THEME_ACCENT);
    shape_panel(canvas, panel, THEME_GLASS);
    for (int i = 0; i < count; i++) {
        float y = panel.y + padding / 2 + LINE_HEIGHT * unit * ((float)i + 0.5f);
        float lean = (rect_centre(panel).y - y) * THEME_SLANT;
        text_draw(canvas, style, v2(panel.x + padding + lean, y), lines[i].text);
    }
    canvas_set_opacity(canvas, 1);
}

void announcement_draw(Canvas *canvas, const Announcement *announcement, Rect window) {
    draw(canvas, announcement, window, PLACE_TOP);
}

void announcement_draw_low(Canvas *canvas, const Announcement *announcement, Rect window) {
    draw(canvas, announcement, window, PLACE_LOW);
}

void announcement_draw_aside(Canvas *canvas, const Announcement *announcement, Rect window) {
    draw(canvas, announcement, window, PLACE_ASIDE);
}
