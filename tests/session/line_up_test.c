#include "support/testing.h"

#include "session/session.h"

static Settings settings;

static const char *heavy_car(void) {
    const char *text =
        arena_printf(test_arena(), "{\"version\": 1, \"model\": \"%s\", \"mass_kg\": 2200}",
                     asset_path("cars/jackal/jackal.glb"));
    return scratch_file("heavy/car.json", text);
}

static Session *start(const RacePlan *plan) {
    Error error;
    RaceContentDesc content = race_plan_content(plan, (Library){0});
    SessionDesc desc = {.content = race_content_load(test_arena(), &content, &error),
                        .settings = &settings,
                        .laps = 1,
                        .players = plan->players,
                        .ai = plan->ai,
                        .line_up = plan->line_up};
    assert_succeeds(desc.content != NULL, &error);
    return session_create(test_arena(), &desc);
}

static void each_has_the_car_name_paint_and_set_up_that_was_planned(void **state) {
    (void)state;
    const char *heavy = heavy_car();
    RacePlan plan = {.track = "proving", .players = 3, .ai = 3};
    plan.line_up = (LineUp){
        .players = {{.car = "jackal", .name = "Zoë 100%", .setup = {.springs = 1, .gearing = -1}},
                    {.car = heavy, .painted = true, .paint = v3(0, 0, 1)}},
        .rival_cars = {heavy, "jackal"},
    };
    Session *session = start(&plan);
    assert_int_equal(session->desc.content->kind_count, 2);
    static const float MASSES_KG[] = {1450, 2200, 1450, 2200, 1450, 2200};
    for (int i = 0; i < COUNT_OF(MASSES_KG); i++) {
        assert_near(session->sim->vehicles[i].tuning->mass_kg, MASSES_KG[i], 0);
    }
    assert_string_equal(session->entrants[0].name, "Zoë 100%");
    assert_string_equal(session->entrants[1].name, "Player 2");
    assert_near(session->entrants[1].paint.z, 1, 0);

    const CarTuning *own = session->sim->vehicles[0].tuning;
    const CarTuning *stock = session->sim->vehicles[2].tuning;
    assert_between(own->axles[0].suspension.spring_npm / stock->axles[0].suspension.spring_npm, 1.2,
                   1.4);
    assert_between(own->gearbox.final_ratio / stock->gearbox.final_ratio, 1.1, 1.3);
    session_destroy(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_the_car_name_paint_and_set_up_that_was_planned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
