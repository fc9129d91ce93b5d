#include "view/hud/hints.h"

/* In units. */
#define ROW_HEIGHT 30.0f
#define KEY_PADDING 9.0f
#define KEY_LEAST_WIDTH 28.0f
#define KEY_MOST_WIDTH 110.0f
#define WORDS_PADDING 11.0f
#define TEXT_SIZE 18.0f
#define ITEM_GAP 22.0f

#define FADE_S 0.3f
#define STUCK_MPS 2.0f
#define STUCK_FROM_S 8.0f

#define DRIVE                                                                                      \
    { "Accelerate", {ACTION_THROTTLE}, 1 }
#define STEER                                                                                      \
    { "Steer", {ACTION_STEER_LEFT, ACTION_STEER_RIGHT}, 2 }
#define BRAKE                                                                                      \
    { "Brake", {ACTION_BRAKE}, 1 }
#define RESET                                                                                      \
    { "Back to the road", {ACTION_RESET}, 1 }
#define REWIND                                                                                     \
    { "Hold to rewind", {ACTION_REWIND}, 1 }

static const struct {
    float from_s; /* after the green light */
    float to_s;
    HintItem items[HINT_MOST_ITEMS];
} LESSONS[] = {
    {-2 * COUNTDOWN_S, 6, {DRIVE, STEER, BRAKE}},
    {7,
     14,
     {{"Gears", {ACTION_SHIFT_DOWN, ACTION_SHIFT_UP}, 2},
      {"Handbrake, for hairpins", {ACTION_HANDBRAKE}, 1}}},
    {17, 24, {REWIND, RESET}},
    {28,
     35,
     {{"Camera", {ACTION_CAMERA}, 1},
      {"Look back", {ACTION_LOOK_BACK}, 1},
      {"Racing line", {ACTION_LINE}, 1}}},
    {39, 45, {{"Pause, and all controls", {ACTION_PAUSE}, 1}}},
};

static const HintItem RESCUES[HINT_MOST_ITEMS] = {RESET, REWIND, {"Reverse", {ACTION_BRAKE}, 1}};
static const HintItem STARTERS[HINT_MOST_ITEMS] = {DRIVE, STEER, BRAKE};

Hint hint_of(const HudHints *hints, const HintItem *items, float opacity) {
    Hint hint = {.opacity = opacity};
    for (int i = 0; i < HINT_MOST_ITEMS && items[i].words; i++) {
        if (hints->controls[items[i].actions[0]].text[0]) {
            hint.items[hint.count++] = items[i];
        }
    }
    return hint;
}

Hint hints_choose(const HudRace *race, int car) {
    const CarFrame *own = &race->frame->cars[car];
    float time_s = race->frame->time_s;
    int player = race->entrants[car].player;
    if (player < 0 || own->finished || own->damage.wrecked || race->rewind.active) {
        return (Hint){0};
    }
    const HudHints *hints = &race->hints[player];
    float speed_mps = v3_length(own->velocity_mps);
    bool stuck = time_s > STUCK_FROM_S && speed_mps < STUCK_MPS;
    if (hints->taught && (!stuck || race->frame->mode == MODE_FREE_ROAM)) {
        return (Hint){0};
    }
    if (own->notice != NOTICE_NONE) {
        return hint_of(hints, RESCUES, 1);
    }
    if (stuck) {
        bool has_started = own->progress_m > 0 || own->throttle > 0;
        return hint_of(hints, has_started ? RESCUES : STARTERS,
                       smooth_ramp(STUCK_MPS, STUCK_MPS / 2, speed_mps));
    }
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        float inside_s = lesser(time_s - LESSONS[i].from_s, LESSONS[i].to_s - time_s);
        if (inside_s > 0) {
            return hint_of(hints, LESSONS[i].items, smooth_ramp(0, FADE_S, inside_s));
        }
    }
    return (Hint){0};
}

static TextStyle key_style(const Hud *hud) {
    TextStyle style = text_display(TEXT_SIZE * hud->unit_px, ALIGN_CENTRE);
    style.most_width_px = KEY_MOST_WIDTH * hud->unit_px;
    return text_coloured(style, THEME_INK);
}

static float key_width_px(const Hud *hud, const char *key) {
    float text_px = text_width_px(hud->canvas, key_style(hud), key);
    return clamp(text_px + 2 * KEY_PADDING * hud->unit_px, KEY_LEAST_WIDTH * hud->unit_px,
                 (KEY_MOST_WIDTH + 2 * KEY_PADDING) * hud->unit_px);
}

static float item_width_px(const Hud *hud, const HudHints *hints, const HintItem *item) {
    float unit = hud->unit_px;
    float width =
        text_width_px(hud->canvas, text_label(TEXT_SIZE * unit, ALIGN_LEFT), item->words) +
        2 * WORDS_PADDING * unit;
    for (int i = 0; i < item->action_count; i++) {
        width += key_width_px(hud, hints->controls[item->actions[i]].text) + HUD_GAP * unit / 2;
    }
    return width;
}

static void draw_item(const Hud *hud, const HudHints *hints, const HintItem *item, Rect rect) {
    for (int i = 0; i < item->action_count; i++) {
        const char *name = hints->controls[item->actions[i]].text;
        Rect key = {rect.x, rect.y, key_width_px(hud, name), rect.height};
        shape_panel(hud->canvas, key, THEME_TEXT);
        text_draw(hud->canvas, key_style(hud), rect_centre(key), name);
        rect.x += key.width + HUD_GAP * hud->unit_px / 2;
        rect.width -= rect.x - key.x;
    }
    shape_panel(hud->canvas, rect, THEME_GLASS);
    text_draw(hud->canvas, text_label(TEXT_SIZE * hud->unit_px, ALIGN_CENTRE), rect_centre(rect),
              item->words);
}

void hint_draw(const Hud *hud, const Hint *hint, const HudHints *hints, Rect room) {
    float gap = ITEM_GAP * hud->unit_px;
    float height = roundf(ROW_HEIGHT * hud->unit_px);
    float top = roundf(rect_bottom(room)) - height;
    canvas_set_opacity(hud->canvas, hint->opacity);

    /* From the last, so that rows stack upwards and still read in order. */
    for (int end = hint->count; end > 0; top -= height + roundf(HUD_GAP * hud->unit_px)) {
        int first = end - 1;
        float width = item_width_px(hud, hints, &hint->items[first]);
        while (first > 0 &&
               width + gap + item_width_px(hud, hints, &hint->items[first - 1]) < room.width) {
            width += gap + item_width_px(hud, hints, &hint->items[--first]);
        }
        Rect rect = {rect_centre(room).x - width / 2, top, 0, height};
        for (int i = first; i < end; i++) {
            rect.width = item_width_px(hud, hints, &hint->items[i]);
            draw_item(hud, hints, &hint->items[i], rect);
            rect.x += rect.width + gap;
        }
        end = first;
    }
    canvas_set_opacity(hud->canvas, 1);
}

void hints_draw(const Hud *hud, Rect room) {
    Hint hint = hints_choose(hud->race, hud->index);
    if (hint.count > 0) {
        hint_draw(hud, &hint, &hud->race->hints[hud->race->entrants[hud->index].player], room);
    }
}
