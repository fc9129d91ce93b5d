#include "view/hud/names.h"

#include "view/hud/on_screen.h"

/* In units. */
#define HEIGHT 22.0f
#define RISE 9.0f
#define PLACE_WIDTH 24.0f
#define PADDING 8.0f
#define TEXT_SIZE 15.0f
#define MOST_NAME_WIDTH 130.0f
#define PERSON_SIZE 12.0f
#define PERSON_ROOM 17.0f
#define STEM_WIDTH 1.5f
#define CHIP_GAP 2.0f /* or pale paint would run into a bright plate */
#define MOST_LIFT 80.0f
#define POINTER_SIZE 5.0f
#define INSTRUMENT_MARGIN 20.0f /* or a tag would pass for one of an instrument's rows */
#define CLEARANCE 7.0f          /* over which a tag fades as it nears something */

#define ROOF_MARGIN_M 0.15f
#define FADES_FROM_M 45.0f
#define GONE_M 65.0f
#define PLAYER_REACH 3.0f /* times as far, since friends look for each other */
#define FOLDED_CLEARANCE 0.3f
#define UNFOLDED_CLEARANCE 0.6f
#define NAME_SHOWS_FROM 0.9f /* of the way to being unfolded */
#define FAINTEST 0.03f

/* Of the car's height. With several, a tag fades as its car sinks behind a crest. */
static const float SIGHTED_SHARES[] = {1, 0.75f, 0.5f};

/* The mark of a person, in shares of its size from its centre. */
#define HEAD_RADIUS 0.25f
static const Vec2 SHOULDERS[] = {{{-0.2f, 0.08f}}, {{0.2f, 0.08f}},  {{0.38f, 0.2f}},
                                 {{0.46f, 0.5f}},  {{-0.46f, 0.5f}}, {{-0.38f, 0.2f}}};

#define DARK_PAINT 130 /* of 255, as the eye weighs it */

static bool is_person(const Hud *hud, int car) {
    return entrant_is_person(&hud->race->entrants[car]);
}

static Vec3 point_of(const Hud *hud, int car, float height_share) {
    float height_m = hud->race->entrants[car].car->shape.bounds.high.y + ROOF_MARGIN_M;
    return v3_add_scaled(hud->frame->cars[car].pose.position, V3_UP, height_share * height_m);
}

/* From the view's own car, which a camera overhead is far from. */
static float distance_m(const Hud *hud, int car) {
    float reach = is_person(hud, car) ? PLAYER_REACH : 1;
    return v3_distance(hud->frame->cars[car].pose.position, hud->car->pose.position) / reach;
}

/* -1 once all that are near enough have been taken. */
static int take_nearest(const Hud *hud, unsigned *taken) {
    int nearest = -1;
    float least_m = INFINITY;
    for (int car = 0; car < hud->frame->car_count; car++) {
        bool named = hud->frame->time_s >= 0 || hud->race->entrants[car].remote;
        float rank_m = distance_m(hud, car) + (is_person(hud, car) ? 0 : GONE_M);
        if (named && !(*taken >> car & 1) && distance_m(hud, car) < GONE_M && rank_m < least_m) {
            least_m = rank_m;
            nearest = car;
        }
    }
    *taken |= nearest >= 0 ? 1U << nearest : 0;
    return nearest;
}

static float share_in_sight(const Hud *hud, Vec3 eye, int car) {
    int seen = 0;
    for (int i = 0; i < COUNT_OF(SIGHTED_SHARES); i++) {
        seen += ground_cast_ray(hud->race->ground, eye, point_of(hud, car, SIGHTED_SHARES[i])) >= 1;
    }
    return (float)seen / (float)COUNT_OF(SIGHTED_SHARES);
}

static TextStyle name_style(const Hud *hud) {
    TextStyle style = text_label(TEXT_SIZE * hud->unit_px, ALIGN_LEFT);
    style.most_width_px = MOST_NAME_WIDTH * hud->unit_px;
    return style;
}

static float chip_width_px(const Hud *hud) {
    return (hud_race_has_places(hud->race) ? PLACE_WIDTH : HUD_MARK_WIDTH) * hud->unit_px;
}

static float person_room_px(const Hud *hud, int car) {
    return is_person(hud, car) ? PERSON_ROOM * hud->unit_px : 0;
}

static Rect rect_over(const Hud *hud, int car, Vec2 roof) {
    float unit = hud->unit_px;
    float name_px = text_width_px(hud->canvas, name_style(hud), hud->race->entrants[car].name);
    float height = roundf(HEIGHT * unit);
    return rect_around(v2(roof.x, roof.y - RISE * unit - height / 2),
                       chip_width_px(hud) + person_room_px(hud, car) +
                           lesser(name_px, MOST_NAME_WIDTH * unit) + 2 * PADDING * unit,
                       height);
}

/* 0 where they touch, and 1 once they are clear. */
static float clearance(const Hud *hud, Rect a, Rect b) {
    float across = greater(a.x - rect_right(b), b.x - rect_right(a));
    float down = greater(a.y - rect_bottom(b), b.y - rect_bottom(a));
    return ramp(0, CLEARANCE * hud->unit_px, greater(across, down));
}

static float clearance_of_edges(const Hud *hud, Rect rect) {
    Rect view = rect_inset(hud->view, POINTER_SIZE * hud->unit_px);
    float across = lesser(rect.x - view.x, rect_right(view) - rect_right(rect));
    float down = lesser(rect.y - view.y, rect_bottom(view) - rect_bottom(rect));
    return ramp(0, CLEARANCE * hud->unit_px, lesser(across, down));
}

/* 0 where it lies on the middle of another rival that is near enough to matter. */
static float clearance_of_cars(const Hud *hud, const RenderCamera *camera, const NameTag *tag) {
    float least = 1;
    for (int car = 0; car < hud->frame->car_count; car++) {
        Vec2 middle;
        if (car != tag->car && car != hud->index && distance_m(hud, car) < GONE_M &&
            on_screen(camera, hud->view, point_of(hud, car, 0.5f), &middle)) {
            least = lesser(least, clearance(hud, tag->rect, rect_around(middle, 0, 0)));
        }
    }
    return least;
}

/* Friends race close together, so their tags stack up rather than fade. */
static void lift_over(const Hud *hud, const NameTags *earlier, NameTag *tag) {
    float gap_px = CLEARANCE * hud->unit_px;
    for (const NameTag *other = earlier->tags; other < earlier->tags + earlier->count; other++) {
        float needed_px = greater(rect_bottom(tag->rect) + gap_px - other->rect.y, 0);
        float nearness = 1 - clearance(hud, tag->rect, rect_inset(other->rect, -gap_px));
        float lift_px = lesser(nearness * needed_px, MOST_LIFT * hud->unit_px - tag->lift_px);
        tag->rect.y -= lift_px;
        tag->lift_px += lift_px;
    }
}

NameTags names_lay_out(const Hud *hud, const RenderCamera *camera, const Rect *taken,
                       int taken_count) {
    NameTags shown = {0};
    unsigned done = 1U << hud->index;
    for (int car = take_nearest(hud, &done);
         car >= 0 && shown.count < (is_person(hud, car) ? NAMES_MOST_PEOPLE : NAMES_MOST_SHOWN);
         car = take_nearest(hud, &done)) {
        Vec2 roof;
        if (!on_screen(camera, hud->view, point_of(hud, car, 1), &roof)) {
            continue;
        }
        NameTag tag = {car, rect_over(hud, car, roof),
                       .opacity = smooth_ramp(GONE_M, FADES_FROM_M, distance_m(hud, car))};
        if (is_person(hud, car)) {
            lift_over(hud, &shown, &tag);
        }
        tag.unfolded =
            smooth_ramp(FOLDED_CLEARANCE, UNFOLDED_CLEARANCE, clearance_of_cars(hud, camera, &tag));
        tag.rect =
            rect_around(rect_centre(tag.rect),
                        lerp(chip_width_px(hud), tag.rect.width, tag.unfolded), tag.rect.height);
        tag.opacity *= clearance_of_edges(hud, tag.rect);
        for (int i = 0; i < taken_count; i++) {
            tag.opacity *=
                clearance(hud, tag.rect, rect_inset(taken[i], -INSTRUMENT_MARGIN * hud->unit_px));
        }
        for (int i = 0; i < shown.count; i++) {
            tag.opacity *= clearance(hud, tag.rect, shown.tags[i].rect);
        }
        if (tag.opacity > FAINTEST) {
            tag.opacity *= share_in_sight(hud, camera->pose.position, car);
        }
        if (tag.opacity > FAINTEST) {
            shown.tags[shown.count++] = tag;
        }
    }
    return shown;
}

static Colour ink_on(Colour paint) {
    const Vec3 weights = {{0.3f, 0.59f, 0.11f}};
    return v3_dot(v3(paint.r, paint.g, paint.b), weights) < DARK_PAINT ? THEME_TEXT : THEME_INK;
}

void names_draw_person(Canvas *canvas, Vec2 centre, float size_px, Colour colour) {
    Vec2 corners[COUNT_OF(SHOULDERS)];
    for (int i = 0; i < COUNT_OF(SHOULDERS); i++) {
        corners[i] = glms_vec2_add(centre, glms_vec2_scale(SHOULDERS[i], size_px));
    }
    shape_polygon(canvas, corners, COUNT_OF(corners), colour);
    float radius_px = HEAD_RADIUS * size_px;
    shape_disc(canvas, v2(centre.x, centre.y - size_px / 2 + radius_px), radius_px, colour);
}

static void draw_name(const Hud *hud, int car, Rect plate, Colour colour) {
    Canvas *canvas = hud->canvas;
    float unit = hud->unit_px;
    shape_panel(canvas, plate, colour);
    Vec2 at = v2(plate.x + PADDING * unit, rect_centre(plate).y);
    if (is_person(hud, car)) {
        names_draw_person(canvas, v2(at.x + PERSON_SIZE * unit / 2, at.y), PERSON_SIZE * unit,
                          THEME_INK);
    }
    at.x += person_room_px(hud, car);
    text_draw(canvas, text_coloured(name_style(hud), is_person(hud, car) ? THEME_INK : THEME_TEXT),
              at, hud->race->entrants[car].name);
}

static void draw_tag(const Hud *hud, const NameTag *tag) {
    Canvas *canvas = hud->canvas;
    float unit = hud->unit_px;
    Colour paint = readout_paint(hud->race->entrants[tag->car].paint);
    Rect chip = {tag->rect.x, roundf(tag->rect.y), chip_width_px(hud), tag->rect.height};
    bool bright = is_person(hud, tag->car);
    Colour plate = bright ? THEME_TEXT : THEME_GLASS;
    float named = ramp(NAME_SHOWS_FROM, 1, tag->unfolded);
    if (named > 0) {
        Rect rest = {rect_right(chip), chip.y, tag->rect.width - chip.width, chip.height};
        canvas_set_opacity(canvas, named * tag->opacity);
        draw_name(hud, tag->car, rest, plate);
        chip.x -= bright ? named * CHIP_GAP * unit : 0;
    }
    canvas_set_opacity(canvas, tag->opacity);
    shape_panel(canvas, chip, paint);
    if (hud_race_has_places(hud->race)) {
        text_draw(
            canvas, text_coloured(text_display(TEXT_SIZE * unit, ALIGN_CENTRE), ink_on(paint)),
            rect_centre(chip), readout_printf("%d", hud->frame->cars[tag->car].position).text);
    }

    Vec2 foot = v2(rect_centre(tag->rect).x, rect_bottom(chip));
    float size_px = POINTER_SIZE * unit;
    Vec2 pointer[] = {v2(foot.x - size_px, foot.y), v2(foot.x + size_px, foot.y),
                      v2(foot.x, foot.y + size_px)};
    shape_polygon(canvas, pointer, COUNT_OF(pointer), colour_mixed(paint, plate, named));
    if (tag->lift_px > size_px) {
        shape_line(canvas, foot, v2(foot.x, foot.y + size_px + tag->lift_px),
                   (Stroke){STEM_WIDTH * unit, plate});
    }
}

Rect names_draw_own(const Hud *hud, Vec2 corner) {
    float unit = hud->unit_px;
    const Entrant *entrant = &hud->race->entrants[hud->index];
    Colour paint = readout_paint(entrant->paint);
    TextStyle style = text_coloured(text_display(HUD_ROW_SIZE * unit, ALIGN_CENTRE), ink_on(paint));
    style.most_width_px = MOST_NAME_WIDTH * unit;
    float width = lesser(text_width_px(hud->canvas, style, entrant->name), style.most_width_px) +
                  2 * PADDING * unit;
    Rect plate = {corner.x - width, corner.y - HUD_ROW_HEIGHT * unit, width, HUD_ROW_HEIGHT * unit};
    shape_panel(hud->canvas, plate, paint);
    text_draw(hud->canvas, style, rect_centre(plate), entrant->name);
    return plate;
}

void names_draw(const Hud *hud, const NameTags *tags) {
    /* Backwards, so that a lifted tag's stem passes behind those under it. */
    for (int i = tags->count - 1; i >= 0; i--) {
        draw_tag(hud, &tags->tags[i]);
    }
    canvas_set_opacity(hud->canvas, 1);
}
