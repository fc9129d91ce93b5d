#include "screens/settings/settings_pages.h"

#include "platform/wheels.h"
#include "screens/settings/assist_levels.h"
#include "screens/settings/device_card.h"
#include "screens/settings/page_rows.h"
#include "ui/theme.h"
#include "ui/widgets.h"

/* In units. */
#define RATE_SIZE 22.0f
#define RATE_MIDDLE 74.0f

#define RATE_SPAN_S 0.5f

/* A share of its throw, short of where the stick counts as an arrow. */
#define STICK_IN_USE 0.35f

typedef struct {
    float width;
    float pitch;
} Column;

static const Column CONTENTS_COLUMN = {420, 56};
static const Column VALUES_COLUMN = {SETTINGS_PAGES_WIDTH, 42};
static const Column GUIDE_COLUMN = {400, 50};

typedef void PageBody(SettingsPages *pages, Gui *gui);

typedef struct {
    const char *name;
    const char *help;
    PageBody *run;
    const SettingRows *rows;
    SettingsPage parent;
    DeviceKind device; /* of a page of controls */
} PageDef;

static PageBody run_contents, run_values, run_picture, run_assists, run_keyboard, run_pad,
    run_wheel, run_pad_calibration, run_wheel_setup;

static const PageDef PAGES[SETTINGS_PAGE_COUNT] = {
    [SETTINGS_CONTENTS] = {"Settings", .run = run_contents},
    [SETTINGS_PICTURE] = {"Picture", "quality, resolution and each effect", run_picture,
                          .rows = &PICTURE_ROWS},
    [SETTINGS_SOUND] = {"Sound", "volumes and music", run_values, .rows = &SOUND_ROWS},
    [SETTINGS_ASSISTS] = {"Assists", "driving help, gears, the racing line, rewind and damage",
                          run_assists, .rows = &ASSIST_ROWS},
    [SETTINGS_INSTRUMENTS] = {"Instruments", "km/h or mph, and what is shown in a race", run_values,
                              .rows = &INSTRUMENT_ROWS},
    [SETTINGS_KEYBOARD] = {"Keyboard", "both players’ keys", run_keyboard, &KEYBOARD_ROWS,
                           .device = DEVICE_KEYBOARD},
    [SETTINGS_PAD] = {"Pad", "buttons, dead zones and rumble", run_pad, &PAD_ROWS,
                      .device = DEVICE_PAD},
    [SETTINGS_WHEEL] = {"Wheel", "set-up, buttons and force feedback", run_wheel, &WHEEL_ROWS,
                        .device = DEVICE_WHEEL},
    [SETTINGS_PAD_CALIBRATION] = {"Calibrate the pad", .run = run_pad_calibration,
                                  .parent = SETTINGS_PAD},
    [SETTINGS_WHEEL_SETUP] = {"Set up a wheel", .run = run_wheel_setup, .parent = SETTINGS_WHEEL},
};

static void turn_to(SettingsPages *pages, Gui *gui, SettingsPage page, int focus) {
    Settings *settings = pages->settings;
    Input *input = pages->input;
    if (input) {
        listener_stop(input_listener(input));
    }
    *pages = (SettingsPages){settings, input, page,
                             .bindings = {settings, input, .kind = PAGES[page].device}};
    gui_open(gui, focus);
}

void settings_pages_open(SettingsPages *pages, Gui *gui, Settings *settings, Input *input) {
    *pages = (SettingsPages){settings, .input = input};
    turn_to(pages, gui, SETTINGS_CONTENTS, 0);
}

static const char *wheel_name(const Input *input) {
    int slot = input ? wheels_own_slot(input_wheels(input)) : -1;
    if (slot < 0) {
        return "";
    }
    const Wheel *wheel = &input_wheels(input)->open[slot];
    return wheel->model ? wheel->model->name : wheel->steering->name;
}

/* Its note is the one thing most worth knowing about its page. */
static bool page_button(const SettingsPages *pages, Gui *gui, SettingsPage page) {
    SettingReading first = setting_row_reading(PAGES[page].rows->rows, pages->settings);
    DeviceInput pad;
    const char *const summaries[] = {
        [SETTINGS_PICTURE] = first.text,
        [SETTINGS_SOUND] = first.text,
        [SETTINGS_ASSISTS] = assist_level_name(&pages->settings->assists),
        [SETTINGS_INSTRUMENTS] = first.text,
        [SETTINGS_KEYBOARD] = "",
        [SETTINGS_PAD] = device_read(pages->input, DEVICE_PAD, &pad) ? "Plugged in" : "",
        [SETTINGS_WHEEL] = wheel_name(pages->input),
    };
    return widget_noted_button(gui, PAGES[page].name, summaries[page], PAGES[page].help);
}

static void run_contents(SettingsPages *pages, Gui *gui) {
    for (SettingsPage page = SETTINGS_PICTURE; page <= SETTINGS_WHEEL; page++) {
        if (page == SETTINGS_KEYBOARD) {
            widget_heading(gui, "CONTROLS");
        }
        if (page_button(pages, gui, page)) {
            turn_to(pages, gui, page, 0);
        }
    }
}

/* Before the last two buttons, unless the page would then have to scroll just for that. */
static void leave_gap(Gui *gui) {
    const GuiColumn *column = &gui->column;
    if (column->row_count + 2 != (int)(column->area.height / column->pitch)) {
        gui_row(gui, &(Rect){0});
    }
}

/* It takes two presses, since it can undo a lot of work. */
static void run_ending(SettingsPages *pages, Gui *gui) {
    const PageDef *page = &PAGES[pages->page];
    leave_gap(gui);
    pages->asks_to_restore &= gui->focus == gui->item_count;
    if (widget_button(gui, pages->asks_to_restore ? "Once more to restore" : "Defaults",
                      "puts this page back as it came")) {
        if (pages->asks_to_restore) {
            setting_rows_restore(*page->rows, pages->settings);
        }
        if (pages->asks_to_restore && pages->page >= SETTINGS_KEYBOARD) {
            binding_rows_restore(&pages->bindings);
        }
        pages->asks_to_restore = !pages->asks_to_restore;
    }
    if (widget_back(gui, "Back")) {
        turn_to(pages, gui, SETTINGS_CONTENTS, (int)pages->page - SETTINGS_PICTURE);
    }
}

static void run_values(SettingsPages *pages, Gui *gui) {
    setting_rows_run(gui, *PAGES[pages->page].rows, pages->settings);
    run_ending(pages, gui);
}

/* A page is run several times in a frame, but only the first finds that time has passed. */
static void count_frame(FrameCount *count, float age_s) {
    count->frames += age_s > count->last_s;
    count->last_s = age_s;
    if (age_s - count->since_s >= RATE_SPAN_S) {
        *count =
            (FrameCount){age_s, age_s, .rate_hz = (float)count->frames / (age_s - count->since_s)};
    }
}

static void run_picture(SettingsPages *pages, Gui *gui) {
    count_frame(&pages->frame_count, gui->age_s);
    if (pages->frame_count.rate_hz > 0) {
        char rate[FIELD_TEXT_SIZE];
        snprintf(rate, sizeof rate, "%.0f fps", pages->frame_count.rate_hz);
        widget_text(gui, text_coloured(text_label(RATE_SIZE, ALIGN_RIGHT), THEME_TEXT_DIM),
                    v2(rect_right(gui->column.area), RATE_MIDDLE), rate);
    }
    run_values(pages, gui);
}

static void run_assists(SettingsPages *pages, Gui *gui) {
    assist_level_run(gui, &pages->settings->assists);
    run_values(pages, gui);
}

static void draw_card(const SettingsPages *pages, const Gui *gui, SideCard card) {
    card.text = pages->news ? pages->news : card.text;
    binding_rows_tell(&pages->bindings, gui, &card);
    side_card_draw(gui, &card);
}

static void run_keyboard(SettingsPages *pages, Gui *gui) {
    binding_rows_listen(&pages->bindings, gui);
    draw_card(pages, gui,
              (SideCard){"Two sets of keys",
                         .text = "Alone, you can use either. Menus always take the arrows or WASD, "
                                 "Enter and Esc."});
    binding_rows_run(&pages->bindings, gui);
    run_values(pages, gui);
}

/* Gives whether the device is there. */
static bool draw_device_card(const SettingsPages *pages, const Gui *gui, SideCard present,
                             SideCard absent) {
    DeviceInput device;
    bool is_there = device_read(pages->input, PAGES[pages->page].device, &device);
    if (is_there) {
        device_card_add_bars(&present, pages->settings, &device);
    }
    draw_card(pages, gui, is_there ? present : absent);
    return is_there;
}

static const char BARS_EXPLAINED[] =
    "The white mark is where the control is.\nThe orange bar is what the car gets.";

/* Or trying the steering would move the slider that was being tried. */
static void ignore_steering(const SettingsPages *pages, Gui *gui) {
    DeviceInput pad;
    device_read(pages->input, DEVICE_PAD, &pad);
    if (pad.values[ACTION_STEER_LEFT] > STICK_IN_USE) {
        gui_take(gui, GUI_LEFT);
    }
    if (pad.values[ACTION_STEER_RIGHT] > STICK_IN_USE) {
        gui_take(gui, GUI_RIGHT);
    }
}

static void run_pad(SettingsPages *pages, Gui *gui) {
    binding_rows_listen(&pages->bindings, gui);
    ignore_steering(pages, gui);
    bool has_pad = draw_device_card(
        pages, gui, (SideCard){"Try it", .text = BARS_EXPLAINED},
        (SideCard){"No pad", .text = "Plug one in at any time. All pads share these settings."});
    bool calibrates = widget_button(gui, "Calibrate", "finds the dead zones that your pad needs");
    gui->cue = calibrates && !has_pad ? CUE_REFUSE : gui->cue;
    setting_rows_run(gui, PAD_ROWS, pages->settings);
    binding_rows_run(&pages->bindings, gui);
    run_ending(pages, gui);
    if (calibrates && has_pad) {
        turn_to(pages, gui, SETTINGS_PAD_CALIBRATION, 0);
        pad_calibration_open(&pages->pad_calibration, pages->settings, pages->input);
    }
}

static void run_wheel(SettingsPages *pages, Gui *gui) {
    binding_rows_listen(&pages->bindings, gui);
    draw_device_card(pages, gui, (SideCard){wheel_name(pages->input), .text = BARS_EXPLAINED},
                     (SideCard){"No wheel", .text =
                                                "Logitech’s G25, G27, G29 and G920 work at once. "
                                                "Set up any other, or a joystick."});
    bool sets_up =
        widget_button(gui, "Set up and calibrate", "finds and measures a wheel and pedals");
    setting_rows_run(gui, WHEEL_ROWS, pages->settings);
    binding_rows_run(&pages->bindings, gui);
    run_ending(pages, gui);
    if (sets_up && pages->input) {
        turn_to(pages, gui, SETTINGS_WHEEL_SETUP, 0);
        wheel_setup_open(&pages->wheel_setup, pages->settings, pages->input);
    }
}

static void follow_guide(SettingsPages *pages, Gui *gui, GuideState state, const char *news) {
    if (state != GUIDE_GOING) {
        turn_to(pages, gui, PAGES[pages->page].parent, 0);
        pages->news = state == GUIDE_FINISHED ? news : "That was called off. Nothing has changed.";
    }
}

static void run_pad_calibration(SettingsPages *pages, Gui *gui) {
    follow_guide(pages, gui, pad_calibration_run(&pages->pad_calibration, gui),
                 "The dead zones now fit this pad. Left alone, it should show no orange.");
}

static void run_wheel_setup(SettingsPages *pages, Gui *gui) {
    follow_guide(pages, gui, wheel_setup_run(&pages->wheel_setup, gui),
                 "It is set up, and this wheel should turn with yours. Its other buttons are "
                 "further down the page.");
}

static void begin_page(SettingsPage page, Gui *gui) {
    Column column = page == SETTINGS_CONTENTS ? CONTENTS_COLUMN : VALUES_COLUMN;
    column = page > SETTINGS_WHEEL ? GUIDE_COLUMN : column;

    /* A card would cut across the scene, so the pages that have one shade all of it. */
    float shaded = page >= SETTINGS_KEYBOARD ? gui->window.width / gui->unit_px : column.width;
    widget_title(gui, PAGES[page].name, shaded + 2 * PAGE_MARGIN);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, column.width, PAGE_BOTTOM - PAGE_TOP},
               column.pitch);
}

bool settings_pages_run(SettingsPages *pages, Gui *gui) {
    SettingsPage page = pages->page;
    begin_page(page, gui);
    PAGES[page].run(pages, gui);
    bool leaves = page == SETTINGS_CONTENTS && widget_back(gui, "Back");
    widget_foot(gui);
    return leaves;
}
