#include "support/test_canvas.h"
#include "support/testing.h"

#include "screens/gallery.h"
#include "support/kit_car.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Items of the handling page, with its first part open, and then of the clips page. */
enum {
    PART = 1,
    MASS,
    SAVE = -3,
    REVERT
};

enum {
    FRAME = 5,
    RANGE,
    START_HERE,
    END_HERE,
    FIND_ALL,
    CLEAR_ALL
};

#define TYPED(mass, more)                                                                          \
    "\xEF\xBB\xBF{ \"author\" : \"Zoë\",\r\n\t\"version\":1, \"model\":\"a.obj\",\r\n"            \
    "\t\"mass_kg\": " mass ", \"drag_area_m2\": 1.50" more " }\r\n"

static void write_model(const char *name, KitShape shape) {
    kit_car_write(name, &(KitCar){shape, .tyres = {"tyre1", "tyre2", "tyre3", "tyre4"}});
}

static Gallery *open_typed(void) {
    write_model("typed/a.obj", KIT_HATCHBACK);
    scratch_file("typed/car.json", TYPED("1000", ""));
    return gallery_open(scratch_path("typed"), VIEWER_HANDLING);
}

static const char *saved(const char *name) {
    Bytes file = {0};
    Error error;
    assert_succeeds(file_read(test_arena(), scratch_path(name), &file, &error), &error);
    return (const char *)file.data;
}

static void a_save_changes_only_what_was_edited(void **state) {
    (void)state;
    const Car *car = &open_typed()->bench.piece->car;
    float spring_npm = car->tuning.axles[AXLE_FRONT].suspension.spring_npm;
    gallery_tap_at(MASS, GUI_RIGHT, 1);
    assert_near(car->tuning.mass_kg, 1030, 0);
    assert_near(car->tuning.axles[AXLE_FRONT].suspension.spring_npm / spring_npm, 1.03, 1e-3);
    assert_string_equal(saved("typed/car.json"), TYPED("1000", ""));
    gallery_tap_at(SAVE, GUI_ACCEPT, 1);
    assert_string_equal(saved("typed/car.json"), TYPED("1030", ""));
}

/* Nothing is read-only to root, so root asks as somebody else. */
static void save_as_an_ordinary_user(void) {
    const uid_t nobody = 65534;
    uid_t user = getuid();
    assert_int_equal(setreuid(user == 0 ? nobody : user, (uid_t)-1), 0);
    gallery_tap_at(SAVE, GUI_ACCEPT, 1);
    assert_int_equal(setreuid(user, (uid_t)-1), 0);
}

static void a_read_only_car_is_saved_as_a_copy_that_later_saves_go_to(void **state) {
    (void)state;
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    write_model("stock/a.obj", KIT_HATCHBACK);
    scratch_file("stock/car.json", TYPED("1000", ", \"name\": \"Hatch\""));
    assert_int_equal(chmod(scratch_path("stock/car.json"), S_IRUSR), 0);
    Gallery *gallery = gallery_open(scratch_path("stock"), VIEWER_HANDLING);
    gallery_tap_at(MASS, GUI_RIGHT, 1);
    save_as_an_ordinary_user();
    assert_string_equal(saved("data/roost/cars/stock-copy/car.json"),
                        TYPED("1030", ", \"name\": \"Hatch (copy)\""));

    gallery_settle();
    assert_contains(gallery->bench.piece->car.model.path, "stock-copy/a.obj");
    gallery_tap_at(MASS, GUI_RIGHT, 1);
    gallery_tap_at(SAVE, GUI_ACCEPT, 1);
    assert_contains(saved("data/roost/cars/stock-copy/car.json"), "1060");
    assert_contains(saved("stock/car.json"), "1000");
}

static void every_row_can_be_stepped_and_all_put_back(void **state) {
    (void)state;
    Gallery *gallery = open_typed();
    const CarDraft *draft = &gallery->bench.draft;
    int rows = 0;
    do {
        for (int item = MASS; item < gallery->gui.item_count + SAVE; item++, rows++) {
            gallery_tap_at(item, GUI_RIGHT, 1);
            gallery_tap(GUI_LEFT, car_draft_is_saved(draft));
            assert_false(car_draft_is_saved(draft));
            gallery_tap_at(REVERT, GUI_ACCEPT, 1);
            assert_true(car_draft_is_saved(draft));
        }
        gallery_tap_at(PART, GUI_RIGHT, 1);
    } while (gallery->screen.group != 0);
    assert_between(rows, car_tuning_fields().count, INFINITY);
}

static void choosing_a_slider_puts_back_its_key_alone(void **state) {
    (void)state;
    Gallery *gallery = open_typed();
    gallery_tap_at(MASS, GUI_RIGHT, 1);
    gallery_tap_at(PART, GUI_RIGHT, 1);
    gallery_tap_at(MASS, GUI_RIGHT, 2);
    assert_contains(gallery->bench.draft.text, "lock_deg");
    gallery_tap(GUI_ACCEPT, 1);
    assert_string_equal(gallery->bench.draft.text, TYPED("1030", ""));
}

static void an_edit_that_the_car_cannot_take_is_refused_with_its_reason(void **state) {
    (void)state;
    Gallery *gallery = open_typed();
    gallery_tap_at(PART, GUI_RIGHT, 3);
    gallery_tap_at(MASS, GUI_LEFT, 30);
    const FloatList *ratios = &gallery->bench.piece->car.tuning.gearbox.ratios;
    assert_between(ratios->values[0], ratios->values[1], 1.05 * ratios->values[1]);
    assert_contains(gallery->screen.trouble.message, "each lower than the one before");
}

static void a_size_that_makes_it_no_car_can_be_reverted(void **state) {
    (void)state;
    write_model("long/a.obj", (KitShape){v3(2.5f, 3, 12), 7, 0.5f, 0.3f});
    Gallery *gallery = gallery_open(scratch_path("long"), VIEWER_HANDLING);
    gallery_tap_at(PART, GUI_LEFT, 1);
    gallery_tap_at(MASS + 1, GUI_RIGHT, 1);
    gallery_settle();
    assert_contains(gallery->screen.piece->flaw, "has a radius of 0.07 m");
    gallery_tap_at(REVERT, GUI_ACCEPT, 1);
    gallery_settle();
    assert_near(gallery->screen.piece->car.shape.wheelbase_m, 7, 1e-3);
}

static void the_figures_follow_an_edit_and_keep_those_of_the_saved_car(void **state) {
    (void)state;
    Gallery *gallery = open_typed();
    const Verdict *verdict = &gallery->screen.verdict;
    gallery_settle();
    const int drag_area = MASS + 6;
    const int top_speed = 1;
    gallery_tap_at(drag_area, GUI_RIGHT, 30);
    assert_true(verdict->outdated);
    gallery_settle();
    assert_false(verdict->outdated);
    assert_between(verdict->now.values[top_speed] / verdict->saved.values[top_speed], 0.6, 0.95);
}

static void a_bare_model_gets_a_car_json_but_takes_no_other_models(void **state) {
    (void)state;
    write_model("cars/bare/my \"car\".obj", KIT_HATCHBACK);
    Gallery *gallery = gallery_open(scratch_path("cars/bare"), VIEWER_HANDLING);
    gallery_tap_at(MASS, GUI_RIGHT, 1);
    gallery_tap_at(SAVE, GUI_ACCEPT, 1);
    Car car = {0};
    Error error;
    assert_succeeds(car_load(test_arena(), scratch_path("cars/bare/car.json"), &car, &error),
                    &error);
    assert_string_equal(car.tuning.name, "bare");
    assert_near(car.tuning.mass_kg, gallery->screen.keys.tuning.mass_kg, 0);

    const char *before = saved("cars/bare/car.json");
    write_model("cars/bare/other.obj", KIT_TOY);
    gallery_open(scratch_path("cars/bare/other.obj"), VIEWER_HANDLING);
    gallery_tap_at(SAVE, GUI_ACCEPT, 1);
    assert_false(gallery->obeyed);
    assert_contains(gallery->screen.trouble.message, "for another model");
    assert_string_equal(saved("cars/bare/car.json"), before);
}

static void leaving_with_edits_asks_first(void **state) {
    (void)state;
    Gallery *gallery = open_typed();
    gallery_tap_at(MASS, GUI_RIGHT, 1);
    gallery_tap(GUI_BACK, 1);
    assert_int_equal(gallery->screen.request, VIEWER_NO_REQUEST);
    page_check(&gallery->trial);
    gallery_tap_at(0, GUI_ACCEPT, 1);
    assert_int_equal(gallery->screen.request, VIEWER_SAVE_AND_LEAVE);
    assert_string_equal(saved("typed/car.json"), TYPED("1030", ""));
}

static void changed_files_are_taken_up_under_unsaved_edits_and_broken_ones_are_not(void **state) {
    (void)state;
    Gallery *gallery = open_typed();
    gallery_tap_at(MASS, GUI_RIGHT, 1);
    gallery->screen.page = VIEWER_POSE;
    scratch_file("typed/car.json", TYPED("1000", ", \"name\": \"New\""));
    gallery_settle();
    assert_string_equal(gallery->screen.piece->name, "New");
    assert_string_equal(gallery->bench.draft.text, TYPED("1030", ", \"name\": \"New\""));

    scratch_file("typed/a.obj", "o Body\nv 1 2");
    gallery_settle();
    assert_contains(gallery->screen.unread.message, "a.obj");
    gallery->screen.request = VIEWER_SAVE;
    assert_true(workbench_obey(&gallery->bench, &gallery->screen));
    gallery_settle();
    assert_contains(gallery->screen.unread.message, "a.obj");
    assert_near(gallery->screen.piece->car.shape.wheelbase_m, 2.5, 1e-3);

    write_model("typed/a.obj", KIT_TOY);
    gallery_settle();
    assert_string_equal(gallery->screen.unread.message, "");
    assert_near(gallery->screen.piece->car.shape.wheelbase_m, 1.3, 1e-3);
    assert_near(gallery->screen.piece->car.tuning.mass_kg, 1030, 0);
}

static Gallery *open_uncut_take(void) {
    Bytes file = {0};
    Error error;
    remove(scratch_path("take/car.json"));
    assert_succeeds(
        file_read(test_arena(), asset_path("../tests/content/cart/take.fbx"), &file, &error) &&
            file_write(scratch_file("take/take.fbx", ""), file.data, file.size, &error),
        &error);
    Gallery *gallery = gallery_open(scratch_path("take"), VIEWER_CLIPS);
    assert_contains(gallery->screen.piece->flaw, "has no clip named travel_FL");
    return gallery;
}

/* The take's sweeps go 0.21 m and 32 degrees each way. */
static void assert_cut(const Gallery *gallery) {
    gallery_settle();
    const Linkage *linkage = &gallery->screen.piece->car.linkage;
    assert_true(linkage_exists(linkage));
    for (int clip = 0; clip < RIG_CLIPS; clip++) {
        float reach = lesser(-linkage->sweeps[clip].least, linkage->sweeps[clip].most);
        assert_near(reach, clip == RIG_STEER ? radians(32) : 0.211, 0.002);
    }
    gallery_tap_at(SAVE, GUI_ACCEPT, 1);
}

static void marking_five_ranges_makes_a_rigged_car_of_a_take(void **state) {
    (void)state;
    Gallery *gallery = open_uncut_take();
    gallery_tap_at(FRAME, GUI_ACCEPT, 1);
    for (int clip = 0; clip < RIG_CLIPS; clip++) {
        assert_true(car_draft_is_saved(&gallery->bench.draft));
        gallery_tap_at(FRAME, GUI_RIGHT, 1);
        gallery_tap_at(START_HERE, GUI_ACCEPT, 1);
        gallery_tap_at(FRAME, GUI_RIGHT, 12);
        gallery_tap_at(END_HERE, GUI_ACCEPT, 1);
        gallery_tap_at(RANGE, GUI_RIGHT, 1);
    }
    assert_cut(gallery);
    assert_contains(saved("take/car.json"), "\"travel_RR\": [40, 52]");
    gallery_tap_at(CLEAR_ALL, GUI_ACCEPT, 1);
    assert_null(strstr(gallery->bench.draft.text, TAKE_KEY));
}

static void the_ranges_can_be_found_from_the_hubs(void **state) {
    (void)state;
    Gallery *gallery = open_uncut_take();
    gallery_tap_at(FIND_ALL, GUI_ACCEPT, 1);
    assert_cut(gallery);
}

static void a_save_never_writes_over_what_was_typed_elsewhere(void **state) {
    (void)state;
    Gallery *gallery = open_typed();
    gallery_tap_at(MASS, GUI_RIGHT, 1);
    CarDraft *draft = &gallery->bench.draft;
    const char *const typed[][2] = {{TYPED("1000", ", \"name\": \"New\","), "a comma too many"},
                                    {TYPED("1000", ", \"name\": \"New\""), "changed elsewhere"}};
    Error error;
    for (int i = 0; i < COUNT_OF(typed); i++) {
        scratch_file("typed/car.json", typed[i][0]);
        assert_false(car_draft_save(draft, &error));
        assert_contains(error.message, typed[i][1]);
        assert_string_equal(saved("typed/car.json"), typed[i][0]);
    }
    assert_succeeds(car_draft_read(draft, draft->path, &error) && car_draft_save(draft, &error),
                    &error);
    assert_string_equal(saved("typed/car.json"), TYPED("1030", ", \"name\": \"New\""));
}

#define VIEWER_TEST(name) cmocka_unit_test_teardown(name, gallery_close)

int main(void) {
    const struct CMUnitTest tests[] = {
        VIEWER_TEST(a_save_changes_only_what_was_edited),
        VIEWER_TEST(a_read_only_car_is_saved_as_a_copy_that_later_saves_go_to),
        VIEWER_TEST(every_row_can_be_stepped_and_all_put_back),
        VIEWER_TEST(choosing_a_slider_puts_back_its_key_alone),
        VIEWER_TEST(an_edit_that_the_car_cannot_take_is_refused_with_its_reason),
        VIEWER_TEST(a_size_that_makes_it_no_car_can_be_reverted),
        VIEWER_TEST(the_figures_follow_an_edit_and_keep_those_of_the_saved_car),
        VIEWER_TEST(a_bare_model_gets_a_car_json_but_takes_no_other_models),
        VIEWER_TEST(leaving_with_edits_asks_first),
        VIEWER_TEST(changed_files_are_taken_up_under_unsaved_edits_and_broken_ones_are_not),
        VIEWER_TEST(marking_five_ranges_makes_a_rigged_car_of_a_take),
        VIEWER_TEST(the_ranges_can_be_found_from_the_hubs),
        VIEWER_TEST(a_save_never_writes_over_what_was_typed_elsewhere),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
