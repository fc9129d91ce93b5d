#include "session/lane_cook.h"
#include "solo.h"
#include "support/testing.h"
#include "support/tracks.h"

static bool full;

static Solo *start_pro(const RaceContent *content) {
    return solo_start(content, DIFFICULTY_PRO, 0, 1);
}

static Stint watch_lap(Solo *solo) {
    const float from_m = 130;
    solo_run_to(solo, from_m);
    Stint lap = {0};
    while (solo->now.car->progress.earned_m < from_m + solo->now.road->length_m) {
        solo_tick(solo);
        solo_watch(solo, &lap);
    }
    solo_end(solo);
    return lap;
}

/* However hard it has to try, but within 1.5 m of its path. */
static Stint best_lap(const RaceContent *content, bool drifts) {
    Stint best = {.time_s = INFINITY};
    for (int step = 0; step < (full ? 8 : 2); step++) {
        Solo *solo = start_pro(content);
        solo->character.drifts = drifts;
        solo->character.pace *= 1 + 0.025f * (float)step;
        Stint lap = watch_lap(solo);
        best = lap.most_miss_m < 1.5f && lap.time_s < best.time_s ? lap : best;
    }
    return best;
}

static void a_loose_hairpin_is_quicker_drifted_than_gripped(void **state) {
    (void)state;
    const struct {
        const char *surface;
        float radius_m;
    } hairpins[] = {{"gravel", 12}, {"gravel", 20}, {"dirt", 16}, {"mud", 15}, {"sand", 10}};
    for (int i = 0; i < (full ? COUNT_OF(hairpins) : 1); i++) {
        const RaceContent *content =
            racing_load(track_file_hairpins(hairpins[i].surface, hairpins[i].radius_m), false);
        Solo *gripping = start_pro(content);
        gripping->character.drifts = false;
        Stint drifted = watch_lap(start_pro(content));
        Stint gripped = watch_lap(gripping);
        print_message("%s, %.0f m: drifted %.2f s at %.0f degrees, gripped %.2f s at %.0f\n",
                      hairpins[i].surface, hairpins[i].radius_m, drifted.time_s,
                      drifted.most_slip_deg, gripped.time_s, gripped.most_slip_deg);
        assert_between(gripped.time_s - drifted.time_s, 0.2, 2);
        assert_between(drifted.most_slip_deg, greater(gripped.most_slip_deg + 5, 12), 45);
        assert_between(drifted.most_miss_m, 0, 1.5);

        /* In a tight one it is the drift that is quicker, and not only the later braking for it.
         * By 20 m the two are about even. */
        float best_drifted_s = best_lap(content, true).time_s;
        float best_gripped_s = best_lap(content, false).time_s;
        print_message("    at the best pace for each: %.2f s against %.2f s\n", best_drifted_s,
                      best_gripped_s);
        assert_between(best_gripped_s - best_drifted_s, hairpins[i].radius_m < 20 ? 0 : -0.2, 2);
    }
}

static void it_does_not_drift_in_a_crowd_or_on_tarmac(void **state) {
    (void)state;
    Solo *crowded = start_pro(racing_load(track_file_hairpins("gravel", 12), false));
    crowded->orders.crowded = true;
    Solo *on_tarmac = start_pro(racing_load(track_file_hairpins("tarmac", 12), false));
    Stint laps[] = {watch_lap(crowded), watch_lap(on_tarmac)};
    for (int i = 0; i < COUNT_OF(laps); i++) {
        assert_near(laps[i].handbrake_s, 0, 0);
        assert_between(laps[i].most_slip_deg, 0, 14);
    }
}

static bool has_jump(const RacingLine *line, float from_m, float length_m) {
    for (int step_m = 0; (float)step_m < length_m; step_m++) {
        if (racing_line_at(line, from_m + (float)step_m).airborne) {
            return true;
        }
    }
    return false;
}

/* It is not asked to change lane in the air, which no car can. It is asked to in the middle of
 * bends, and without the slowing that racecraft would order for that. */
static void it_keeps_to_its_path_through_changes_of_lane(void **state) {
    (void)state;
    const LaneMix mixes[] = {
        {.left = 1}, {.left = 0}, {.right = 1}, {.left = 0.5f}, {.right = 0.6f}};
    const float change_m = 80, keep_m = 130;
    Solo *solo = start_pro(racing_load("gorge", false));
    solo->orders.crowded = true;
    float squares_m2 = 0, most_m = 0;
    int ticks = 0, near_ticks = 0;
    for (int i = 1; (float)i * keep_m < solo->now.road->length_m; i++) {
        for (; solo->now.car->progress.earned_m < (float)i * keep_m; ticks++) {
            solo_tick(solo);
            squares_m2 += square(solo_miss_m(solo));
            near_ticks += solo_miss_m(solo) < 0.5f;
            most_m = greater(most_m, solo_miss_m(solo));
        }
        float here_m = solo->now.place.distance_m;
        if (!has_jump(&solo->now.guide->lanes[LANE_BEST], here_m, keep_m)) {
            solo->path = path_change(&solo->path, here_m, change_m, mixes[i % COUNT_OF(mixes)]);
        }
    }
    float usual_m = sqrtf(squares_m2 / (float)ticks);
    float near_share = (float)near_ticks / (float)ticks;
    print_message(
        "off its path by %.2f m RMS, under 0.5 m for %.0f%% of the time, %.2f m at most\n", usual_m,
        100 * near_share, most_m);
    assert_between(near_share, 0.85, 1);
    assert_between(usual_m, 0, 0.4);
    assert_between(most_m, 0, 2);
    solo_end(solo);
}

static const RaceContent *paperclip(void) {
    static const RaceContent *content;
    content = content ? content : racing_load(track_file_paperclip(""), false);
    return content;
}

/* Dirt's grip of 0.95 could stop a perfect car in v^2 / (2 * 0.95 g). */
static void told_to_stop_it_brakes_hard_and_straight(void **state) {
    (void)state;
    Solo *solo = start_pro(paperclip());
    solo_run_to(solo, 130);
    float shortest_m = square(solo->now.motion.speed_mps) / (2 * 0.95f * GRAVITY_MPS2);
    assert_between(solo->now.motion.speed_mps, 28, 45);
    solo->orders.most_mps = 0;
    while (solo->now.motion.speed_mps > 0.1f) {
        solo_tick(solo);
        assert_between(solo_miss_m(solo), 0, 0.3);
        assert_between(degrees(solo->now.motion.slip_rad), -4, 4);
    }
    assert_between(solo->now.car->progress.earned_m - 130, 0, 1.2 * shortest_m);
    solo_end(solo);
}

static void it_catches_a_slide_with_opposite_lock(void **state) {
    (void)state;
    Solo *solo = start_pro(paperclip());
    solo_run_to(solo, 80);
    solo->session->sim->state.cars[0].vehicle.body.spin_radps.y += 2.2f;
    float most_slip_deg = 0, most_right_deg = 0;
    while (solo->now.car->progress.earned_m < 220) {
        solo_tick(solo);
        most_slip_deg = greater(most_slip_deg, -degrees(solo->now.motion.slip_rad));
        most_right_deg = greater(most_right_deg, -degrees(solo->now.car->vehicle.steer_rad));
    }
    assert_between(most_slip_deg, 18, 50);
    assert_between(most_right_deg, most_slip_deg / 2, 45);
    assert_between(solo_miss_m(solo), 0, 0.5);
    assert_between(degrees(solo->now.motion.slip_rad), -8, 8);
    solo_end(solo);
}

/* Throws the car 1.2 s through the air over level ground, and gives its pitch as it comes down. */
static float landing_pitch_deg(float rising_radps, bool idle_feet) {
    Solo *solo = start_pro(paperclip());
    solo->orders.most_mps = 26;
    solo_run_to(solo, 130);
    BodyState *body = &solo->session->sim->state.cars[0].vehicle.body;
    body->pose.position.y += 0.6f;
    body->velocity_mps.y = 5.5f;
    body->spin_radps = v3_scale(solo->now.motion.axes.left, -rising_radps);
    do {
        CarControls controls = solo_decide(solo);
        solo_apply(solo, idle_feet ? (CarControls){.steer = controls.steer} : controls);
    } while (!solo->now.motion.on_ground);
    float pitch_deg = degrees(asinf(solo->now.motion.axes.forward.y));
    solo_end(solo);
    return pitch_deg;
}

static void it_lands_more_level_than_with_idle_feet(void **state) {
    (void)state;
    const float rising_radps[] = {-0.15f, 0.35f};
    for (int i = 0; i < COUNT_OF(rising_radps); i++) {
        float idle_deg = landing_pitch_deg(rising_radps[i], true);
        float flown_deg = landing_pitch_deg(rising_radps[i], false);
        print_message("lands at %.1f degrees, against %.1f with idle feet\n", flown_deg, idle_deg);
        assert_between(fabsf(flown_deg), 0, 0.6 * fabsf(idle_deg));
    }
}

/* A ramp, a pit 11 m long with a wall at its far side, and a slope to land on. */
static const char *track_file_gap(void) {
    const float places_m[][2] = {{0, 0},      {60, 0},     {120, 0},    {136, 0},
                                 {156, 2.4f}, {159, 0.4f}, {164, 0.4f}, {167, 2.2f},
                                 {200, 0},    {230, 0},    {300, 0}};
    const char *points = "";
    for (int i = 0; i < COUNT_OF(places_m); i++) {
        points = arena_printf(test_arena(), "%s%s{\"at\": [0, %g, %g]}", points, i ? ", " : "",
                              places_m[i][1], places_m[i][0]);
    }
    return scratch_file(
        "gap/track.json",
        arena_printf(test_arena(),
                     "{\"version\": 1, \"road\": {\"closed\": false, \"points\": [%s]}}", points));
}

static void the_most_timid_driver_still_clears_a_gap(void **state) {
    (void)state;
    Solo *solo = solo_start(racing_load(track_file_gap(), false), DIFFICULTY_EASY, 0, 1);
    solo->character.pace = 0.5f;
    while (solo->now.car->vehicle.body.pose.position.z < 230) {
        solo_tick(solo);
        float z_m = solo->now.car->vehicle.body.pose.position.z;
        assert_false(z_m > 160 && z_m < 165 && solo->now.motion.on_ground);
        const SimEvents *events = &solo->session->events;
        for (int i = 0; i < events->count; i++) {
            assert_int_equal(events->items[i].kind, EVENT_LANDED);
        }
    }
    solo_end(solo);
}

static void make_four_wheel_drive(CarTuning *tuning) {
    tuning->drive.layout = DRIVE_FOUR_WHEEL;
    tuning->front_weight_share = 0.5f;
}

/* Twice the weight, carried higher, with half as much again of power. */
static void make_truck(CarTuning *tuning) {
    tuning->mass_kg *= 2;
    tuning->centre_height_m *= 1.2f;
    tuning->gearbox.clutch_nm *= 1.5f;
    for (int i = 0; i < tuning->engine.curve_nm.count; i++) {
        tuning->engine.curve_nm.values[i] *= 1.5f;
    }
    for (AxleDef *axle = tuning->axles; axle < tuning->axles + AXLE_COUNT; axle++) {
        SuspensionDef *strut = &axle->suspension;
        float *doubled[] = {&axle->brake_nm,       &axle->wheel_mass_kg,  &axle->tyre.stiffness_npm,
                            &strut->spring_npm,    &strut->bump_nspm,     &strut->rebound_nspm,
                            &strut->anti_roll_npm, &strut->bump_zone_nspm};
        for (int i = 0; i < COUNT_OF(doubled); i++) {
            *doubled[i] *= 2;
        }
    }
}

static void the_same_hands_drive_a_truck_and_a_four_wheel_drive(void **state) {
    (void)state;
    void (*const makers[])(CarTuning *) = {make_four_wheel_drive, make_truck};
    const char *tracks[] = {track_file_hairpins("gravel", 12), track_file_hairpins("tarmac", 12),
                            track_file_hairpins("mud", 15), "gorge"};
    for (int run = 0; run < COUNT_OF(makers) * (full ? COUNT_OF(tracks) : 1); run++) {
        RaceContent content = *racing_load(tracks[run / COUNT_OF(makers)], false);
        makers[run % COUNT_OF(makers)](&content.cars[0].car.tuning);
        Error error;
        LaneCookDesc desc = {&content.track, content.track_path, content.hulls,
                             &content.cars[0].car};
        assert_succeeds(lane_cook_all(test_arena(), &desc, content.cars[0].guide.lanes, &error),
                        &error);

        Stint lap = watch_lap(start_pro(&content));
        float share = lap.time_s / racing_line_time_s(&content.cars[0].guide.lanes[LANE_BEST]);
        print_message("%s on %s: %.3f of its profile's lap, %.2f m off its path at most\n",
                      run % COUNT_OF(makers) ? "truck" : "four-wheel drive", content.track_id,
                      share, lap.most_miss_m);
        assert_between(share, 0.94, 1.06);
        assert_between(lap.most_miss_m, 0, 1.5);
    }
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loose_hairpin_is_quicker_drifted_than_gripped),
        cmocka_unit_test(it_does_not_drift_in_a_crowd_or_on_tarmac),
        cmocka_unit_test(it_keeps_to_its_path_through_changes_of_lane),
        cmocka_unit_test(told_to_stop_it_brakes_hard_and_straight),
        cmocka_unit_test(it_catches_a_slide_with_opposite_lock),
        cmocka_unit_test(it_lands_more_level_than_with_idle_feet),
        cmocka_unit_test(the_most_timid_driver_still_clears_a_gap),
        cmocka_unit_test(the_same_hands_drive_a_truck_and_a_four_wheel_drive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
