/* cup_ceremony.c: the page at the end of a cup: its podium, and what the players have earned. */

#include "core/random.h"
#include "screens/career/cup_parts.h"
#include "screens/career/trophy.h"
#include "ui/glyphs.h"

#define DIMMING 0.62f /* of the scene */
#define HEADLINE_SIZE 68.0f
#define HEADLINE_MIDDLE 176.0f
#define SUMMARY_SIZE 20.0f
static const Rect SUMMARY = {PAGE_MARGIN, 222, CUP_COLUMN_WIDTH, 84};

#define REWARDS_TOP 318.0f
#define MOST_REWARD_PITCH 54.0f
#define REWARD_SIZE 25.0f
#define REWARD_NOTE_SIZE 16.0f
#define REWARD_ICON 38.0f
#define REWARD_INDENT 58.0f
#define REWARD_SLIDE 30.0f

#define MOST_STEP_WIDTH 230.0f
#define STEP_GAP 6.0f
#define STEP_EDGE 5.0f
#define STEP_SHEEN 0.17f
#define PLACE_SIZE 46.0f
#define NAME_SIZE 26.0f
#define POINTS_SIZE 17.0f
#define PLACE_DOWN 38.0f /* these three are from a step's top */
#define NAME_DOWN 82.0f
#define POINTS_DOWN 108.0f
#define TROPHY_DROP 40.0f

#define RAY_COUNT 14
#define RAY_LENGTH 380.0f
#define RAY_CORE 0.3f /* of its length: where it is brightest */
#define RAY_OPACITY 0.3f
#define RAY_TURN_RADPS 0.08f

#define CONFETTI_COUNT 130
#define CONFETTI_SIZE 6.0f
#define CONFETTI_SWAY 16.0f
#define LEAST_FALL_PS 60.0f /* units a second */
#define MOST_FALL_PS 130.0f
#define MOST_TUMBLE_RADPS 6.0f

/* Third place rises first and the winner last, and then the rewards come in. */
#define RISING_S 0.5f
#define STEP_DELAY_S 0.3f
#define REWARDS_FROM_S 1.1f
#define REWARD_DELAY_S 0.2f

static const struct {
    const char *headline;
    float across; /* in steps from the middle */
    float height;
    float trophy; /* as a share of the step's width */
} STEPS[CUP_PODIUM] = {
    {"CHAMPION", 0, 220, 1.04f},
    {"SECOND", -1, 170, 0.72f},
    {"THIRD", 1, 134, 0.62f},
};

static float arrived(const Gui *gui, float from_s) {
    return theme_eased((gui->age_s - from_s) / RISING_S);
}

static void draw_rays(const Gui *gui, Vec2 centre, Colour colour) {
    Vec2 middle = gui_point_px(gui, centre.x, centre.y);
    for (int i = 0; i < RAY_COUNT; i++) {
        float angle_rad = 2 * PI * (float)i / RAY_COUNT + RAY_TURN_RADPS * gui->age_s;
        float length_px = RAY_LENGTH * gui->unit_px;
        float half_rad = PI / RAY_COUNT;
        Vec2 outline[] = {middle, shape_polar(middle, length_px / 2, angle_rad - half_rad),
                          shape_polar(middle, length_px, angle_rad),
                          shape_polar(middle, length_px / 2, angle_rad + half_rad), middle};
        DrawVertex core = {shape_polar(middle, RAY_CORE * length_px, angle_rad), GLYPHS_SOLID_TEXEL,
                           colour_faded(colour, RAY_OPACITY)};
        for (int side = 0; side + 1 < COUNT_OF(outline); side++) {
            canvas_triangle(
                gui->canvas, core,
                (DrawVertex){outline[side], GLYPHS_SOLID_TEXEL, colour_faded(colour, 0)},
                (DrawVertex){outline[side + 1], GLYPHS_SOLID_TEXEL, colour_faded(colour, 0)});
        }
    }
}

/* Where each piece is follows from the page's age. */
static void draw_confetti(const Gui *gui, Rect area, Colour metal) {
    const Colour colours[] = {metal, metal, THEME_ACCENT, THEME_TEXT};
    Random random = random_seeded(1, 0);
    for (int i = 0; i < CONFETTI_COUNT; i++) {
        float across = random_between(&random, area.x, rect_right(area));
        float fallen = random_between(&random, LEAST_FALL_PS, MOST_FALL_PS) * gui->age_s -
                       random_between(&random, 0, area.height);
        float turn_rad = random_between(&random, 1, MOST_TUMBLE_RADPS) * gui->age_s + (float)i;
        float down = fmodf(fallen, area.height);
        Vec2 at = gui_point_px(gui, across + CONFETTI_SWAY * sinf(turn_rad / 2), area.y + down);
        float size_px = CONFETTI_SIZE * gui->unit_px;
        float opacity = saturate(2 * sinf(PI * down / area.height));
        Stroke stroke = {size_px * fabsf(cosf(turn_rad)),
                         colour_faded(colours[i % COUNT_OF(colours)], opacity)};
        shape_line(gui->canvas, shape_polar(at, size_px, turn_rad / 2),
                   shape_polar(at, size_px, turn_rad / 2 + PI), stroke);
    }
}

static float step_width(const Gui *gui) {
    return lesser(cup_board(gui).width / CUP_PODIUM, MOST_STEP_WIDTH);
}

static void draw_step(const CupPages *pages, const Gui *gui, const CupStanding *standing, int row) {
    float from_s = STEP_DELAY_S * (float)(CUP_PODIUM - 1 - row);
    float width = step_width(gui);
    float middle = rect_centre(cup_board(gui)).x + width * STEPS[row].across;
    float height = STEPS[row].height * arrived(gui, from_s);
    Rect step = {middle - (width - STEP_GAP) / 2, PAGE_BOTTOM - height, width - STEP_GAP, height};
    Entrant entrant = entry_list_entrant(&pages->line_up, pages->players, standing->car);
    Medal medal = championship_medal_of_row(row);
    canvas_set_opacity(gui->canvas, arrived(gui, from_s));
    shape_fall(gui->canvas, gui_px(gui, step), colour_mixed(THEME_INK, THEME_TEXT, STEP_SHEEN),
               THEME_GLASS);
    shape_rect(gui->canvas, gui_px(gui, (Rect){step.x, step.y, step.width, STEP_EDGE}),
               readout_paint(entrant.paint));

    float settled = arrived(gui, from_s + RISING_S / 2);
    float top = PAGE_BOTTOM - STEPS[row].height;
    canvas_set_opacity(gui->canvas, settled);
    trophy_draw(gui->canvas, medal, gui_point_px(gui, middle, top - TROPHY_DROP * (1 - settled)),
                STEPS[row].trophy * width * gui->unit_px);
    widget_text(gui, text_coloured(text_display(PLACE_SIZE, ALIGN_CENTRE), trophy_colour(medal)),
                v2(middle, top + PLACE_DOWN), readout_printf("%d", row + 1).text);
    TextStyle name = text_display(NAME_SIZE, ALIGN_CENTRE);
    cup_text(gui, entrant.player >= 0 ? text_coloured(name, THEME_ACCENT) : name,
             v2(middle, top + NAME_DOWN), step.width - CUP_PADDING, entrant.name);
    widget_text(gui, text_coloured(text_label(POINTS_SIZE, ALIGN_CENTRE), THEME_TEXT_DIM),
                v2(middle, top + POINTS_DOWN), readout_printf("%d points", standing->points).text);
}

static void draw_podium(const CupPages *pages, const Gui *gui, const CupTable *table, int best) {
    Rect board = cup_board(gui);
    Colour metal = trophy_colour(championship_medal_of_row(best));
    if (best < CUP_PODIUM) {
        float width = step_width(gui);
        canvas_set_opacity(gui->canvas, arrived(gui, REWARDS_FROM_S));
        draw_rays(gui,
                  v2(rect_centre(board).x + width * STEPS[best].across,
                     PAGE_BOTTOM - STEPS[best].height - STEPS[best].trophy * width * 2 / 3),
                  metal);
        draw_confetti(gui, (Rect){board.x, 0, board.width, PAGE_BOTTOM}, metal);
    }
    for (int row = 0; row < CUP_PODIUM; row++) {
        draw_step(pages, gui, &table->rows[row], row);
    }
    canvas_set_opacity(gui->canvas, 1);
}

static void draw_summary(const CupPages *pages, const Gui *gui, const CupTable *table, int best) {
    Medal medal = championship_medal_of_row(best);
    const CupStanding *standing = &table->rows[best];
    Entrant player = entry_list_entrant(&pages->line_up, pages->players, standing->car);
    TextStyle headline = text_display(HEADLINE_SIZE, ALIGN_LEFT);
    Vec2 at = v2(PAGE_MARGIN, HEADLINE_MIDDLE);
    char text[FIELD_TEXT_SIZE];
    if (medal > MEDAL_NONE) {
        widget_text(gui, text_coloured(headline, trophy_colour(medal)), at, STEPS[best].headline);
        snprintf(text, sizeof text, "%s takes %s, with %d points.", player.name, MEDAL_NAMES[medal],
                 standing->points);
    } else {
        widget_text(gui, headline, at, readout_place(best + 1).text);
        snprintf(text, sizeof text,
                 "%s scored %d, and third place took %d. The top three win medals.", player.name,
                 standing->points, table->rows[CUP_PODIUM - 1].points);
    }
    widget_paragraph(gui, text_label(SUMMARY_SIZE, ALIGN_LEFT), SUMMARY, text);
}

typedef struct {
    const char *name;
    const Paint *paint; /* with none, it is a cup */
} Reward;

static int list_rewards(const CupPages *pages, Reward rewards[MOST_PAINTS + 1]) {
    const Cups *cups = &pages->career->cups;
    Medal before = cup_attempt(pages, pages->cup)->medal_before;
    Medal now = championship_medal(pages->career, pages->cup);
    int count = 0;
    if (before == MEDAL_NONE && now > MEDAL_NONE && pages->cup + 1 < cups->count) {
        rewards[count++] = (Reward){cups->cups[pages->cup + 1].name, NULL};
    }
    for (const Paint *paint = cups->paints; paint < cups->paints + cups->paint_count; paint++) {
        if (paint->cup == pages->cup && paint->medal > before && paint->medal <= now) {
            rewards[count++] = (Reward){paint->name, paint};
        }
    }
    return count;
}

static void draw_reward(const Gui *gui, Reward reward, Vec2 at) {
    Rect icon = {at.x, at.y - REWARD_ICON / 2, REWARD_ICON, REWARD_ICON};
    if (reward.paint) {
        cup_swatch(gui, reward.paint->colour, icon);
    } else {
        trophy_draw(gui->canvas, MEDAL_SILVER,
                    gui_point_px(gui, rect_centre(icon).x, rect_bottom(icon)),
                    REWARD_ICON * gui->unit_px);
    }
    float room = CUP_COLUMN_WIDTH - REWARD_INDENT;
    cup_text(gui, text_display(REWARD_SIZE, ALIGN_LEFT),
             v2(at.x + REWARD_INDENT, at.y - REWARD_NOTE_SIZE / 2), room, reward.name);
    cup_text(gui, text_coloured(text_label(REWARD_NOTE_SIZE, ALIGN_LEFT), THEME_TEXT_DIM),
             v2(at.x + REWARD_INDENT, at.y + REWARD_SIZE * 3 / 5), room,
             reward.paint ? "A new paint, in the garage" : "Open to enter");
}

static void draw_rewards(const CupPages *pages, const Gui *gui) {
    Reward rewards[MOST_PAINTS + 1];
    int count = list_rewards(pages, rewards);
    float top = REWARDS_TOP + PAGE_SMALL_SIZE;
    if (count > 0) {
        canvas_set_opacity(gui->canvas, arrived(gui, REWARDS_FROM_S));
        widget_text(gui, text_coloured(text_caption(PAGE_SMALL_SIZE, ALIGN_LEFT), THEME_ACCENT),
                    v2(PAGE_MARGIN, REWARDS_TOP), "EARNED");
    }
    for (int i = 0; i < count; i++) {
        float pitch =
            lesser((PAGE_BOTTOM - CUP_BUTTON_PITCH - top) / (float)count, MOST_REWARD_PITCH);
        float share = arrived(gui, REWARDS_FROM_S + REWARD_DELAY_S * (float)i);
        canvas_set_opacity(gui->canvas, share);
        draw_reward(gui, rewards[i],
                    v2(PAGE_MARGIN + REWARD_SLIDE * (1 - share), top + pitch * ((float)i + 0.5f)));
    }
    canvas_set_opacity(gui->canvas, 1);
}

void cup_ceremony_run(CupPages *pages, Gui *gui) {
    Career *career = pages->career;
    const CupAttempt *attempt = cup_attempt(pages, pages->cup);
    CupTable table = championship_table(&career->cups, attempt, attempt->race_count);
    int best = championship_best_row(&table, pages->players);
    shape_rect(gui->canvas, gui->window, colour_faded(THEME_INK, DIMMING * widget_arrival(gui)));
    widget_title(gui, cup_shown(pages)->name, PAGE_MARGIN + CUP_COLUMN_WIDTH);
    draw_podium(pages, gui, &table, best);
    draw_summary(pages, gui, &table, best);
    draw_rewards(pages, gui);

    bool missed = best >= CUP_PODIUM;
    cup_buttons(gui, 1 + missed);
    bool retries = missed && widget_button(gui, "Try again", "from race 1");
    if (widget_back(gui, "Continue") || retries) {
        championship_end(career, pages->cup, pages->players);
        pages->cup += !missed && pages->cup + 1 < career->cups.count;
        cup_pages_turn(pages, gui, retries ? CUP_PAGE_STANDINGS : CUP_PAGE_LIST);
    }
}
