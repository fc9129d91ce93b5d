#include "screens/front/wordmark.h"

#include "ui/shapes.h"
#include "ui/theme.h"

#include <string.h>

/* The letters' own units. */
#define HEIGHT 10.0f
#define WIDTH 10.2f
#define ADVANCE 11.3f
#define STEM 3.1f
#define BAR 2.35f
#define CHAMFER 1.7f
#define SLIDE 9.0f
#define TREAD_TOP 11.4f
#define TREAD_HEIGHT 1.15f
#define TREAD_GAP 0.55f
#define FIRST_LUG 0.5f
#define LUG_GROWTH 1.36f

#define ARRIVING_S 0.35f
#define LETTER_DELAY_S 0.05f
#define TREAD_S 0.7f

enum {
    TOP_LEFT = 1,
    TOP_RIGHT = 2,
    BOTTOM_RIGHT = 4,
    BOTTOM_LEFT = 8
};

typedef struct {
    char letter;
    Rect rect;
    unsigned cut; /* its chamfered corners */
    float lean;   /* how far right its foot lies */
} Plate;

#define FAR_STEM (WIDTH - STEM)
#define MIDDLE ((HEIGHT - BAR) / 2)
#define BOWL 6.6f

static const Plate PLATES[] = {
    {'R', {0, 0, STEM, HEIGHT}, 0, 0},
    {'R', {0, 0, WIDTH, BAR}, TOP_RIGHT, 0},
    {'R', {FAR_STEM, 0, STEM, BOWL}, TOP_RIGHT | BOTTOM_RIGHT, 0},
    {'R', {0, BOWL - BAR, WIDTH, BAR}, BOTTOM_RIGHT, 0},
    {'R', {STEM + 1, BOWL - 1, STEM + 0.4f, HEIGHT - BOWL + 1}, 0, 2.8f},
    {'O', {0, 0, WIDTH, BAR}, TOP_LEFT | TOP_RIGHT, 0},
    {'O', {0, HEIGHT - BAR, WIDTH, BAR}, BOTTOM_LEFT | BOTTOM_RIGHT, 0},
    {'O', {0, 0, STEM, HEIGHT}, TOP_LEFT | BOTTOM_LEFT, 0},
    {'O', {FAR_STEM, 0, STEM, HEIGHT}, TOP_RIGHT | BOTTOM_RIGHT, 0},
    {'S', {0, 0, WIDTH, BAR}, TOP_LEFT, 0},
    {'S', {0, 0, STEM, MIDDLE + BAR}, TOP_LEFT | BOTTOM_LEFT, 0},
    {'S', {0, MIDDLE, WIDTH, BAR}, BOTTOM_LEFT | TOP_RIGHT, 0},
    {'S', {FAR_STEM, MIDDLE, STEM, MIDDLE + BAR}, TOP_RIGHT | BOTTOM_RIGHT, 0},
    {'S', {0, HEIGHT - BAR, WIDTH, BAR}, BOTTOM_RIGHT, 0},
    {'T', {0, 0, WIDTH, BAR}, 0, 0},
    {'T', {FAR_STEM / 2, 0, STEM, HEIGHT}, 0, 0},
};

static const char NAME[] = "ROOST";

typedef struct {
    Canvas *canvas;
    Vec2 corner;
    float unit_px;
} Pen;

static Vec2 point_of(const Pen *pen, Vec2 at) {
    float x = at.x + (HEIGHT - at.y) * THEME_SLANT;
    return v2(pen->corner.x + x * pen->unit_px, roundf(pen->corner.y + at.y * pen->unit_px));
}

static void draw_plate(const Pen *pen, const Plate *plate, float left, Colour colour) {
    Rect rect = plate->rect;
    rect.x += left;
    const Vec2 corners[] = {v2(rect.x, rect.y), v2(rect_right(rect), rect.y),
                            v2(rect_right(rect) + plate->lean, rect_bottom(rect)),
                            v2(rect.x + plate->lean, rect_bottom(rect))};
    Vec2 points[2 * COUNT_OF(corners)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(corners); i++) {
        if (!(plate->cut >> i & 1)) {
            points[count++] = point_of(pen, corners[i]);
            continue;
        }
        for (int side = -1; side <= 1; side += 2) {
            Vec2 next = corners[int_wrap(i + side, COUNT_OF(corners))];
            float share = CHAMFER / glms_vec2_distance(corners[i], next);
            points[count++] = point_of(pen, glms_vec2_lerp(corners[i], next, share));
        }
    }
    shape_polygon(pen->canvas, points, count, colour);
}

/* A tyre's track, whose lugs close up as it gathers speed. */
static void draw_tread(const Pen *pen, float share) {
    float end = share * ((float)(strlen(NAME) - 1) * ADVANCE + WIDTH);
    Plate lug = {.rect = {0, TREAD_TOP, FIRST_LUG, TREAD_HEIGHT}};
    while (lug.rect.x + FIRST_LUG < end) {
        Plate drawn = lug;
        drawn.rect.width = lesser(lug.rect.width, end - lug.rect.x);
        draw_plate(pen, &drawn, 0, THEME_ACCENT);
        lug.rect.x += lug.rect.width + TREAD_GAP;
        lug.rect.width *= LUG_GROWTH;
    }
}

void wordmark_draw(Canvas *canvas, Vec2 corner, float height_px, float age_s) {
    Pen pen = {canvas, corner, height_px / HEIGHT};
    for (int i = 0; NAME[i]; i++) {
        float share = theme_eased((age_s - LETTER_DELAY_S * (float)i) / ARRIVING_S);
        for (const Plate *plate = PLATES; plate < PLATES + COUNT_OF(PLATES); plate++) {
            if (plate->letter == NAME[i]) {
                draw_plate(&pen, plate, ADVANCE * (float)i + SLIDE * (1 - share),
                           colour_faded(THEME_TEXT, share));
            }
        }
    }
    draw_tread(&pen, theme_eased(age_s / TREAD_S));
}
