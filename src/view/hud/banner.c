#include "view/hud/banner.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"

#define LAP_FLASH_S 3.5f
#define JUMP_FLASH_S 2.5f
#define ENTER_S 0.2f
#define LEAVE_S 0.25f

/* In units. */
#define HEADLINE_SIZE 44.0f
#define LARGE_HEADLINE_SIZE 78.0f
#define DETAIL_SIZE 21.0f
#define DETAIL_HEIGHT 32.0f
#define DETAIL_PADDING 18.0f
#define MARK_WIDTH 7.0f
#define GAP 4.0f
#define SLIDE 26.0f

/* Shares of the headline's size. */
#define PLATE_HEIGHT 1.2f
#define PLATE_PADDING 0.45f

static const struct {
    const char *headline;
    const char *detail;
} NOTICES[] = {
    [NOTICE_WRONG_WAY] = {"WRONG WAY", "Turn around"},
    [NOTICE_CUT] = {"SHORT CUT", "It does not count: returning to the road"},
    [NOTICE_LOST] = {"OFF COURSE", "Returning to the road"},
    [NOTICE_SUNK] = {"IN DEEP WATER", "Fishing you out"},
    [NOTICE_UPTURNED] = {"UPSIDE DOWN", "Getting you back on your wheels"},
};

static Banner lasting(BannerKind kind, Readout headline, Readout detail) {
    return (Banner){kind, headline, detail, .age_s = INFINITY, .left_s = INFINITY};
}

static Banner countdown_banner(const HudRace *race) {
    float count = ceilf(-race->frame->time_s);
    Banner banner =
        lasting(BANNER_PLAIN, readout_printf("%d", (int)lesser(count, COUNTDOWN_S)),
                readout_printf("%s", race->can_join ? "Press Start on a spare pad to join" : ""));
    banner.large = true;
    banner.age_s = count > COUNTDOWN_S ? INFINITY : count + race->frame->time_s;
    return banner;
}

static bool has_just_set_a_record(const HudRace *race, int car) {
    const HudRecord *record = hud_race_record(race, car);
    return record && record->set_on_lap > 0 &&
           record->set_on_lap == race->frame->cars[car].laps_done;
}

static Banner finish_banner(const RaceFrame *frame, const CarFrame *car, bool record) {
    Readout time = readout_time(car->total_s);
    Banner banner = lasting(BANNER_GOOD, readout_printf("FINISHED"), time);
    if (frame->mode == MODE_RACE && frame->car_count > 1) {
        banner.headline = readout_printf("FINISHED %s", readout_place(car->position).text);
    }
    if (record) {
        banner.detail = readout_printf("Personal best  ·  %s", readout_time(car->last_lap_s).text);
    }
    banner.age_s = frame->time_s - car->total_s;
    return banner;
}

static Banner lap_banner(const RaceFrame *frame, const CarFrame *car, bool record) {
    Readout time = readout_time(car->last_lap_s);
    bool best = car->laps_done > 1 && car->last_lap_s <= car->best_lap_s;
    Readout lap = best ? readout_printf("Best lap") : readout_printf("Lap %d", car->laps_done);

    Banner banner = lasting(best ? BANNER_GOOD : BANNER_PLAIN, time, lap);
    bool final = car->laps_done == frame->laps - 1;
    if (record) {
        banner = lasting(BANNER_GOOD, readout_printf("PERSONAL BEST"),
                         readout_printf("%s%s", time.text, final ? "  ·  Final lap" : ""));
    } else if (final) {
        banner = lasting(BANNER_GOOD, readout_printf("FINAL LAP"),
                         readout_printf("%s  ·  %s", lap.text, time.text));
    }
    banner.age_s = car->lap_s;
    banner.left_s = LAP_FLASH_S - car->lap_s;
    return banner;
}

static Banner jump_banner(const HudRace *race, int car) {
    const Jumps *jumps = &race->jumps[car];
    float age_s = race->frame->time_s - jumps->last.landed_s;
    if (jumps->last.length_m == 0 || age_s < 0 || age_s > JUMP_FLASH_S) {
        return (Banner){.kind = BANNER_NONE};
    }
    Measure near = readout_measures(race->settings)->near;
    bool longest = jumps->last.length_m >= jumps->longest_m;
    return (Banner){
        longest ? BANNER_GOOD : BANNER_PLAIN,
        readout_printf("%.0f %s", jumps->last.length_m / near.size, near.name),
        readout_printf("%s  ·  %.1f s in the air", longest ? "Longest jump" : "Jump",
                       jumps->last.air_s),
        .age_s = age_s,
        .left_s = JUMP_FLASH_S - age_s,
    };
}

Banner banner_for(const HudRace *race, int car) {
    const RaceFrame *frame = race->frame;
    const CarFrame *own = &frame->cars[car];
    if (race->sign.headline.text[0]) {
        return lasting(race->sign.warns ? BANNER_WARNING : BANNER_PLAIN, race->sign.headline,
                       race->sign.detail);
    }
    if (own->finished) {
        return finish_banner(frame, own, has_just_set_a_record(race, car));
    }
    if (own->damage.wrecked) {
        Banner banner =
            lasting(BANNER_WARNING, readout_printf("WRECKED"),
                    readout_printf("%s of the race",
                                   race->entrants[car].player >= 0 ? "You are out" : "Out"));
        banner.age_s = own->damage.wrecked_s;
        return banner;
    }
    if (own->notice != NOTICE_NONE) {
        return lasting(BANNER_WARNING, readout_printf("%s", NOTICES[own->notice].headline),
                       readout_printf("%s", NOTICES[own->notice].detail));
    }
    if (frame->mode == MODE_FREE_ROAM) {
        return jump_banner(race, car);
    }
    if (frame->time_s < 0) {
        return countdown_banner(race);
    }
    if (frame->time_s < BANNER_GO_S) {
        return (Banner){BANNER_GOOD, readout_printf("GO"), .large = true, .age_s = frame->time_s,
                        .left_s = BANNER_GO_S - frame->time_s};
    }
    if (own->laps_done > 0 && own->lap_s < LAP_FLASH_S) {
        return lap_banner(frame, own, has_just_set_a_record(race, car));
    }
    return (Banner){.kind = BANNER_NONE};
}

static Colour plate_colour(BannerKind kind) {
    if (kind == BANNER_PLAIN) {
        return THEME_GLASS;
    }
    return kind == BANNER_GOOD ? THEME_ACCENT : THEME_DANGER;
}

/* A stripe off each end of the plate, which closes in as the banner arrives. */
static void draw_marks(Canvas *canvas, const Banner *banner, Rect plate, float unit_px) {
    float to_come = 1 - ramp(0, ENTER_S, banner->age_s);
    float gap = (GAP + SLIDE * square(to_come)) * unit_px;
    Colour colour = banner->kind == BANNER_PLAIN ? THEME_ACCENT : THEME_GLASS;
    Rect mark = {rect_right(plate) + gap, plate.y, MARK_WIDTH * unit_px, plate.height};
    shape_panel(canvas, mark, colour);
    mark.x = plate.x - gap - mark.width;
    shape_panel(canvas, mark, colour);
}

static void draw_detail(Canvas *canvas, const char *text, Rect plate, float unit_px) {
    TextStyle style = text_label(DETAIL_SIZE * unit_px, ALIGN_CENTRE);
    float drop = plate.height / 2 + (GAP + DETAIL_HEIGHT / 2) * unit_px;
    Vec2 at = v2(rect_centre(plate).x - drop * THEME_SLANT, rect_centre(plate).y + drop);
    float width = text_width_px(canvas, style, text) + 2 * DETAIL_PADDING * unit_px;
    shape_panel(canvas, rect_around(at, greater(width, plate.width), DETAIL_HEIGHT * unit_px),
                THEME_GLASS);
    text_draw(canvas, style, at, text);
}

Rect banner_draw(Canvas *canvas, const Banner *banner, Vec2 centre, float unit_px) {
    if (banner->kind == BANNER_NONE) {
        return (Rect){0};
    }
    float size_px = (banner->large ? LARGE_HEADLINE_SIZE : HEADLINE_SIZE) * unit_px;
    TextStyle style = text_display(size_px, ALIGN_CENTRE);
    style.colour = banner->kind == BANNER_GOOD ? THEME_INK : THEME_TEXT;
    float width = text_width_px(canvas, style, banner->headline.text) + 2 * PLATE_PADDING * size_px;
    Rect plate = rect_around(centre, width, PLATE_HEIGHT * size_px);

    canvas_set_opacity(canvas, smooth_ramp(0, LEAVE_S, banner->left_s));
    shape_panel(canvas, plate, plate_colour(banner->kind));
    draw_marks(canvas, banner, plate, unit_px);
    text_draw(canvas, style, centre, banner->headline.text);
    if (banner->detail.text[0]) {
        draw_detail(canvas, banner->detail.text, plate, unit_px);
    }
    canvas_set_opacity(canvas, 1);
    plate.height += (GAP + DETAIL_HEIGHT) * unit_px;
    return rect_inset(plate, -(GAP + MARK_WIDTH) * unit_px);
}
