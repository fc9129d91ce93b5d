#include "screens/online/spectator.h"

#include "view/hud/hints.h"
#include "view/hud/names.h"

/* In units. */
#define PLATE_HEIGHT 38.0f
#define NAME_SIZE 25.0f
#define MOST_NAME_WIDTH 220.0f
#define PERSON_SIZE 17.0f
#define HINTS_HEIGHT 38.0f

int spectator_first_choice(const RaceFrame *frame, const Entrant *entrants) {
    int best = 0;
    int best_worth = 0;
    for (int car = 0; car < frame->car_count; car++) {
        int worth = (entrants[car].remote ? 2 : 1) * (MAX_CARS + 1) - frame->cars[car].position;
        best = worth > best_worth ? car : best;
        best_worth = int_max(worth, best_worth);
    }
    return best;
}

static int car_places_behind(const RaceFrame *frame, int car, int places) {
    int position = int_wrap(frame->cars[car].position - 1 + places, frame->car_count) + 1;
    for (int i = 0; i < frame->car_count; i++) {
        if (frame->cars[i].position == position) {
            return i;
        }
    }
    return car;
}

void spectator_control(Audience *audience, int view, const DeviceInput *device,
                       const RaceFrame *frame) {
    Camera *camera = &audience->cameras[view];
    int way =
        (device_pressed(device, ACTION_STEER_RIGHT) || device_pressed(device, ACTION_SHIFT_DOWN)) -
        (device_pressed(device, ACTION_STEER_LEFT) || device_pressed(device, ACTION_SHIFT_UP));
    int car = audience->cars[view];
    if (way != 0) {
        car = frame->mode == MODE_FREE_ROAM ? int_wrap(car + way, frame->car_count)
                                            : car_places_behind(frame, car, way);
    }
    CameraKind kind = (camera->kind + device_pressed(device, ACTION_CAMERA)) % CAMERA_COUNT;
    audience_cut_to(audience, view, car, kind);
    camera->looking_back = device_holds(device, ACTION_LOOK_BACK);
}

static void draw_plate(const Hud *hud, float bottom_px) {
    Canvas *canvas = hud->canvas;
    float unit = hud->unit_px;
    float padding = HUD_PADDING * unit;
    const Entrant *entrant = &hud->race->entrants[hud->index];
    const char *caption = "WATCHING";
    TextStyle small = text_caption(HUD_CAPTION_SIZE * unit, ALIGN_LEFT);
    TextStyle large = text_display(NAME_SIZE * unit, ALIGN_LEFT);
    large.most_width_px = MOST_NAME_WIDTH * unit;
    float caption_px = text_width_px(canvas, small, caption) + 2 * padding;
    float person_px = entrant_is_person(entrant) ? (PERSON_SIZE + 2 * HUD_GAP) * unit : 0;
    float name_px = lesser(text_width_px(canvas, large, entrant->name), large.most_width_px);
    float width = caption_px + HUD_MARK_WIDTH * unit + person_px + name_px + 2 * padding;

    Rect plate = {rect_centre(hud->view).x - width / 2, bottom_px - PLATE_HEIGHT * unit, width,
                  PLATE_HEIGHT * unit};
    Rect paint = {plate.x + caption_px, plate.y, HUD_MARK_WIDTH * unit, plate.height};
    float middle = rect_centre(plate).y;
    shape_panel(canvas, plate, THEME_GLASS);
    shape_panel(canvas, paint, readout_paint(entrant->paint));
    text_draw(canvas, small, v2(plate.x + padding, middle), caption);
    float left = rect_right(paint) + padding;
    if (person_px > 0) {
        names_draw_person(canvas, v2(left + PERSON_SIZE * unit / 2, middle), PERSON_SIZE * unit,
                          THEME_TEXT);
    }
    text_draw(canvas, large, v2(left + person_px, middle), entrant->name);
}

void spectator_draw(const Hud *hud, CameraKind camera, const HudHints *hints) {
    Readout camera_words = readout_printf("Camera: %s", CAMERA_NAMES[camera]);
    HintItem items[HINT_MOST_ITEMS] = {{"Car", {ACTION_STEER_LEFT, ACTION_STEER_RIGHT}, 2},
                                       {camera_words.text, {ACTION_CAMERA}, 1}};
    Hint hint = hint_of(hints, items, 1);
    hint_draw(hud, &hint, hints, hud->safe);
    draw_plate(hud, rect_bottom(hud->safe) - (hint.count > 0 ? HINTS_HEIGHT * hud->unit_px : 0));
}
