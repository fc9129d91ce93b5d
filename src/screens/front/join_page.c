#include "platform/control_names.h"
#include "screens/front/choices.h"
#include "screens/front/pages.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#include <string.h>

/* In units. */
#define CARD_TOP 452.0f
#define CARD_GAP 14.0f
#define PADDING 14.0f
#define STRIPE_HEIGHT 5.0f
#define NAME_MIDDLE 30.0f
#define NAME_SIZE 26.0f
#define DEVICE_MIDDLE 54.0f
#define ROWS_TOP 70.0f
#define ROW_HEIGHT 36.0f
#define ROW_PITCH 38.0f
#define ROW_SIZE 22.0f
#define ARROW_SIZE 7.0f
#define LABEL_WIDTH 60.0f
#define FOOT_HEIGHT 36.0f
#define FOOT_SIZE 18.0f
#define INVITATION_SIZE 17.0f

#define EMPTY_OPACITY 0.8f
#define ROW_SCALE 0.93f /* the cars' noses are nearer than the shot's target */

/* From ahead, with each car over its player's card. */
static const Shot ROW_SHOT = {.target_x_m = BAY_PITCH_M * (MAX_PLAYERS - 1) / 2,
                              .target_y_m = 0,
                              .elevation_deg = 7,
                              .distance_m = 19,
                              .page_y = 392};

static void finish(Front *front, Gui *gui) {
    front->desc.memory->seats = lobby_seats(&front->lobby);
    front_back(front, gui);
    gui->focus = 0;
}

static Cue obey_player(Front *front, int player, PressKind kind) {
    Lobby *lobby = &front->lobby;
    bool *ready = &lobby->ready[player];
    if (kind == PRESS_ACCEPT || (kind == PRESS_BACK && *ready)) {
        *ready = !*ready;
        return *ready ? CUE_CHOOSE : CUE_BACK;
    }
    if (kind == PRESS_BACK) {
        lobby_leave(lobby, player);
        return CUE_BACK;
    }
    *ready = false;
    if (kind == PRESS_LEFT || kind == PRESS_RIGHT) {
        choices_step_car(front, player, kind == PRESS_LEFT ? -1 : 1, false);
    } else {
        choices_step_paint(front, player, kind == PRESS_UP ? -1 : 1);
    }
    return CUE_TICK;
}

/* Each device works its own player's card, so only the mouse's events are left for the Gui. */
void join_page_listen(Front *front, Gui *gui, const InputFrame *input) {
    gui_keep_only_mouse(gui);
    Lobby *lobby = &front->lobby;
    lobby_check_plugs(lobby, input);
    Presses presses = lobby_presses(lobby, input);
    for (const Press *press = presses.items; press < presses.items + presses.count; press++) {
        int player = lobby_find(lobby, press->hand);
        if (player >= 0) {
            gui->cue = obey_player(front, player, press->kind);
        } else if (press->kind != PRESS_BACK) {
            gui->cue = lobby_join(lobby, press->hand) ? CUE_CHOOSE : CUE_REFUSE;
        } else {
            gui->cue = CUE_BACK;
            front_back(front, gui);
            return;
        }
    }
    if (lobby_is_ready(lobby)) {
        finish(front, gui);
    }
}

static Readout key_name(const Front *front, int key_set, Action action) {
    const char *binding = front->desc.settings->keys[key_set].names[action];
    return readout_printf("%s", control_name_of_key(binding));
}

static Readout accept_name(const Front *front, Hand hand) {
    if (hand.kind != DEVICE_KEYBOARD) {
        return readout_printf("%s", hand.kind == DEVICE_PAD ? "A" : "Handbrake");
    }
    return readout_printf(
        "%s", hand.key_set == 0 ? "Enter" : key_name(front, hand.key_set, ACTION_HANDBRAKE).text);
}

static Readout device_name(const Front *front, Hand hand) {
    if (hand.kind != DEVICE_KEYBOARD) {
        return readout_printf("%s", hand.kind == DEVICE_PAD ? "Pad" : "Wheel: paddles and pedals");
    }
    int set = hand.key_set;
    return readout_printf("Keys: %s %s %s %s", key_name(front, set, ACTION_THROTTLE).text,
                          key_name(front, set, ACTION_STEER_LEFT).text,
                          key_name(front, set, ACTION_BRAKE).text,
                          key_name(front, set, ACTION_STEER_RIGHT).text);
}

/* Its arrows point the way that the player presses. Gives the step that the mouse asks for. */
static int card_row(Gui *gui, Rect rect, const char *label, const char *value, bool upright) {
    GuiItem item = gui_item(gui, rect, NULL);
    float middle = rect_centre(rect).y;
    widget_text(gui, text_coloured(text_label(PAGE_SMALL_SIZE, ALIGN_LEFT), THEME_TEXT_DIM),
                v2(rect.x + PADDING, middle), label);
    Vec2 arrows = v2(rect_right(rect) - PADDING - 2 * ARROW_SIZE, middle);
    TextStyle style = text_display(ROW_SIZE, ALIGN_LEFT);
    style.most_width_px = arrows.x - 2 * ARROW_SIZE - rect.x - LABEL_WIDTH;
    widget_text(gui, style, v2(rect.x + LABEL_WIDTH, middle), value);

    Vec2 centre_px = gui_point_px(gui, arrows.x, arrows.y);
    float size_px = ARROW_SIZE * gui->unit_px;
    float back_rad = upright ? 0 : -PI / 2;
    Vec2 back_px = shape_polar(centre_px, size_px, back_rad);
    shape_arrow(gui->canvas, back_px, size_px, back_rad, THEME_ACCENT);
    shape_arrow(gui->canvas, shape_polar(centre_px, -size_px, back_rad), size_px, back_rad + PI,
                THEME_ACCENT);
    bool on_back = item.clicked && glms_vec2_distance(gui->event.at_px, back_px) < size_px;
    return on_back ? -1 : item.chosen;
}

static void run_taken_card(Front *front, Gui *gui, Rect card, int player) {
    Hand hand = front->lobby.hands[player];
    bool ready = front->lobby.ready[player];
    shape_rect(gui->canvas, gui_px(gui, card), THEME_GLASS);
    shape_rect(gui->canvas, gui_px(gui, (Rect){card.x, card.y, card.width, STRIPE_HEIGHT}),
               readout_paint(choices_colour(front, player)));
    TextStyle name = text_display(NAME_SIZE, ALIGN_LEFT);
    TextStyle small = text_coloured(text_label(PAGE_SMALL_SIZE, ALIGN_LEFT), THEME_TEXT_DIM);
    name.most_width_px = small.most_width_px = card.width - 2 * PADDING;
    widget_text(gui, name, v2(card.x + PADDING, card.y + NAME_MIDDLE), choices_name(front, player));
    widget_text(gui, small, v2(card.x + PADDING, card.y + DEVICE_MIDDLE),
                device_name(front, hand).text);

    Rect row = {card.x, card.y + ROWS_TOP, card.width, ROW_HEIGHT};
    const char *car = front->catalogue->cars[choices_car(front, player)].tuning.name;
    int step = card_row(gui, row, "Car", car, false);
    if (step) {
        obey_player(front, player, step < 0 ? PRESS_LEFT : PRESS_RIGHT);
    }
    row.y += ROW_PITCH;
    step = card_row(gui, row, "Paint", front->desc.career->profile.players[player].paint, true);
    if (step) {
        obey_player(front, player, step < 0 ? PRESS_UP : PRESS_DOWN);
    }

    Rect foot = {card.x, rect_bottom(card) - FOOT_HEIGHT, card.width, FOOT_HEIGHT};
    if (gui_item(gui, foot, NULL).chosen) {
        gui->cue = obey_player(front, player, PRESS_ACCEPT);
    }
    shape_rect(gui->canvas, gui_px(gui, foot), ready ? THEME_ACCENT : THEME_SHEEN);
    TextStyle style = ready ? text_coloured(text_display(ROW_SIZE, ALIGN_CENTRE), THEME_INK)
                            : text_label(FOOT_SIZE, ALIGN_CENTRE);
    style.most_width_px = card.width - PADDING;
    widget_text(gui, style, rect_centre(foot),
                ready ? "READY"
                      : readout_printf("%s when ready", accept_name(front, hand).text).text);
}

/* A click gives the seat to a set of keys that is free. */
static void run_empty_card(Front *front, Gui *gui, Rect card, int player) {
    Lobby *lobby = &front->lobby;
    char ways[FIELD_TEXT_SIZE] = "A on a pad\nHandbrake on a wheel";
    int free_keys = NO_KEYS;
    for (int set = 0; set < KEYBOARD_PLAYERS; set++) {
        if (lobby_find(lobby, lobby_keys(set)) < 0) {
            free_keys = free_keys == NO_KEYS ? set : free_keys;
            size_t length = strlen(ways);
            snprintf(ways + length, sizeof ways - length, "\n%s on the keyboard",
                     accept_name(front, lobby_keys(set)).text);
        }
    }
    bool is_next = player == lobby->count;
    shape_rect(gui->canvas, gui_px(gui, card), colour_faded(THEME_GLASS, EMPTY_OPACITY));
    TextStyle style = text_display(NAME_SIZE, ALIGN_CENTRE);
    style.colour = is_next ? THEME_ACCENT : THEME_RULE;
    float middle = is_next ? card.y + DEVICE_MIDDLE : rect_centre(card).y;
    widget_text(gui, style, v2(rect_centre(card).x, middle),
                is_next ? "Press to join" : readout_printf("Player %d", player + 1).text);
    if (!is_next) {
        return;
    }
    Rect words = {card.x, card.y + ROWS_TOP + PADDING, card.width,
                  card.height - ROWS_TOP - PADDING};
    widget_paragraph(gui, text_label(INVITATION_SIZE, ALIGN_CENTRE), words, ways);
    if (gui_item(gui, card, NULL).chosen) {
        bool joined = free_keys != NO_KEYS && lobby_join(lobby, lobby_keys(free_keys));
        gui->cue = joined ? CUE_CHOOSE : CUE_REFUSE;
    }
}

void join_page(Front *front, Gui *gui) {
    float pitch = (gui->width - 2 * PAGE_MARGIN + CARD_GAP) / MAX_PLAYERS;
    front->wanted_shot = ROW_SHOT;
    front->wanted_shot.page_x = gui->width / 2;
    front->wanted_shot.units_per_m = pitch / BAY_PITCH_M * ROW_SCALE;

    widget_title(gui, "SPLITSCREEN", WIDGET_SHADE_NONE);
    int count = front->lobby.count;
    canvas_set_opacity(gui->canvas, widget_arrival(gui));
    for (int i = 0; i < MAX_PLAYERS; i++) {
        Rect card = {PAGE_MARGIN + pitch * (float)i, CARD_TOP, pitch - CARD_GAP,
                     PAGE_BOTTOM - CARD_TOP};
        (i < count ? run_taken_card : run_empty_card)(front, gui, card, i);
    }

    if (lobby_is_ready(&front->lobby)) {
        finish(front, gui);
    } else if (gui_take(gui, GUI_BACK)) {
        front_back(front, gui);
    }
    gui->help = count > 1 ? "the game goes on once everyone is ready" : "two or more must join";
    gui->accept_label = NULL;
    widget_foot(gui);
}
