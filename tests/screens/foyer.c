#include "screens/foyer.h"

#include "support/test_canvas.h"
#include "support/testing.h"

#define FRAME_S (1.0f / 60)

Foyer foyer;

static int homes_used;

static Library library(void) {
    scratch_file("assets/tracks/aa-broken/track.json", "{\"version\": 1, \"road\": {}}");
    scratch_file("assets/tracks/ab-sprint/track.json",
                 "{\"version\": 1, \"name\": \"Sprint\", \"road\": {\"closed\": false, \"points\": "
                 "[{\"at\": [0, 0, 0]}, {\"at\": [0, 0, 100]}, {\"at\": [0, 0, 200]}, "
                 "{\"at\": [0, 0, 300]}]}}");
    scratch_file("assets/tracks/notes.txt", "no track");
    scratch_file("assets/cars/aa-broken/car.json", "{\"version\": 1, \"mass_kg\": -5}");
    scratch_file("assets/cars/ab-kart/car.json",
                 "{\"version\": 1, \"name\": \"Kart\", \"model\": \"kart.glb\"}");
    return (Library){scratch_path("assets")};
}

static void open_career(void) {
    const char *folder = scratch_path(arena_printf(test_arena(), "saves %d", homes_used));
    Error error;
    assert_succeeds(career_open(&foyer.career, folder, library(), &error), &error);
    foyer.memory = (FrontMemory){0};
}

static void open_front(void) {
    FrontDesc desc = {&foyer.memory, &foyer.career, &foyer.settings, foyer.input, &foyer.client};
    static Catalogue catalogue;
    Error error;
    if (!catalogue.tracks) {
        assert_succeeds(catalogue_read(test_arena(), &foyer.career.library, &catalogue, &error),
                        &error);
    }
    front_open(&foyer.front, &foyer.gui, &desc, &catalogue);
}

int foyer_set_up(void **state) {
    (void)state;
    homes_used++;
    foyer = (Foyer){.settings = settings_defaults(), .gui.canvas = test_canvas};
    foyer.settings.online.lan = false;
    fakes_hide_real_devices();
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    Error error;
    foyer.input = input_open(test_arena(), &foyer.settings, &error);
    assert_succeeds(foyer.input != NULL, &error);
    open_career();
    open_front();
    foyer_frame();
    return 0;
}

int foyer_tear_down(void **state) {
    (void)state;
    front_close(&foyer.front);
    career_close(&foyer.career);
    fakes_unplug_all();
    input_close(foyer.input);
    return 0;
}

void foyer_reopen(bool restarted) {
    front_close(&foyer.front);
    if (restarted) {
        Error error;
        assert_succeeds(career_keep(&foyer.career, INFINITY, &error), &error);
        career_close(&foyer.career);
        open_career();
    }
    open_front();
    foyer_frame();
}

void foyer_frame(void) {
    const InputFrame *input = input_poll(foyer.input);
    canvas_begin(test_canvas);
    gui_begin(&foyer.gui, (PixelSize){1280, 720}, FRAME_S);
    menu_input_read(&foyer.menu_input, input, FRAME_S, &foyer.gui);
    front_update(&foyer.front, &foyer.gui, input, FRAME_S);
}

void foyer_keys(const char *keys) {
    static const SDL_Scancode KEYS[] = {
        ['u'] = SDL_SCANCODE_UP,    ['d'] = SDL_SCANCODE_DOWN,   ['l'] = SDL_SCANCODE_LEFT,
        ['r'] = SDL_SCANCODE_RIGHT, ['!'] = SDL_SCANCODE_RETURN, ['<'] = SDL_SCANCODE_ESCAPE};
    for (; *keys; keys++) {
        fake_key_tap(KEYS[(int)*keys]);
        foyer_frame();
    }
}

void foyer_tap(Fake *pad, int button) {
    fake_tap(pad, button);
    foyer_frame();
}

void foyer_type(const char *text) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    assert_int_equal(SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0), 1);
    foyer_frame();
}

/* A trial's bytes are put back after it, which would lose a shelf that it had read. */
static void run_page(Gui *gui, void *context) {
    Front *front = context;
    bool had_shelf = front->shelf.info != NULL;
    front_page(gui, front);
    if (!had_shelf) {
        replay_shelf_free(&front->shelf);
    }
}

PageTrial foyer_trial(void) {
    return (PageTrial){&foyer.gui, run_page, &foyer, .context_size = offsetof(Foyer, input)};
}
