#include "app/workbench.h"

#include "app/command.h"
#include "core/clock.h"
#include "support/testing.h"

#define FRAMES_A_SECOND 20
#define NAP_S 0.002

Workbench bench;

void bench_open(const char *const *words, bool shown) {
    int count = 0;
    while (words[count]) {
        count++;
    }
    bench = (Workbench){.settings = settings_defaults()};
    bench.settings.render.quality = QUALITY_LOW;
    bench.settings.ui.hud = false;
    reload_open(&bench.reload, &bench.run, shown ? &bench.display : NULL);
    Watch *outer = watch_record(bench.reload.watch);
    Error error;
    bool opened =
        options_parse(&RACE_COMMAND.syntax, count, (char **)words, &bench.options, &error) &&
        run_open(&bench.run, &bench.options, &bench.settings, &error) &&
        (!shown || display_open(&bench.display, &bench.run, &error));
    watch_record(outer);
    assert_succeeds(opened, &error);
}

int bench_close(void **state) {
    (void)state;
    Error error;
    reload_close(&bench.reload);
    display_close(&bench.display);
    return run_close(&bench.run, true, &error) ? 0 : 1;
}

ReloadNews bench_drive_a_second(void) {
    ReloadNews outcome = RELOAD_NO_NEWS;
    for (int frame = 0; frame < FRAMES_A_SECOND; frame++) {
        bench.now_s += run_advance(&bench.run, 1.0 / FRAMES_A_SECOND, NULL);
        if (reload_update(&bench.reload, bench.now_s) == RELOAD_BEGUN) {
            assert_int_equal(outcome, RELOAD_NO_NEWS);
            while ((outcome = reload_update(&bench.reload, bench.now_s)) == RELOAD_NO_NEWS) {
                clock_sleep(NAP_S);
            }
        }
    }
    return outcome;
}
