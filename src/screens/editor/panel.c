#include "screens/editor/panel.h"

#include "ui/paragraph.h"
#include "ui/shapes.h"

#define ARROW_RADIUS 4.5f
#define ROW_GAP 2.0f
#define SCROLL_WIDTH 3.0f
#define SCROLL_GAP 5.0f
#define ROWS_A_NOTCH 3.0f
#define BUTTON_TEXT_SIZE 16.0f
#define DIMMED_OPACITY 0.4f

static const Colour GLASS = {13, 14, 18, 232};

bool panel_take(Panel *panel, DeskEventKind kind) {
    bool takes = panel->event && !panel->taken && panel->event->kind == kind;
    panel->taken |= takes;
    return takes;
}

bool panel_hovers(const Panel *panel, Rect rect) {
    return panel->hovers && rect_holds(rect, panel->pointer);
}

bool panel_pressed(Panel *panel, Rect rect, DeskButton button) {
    return panel_hovers(panel, rect) && panel->event && panel->event->button == button &&
           panel_take(panel, DESK_PRESS);
}

Rect panel_px(const Panel *panel, Rect rect) {
    float unit_px = panel->unit_px;
    return (Rect){rect.x * unit_px, rect.y * unit_px, rect.width * unit_px, rect.height * unit_px};
}

void panel_fill(const Panel *panel, Rect rect, Colour colour) {
    if (!panel->event) {
        shape_rect(panel->canvas, panel_px(panel, rect), colour);
    }
}

void panel_glass(Panel *panel, Rect rect) {
    panel->covered |= panel_hovers(panel, rect);
    panel_fill(panel, rect, GLASS);
}

static TextStyle in_pixels(const Panel *panel, TextStyle style) {
    style.size_px *= panel->unit_px;
    return style;
}

void panel_text(const Panel *panel, TextStyle style, Rect rect, const char *text) {
    Rect box = panel_px(panel, rect);
    style.most_width_px = box.width;
    if (!panel->event && box.width > 0) {
        text_draw(panel->canvas, in_pixels(panel, style), text_anchor(style.align, box), text);
    }
}

float panel_text_width(const Panel *panel, TextStyle style, const char *text) {
    return (text_width_px(panel->canvas, in_pixels(panel, style), text) + 1) / panel->unit_px;
}

void panel_paragraph(const Panel *panel, TextStyle style, Rect rect, const char *text) {
    if (!panel->event) {
        paragraph_draw(panel->canvas, in_pixels(panel, style), panel_px(panel, rect), text);
    }
}

int panel_line_count(const Panel *panel, TextStyle style, float width, const char *text) {
    return paragraph_line_count(panel->canvas, in_pixels(panel, style), width * panel->unit_px,
                                text);
}

const char *panel_text_tail(const Panel *panel, TextStyle style, float width, const char *text) {
    return text_tail(panel->canvas, in_pixels(panel, style), width * panel->unit_px - 1, text);
}

void panel_arrow(const Panel *panel, Vec2 centre, float angle_rad, Colour colour) {
    if (!panel->event) {
        shape_arrow(panel->canvas, glms_vec2_scale(centre, panel->unit_px),
                    ARROW_RADIUS * panel->unit_px, angle_rad, colour);
    }
}

static Colour ink_of(ButtonLook look) {
    return look == BUTTON_LIT
               ? THEME_INK
               : colour_faded(THEME_TEXT, look == BUTTON_DIMMED ? DIMMED_OPACITY : 1);
}

bool panel_button(Panel *panel, Rect rect, const char *label, ButtonLook look, const char *help) {
    bool hovered = panel_hovers(panel, rect);
    Colour resting = hovered && look == BUTTON_PLAIN ? THEME_RULE : THEME_SHEEN;
    if (!panel->event) {
        shape_panel(panel->canvas, panel_px(panel, rect),
                    look == BUTTON_LIT ? THEME_ACCENT : resting);
    }
    panel_text(panel, text_coloured(text_display(BUTTON_TEXT_SIZE, ALIGN_CENTRE), ink_of(look)),
               rect, label);
    panel->help = hovered ? help : panel->help;
    return panel_pressed(panel, rect, DESK_LEFT);
}

bool panel_entry(Panel *panel, Rect rect, float indent, const char *label, ButtonLook look) {
    if (look == BUTTON_LIT || panel_hovers(panel, rect)) {
        panel_fill(panel, rect, look == BUTTON_LIT ? THEME_ACCENT : THEME_RULE);
    }
    panel_text(panel, text_coloured(text_label(PANEL_TEXT_SIZE, ALIGN_LEFT), ink_of(look)),
               (Rect){rect.x + indent, rect.y, rect.width - indent, rect.height}, label);
    return panel_pressed(panel, rect, DESK_LEFT);
}

void panel_heading(const Panel *panel, Rect rect, const char *text) {
    TextStyle style = text_coloured(text_caption(PANEL_CAPTION_SIZE, ALIGN_LEFT), THEME_ACCENT);
    float taken = panel_text_width(panel, style, text) + PANEL_PADDING / 2;
    panel_text(panel, style, rect, text);
    panel_fill(panel, (Rect){rect.x + taken, rect_centre(rect).y, rect.width - taken, 1},
               THEME_RULE);
}

static int rows_shown(const PanelList *list) {
    return (int)(list->area.height / PANEL_ROW);
}

bool panel_list_row(PanelList *list, Rect *out) {
    int place = list->count++ - (int)*list->first_row;
    *out = (Rect){list->area.x, list->area.y + PANEL_ROW * (float)place, list->area.width,
                  PANEL_ROW - ROW_GAP};
    return place >= 0 && place < rows_shown(list);
}

void panel_list_end(Panel *panel, PanelList *list) {
    Rect area = list->area;
    float hidden = (float)int_max(list->count - rows_shown(list), 0);
    if (panel_hovers(panel, rect_inset(area, -PANEL_PADDING)) && panel_take(panel, DESK_SCROLL)) {
        *list->first_row -= ROWS_A_NOTCH * panel->event->notches;
    }
    *list->first_row = clamp(*list->first_row, 0, hidden);
    if (hidden > 0) {
        float pitch = area.height / (float)list->count;
        Rect track = {rect_right(area) + SCROLL_GAP, area.y, SCROLL_WIDTH, area.height};
        panel_fill(panel, track, THEME_SHEEN);
        track.y += pitch * floorf(*list->first_row);
        track.height -= pitch * hidden;
        panel_fill(panel, track, THEME_TEXT_DIM);
    }
}
