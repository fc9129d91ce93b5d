#include "app/online/serving.h"
#include "app/stock.h"
#include "core/clock.h"
#include "support/kit_car.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#define FRAMES_A_SECOND 20
#define NAP_S 0.002

static Stock stock;
static double now_s;

/* With the clock stopped while files are read. */
static void wait_a_second(void) {
    for (int frame = 0; frame < FRAMES_A_SECOND; frame++) {
        now_s += 1.0 / FRAMES_A_SECOND;
        bool ready = stock_poll(&stock, now_s);
        while (stock.reading && !ready) {
            clock_sleep(NAP_S);
            ready = stock_poll(&stock, now_s);
        }
        Error error;
        assert_succeeds(!ready || stock_take(&stock, &error), &error);
    }
}

static int open_stock(void **state) {
    (void)state;
    Error error;
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    scratch_file("extra/notes.txt", "");
    assert_succeeds(stock_open(&stock, (Library){scratch_path("extra")}, &error), &error);
    wait_a_second();
    return 0;
}

static int close_stock(void **state) {
    (void)state;
    stock_close(&stock);
    return 0;
}

static const CarEntry *car_named(const char *name) {
    const CarEntry *entry = &stock.now.catalogue.cars[catalogue_car(&stock.now.catalogue, name)];
    return strcmp(entry->listing.name, name) == 0 ? entry : NULL;
}

static const char *save_model(const char *name, KitShape shape) {
    KitCar car = {shape, .tyres = {"wheel_FL", "wheel_FR", "wheel_RL", "wheel_RR"}};
    return kit_car_write(name, &car);
}

static void a_car_that_is_dropped_in_appears_changes_breaks_and_leaves(void **state) {
    (void)state;
    const Car *jackal = car_named("jackal")->car;
    assert_non_null(jackal);
    assert_null(car_named("hatch"));

    const char *path = save_model("data/roost/cars/hatch/export.obj", KIT_HATCHBACK);
    wait_a_second();
    assert_near(car_named("hatch")->car->shape.wheelbase_m, KIT_HATCHBACK.wheelbase_m, 0.01);

    save_model("data/roost/cars/hatch/export.obj", KIT_MONSTER_TRUCK);
    wait_a_second();
    assert_near(car_named("hatch")->car->shape.wheelbase_m, KIT_MONSTER_TRUCK.wheelbase_m, 0.01);

    scratch_file("data/roost/cars/hatch/export.obj", "o body\nv 0 0");
    wait_a_second();
    assert_null(car_named("hatch")->car);
    assert_contains(car_named("hatch")->listing.problem, "export.obj");

    assert_int_equal(remove(path), 0);
    wait_a_second();
    assert_null(car_named("hatch"));
    assert_ptr_equal(car_named("jackal")->car, jackal);
}

static const TrackEntry *first_track(void) {
    assert_string_equal(stock.now.catalogue.tracks[0].listing.name, "a loop");
    return &stock.now.catalogue.tracks[0];
}

static void a_track_is_listed_with_its_reason_until_it_is_mended(void **state) {
    (void)state;
    int count = stock.now.catalogue.track_count;
    scratch_file("extra/tracks/a loop/loop.blend", "");
    wait_a_second();
    assert_int_equal(stock.now.catalogue.track_count, count + 1);
    assert_contains(first_track()->listing.problem, "export it");

    scratch_file("extra/tracks/a loop/track.json",
                 "{\"version\": 1, \"name\": \"Loop\", \"road\": {\"points\": [{\"at\": [0, 0, 0]},"
                 "{\"at\": [0, 0, 90]}, {\"at\": [90, 0, 90]}, {\"at\": [90, 0, 0]}]}}");
    wait_a_second();
    assert_null(first_track()->listing.problem);
    assert_string_equal(first_track()->card.name, "Loop");
}

static void a_host_who_has_cars_of_their_own_offers_those_that_everybody_has(void **state) {
    (void)state;
    scratch_file("data/roost/cars/mine/car.json", "{}");
    ServerConfig config = server_config_defaults();
    serving_add_stock_cars(&config);
    assert_int_equal(config.car_count, 3);
    assert_string_equal(config.cars[1], "jackal");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_car_that_is_dropped_in_appears_changes_breaks_and_leaves),
        cmocka_unit_test(a_track_is_listed_with_its_reason_until_it_is_mended),
        cmocka_unit_test(a_host_who_has_cars_of_their_own_offers_those_that_everybody_has),
    };
    return cmocka_run_group_tests(tests, open_stock, close_stock);
}
