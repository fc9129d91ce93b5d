#include "controls/script.h"
#include "core/maths.h"
#include "support/testing.h"

#define HEADER "time,steer,throttle,brake,handbrake\n"

static InputScript load(const char *text) {
    InputScript script = {0};
    Error error;
    assert_succeeds(script_load(test_arena(), scratch_file("keys.csv", text), &script, &error),
                    &error);
    return script;
}

static void assert_controls(const InputScript *script, int tick, CarControls expected) {
    CarControls controls = input_unpack(script_input(script, tick));
    assert_near(controls.steer, expected.steer, 0.01);
    assert_near(controls.throttle, expected.throttle, 0.01);
    assert_near(controls.brake, expected.brake, 0.01);
    assert_near(controls.handbrake, expected.handbrake, 0.01);
}

static void each_row_holds_from_its_tick_until_the_next(void **state) {
    (void)state;
    InputScript script = load(HEADER "1,-1,1,0,0\n2.5,0.5,0,0.25,1\n");
    assert_controls(&script, 119, (CarControls){0});
    assert_controls(&script, 120, (CarControls){.steer = -1, .throttle = 1});
    assert_controls(&script, 299, (CarControls){.steer = -1, .throttle = 1});
    assert_controls(&script, 300, (CarControls){.steer = 0.5f, .brake = 0.25f, .handbrake = 1});
    assert_controls(&script, 99999, (CarControls){.steer = 0.5f, .brake = 0.25f, .handbrake = 1});
}

static void a_script_reads_the_same_however_it_was_saved(void **state) {
    (void)state;
    const char *forms[] = {
        "1.5,-0.25,0.75,0,1",
        "\xEF\xBB\xBFtime,steer,throttle,brake,handbrake\r\n1.5,-0.25,0.75,0,1\r\n,,,,\r\n",
        "Time;Steer;Throttle;Brake;Handbrake\n1,5;-0,25;0,75;0;1\n",
        "time\tsteer\tthrottle\tbrake\thandbrake\r1.5\t-0.25\t0.75\t0\t1\r",
        "Lap one\n\n" HEADER "# turn in\n\"1.5\", \"-0,25\", .75 ,0,1e0\n",
        "note,brake,handbrake,throttle,steer,time\n\"in, late\",0,1,0.75,-0.25,1.5\n",
        "# time,steer,brake,throttle,handbrake\n1.5,-0.25,0,0.75,1\n",
        "# time,steer,brake,throttle,handbrake\n" HEADER "1.5,-0.25,0.75,0,1\n",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        InputScript script = load(forms[i]);
        assert_int_equal(script.count, 1);
        assert_controls(&script, 179, (CarControls){0});
        assert_controls(&script, 180,
                        (CarControls){.steer = -0.25f, .throttle = 0.75f, .handbrake = 1});
    }
}

static void a_bad_script_is_refused_by_line(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"", "keys.csv: has no rows"},
        {HEADER, "keys.csv: has no rows"},
        {"time,steer,throttle,brake\n0,0,0,0\n",
         "keys.csv:1: the header must name the column handbrake"},
        {HEADER "\n0,2,0,0,0\n", "keys.csv:3: steer must be a number from -1 to 1"},
        {HEADER "#DIV/0!,0,1,0,0\n1,0,0,0,0\n", "keys.csv:2: time must be"},
        {HEADER "#N/A,0,1,0,0\n1,0,0,0,0\n", "keys.csv:2: time must be"},
        {HEADER "0,0,1\n", "keys.csv:2: brake must be"},
        {HEADER "0,0,0,5,0,1\n", "keys.csv:2: has 6 cells"},
        {HEADER "2,0,0,0,0\n1,0,0,0,0\n", "keys.csv:3: time goes back"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        InputScript script;
        Error error;
        assert_false(
            script_load(test_arena(), scratch_file("keys.csv", cases[i][0]), &script, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_holds_from_its_tick_until_the_next),
        cmocka_unit_test(a_script_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_bad_script_is_refused_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
