#include "view/hud/hud.h"

#include "view/hud/banner.h"
#include "view/hud/compass.h"
#include "view/hud/corner_sign.h"
#include "view/hud/damage_gauge.h"
#include "view/hud/dial.h"
#include "view/hud/hints.h"
#include "view/hud/minimap.h"
#include "view/hud/names.h"
#include "view/hud/places.h"
#include "view/hud/rewind_sign.h"
#include "view/hud/standings.h"
#include "view/hud/times.h"

/* The HUD is designed in units, for a view of this size. It takes more of a view that is shared or
 * has few pixels, or if the player asks, but never so much that the view is under the tightest
 * size. */
#define DESIGN_WIDTH 1000.0f
#define DESIGN_HEIGHT 720.0f
#define TIGHTEST_WIDTH 820.0f
#define TIGHTEST_HEIGHT 500.0f
#define READABLE_UNIT_PX 0.75f
#define SHARED_GROWTH 1.3f

/* On a very wide screen, the corners are too far from the road to glance at. */
#define WIDEST_ASPECT 2.4f
#define WIDEST_SHARED_ASPECT 3.6f

#define MARGIN_SHARE 0.042f /* of the view's shorter side */

/* In units. */
#define BANNER_DROP 134.0f   /* clears the corner's sign, and stays above the road ahead */
#define COUNTDOWN_DROP 47.0f /* takes the sign's place, to leave the gantry's lights in sight */
#define HEAD_HEIGHT 140.0f   /* of the places, with both rivals */
#define DIAL_RADIUS 96.0f
#define GAUGE_RADIUS 44.0f
#define MAP_WIDTH 230.0f
#define MAP_HEIGHT 192.0f
#define STRIP_WIDTH 172.0f
#define STRIP_HEIGHT 46.0f

#define COCKPIT_MAP_SHARE 0.62f /* of its usual size */

/* Two corners, the sign, the map, the dial, the player's name and the banner. */
#define MOST_INSTRUMENTS 7

/* With less height to spare, the map and the dial give up some of theirs. */
#define SMALLEST_FOOT_SHARE 0.8f

#define OVERVIEW_MARGIN 20.0f
#define OVERVIEW_TALLEST_ROW 44.0f
#define OVERVIEW_MAP_UNIT 1.15f
#define OVERVIEW_MAP_SHARE 0.5f

/* The room that has been drawn on. */
typedef struct {
    Rect rects[MOST_INSTRUMENTS];
    int count;
} Taken;

static void take(Taken *taken, Rect rect) {
    if (rect.width > 0) {
        taken->rects[taken->count++] = rect;
    }
}

static bool is_shared(const HudRace *race) {
    return race->frame->car_count > 1 && race->entrants[1].player >= 0;
}

static float unit_for(Rect view, bool shared, float scale) {
    float largest = rect_fit_scale(view, TIGHTEST_WIDTH, TIGHTEST_HEIGHT);
    float designed = rect_fit_scale(view, DESIGN_WIDTH, DESIGN_HEIGHT);
    return lesser(scale * (shared ? SHARED_GROWTH * designed : greater(designed, READABLE_UNIT_PX)),
                  largest);
}

static Rect safe_area(Rect view, bool shared) {
    float widest = view.height * (shared ? WIDEST_SHARED_ASPECT : WIDEST_ASPECT);
    Rect used = rect_around(rect_centre(view), lesser(view.width, widest), view.height);
    return rect_inset(used, roundf(MARGIN_SHARE * lesser(view.width, view.height)));
}

/* Gives how far down the right-hand side it reaches. */
static float draw_head(const Hud *hud, Taken *taken) {
    if (hud->frame->mode == MODE_FREE_ROAM) {
        take(taken, compass_draw(hud));
        return hud->safe.y;
    }
    Rect places = places_draw(hud);
    take(taken, places);
    Rect times = times_draw(hud);
    take(taken, times);
    if (hud->race->settings->ui.corners && !hud->race->rewind.active) {
        take(taken, corner_sign_draw(hud, rect_right(places) + HUD_PADDING * hud->unit_px));
    }
    return rect_bottom(times) + HUD_PADDING * hud->unit_px;
}

/* The foot of the view is the dashboard's, so the map moves up to `map_top` and the dial shrinks.
 */
static void draw_round_dashboard(const Hud *hud, float map_top, Taken *taken) {
    Rect safe = hud->safe;
    float unit = hud->unit_px;
    float small = COCKPIT_MAP_SHARE * unit;
    Rect map = {rect_right(safe) - MAP_WIDTH * small, map_top, MAP_WIDTH * small,
                MAP_HEIGHT * small};
    minimap_draw(hud->canvas, hud->race, &(MinimapDesc){map, v2(1, 0), small, hud->index});
    take(taken, map);

    const Car *car = hud->race->entrants[hud->index].car;
    Rect strip = {rect_right(safe) - STRIP_WIDTH * unit, rect_bottom(safe) - STRIP_HEIGHT * unit,
                  STRIP_WIDTH * unit, STRIP_HEIGHT * unit};
    dial_draw_strip(hud->canvas, hud->car, &car->tuning.engine,
                    readout_measures(hud->race->settings)->speed, strip);
    take(taken, strip);
    if (is_shared(hud->race)) {
        take(taken,
             names_draw_own(hud, v2(rect_right(safe) - HUD_GAP * unit, strip.y - HUD_GAP * unit)));
    }

    float gauge = GAUGE_RADIUS * unit;
    damage_gauge_draw(hud->canvas, &hud->car->damage, &car->shape,
                      v2(safe.x + gauge, rect_bottom(safe) - gauge), gauge);
    hints_draw(hud, rect_around(rect_centre(safe),
                                safe.width - 2 * (strip.width + HUD_PADDING * unit), safe.height));
}

static float foot_unit_px(const Hud *hud) {
    float height = hud->view.height / hud->unit_px;
    return hud->unit_px *
           lerp(SMALLEST_FOOT_SHARE, 1, ramp(TIGHTEST_HEIGHT, DESIGN_HEIGHT, height));
}

Rect hud_side_room(const Hud *hud) {
    float top = hud->safe.y + HEAD_HEIGHT * hud->unit_px;
    float bottom = rect_bottom(hud->safe) - MAP_HEIGHT * foot_unit_px(hud) - HUD_GAP * hud->unit_px;
    return (Rect){hud->safe.x, top, hud->safe.width / 2, bottom - top};
}

static void draw_foot(const Hud *hud, Taken *taken) {
    Rect safe = hud->safe;
    float unit = foot_unit_px(hud);
    Rect map = {safe.x, rect_bottom(safe) - MAP_HEIGHT * unit, MAP_WIDTH * unit, MAP_HEIGHT * unit};
    minimap_draw(hud->canvas, hud->race, &(MinimapDesc){map, v2(0, 1), unit, hud->index});
    take(taken, map);

    const Car *car = hud->race->entrants[hud->index].car;
    float radius = DIAL_RADIUS * unit;
    Vec2 centre = v2(rect_right(safe) - radius, rect_bottom(safe) - radius);
    Measure speed = readout_measures(hud->race->settings)->speed;
    dial_draw(hud->canvas, hud->car, &car->tuning.engine, speed, centre, radius);
    take(taken, rect_around(centre, 2 * radius, 2 * radius));
    if (is_shared(hud->race)) {
        take(taken, names_draw_own(hud, v2(rect_right(safe) - HUD_GAP * unit,
                                           centre.y - radius - HUD_GAP * unit)));
    }

    /* It touches the dial, and the floor. */
    float gauge = GAUGE_RADIUS * unit;
    float aside = sqrtf(square(radius + gauge + HUD_GAP * unit) - square(radius - gauge));
    Vec2 gauge_centre = v2(centre.x - aside, rect_bottom(safe) - gauge);
    damage_gauge_draw(hud->canvas, &hud->car->damage, &car->shape, gauge_centre, gauge);

    float half_width = gauge_centre.x - gauge - HUD_PADDING * unit - rect_centre(safe).x;
    hints_draw(hud, rect_around(rect_centre(safe), 2 * half_width, safe.height));
}

Hud hud_of(Canvas *canvas, const HudRace *race, int car, Rect view) {
    bool shared = is_shared(race);
    return (Hud){
        .canvas = canvas,
        .race = race,
        .frame = race->frame,
        .index = car,
        .car = &race->frame->cars[car],
        .view = view,
        .safe = safe_area(view, shared),
        .unit_px = unit_for(view, shared, race->settings->ui.scale),
    };
}

void hud_draw(Canvas *canvas, const HudRace *race, int car, Rect view, const RenderCamera *camera) {
    Hud hud = hud_of(canvas, race, car, view);
    Taken taken = {0};
    if (race->rewind.active) {
        rewind_sign_shade(&hud);
    }
    float under_head = draw_head(&hud, &taken);
    if (race->in_cockpit[car]) {
        draw_round_dashboard(&hud, under_head, &taken);
    } else {
        draw_foot(&hud, &taken);
    }

    Vec2 middle = v2(rect_centre(view).x, hud.safe.y + BANNER_DROP * hud.unit_px);
    if (race->rewind.active) {
        rewind_sign_draw(&hud, middle);
        return;
    }
    Banner banner = banner_for(race, car);
    bool stands_high = banner.large || (race->sign.headline.text[0] && race->frame->time_s < 0);
    middle.y = stands_high ? hud.safe.y + COUNTDOWN_DROP * hud.unit_px : middle.y;
    take(&taken, banner_draw(canvas, &banner, middle, hud.unit_px));
    if (camera && race->settings->ui.names) {
        NameTags tags = names_lay_out(&hud, camera, taken.rects, taken.count);
        names_draw(&hud, &tags);
    }
}

void hud_draw_overview(Canvas *canvas, const HudRace *race, Rect area) {
    shape_rect(canvas, area, THEME_INK);
    float unit = unit_for(area, true, 1);
    Rect inner = safe_area(area, false);
    MinimapDesc map = {inner, v2(0.5f, 0.5f), OVERVIEW_MAP_UNIT * unit, -1};

    if (race->frame->mode != MODE_FREE_ROAM) {
        map.area.width = inner.width * OVERVIEW_MAP_SHARE;
        float left = rect_right(map.area) + OVERVIEW_MARGIN * unit;
        float height =
            lesser(inner.height, OVERVIEW_TALLEST_ROW * unit * (float)race->frame->car_count);
        Rect table = {left, rect_centre(inner).y - height / 2, rect_right(inner) - left, height};
        standings_draw(canvas, race, table);
    }
    shape_rect(canvas, map.area, THEME_SHEEN);
    minimap_draw(canvas, race, &map);
}
