#include "screens/viewer/viewer_screen.h"

#include "screens/viewer/cards.h"
#include "screens/viewer/pages.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#include <string.h>

/* In units. */
#define SHADE_WIDTH (VIEWER_COLUMN_RIGHT - 50)
#define TABS_TOP 116.0f
#define TABS_HEIGHT 38.0f
#define TAB_SIZE 20.0f
#define TAB_BAR 4.0f
#define COLUMN_TOP 168.0f
#define ROW_PITCH 35.5f
#define BUTTON_HEIGHT 36.0f
#define BUTTON_GAP 10.0f
#define QUESTION_PITCH 50.0f

/* Of the window: by how much more the card covers at its foot than the title does at its head. */
#define HIDDEN_FOOT_SHARE 0.12f

#define CIRCLING_DEGPS 6.0f
#define DRAG_DEG 180.0f /* for a drag as long as the window is high */
#define ZOOM_A_NOTCH 1.12f

#define STICK_DEGPS 120.0f
#define STICK_DEAD_ZONE 0.2f
#define TRIGGER_NOTCHES_A_SECOND 8.0f

/* A longer frame was a stall. */
#define LONGEST_STEP_S 0.1f

const char *const VIEWER_PAGE_NAMES[VIEWER_PAGE_COUNT + 1] = {"pose", "clips", "handling",
                                                              "inspect"};

static void (*const PAGES[VIEWER_PAGE_COUNT])(ViewerScreen *, Gui *) = {
    pose_page, clips_page, handling_page, inspect_page};

bool viewer_screen_has_page(const ViewerScreen *screen, ViewerPage page) {
    return page == VIEWER_INSPECT || (page == VIEWER_CLIPS ? showpiece_has_clips(screen->piece)
                                                           : screen->piece->kind == SHOWPIECE_CAR);
}

static void turn_page(ViewerScreen *screen, int way) {
    do {
        screen->page = int_wrap((int)screen->page + way, VIEWER_PAGE_COUNT);
    } while (!viewer_screen_has_page(screen, screen->page));
}

ViewerScreen viewer_screen_create(const Showpiece *piece, const CarDraft *draft,
                                  ViewerControls controls) {
    orbit_turn(&controls.orbit, 0, 0);
    ViewerScreen screen = {.draft = draft, .controls = controls, .first = controls, .pace = 1};
    viewer_screen_show(&screen, piece);
    return screen;
}

void viewer_screen_show(ViewerScreen *screen, const Showpiece *piece) {
    screen->piece = piece;
    if (!viewer_screen_has_page(screen, screen->page)) {
        turn_page(screen, 1);
    }
    if (piece->model && screen->controls.clip >= piece->model->clip_count) {
        screen->controls.clip = 0;
    }
    orbit_zoom(&screen->controls.orbit, piece, 1);
    screen->keys.tuning = piece->car.tuning;
    if (screen->draft->text) {
        car_draft_read_model_keys(screen->draft, &screen->keys);
    }
}

/* A car is posed as a race poses it, but for on that page. */
const Clip *viewer_screen_clip(const ViewerScreen *screen) {
    const Showpiece *piece = screen->piece;
    bool shown = piece->kind == SHOWPIECE_MODEL || screen->page == VIEWER_CLIPS;
    return shown && showpiece_has_clips(piece) ? &piece->model->clips[screen->controls.clip] : NULL;
}

float viewer_screen_frames_per_s(const ViewerScreen *screen) {
    float own = screen->piece->model->frames_per_second;
    return own > 0 ? own : screen->keys.take.frames_per_second;
}

/* What pages share */

bool viewer_takes_accept(Gui *gui) {
    bool taken = gui->focus == gui->item_count && gui_take(gui, GUI_ACCEPT);
    gui->cue = taken ? CUE_TICK : gui->cue;
    return taken;
}

bool viewer_slider(Gui *gui, const SliderDef *def, float *value, float first, const char *reading,
                   const char *help) {
    bool put_back = viewer_takes_accept(gui);
    *value = put_back ? first : *value;
    return widget_slider(gui, def, value, reading, help) || put_back;
}

static void save_buttons(ViewerScreen *screen, Gui *gui) {
    bool saved = car_draft_is_saved(screen->draft);
    bool is_new = library_is_model(screen->draft->path);
    const struct {
        const char *label;
        const char *help;
        ViewerRequest request;
    } buttons[] = {
        {saved && !is_new ? "Saved" : "Save", is_new ? "make a car.json" : "write car.json",
         VIEWER_SAVE},
        {"Revert", "put back all that has changed since it was saved", VIEWER_REVERT},
        {"Test drive", saved ? "on the proving ground" : "save, and go to the proving ground",
         VIEWER_DRIVE},
    };
    float pitch = (VIEWER_COLUMN_WIDTH + BUTTON_GAP) / (float)COUNT_OF(buttons);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        Rect rect = {PAGE_MARGIN + pitch * (float)i, PAGE_BOTTOM - BUTTON_HEIGHT,
                     pitch - BUTTON_GAP, BUTTON_HEIGHT};
        if (widget_button_at(gui, rect, buttons[i].label, buttons[i].help)) {
            screen->request = buttons[i].request;
        }
    }
}

/* The page */

static void draw_tab(const Gui *gui, Rect rect, const char *name, bool open, bool focused) {
    TextStyle style = text_display(TAB_SIZE, ALIGN_CENTRE);
    style.colour = open ? THEME_TEXT : THEME_TEXT_DIM;
    if (open && focused) {
        widget_focus_plate(gui, gui_px(gui, rect));
        style.colour = THEME_INK;
    } else if (open) {
        Rect bar = {rect.x, rect_bottom(rect) - TAB_BAR, rect.width, TAB_BAR};
        shape_panel(gui->canvas, gui_px(gui, bar), THEME_ACCENT);
    }
    widget_text(gui, style, rect_centre(rect), text_capitals(name).text);
}

static void tabs(ViewerScreen *screen, Gui *gui) {
    Rect strip = {PAGE_MARGIN, TABS_TOP, VIEWER_COLUMN_WIDTH, TABS_HEIGHT};
    GuiItem item = gui_item(gui, strip, "drag the picture to turn it, and scroll to zoom");
    ViewerPage before = screen->page;
    int way = item.focused ? gui_take(gui, GUI_RIGHT) - gui_take(gui, GUI_LEFT) : 0;
    if (way != 0 || (item.chosen && !item.clicked)) {
        turn_page(screen, way ? way : 1);
    }
    shape_rect(gui->canvas, gui_px(gui, (Rect){strip.x, rect_bottom(strip) - 1, strip.width, 1}),
               THEME_RULE);
    Rect tab = {strip.x, strip.y, strip.width / VIEWER_PAGE_COUNT, strip.height};
    for (ViewerPage page = 0; page < VIEWER_PAGE_COUNT; page++) {
        if (viewer_screen_has_page(screen, page)) {
            bool hit = item.clicked && rect_holds(gui_px(gui, tab), gui->event.at_px);
            screen->page = hit ? page : screen->page;
            draw_tab(gui, tab, VIEWER_PAGE_NAMES[page], page == screen->page, item.focused);
            tab.x += tab.width;
        }
    }
    if (screen->page != before) {
        gui->cue = CUE_TICK;
        gui->column.first_shown = 0;
    }
}

static void ask_to_save(ViewerScreen *screen, Gui *gui) {
    widget_title(gui, "Save car.json?", SHADE_WIDTH);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, VIEWER_COLUMN_WIDTH, PAGE_BOTTOM - PAGE_TOP},
               QUESTION_PITCH);
    if (widget_button(gui, "Save and leave", NULL)) {
        screen->request = VIEWER_SAVE_AND_LEAVE;
    }
    if (widget_button(gui, "Leave without saving", NULL)) {
        screen->request = VIEWER_LEAVE;
    }
    if (widget_back(gui, "Stay")) {
        screen->asks_to_save = false;
        gui_open(gui, 0);
    }
}

bool viewer_screen_may_leave(ViewerScreen *screen, Gui *gui) {
    if (car_draft_is_saved(screen->draft)) {
        return true;
    }
    screen->asks_to_save = true;
    gui_open(gui, 0);
    return false;
}

static bool is_over_picture(const Gui *gui, Vec2 at_px) {
    return at_px.x > gui_point_px(gui, VIEWER_COLUMN_RIGHT, 0).x;
}

/* It sees the mouse before the rows do, so that they do not light up under a drag. */
static void follow_drag(ViewerScreen *screen, Gui *gui) {
    Vec2 at_px = gui->event.at_px;
    bool ends = gui->event.kind == GUI_RELEASE;
    if (screen->drag == DRAG_ORBIT && (ends || gui_take(gui, GUI_POINT))) {
        Vec2 moved = glms_vec2_divs(glms_vec2_sub(at_px, screen->pointer_px), gui->window.height);
        orbit_turn(&screen->controls.orbit, -moved.x * DRAG_DEG, moved.y * DRAG_DEG);
        screen->pointer_px = at_px;
    }
    screen->drag = ends ? DRAG_NOTHING : screen->drag;
}

static void browse(ViewerScreen *screen, Gui *gui) {
    follow_drag(screen, gui);
    widget_title(gui, screen->piece->name, SHADE_WIDTH);
    tabs(screen, gui);
    bool saves = screen->page == VIEWER_HANDLING || screen->piece->flaw ||
                 (screen->page == VIEWER_CLIPS && screen->piece->kind == SHOWPIECE_CAR);
    float bottom = PAGE_BOTTOM - (saves ? BUTTON_HEIGHT + BUTTON_GAP : 0);
    gui_column(gui, (Rect){PAGE_MARGIN, COLUMN_TOP, VIEWER_COLUMN_WIDTH, bottom - COLUMN_TOP},
               ROW_PITCH);
    PAGES[screen->page](screen, gui);
    if (saves) {
        save_buttons(screen, gui);
    }
    if ((gui_take(gui, GUI_BACK) || gui_take(gui, GUI_START)) &&
        viewer_screen_may_leave(screen, gui)) {
        screen->request = VIEWER_LEAVE;
    }
}

void viewer_screen_page(Gui *gui, void *context) {
    ViewerScreen *screen = context;
    screen->touched |= gui->event.kind != GUI_NOTHING && gui->event.kind != GUI_POINT;
    (screen->asks_to_save ? ask_to_save : browse)(screen, gui);
    card_of_trouble(gui, screen);
    widget_foot(gui);
    if (is_over_picture(gui, gui->event.at_px) && gui_take(gui, GUI_PRESS)) {
        screen->drag = DRAG_ORBIT;
        screen->pointer_px = gui->event.at_px;
    }
}

/* The frame */

/* Over the picture the wheel zooms, and must not move through the rows as well. */
static void follow_scroll(ViewerScreen *screen, Gui *gui, const Mouse *mouse) {
    for (int i = 0; i < mouse->event_count; i++) {
        const MouseEvent *event = &mouse->events[i];
        if (event->kind == MOUSE_SCROLL && is_over_picture(gui, event->at_px)) {
            orbit_zoom(&screen->controls.orbit, screen->piece, powf(ZOOM_A_NOTCH, event->notches));
            gui_keep_only_mouse(gui);
            screen->touched = true;
        }
    }
}

/* What a Gui does not see. */
static void follow_desk(ViewerScreen *screen, const Gui *gui, const DeskEvent *event) {
    bool pans = event->button != DESK_LEFT;
    if (event->kind == DESK_KEY && strcmp(event->text, "Ctrl+S") == 0) {
        screen->request = VIEWER_SAVE;
    } else if (event->kind == DESK_PRESS && pans && screen->drag == DRAG_NOTHING) {
        screen->drag = DRAG_PAN;
        screen->pointer_px = event->at_px;
        screen->touched = true;
    } else if (screen->drag == DRAG_PAN && event->kind == DESK_MOVE) {
        Vec2 moved_px = glms_vec2_sub(event->at_px, screen->pointer_px);
        orbit_slide(&screen->controls.orbit, screen->piece,
                    viewer_screen_camera(screen, gui).fov_rad,
                    glms_vec2_divs(moved_px, gui->window.height));
        screen->pointer_px = event->at_px;
    } else if (screen->drag == DRAG_PAN && event->kind == DESK_RELEASE) {
        screen->drag = DRAG_NOTHING;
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
        orbit_zoom(orbit, screen->piece,
                   powf(ZOOM_A_NOTCH, nearer * TRIGGER_NOTCHES_A_SECOND * step_s));
        screen->touched = true;
    }
}

static void play_clip(ViewerScreen *screen, float step_s) {
    const Clip *clip = viewer_screen_clip(screen);
    float *at_s = &screen->controls.clip_s;
    if (clip && !screen->paused && clip->end_s > clip->start_s) {
        float played_s = greater(*at_s - clip->start_s, 0) + screen->pace * step_s;
        *at_s = clip->start_s + fmodf(played_s, clip->end_s - clip->start_s);
    }
}

void viewer_screen_handle(ViewerScreen *screen, Gui *gui, const InputFrame *input,
                          const Desk *desk) {
    float step_s = lesser(gui->step_s, LONGEST_STEP_S);
    screen->request = VIEWER_NO_REQUEST;
    follow_scroll(screen, gui, &input->mouse);
    gui_handle(gui, viewer_screen_page, screen);
    for (int i = 0; i < desk->event_count; i++) {
        follow_desk(screen, gui, &desk->events[i]);
    }
    screen->pointer_px = screen->drag == DRAG_NOTHING ? input->mouse.at_px : screen->pointer_px;
    for (int slot = 0; slot < MOST_CONTROLLERS; slot++) {
        follow_controller(screen, &input->controllers[slot], step_s);
    }
    if (!screen->touched) {
        orbit_turn(&screen->controls.orbit, CIRCLING_DEGPS * step_s, 0);
    }
    if (screen->piece->kind == SHOWPIECE_CAR) {
        exhibit_advance(&screen->controls.exhibit, &screen->piece->car, step_s);
    }
    play_clip(screen, step_s);
}

RenderCamera viewer_screen_camera(const ViewerScreen *screen, const Gui *gui) {
    float margin_px = gui->window.width - gui_point_px(gui, gui->width, 0).x;
    float hidden_px = gui_point_px(gui, VIEWER_COLUMN_RIGHT, 0).x - margin_px;
    return orbit_camera(&screen->controls.orbit, screen->piece,
                        gui->window.width / gui->window.height,
                        v2(hidden_px / gui->window.width, HIDDEN_FOOT_SHARE));
}
