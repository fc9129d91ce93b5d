#include "screens/theatre/photo_screen.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "ui/widgets.h"
#include "view/hud/readout.h"

#define SLOW_MPS 2.0f
#define FAST_MPS 20.0f
#define GATHERING_S 3.0f
#define STICK_DEAD_ZONE 0.15f
#define TURN_FOVS_PER_S 1.2f

/* In units. The panel is small, as it is the picture that matters. */
#define PANEL ((Rect){24, 24, 372, 452})
#define PANEL_PADDING 14.0f
#define ROW_PITCH 35.0f
#define HINT_HEIGHT 34.0f
#define HINT_SIZE 15.6f

static const SliderDef BEARING = {"Round", -180, 180, .step = 5};
static const SliderDef ELEVATION = {"Height", -10, 85, .step = 2.5f};
static const SliderDef DISTANCE = {"Distance", 2, 30, .step = 0.5f};
static const SliderDef LENS = {"Lens", 10, 100, .step = 2};
static const SliderDef ROLL = {"Roll", -45, 45, .step = 1};
static const SliderDef FOCUS = {"Focus", 0, 60, .step = 0.5f};
static const SliderDef BLUR = {"Blur", 0, 1, .step = 0.05f};
static const SliderDef EXPOSURE = {"Exposure", -3, 3, .step = 0.1f};
static const SliderDef TIME = {"Time", 0, 23.75f, .step = 0.25f};

static const char FLYING_HINT[] = "Pedals move · steering turns · gears climb and sink · "
                                  "look back slides · right stick or mouse looks";

static bool slide(Gui *gui, const SliderDef *def, float *value, Readout reading) {
    return widget_slider(gui, def, value, reading.text, NULL);
}

static void placing_rows(Gui *gui, PhotoCamera *camera) {
    bool moved =
        slide(gui, &BEARING, &camera->bearing_deg, readout_printf("%.0f°", camera->bearing_deg));
    moved |= slide(gui, &ELEVATION, &camera->elevation_deg,
                   readout_printf("%.0f°", camera->elevation_deg));
    moved |=
        slide(gui, &DISTANCE, &camera->distance_m, readout_printf("%.1f m", camera->distance_m));
    if (moved) {
        camera->distance_m = greater(camera->distance_m, DISTANCE.low);
        photo_camera_orbit(camera);
    }
}

static void lens_rows(Gui *gui, PhotoScreen *screen) {
    PhotoCamera *camera = &screen->camera;
    slide(gui, &LENS, &camera->fov_deg, readout_printf("%.0f°", camera->fov_deg));
    slide(gui, &ROLL, &camera->roll_deg, readout_printf("%.0f°", camera->roll_deg));
    slide(gui, &FOCUS, &camera->focus_m,
          camera->focus_m > 0 ? readout_printf("%.1f m", camera->focus_m) : readout_printf("Car"));
    slide(gui, &BLUR, &camera->blur, readout_printf("%.0f%%", 100 * camera->blur));
    slide(gui, &EXPOSURE, &camera->exposure_stops, readout_printf("%+.1f", camera->exposure_stops));

    /* While time stands still, only a cut suits exposure and lamps' shadows to another light. */
    camera->take += slide(gui, &TIME, &screen->time_h, readout_hour(screen->time_h));
}

static void panel(Gui *gui, PhotoScreen *screen) {
    Rect area = PANEL;
    shape_rect(gui->canvas, gui_px(gui, area), THEME_GLASS);
    gui_column(gui, rect_inset(area, PANEL_PADDING), ROW_PITCH);
    if (widget_button(gui, "Take the photo", NULL) || gui_take(gui, GUI_START)) {
        screen->request = PHOTO_TAKE;
    }
    screen->flying = widget_button(gui, "Fly the camera", NULL);
    placing_rows(gui, &screen->camera);
    lens_rows(gui, screen);
    if (widget_back(gui, "Back")) {
        screen->request = PHOTO_LEAVE;
    }
}

static void flying_hint(Gui *gui, PhotoScreen *screen) {
    Rect area = {PAGE_MARGIN, GUI_HEIGHT - 2 * HINT_HEIGHT, gui->width - 2 * PAGE_MARGIN,
                 HINT_HEIGHT};
    Rect box = gui_px(gui, area);
    TextStyle style = text_label(HINT_SIZE * gui->unit_px, ALIGN_CENTRE);
    style.most_width_px = box.width;
    char hint[FIELD_TEXT_SIZE];
    snprintf(hint, sizeof hint, "%s · %s ends", FLYING_HINT, gui->accept_label);
    shape_panel(gui->canvas, box, THEME_GLASS);
    text_draw(gui->canvas, style, rect_centre(box), hint);

    bool clicked = rect_holds(box, gui->event.at_px) && gui_take(gui, GUI_PRESS);
    bool backed = !screen->on_pad && gui_take(gui, GUI_BACK);
    screen->flying = !clicked && !backed && !gui_take(gui, GUI_ACCEPT);
}

/* What no row has taken: dragging the picture goes round the car or, in flight, looks about. */
static void drag(Gui *gui, PhotoScreen *screen) {
    PhotoCamera *camera = &screen->camera;
    Vec2 moved_px = glms_vec2_sub(gui->event.at_px, screen->mouse_px);
    Vec2 moved = glms_vec2_scale(moved_px, 1 / gui->window.height);
    if (gui_take(gui, GUI_PRESS)) {
        screen->looking = true;
    } else if (gui->event.kind == GUI_RELEASE) {
        screen->looking = false;
    } else if (!screen->looking || !gui_take(gui, GUI_POINT)) {
        return;
    } else if (screen->flying) {
        float fov_rad = radians(camera->fov_deg);
        photo_camera_fly(camera, v3(0, 0, 0), moved.x * fov_rad, moved.y * fov_rad);
    } else {
        float turned_rad = radians(camera->bearing_deg) - PI * moved.x;
        camera->bearing_deg = degrees(angle_wrap(turned_rad));
        camera->elevation_deg =
            clamp(camera->elevation_deg + degrees(PI / 2 * moved.y), ELEVATION.low, ELEVATION.high);
        camera->distance_m = greater(camera->distance_m, DISTANCE.low);
        photo_camera_orbit(camera);
    }
    screen->mouse_px = gui->event.at_px;
}

void photo_screen_page(Gui *gui, void *context) {
    PhotoScreen *screen = context;
    if (screen->looking) {
        drag(gui, screen);
    }
    (screen->flying ? flying_hint : panel)(gui, screen);
    drag(gui, screen);
}

static float axis_of(const InputFrame *input, Action more, Action less) {
    float sum = 0;
    for (int i = 0; i < KEYBOARD_PLAYERS + MOST_CONTROLLERS; i++) {
        const DeviceInput *device = i < KEYBOARD_PLAYERS
                                        ? &input->keys[i]
                                        : &input->controllers[i - KEYBOARD_PLAYERS].input;
        float held_less = less == ACTION_COUNT ? 0 : device->values[less];
        sum += past_dead_zone(device->values[more] - held_less, STICK_DEAD_ZONE);
    }
    return clamp(sum, -1, 1);
}

static void fly(PhotoScreen *screen, const InputFrame *input, float step_s) {
    float steer = axis_of(input, ACTION_STEER_LEFT, ACTION_STEER_RIGHT);
    bool slides = axis_of(input, ACTION_LOOK_BACK, ACTION_COUNT) > 0;
    Vec3 move = v3(slides ? steer : 0, axis_of(input, ACTION_SHIFT_UP, ACTION_SHIFT_DOWN),
                   axis_of(input, ACTION_THROTTLE, ACTION_BRAKE));
    Vec2 turn = v2(slides ? 0 : steer, 0);
    for (int i = 0; i < MOST_CONTROLLERS; i++) {
        turn.x -= past_dead_zone(input->controllers[i].right_stick.x, STICK_DEAD_ZONE);
        turn.y -= past_dead_zone(input->controllers[i].right_stick.y, STICK_DEAD_ZONE);
    }
    screen->flight_s = v3_length(move) > 0 ? screen->flight_s + step_s : 0;
    float speed_mps = lerp(SLOW_MPS, FAST_MPS, square(ramp(0, GATHERING_S, screen->flight_s)));
    float turn_rad = TURN_FOVS_PER_S * radians(screen->camera.fov_deg) * step_s;
    photo_camera_fly(&screen->camera, v3_scale(move, speed_mps * step_s), turn.x * turn_rad,
                     turn.y * turn_rad);
}

PhotoRequest photo_screen_handle(PhotoScreen *screen, Gui *gui, const InputFrame *input,
                                 float step_s) {
    screen->request = PHOTO_COMPOSE;
    screen->on_pad = input->commanding == DEVICE_PAD;
    gui_handle(gui, photo_screen_page, screen);
    if (screen->flying) {
        fly(screen, input, step_s);
    }
    return screen->request;
}
