#include "screens/online_foyer.h"

#include "core/clock.h"
#include "screens/front/choices.h"
#include "support/testing.h"

#include <string.h>

#define FRAME_S (1.0 / 60)
#define MOST_FRAMES 2000
#define NAP_S 0.0002 /* for a lookup's thread */

Meet *online_meet;

static double now_s;

static void leave(void) {
    if (foyer.client) {
        client_close(foyer.client);
    }
    foyer.client = NULL;
}

int online_foyer_tear_down(void **state) {
    leave();
    if (online_meet) {
        meet_close(online_meet);
    }
    online_meet = NULL;
    return foyer_tear_down(state);
}

static void run_errand(OnlineMenu *online) {
    if (online->errand == ERRAND_HOST) {
        ServerConfig config = online->hosting;
        choices_set_text(config.cars[config.car_count++], "jackal");
        choices_set_text(config.admin_password, "admin");
        online_meet = meet_open(&config);
        online->joining.server = server_address(online_meet->server);
        online->joining.password = "admin";
    }
    if (online->errand == ERRAND_LEAVE) {
        leave();
    } else if (online->errand != ERRAND_NONE) {
        assert_null(foyer.client);
        foyer.client = client_open(&online->joining, &online->trouble);
    }
    online->errand = ERRAND_NONE;
}

static void run_frame(void) {
    now_s += FRAME_S;
    run_errand(&foyer.front.online);
    if (online_meet) {
        meet_run_for(online_meet, FRAME_S);
    }
    if (foyer.client) {
        client_update(foyer.client, now_s);
    }
    foyer_frame();
    if (foyer.client) {
        client_flush(foyer.client);
    }
    const Search *search = &foyer.front.online.search;
    if (foyer.memory.call.step == CALL_LOOKING_UP || search->lookups_under_way > 0) {
        clock_sleep(NAP_S);
    }
}

static void wait_for_lookups(void) {
    for (int i = 0; foyer.front.online.search.lookups_under_way > 0; i++) {
        assert_true(i < MOST_FRAMES);
        run_frame();
    }
}

void online_run_for(double seconds) {
    run_frame();
    wait_for_lookups();
    for (double end_s = now_s + seconds; now_s < end_s;) {
        run_frame();
    }
}

void online_run_to(FrontPage page, CallStep step) {
    for (int i = 0; front_current(&foyer.front) != page || foyer.memory.call.step != step; i++) {
        assert_true(i < MOST_FRAMES);
        run_frame();
    }
}

void online_choose(int item) {
    PageTrial trial = foyer_trial();
    page_choose(&trial, item);
    foyer_frame();
}

void online_answer(int item, const char *text) {
    online_choose(item);
    assert_int_equal(front_current(&foyer.front), FRONT_QUESTION);
    foyer_type(text);
    foyer_keys("!");
}

void online_check_page(void) {
    Client *before = foyer.client ? arena_copy(test_arena(), foyer.client, sizeof(Client)) : NULL;
    PageTrial trial = foyer_trial();
    page_check(&trial);
    if (before) {
        *foyer.client = *before;
    }
}
