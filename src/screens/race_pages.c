#include "screens/race_pages.h"

#include "screens/pause.h"
#include "screens/results.h"
#include "screens/wrecked.h"

#include <string.h>

void race_pages_enter(RaceScreen *screen, Gui *gui, RacePhase phase) {
    if (phase == PHASE_RACING) {
        screen->finish_camera = (FinishCamera){0};
    }
    screen->phase = phase;
    screen->slow_motion = (SlowMotion){0};
    memset(screen->feels, 0, sizeof screen->feels);
    gui_open(gui, 0);
}

/* Photo mode and the replay come back to the page that they were chosen on. */
static void ask(RacePages *pages, Gui *gui, RaceRequest request) {
    pages->request = request;
    if (request == REQUEST_RESTART) {
        race_pages_enter(pages->screen, gui, PHASE_RACING);
    }
}

static void run_racing(RacePages *pages, Gui *gui) {
    if (pages->pauses_asked > 0 && (gui_take(gui, GUI_START) || gui_take(gui, GUI_BACK))) {
        pages->pauses_asked--;
        gui->cue = CUE_CHOOSE;
        race_pages_enter(pages->screen, gui, PHASE_PAUSED);
    }
}

static void run_pause(RacePages *pages, Gui *gui) {
    static const RaceRequest REQUESTS[] = {[PAUSE_RESTART] = REQUEST_RESTART,
                                           [PAUSE_PHOTO] = REQUEST_PHOTO,
                                           [PAUSE_QUIT] = REQUEST_QUIT};
    RaceScreen *screen = pages->screen;
    PausePage page = {pages->race, &screen->offers, &screen->controls,
                      seats_waiting_player(&screen->seats)};
    PauseChoice choice = pause_page(gui, &page);
    if (choice == PAUSE_RESUME) {
        race_pages_enter(screen, gui, PHASE_RACING);
    } else if (choice == PAUSE_SETTINGS) {
        screen->phase = PHASE_SETTINGS;
        settings_pages_open(&screen->settings_pages, gui, screen->settings, screen->input);
    } else if (choice != PAUSE_UNDECIDED) {
        ask(pages, gui, REQUESTS[choice]);
    }
}

static void run_settings(RacePages *pages, Gui *gui) {
    if (settings_pages_run(&pages->screen->settings_pages, gui)) {
        pages->screen->phase = PHASE_PAUSED;
        gui_open(gui, PAUSE_SETTINGS);
    }
}

static void run_wrecked(RacePages *pages, Gui *gui) {
    static const RaceRequest REQUESTS[] = {[WRECKED_REWIND] = REQUEST_REWIND,
                                           [WRECKED_RESTART] = REQUEST_RESTART,
                                           [WRECKED_QUIT] = REQUEST_QUIT};
    WreckedChoice choice = wrecked_page(gui, pages->race, &pages->screen->offers);
    if (choice == WRECKED_RETIRE) {
        race_pages_enter(pages->screen, gui, PHASE_RESULTS);
    } else if (choice != WRECKED_UNDECIDED) {
        ask(pages, gui, REQUESTS[choice]);
    }
}

static void run_results(RacePages *pages, Gui *gui) {
    RaceScreen *screen = pages->screen;
    RaceRequest request =
        results_page(gui, &(ResultsPage){pages->race, &screen->offers, .frame = &screen->result});
    if (request != REQUEST_NONE) {
        ask(pages, gui, request);
    }
}

void race_pages_run(Gui *gui, void *context) {
    static void (*const RUNS[])(RacePages *, Gui *) = {
        [PHASE_RACING] = run_racing,     [PHASE_PAUSED] = run_pause,
        [PHASE_SETTINGS] = run_settings, [PHASE_WRECKED] = run_wrecked,
        [PHASE_RESULTS] = run_results,
    };
    RacePages *pages = context;
    if (pages->request != REQUEST_NONE) {
        gui->event.kind = GUI_NOTHING; /* it was meant for whatever comes next */
    }
    RUNS[pages->screen->phase](pages, gui);
    pages->saw_menu |= pages->screen->phase != PHASE_RACING;
}
