#include "app/live_race.h"

#include "app/command.h"
#include "core/clock.h"
#include "support/testing.h"

#define FRAMES_A_SECOND 20
#define NAP_S 0.002

LiveRace live;

void live_open(const char *const *words, bool shown) {
    int count = 0;
    while (words[count]) {
        count++;
    }
    live = (LiveRace){.settings = settings_defaults()};
    live.settings.render.quality = QUALITY_LOW;
    live.settings.ui.hud = false;
    reload_open(&live.reload, &live.run, shown ? &live.display : NULL);
    Watch *outer = watch_record(live.reload.watch);
    Error error;
    bool opened =
        options_parse(&RACE_COMMAND.syntax, count, (char **)words, &live.options, &error) &&
        run_open(&live.run, &live.options, &live.settings, &error) &&
        (!shown || display_open(&live.display, &live.run, &error));
    watch_record(outer);
    assert_succeeds(opened, &error);
}

int live_close(void **state) {
    (void)state;
    Error error;
    reload_close(&live.reload);
    display_close(&live.display);
    return run_close(&live.run, true, &error) ? 0 : 1;
}

ReloadNews live_drive_a_second(void) {
    ReloadNews outcome = RELOAD_NO_NEWS;
    for (int frame = 0; frame < FRAMES_A_SECOND; frame++) {
        live.now_s += run_advance(&live.run, 1.0 / FRAMES_A_SECOND, NULL);
        if (reload_update(&live.reload, live.now_s) == RELOAD_BEGUN) {
            assert_int_equal(outcome, RELOAD_NO_NEWS);
            while ((outcome = reload_update(&live.reload, live.now_s)) == RELOAD_NO_NEWS) {
                clock_sleep(NAP_S);
            }
        }
    }
    return outcome;
}
