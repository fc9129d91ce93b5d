#include "screens/viewer/viewer_screen.h"

#define CIRCLING_DEGPS 6.0f
#define DRAG_DEG 180.0f /* for a drag as long as the window is high */
#define ZOOM_A_NOTCH 1.12f

#define STICK_DEGPS 120.0f
#define STICK_DEAD_ZONE 0.2f
#define TRIGGER_NOTCHES_A_SECOND 8.0f

#define REPEAT_DELAY_S 0.35f
#define REPEAT_S 0.05f

ViewerScreen viewer_screen_create(const Car *car, ViewerControls controls) {
    orbit_turn(&controls.orbit, 0, 0);
    return (ViewerScreen){.car = car, .controls = controls, .first = controls};
}

/* Travel that is set by hand ends the cycle, and a new target is framed afresh. */
static void set_selected(ViewerScreen *screen, float value) {
    ViewerControls *controls = &screen->controls;
    OrbitTarget old_target = controls->orbit.target;
    viewer_slider_set(controls, screen->selected, value);
    if (screen->selected == SLIDER_TRAVEL) {
        controls->exhibit.cycle_hz = 0;
    }
    if (controls->orbit.target != old_target) {
        controls->orbit.distance_m =
            orbit_fitting_distance_m(controls->orbit.target, &screen->car->shape);
    }
}

static void obey_arrow(ViewerScreen *screen, Arrow arrow) {
    int direction = arrow == ARROW_UP || arrow == ARROW_LEFT ? -1 : 1;
    ViewerSlider slider = screen->selected;
    if (arrow == ARROW_UP || arrow == ARROW_DOWN) {
        screen->selected = int_wrap((int)slider + direction, SLIDER_COUNT);
    } else if (slider == SLIDER_BEARING) {
        /* Its two ends are the same place, so it goes round. */
        orbit_turn(&screen->controls.orbit, (float)direction * viewer_slider_def(slider)->step, 0);
    } else {
        float value = viewer_slider_value(&screen->controls, slider);
        set_selected(screen, slider_stepped(viewer_slider_def(slider), value, direction));
    }
}

static void obey(ViewerScreen *screen, Command command, Arrow arrow) {
    if (command == COMMAND_PAUSE || command == COMMAND_QUIT) {
        screen->has_left = true;
    } else if (command == COMMAND_PERFORMANCE) {
        screen->show_performance = !screen->show_performance;
    } else if (screen->drag == DRAG_SLIDER) {
        return;
    } else if (command == COMMAND_ACCEPT) {
        set_selected(screen, viewer_slider_value(&screen->first, screen->selected));
        screen->touched = true;
    } else if (command == COMMAND_PREVIOUS || command == COMMAND_NEXT) {
        /* A wheel's paddles give these with no arrow. */
        Arrow sideways = command == COMMAND_NEXT ? ARROW_RIGHT : ARROW_LEFT;
        obey_arrow(screen, arrow == ARROW_NONE ? sideways : arrow);
        screen->repeat_in_s = REPEAT_DELAY_S;
        screen->touched = true;
    }
}

static void repeat_held_arrow(ViewerScreen *screen, Arrow held, float step_s) {
    if ((held != ARROW_LEFT && held != ARROW_RIGHT) || screen->drag == DRAG_SLIDER) {
        return;
    }
    screen->repeat_in_s -= step_s;
    while (screen->repeat_in_s < 0) {
        obey_arrow(screen, held);
        screen->repeat_in_s += REPEAT_S;
    }
}

static ViewerDrag take_hold(ViewerScreen *screen, Vec2 at_px, PixelSize window) {
    for (ViewerSlider slider = 0; slider < SLIDER_COUNT; slider++) {
        Rect row = viewer_slider_rect(window, slider);
        if (rect_holds(row, at_px)) {
            screen->selected = slider;
            return rect_holds(slider_grip(viewer_slider_def(slider), row), at_px) ? DRAG_SLIDER
                                                                                  : DRAG_NOTHING;
        }
    }
    return rect_holds(viewer_panel_rect(window), at_px) ? DRAG_NOTHING : DRAG_CAMERA;
}

static void drag_to(ViewerScreen *screen, Vec2 at_px, PixelSize window) {
    if (screen->drag == DRAG_SLIDER) {
        Rect row = viewer_slider_rect(window, screen->selected);
        set_selected(screen, slider_value_at(viewer_slider_def(screen->selected), row, at_px.x));
    } else if (screen->drag == DRAG_CAMERA) {
        Vec2 moved_deg = glms_vec2_scale(glms_vec2_sub(at_px, screen->pointer_px),
                                         DRAG_DEG / (float)int_max(window.height, 1));
        orbit_turn(&screen->controls.orbit, -moved_deg.x, moved_deg.y);
    }
    screen->pointer_px = at_px;
}

static void follow_mouse(ViewerScreen *screen, const MouseEvent *event, PixelSize window) {
    screen->touched |= event->kind != MOUSE_MOVE;
    if (event->kind == MOUSE_PRESS) {
        screen->drag = take_hold(screen, event->at_px, window);
        screen->pointer_px = event->at_px;
    }
    drag_to(screen, event->at_px, window);
    if (event->kind == MOUSE_RELEASE) {
        screen->drag = DRAG_NOTHING;
    } else if (event->kind == MOUSE_SCROLL) {
        orbit_zoom(&screen->controls.orbit, powf(ZOOM_A_NOTCH, event->notches));
    }
}

static void follow_controller(ViewerScreen *screen, const ControllerSlot *slot, float step_s) {
    const float *values = slot->input.values;
    float right = past_dead_zone(slot->right_stick.x, STICK_DEAD_ZONE);
    float down = past_dead_zone(slot->right_stick.y, STICK_DEAD_ZONE);
    float nearer = past_dead_zone(values[ACTION_THROTTLE] - values[ACTION_BRAKE], STICK_DEAD_ZONE);
    if (right != 0 || down != 0 || nearer != 0) {
        Orbit *orbit = &screen->controls.orbit;
        orbit_turn(orbit, right * STICK_DEGPS * step_s, -down * STICK_DEGPS * step_s);
        orbit_zoom(orbit, powf(ZOOM_A_NOTCH, nearer * TRIGGER_NOTCHES_A_SECOND * step_s));
        screen->touched = true;
    }
}

void viewer_screen_handle(ViewerScreen *screen, const InputFrame *input, PixelSize window,
                          float step_s) {
    for (int i = 0; i < input->mouse.event_count; i++) {
        follow_mouse(screen, &input->mouse.events[i], window);
    }
    for (int i = 0; i < input->command_count; i++) {
        obey(screen, input->commands[i], input->arrows[i]);
    }
    repeat_held_arrow(screen, input->held_arrow, step_s);
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        follow_controller(screen, &input->controllers[slot], step_s);
    }

    if (!screen->touched) {
        orbit_turn(&screen->controls.orbit, CIRCLING_DEGPS * step_s, 0);
    }
    exhibit_advance(&screen->controls.exhibit, screen->car, step_s);
}

RenderCamera viewer_screen_camera(const ViewerScreen *screen, PixelSize window) {
    float width = (float)int_max(window.width, 1);
    return orbit_camera(&screen->controls.orbit, &screen->car->shape,
                        width / (float)int_max(window.height, 1),
                        rect_right(viewer_panel_rect(window)) / width);
}

void viewer_screen_draw(const ViewerScreen *screen, Canvas *canvas, PixelSize window) {
    viewer_panel_draw(canvas, screen->car, &screen->controls, screen->selected, window);
}
