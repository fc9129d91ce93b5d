#include "screens/front/front.h"

#include "replay/replay_file.h"
#include "screens/front/choices.h"
#include "screens/front/online/online_pages.h"

#include <assert.h>

#define PANEL_GAP 44.0f

/* Of the three-quarter view. */
#define CAR_BEARING_DEG (-38.0f)
#define CAR_ELEVATION_DEG 2.0f
#define CAR_DISTANCE_M 8.5f
#define CAR_MIDDLE_M 0.85f
#define CAR_PAGE_Y 415.0f
#define CAR_MOST_UNITS_PER_M 155.0f
#define CAR_SPAN_LENGTHS 1.02f
#define NOSE_ROOM 0.11f /* of the room: the near end of a car looks the larger */
#define USUAL_LENGTH_M 4.3f

/* For each car after the first. */
#define ROW_DISTANCE_M 2.6f
#define ROW_SPAN_M 2.0f
#define ROW_ELEVATION_DEG 2.0f
#define ROW_AIM 0.36f /* a share of the pitch, under a half as the nearer cars look larger */

static void settings_page(Front *front, Gui *gui) {
    front->wanted_shot = front_car_shot(front, gui, PAGE_MARGIN + SETTINGS_PAGES_WIDTH);
    if (settings_pages_run(&front->settings_pages, gui)) {
        front_back(front, gui);
    }
}

static void cups_page(Front *front, Gui *gui) {
    front->wanted_shot = front_hazy_shot(front, gui);
    CupPagesNews news = cup_pages_run(&front->cup_pages, gui);
    if (news == CUP_PAGES_LEFT) {
        front_back(front, gui);
    } else if (news == CUP_PAGES_GARAGE) {
        front_go(front, gui, FRONT_GARAGE);
    } else if (news == CUP_PAGES_RACE) {
        front->plan = cup_pages_plan(&front->cup_pages);
        front->plan.damage = front->desc.settings->race.damage;
        front->request = FRONT_RACE;
    }
}

static void (*const PAGES[FRONT_PAGE_COUNT])(Front *front, Gui *gui) = {
    [FRONT_TITLE] = title_page,       [FRONT_MODE] = mode_page,
    [FRONT_TRACK] = track_page,       [FRONT_GARAGE] = garage_page,
    [FRONT_NAME] = name_page,         [FRONT_JOIN] = join_page,
    [FRONT_SETTINGS] = settings_page, [FRONT_REPLAYS] = replays_page,
    [FRONT_CUPS] = cups_page,         [FRONT_CREDITS] = credits_page,
    [FRONT_EDITOR] = editor_page,     [FRONT_NEW_TRACK] = new_track_page,
    [FRONT_ONLINE] = browser_page,    [FRONT_SERVER] = server_page,
    [FRONT_HOST] = host_page,         [FRONT_QUESTION] = question_page,
    [FRONT_CALLING] = calling_page,   [FRONT_LOBBY] = lobby_page,
    [FRONT_VOTE] = vote_page,         [FRONT_KICK] = kick_page,
};

static void enter(Front *front, Gui *gui) {
    const FrontDesc *desc = &front->desc;
    gui_open(gui, desc->memory->trail[desc->memory->depth].focus);
    front->paint_on_trial = -1;
    front->track_age_s = 0;
    if (front_current(front) == FRONT_SETTINGS) {
        settings_pages_open(&front->settings_pages, gui, desc->settings, desc->input);
    } else if (front_current(front) == FRONT_CUPS) {
        cup_pages_open(&front->cup_pages, gui, desc->career, front->catalogue,
                       choices_players(front));
    } else if (front_current(front) == FRONT_REPLAYS) {
        replay_shelf_read(&front->shelf, front->replays_folder);
        front->replays = (ReplaysPage){0};
    } else if (front_current(front) == FRONT_JOIN) {
        front->lobby = lobby_of(&desc->memory->seats);
    } else if (front_current(front) == FRONT_NAME) {
        name_entry_open(&front->name, gui, desc->career->profile.players[front->player].name);
    } else if (front_current(front) == FRONT_NEW_TRACK) {
        name_entry_open(&front->name, gui, "");
    }
}

void front_go(Front *front, Gui *gui, FrontPage page) {
    FrontMemory *memory = front->desc.memory;
    assert(memory->depth + 1 < COUNT_OF(memory->trail));
    memory->trail[memory->depth].focus = gui->focus;
    front->player = page == FRONT_NAME ? front->player : 0;
    memory->trail[++memory->depth] = (FrontStep){.page = page};
    enter(front, gui);
}

void front_back(Front *front, Gui *gui) {
    FrontMemory *memory = front->desc.memory;
    memory->depth = int_max(memory->depth - 1, 0);
    enter(front, gui);
}

bool front_is_within(const Front *front, FrontPage page) {
    const FrontMemory *memory = front->desc.memory;
    for (int i = 0; i <= memory->depth; i++) {
        if (memory->trail[i].page == page) {
            return true;
        }
    }
    return false;
}

void front_back_to(Front *front, Gui *gui, FrontPage page) {
    assert(front_is_within(front, page));
    while (front_current(front) != page) {
        front->desc.memory->depth--;
    }
    enter(front, gui);
}

static bool is_in_garage(const Front *front) {
    return front_current(front) == FRONT_GARAGE || front_current(front) == FRONT_NAME;
}

/* Whose car is in that bay, or -1. */
static int player_in(const Front *front, int place) {
    if (is_in_garage(front)) {
        return place == 0 ? front->player : -1;
    }
    int count = front_current(front) == FRONT_JOIN ? front->lobby.count : choices_players(front);
    return place < count ? place : -1;
}

static bool shows_roster(const Front *front) {
    return front_is_within(front, FRONT_LOBBY) && !is_in_garage(front) &&
           front_current(front) != FRONT_JOIN;
}

static BayCar car_in(const Front *front, int place) {
    if (shows_roster(front)) {
        BayCar cars[MAX_PLAYERS];
        return place < roster_cars(front, cars) ? cars[place] : (BayCar){.kind = NO_CAR};
    }
    int player = player_in(front, place);
    if (player < 0) {
        return (BayCar){.kind = NO_CAR};
    }
    const Paint *paints = front->desc.career->cups.paints;
    bool on_trial = front->paint_on_trial >= 0;
    return (BayCar){choices_car(front, player), on_trial ? paints[front->paint_on_trial].colour
                                                         : choices_colour(front, player)};
}

static float springs_in(const Front *front, int place) {
    return front->desc.career->profile.players[int_max(player_in(front, place), 0)].setup.springs;
}

void front_open(Front *front, Gui *gui, const FrontDesc *desc, const Catalogue *catalogue) {
    *front = (Front){.desc = *desc, .catalogue = catalogue};
    if (desc->memory->seats.count == 1) {
        desc->memory->seats = (Seats){0};
    }
    front->replays_folder = career_path(desc->career, &front->arena, REPLAYS_FOLDER);
    mode_page_load(front);
    credits_page_load(front);
    choices_settle(front);
    enter(front, gui);
    for (int place = 0; place < MAX_PLAYERS; place++) {
        front->bays[place] = bay_create(car_in(front, place), springs_in(front, place));
    }
}

void front_close(Front *front) {
    input_set_typing(front->desc.input, false);
    online_close(front);
    replay_shelf_free(&front->shelf);
    arena_free(&front->arena);
}

/* The pad or the wheel that gave the frame's last command, or NO_CONTROLLER. */
static int commanding_controller(const InputFrame *input) {
    int pad = input->command_count > 0 ? input->pads[input->command_count - 1] : NO_PAD;
    if (pad != NO_PAD) {
        return pad;
    }
    for (int slot = 0; input->command_count > 0 && slot < MOST_CONTROLLERS; slot++) {
        if (input->controllers[slot].connected && input->controllers[slot].input.pressed) {
            return slot;
        }
    }
    return NO_CONTROLLER;
}

/* A player alone drives with what they started the race with. Were it left spare, the race would
 * name the keys, and take its Start for a second player's. */
static void seat_lone_player(Seats *seats, const InputFrame *input) {
    int slot = commanding_controller(input);
    if (seats->count == 0 && slot != NO_CONTROLLER) {
        *seats = seats_create(1, input);
        seats->players[0] = (Seat){slot, .identity = input->controllers[slot].identity};
    }
}

static bool is_typing(const Front *front) {
    FrontPage page = front_current(front);
    return page == FRONT_NAME || page == FRONT_NEW_TRACK || page == FRONT_QUESTION;
}

void front_update(Front *front, Gui *gui, const InputFrame *input, float step_s) {
    seats_update(&front->desc.memory->seats, input, false);
    online_advance(front, gui, input, step_s);
    if (is_typing(front)) {
        name_entry_type(&front->name, gui, input->typed);
    } else if (front_current(front) == FRONT_JOIN) {
        join_page_listen(front, gui, input);
    }
    gui_handle(gui, front_page, front);
    if (front->request == FRONT_RACE) {
        seat_lone_player(&front->desc.memory->seats, input);
    }
    input_set_typing(front->desc.input, is_typing(front) || front->online.chat.writing);
    front_advance(front, step_s);
}

void front_page(Gui *gui, void *context) {
    Front *front = context;
    PAGES[front_current(front)](front, gui);
    if (front->request != FRONT_STAY) {
        FrontMemory *memory = front->desc.memory;
        memory->trail[memory->depth].focus =
            front->request == FRONT_REPLAY ? front->replays.chosen : gui->focus;
        gui->queue_count = 0;
    }
}

void front_advance(Front *front, float step_s) {
    front->track_age_s += step_s;
    shot_glide(&front->glide, &front->wanted_shot, step_s);
    for (int place = 0; place < MAX_PLAYERS; place++) {
        bay_advance(&front->bays[place], car_in(front, place), springs_in(front, place), step_s);
    }
}

Rect front_panel(const Gui *gui, float column_right) {
    float left = column_right + PANEL_GAP;
    return (Rect){left, PAGE_TOP, gui->width - PAGE_MARGIN - left, PAGE_BOTTOM - PAGE_TOP};
}

Shot front_car_shot(const Front *front, const Gui *gui, float left) {
    int count =
        shows_roster(front) ? roster_cars(front, (BayCar[MAX_PLAYERS]){0}) : choices_players(front);
    float others = is_in_garage(front) ? 0 : (float)(count - 1);
    const Car *car = front->catalogue->cars[car_in(front, 0).kind].car;
    float length_m = car ? box_size(car->shape.bounds).z : 0;
    float size = greater(length_m / USUAL_LENGTH_M, 1);

    float span_m = CAR_SPAN_LENGTHS * USUAL_LENGTH_M * size + ROW_SPAN_M * others;
    float room = (gui->width - left) * (1 - NOSE_ROOM);
    return (Shot){
        .target_x_m = ROW_AIM * BAY_PITCH_M * others,
        .target_y_m = CAR_MIDDLE_M * size,
        .bearing_deg = CAR_BEARING_DEG,
        .elevation_deg = CAR_ELEVATION_DEG + ROW_ELEVATION_DEG * others,
        .distance_m = CAR_DISTANCE_M * size + ROW_DISTANCE_M * others,
        .page_x = left + room / 2,
        .page_y = CAR_PAGE_Y,
        .units_per_m = lesser(room / span_m, CAR_MOST_UNITS_PER_M),
        .sway = 1,
    };
}

Shot front_hazy_shot(const Front *front, const Gui *gui) {
    const float turn_deg = -22;
    Shot shot = front_car_shot(front, gui, COLUMN_RIGHT);
    shot.bearing_deg += turn_deg;
    shot.haze = 1;
    return shot;
}
