#include "support/testing.h"
#include "support/tracks.h"
#include "view/effects/tyre_effects.h"

#define FLOOR_Y_M 40.0f /* well above the track's own land */
#define FLOOR_REACH_M 500.0f

static Surfaces surfaces;
static Track track;
static Car jackal;
static Ground *ground;

/* A car that goes along +Z from the origin, on a level floor. */
typedef struct {
    const char *surface;
    float speed_mps;
    float wheelspin_mps;
    float sideways_mps; /* of its tyres over the ground, though it keeps to its line */
    float takeoff_s;    /* it is in the air from here to `landing_s` */
    float landing_s;
    float stop_s;  /* if above 0, it hangs in the air from here on */
    float reset_s; /* if above 0, it is moved 30 m aside then */
} Drive;

static int load_content(void **state) {
    (void)state;
    Arena *arena = test_arena();
    Error error;
    TrackDesc desc = {.path = track_file_square(), .surfaces = &surfaces};
    assert_succeeds(surfaces_load(arena, asset_path(SURFACES_FILE), &surfaces, &error) &&
                        track_load(arena, &desc, &track, &error) &&
                        car_load(arena, asset_path("cars/jackal/car.json"), &jackal, &error),
                    &error);
    static float heights_m[4];
    static const HeightField LAND = {heights_m,     2, 2, 2 * FLOOR_REACH_M, -FLOOR_REACH_M,
                                     -FLOOR_REACH_M};
    for (int i = 0; i < COUNT_OF(heights_m); i++) {
        heights_m[i] = FLOOR_Y_M;
    }
    ground = ground_create(arena, &LAND, NULL, 0);
    return 0;
}

static RaceFrame frame_at(const Drive *drive, float time_s) {
    const float falling_mps = 6;
    bool jumping = time_s >= drive->takeoff_s && time_s < drive->landing_s;
    bool flying = jumping || (drive->stop_s > 0 && time_s >= drive->stop_s);
    bool landing = drive->landing_s > 0 && fabsf(time_s - drive->landing_s) < 0.04f;
    bool reset = drive->reset_s > 0 && time_s >= drive->reset_s;
    float height_m = FLOOR_Y_M + jackal.shape.wheel_radius_m - jackal.shape.hubs[WHEEL_RL].y;

    RaceFrame frame = {.time_s = time_s, .car_count = 1};
    CarFrame *car = &frame.cars[0];
    car->pose.position =
        v3(reset ? 30 : 0, height_m + (flying ? 1.0f : 0), drive->speed_mps * time_s);
    car->pose.rotation = glms_quat_identity();
    car->velocity_mps = v3(drive->sideways_mps, landing ? -falling_mps : 0, drive->speed_mps);
    car->resets = reset;
    for (int i = 0; i < WHEEL_COUNT; i++) {
        WheelFrame *wheel = &car->wheels[i];
        Error error;
        assert_succeeds(surfaces_find(&surfaces, drive->surface, &wheel->surface, &error), &error);
        wheel->spin_radps = (drive->speed_mps + drive->wheelspin_mps) / jackal.shape.wheel_radius_m;
        wheel->load_n = flying ? 0 : jackal.tuning.mass_kg * GRAVITY_MPS2 / WHEEL_COUNT;
    }
    return frame;
}

static void go_to(TyreEffects *effects, const Drive *drive, float time_s) {
    RaceFrame frame = frame_at(drive, time_s);
    tyre_effects_advance(effects, &frame);
    tyre_effects_show(effects);
}

static TyreEffects *driven_at_rate(Drive drive, float seconds, int frames_per_second) {
    Entrant entrant = {.car = &jackal};
    TyreEffects *effects = tyre_effects_create(test_arena(), &track, ground, &entrant, 1);
    for (int frame = 0; frame <= lroundf(seconds * (float)frames_per_second); frame++) {
        go_to(effects, &drive, (float)frame / (float)frames_per_second);
    }
    return effects;
}

static TyreEffects *driven(Drive drive, float seconds) {
    return driven_at_rate(drive, seconds, 60);
}

/* The area that it would black out, if it were spread thinly. */
static float dust_m2(const TyreEffects *effects) {
    float sum = 0;
    for (int i = 0; i < effects->puffs.count; i++) {
        sum += effects->puffs.all[i].thickness * square(effects->puffs.all[i].radius_m);
    }
    return sum;
}

static Box bounds_of_dust(const TyreEffects *effects) {
    Box box = box_empty();
    for (int i = 0; i < effects->puffs.count; i++) {
        box = box_grow(box, effects->puffs.all[i].centre);
    }
    return box;
}

static Box bounds_of_roost(const TyreEffects *effects) {
    Box box = box_empty();
    for (int i = 0; i < effects->clumps.count; i++) {
        box = box_grow(box, effects->clumps.all[i].centre);
    }
    return box;
}

static float roost_m2(const TyreEffects *effects) {
    float sum = 0;
    for (int i = 0; i < effects->clumps.count; i++) {
        sum += effects->clumps.all[i].fullness * square(effects->clumps.all[i].radius_m);
    }
    return sum;
}

typedef struct {
    float length_m;
    float longest_step_m;
    MarkNode last;
} TrackSurvey;

static TrackSurvey survey(const Marks *marks) {
    TrackSurvey found = {0};
    for (int strip = 0; strip < marks->begun; strip++) {
        for (int i = 1; i < marks->strips[strip].node_count; i++) {
            found.last = marks->nodes[strip][i];
            float step_m = v3_distance(found.last.centre, marks->nodes[strip][i - 1].centre);
            found.length_m += step_m;
            found.longest_step_m = greater(found.longest_step_m, step_m);
        }
    }
    return found;
}

static void dust_goes_by_the_surface_and_there_is_none_on_tarmac(void **state) {
    (void)state;
    float sand_m2 = dust_m2(driven((Drive){.surface = "sand", .speed_mps = 20}, 2));
    assert_between(dust_m2(driven((Drive){.surface = "grass", .speed_mps = 20}, 2)), 0.1 * sand_m2,
                   0.3 * sand_m2);
    const TyreEffects *tarmac =
        driven((Drive){.surface = "tarmac", .speed_mps = 20, .wheelspin_mps = 10}, 2);
    assert_int_equal(tarmac->puffs.count, 0);
    assert_int_equal(tarmac->stones.count, 0);
}

static void grains_fly_low_and_trail_from_a_tyre_in_the_air(void **state) {
    (void)state;
    const TyreEffects *fine = driven((Drive){.surface = "sand", .speed_mps = 25}, 3);
    const TyreEffects *coarse = driven((Drive){.surface = "dune", .speed_mps = 25}, 3);
    assert_between(dust_m2(coarse), 0.01 * dust_m2(fine), 0.4 * dust_m2(fine));
    assert_between(bounds_of_dust(coarse).high.y - FLOOR_Y_M, 1,
                   0.75 * (bounds_of_dust(fine).high.y - FLOOR_Y_M));
    assert_true(coarse->clumps.count > 50);
    assert_int_equal(fine->clumps.count, 0);

    /* After a second in the air, the car is 50 m along. */
    Drive jump = {.surface = "dune", .speed_mps = 25, .stop_s = 1};
    assert_between(bounds_of_dust(driven(jump, 2)).high.z, 48, 53);
    jump.surface = "sand";
    assert_between(bounds_of_dust(driven(jump, 2)).high.z, 20, 40);
}

static void speed_and_slip_raise_more_and_a_parked_or_flying_car_none(void **state) {
    (void)state;
    const TyreEffects *slow = driven((Drive){.surface = "dirt", .speed_mps = 10}, 2);
    const TyreEffects *spinning =
        driven((Drive){.surface = "dirt", .speed_mps = 10, .wheelspin_mps = 8}, 2);
    assert_true(dust_m2(driven((Drive){.surface = "dirt", .speed_mps = 30}, 2)) >
                2 * dust_m2(slow));
    assert_true(dust_m2(spinning) > 3 * dust_m2(slow));
    assert_true(spinning->stones.count > 3 * slow->stones.count);
    assert_int_equal(driven((Drive){.surface = "dirt", .speed_mps = 0}, 1)->puffs.count, 0);

    const TyreEffects *flying =
        driven((Drive){.surface = "dirt", .speed_mps = 30, .wheelspin_mps = 8, .landing_s = 9}, 2);
    assert_int_equal(flying->puffs.count + flying->stones.count + flying->marks.begun, 0);
}

static void wheelspin_throws_dust_and_stones_backwards_and_up(void **state) {
    (void)state;
    const TyreEffects *effects =
        driven((Drive){.surface = "sand", .speed_mps = 0, .wheelspin_mps = 10}, 0.5f);
    Box dust = bounds_of_dust(effects);
    assert_true(dust.low.z < jackal.shape.hubs[WHEEL_RL].z - 2);
    assert_true(dust.high.y > FLOOR_Y_M + 1);
    assert_true(effects->stones.count > 50);
    for (int i = 0; i < effects->stones.count; i++) {
        assert_true(effects->stones.all[i].velocity_mps.z <= 0);
    }
}

static void a_landing_raises_a_burst(void **state) {
    (void)state;
    float rolling_m2 = dust_m2(driven((Drive){.surface = "dirt", .speed_mps = 15}, 0.3f));
    assert_true(dust_m2(driven((Drive){.surface = "dirt", .speed_mps = 15, .landing_s = 1}, 1.3f)) >
                4 * rolling_m2);
}

static void dust_hangs_for_seconds_drifts_with_the_wind_and_then_is_gone(void **state) {
    (void)state;
    Drive drive = {.surface = "sand", .speed_mps = 20, .stop_s = 1};
    track.wind_mps = 5;
    track.wind_from_deg = 270; /* so it blows along +X */
    TyreEffects *effects = driven(drive, 5);
    Vec3 before = effects->puffs.all[0].centre;
    go_to(effects, &drive, 5.4f);
    Vec3 moved = v3_sub(effects->puffs.all[0].centre, before);
    assert_near(moved.x, 5 * 0.4, 0.15);
    assert_near(moved.z, 0, 0.15);

    go_to(effects, &drive, 11);
    assert_int_equal(effects->puffs.count, 0);
}

static void mud_throws_wet_clods_and_leaves_nothing_in_the_air(void **state) {
    (void)state;
    Drive drive = {.surface = "mud", .speed_mps = 20, .stop_s = 1};
    TyreEffects *effects = driven(drive, 1);
    assert_true(effects->stones.count > 100);
    assert_near(effects->stones.all[0].roughness, 0.5, 0.01);
    assert_near(effects->clumps.all[0].wetness, 1, 0);
    assert_int_equal(effects->puffs.count, 0);
    go_to(effects, &drive, 2);
    assert_int_equal(effects->clumps.count, 0);
}

static void loam_throws_a_tall_roost_and_turf_a_thin_one(void **state) {
    (void)state;
    float turf_m2 = roost_m2(driven((Drive){.surface = "meadow", .speed_mps = 20}, 1));
    const TyreEffects *effects = driven((Drive){.surface = "loam", .speed_mps = 20}, 1);
    assert_true(roost_m2(effects) > 2 * turf_m2);
    assert_between(bounds_of_roost(effects).high.y - FLOOR_Y_M, 1.2, 4);
    assert_true(effects->stones.count > 200);

    float gobs = 0;
    for (int i = 0; i < effects->clumps.count; i++) {
        gobs += effects->clumps.all[i].wetness;
    }
    assert_between(gobs / (float)effects->clumps.count, 0.2, 0.5);
}

static void sand_is_thrown_behind_and_to_the_side_that_a_car_slides_towards(void **state) {
    (void)state;
    Drive drive = {.surface = "dune", .speed_mps = 15};
    const TyreEffects *rolling = driven(drive, 1);
    Box straight = bounds_of_roost(rolling);
    assert_true(straight.high.z < 15 + jackal.shape.hubs[WHEEL_FL].z);
    assert_true(straight.low.y > FLOOR_Y_M - 0.01f);
    assert_near(rolling->clumps.all[0].wetness, 0, 0);

    for (int side = -1; side <= 1; side += 2) {
        drive.sideways_mps = 8 * (float)side;
        const TyreEffects *sliding = driven(drive, 1);
        float outrunning_mps = 0;
        for (int i = 0; i < sliding->clumps.count; i++) {
            float across_mps = sliding->clumps.all[i].velocity_mps.x - drive.sideways_mps;
            outrunning_mps = greater(outrunning_mps, across_mps * (float)side);
        }
        assert_true(outrunning_mps > 2);
        assert_true(roost_m2(sliding) > 1.5f * roost_m2(rolling));
    }
    assert_int_equal(driven((Drive){.surface = "dune"}, 1)->clumps.count, 0);
}

static int count_veils(const char *surface, int puffs_before, int *cards) {
    static ClumpList clumps;
    static PuffList puffs;
    const TyreEffects *effects = driven((Drive){.surface = surface, .speed_mps = 25}, 1);
    puffs.count = puffs_before;
    roost_show(&effects->roost, effects->time_s, &clumps, &puffs);
    *cards = clumps.count;
    return puffs.count - puffs_before;
}

static void part_of_a_roost_of_sand_is_soft_while_there_is_room_for_puffs(void **state) {
    (void)state;
    int cards = 0;
    int veils = count_veils("dune", 0, &cards);
    assert_between((float)veils / (float)(veils + cards), 0.2, 0.6);
    assert_int_equal(count_veils("dune", WORLD_MOST_PUFFS - 3, &cards), 3);
    assert_int_equal(count_veils("loam", 0, &cards), 0);
}

static float sunk_m(Drive drive) {
    RaceFrame frame = frame_at(&drive, 0);
    CarFrame drawn = tyre_effects_dug_in(driven(drive, 0), 0, &frame.cars[0]);
    return frame.cars[0].wheels[WHEEL_RL].travel_m - drawn.wheels[WHEEL_RL].travel_m;
}

static void a_loaded_tyre_sinks_into_soft_ground_and_leaves_a_trench(void **state) {
    (void)state;
    assert_between(sunk_m((Drive){.surface = "dune"}), 0.04, 0.1);
    assert_between(sunk_m((Drive){.surface = "mud"}), 0.04, 0.1);
    assert_near(sunk_m((Drive){.surface = "dirt"}), 0, 0);
    assert_near(sunk_m((Drive){.surface = "water"}), 0, 0);
    assert_near(sunk_m((Drive){.surface = "dune", .landing_s = 9}), 0, 0);

    MarkNode print = survey(&driven((Drive){.surface = "dirt", .speed_mps = 20}, 1)->marks).last;
    MarkNode trench = survey(&driven((Drive){.surface = "dune", .speed_mps = 20}, 1)->marks).last;
    assert_true(trench.look.depth > 1.5 * print.look.depth);
    assert_true(v3_length(trench.to_edge_m) > 1.3f * v3_length(print.to_edge_m));
}

static void water_is_thrown_to_both_sides_and_falls_back(void **state) {
    (void)state;
    Drive drive = {.surface = "water", .speed_mps = 20, .stop_s = 1};
    TyreEffects *effects = driven(drive, 1);
    Box box = box_empty();
    for (int i = 0; i < effects->splashes.count; i++) {
        box = box_grow(box, effects->splashes.all[i].centre);
    }
    assert_true(box.low.x < -2 && box.high.x > 2);
    assert_between(box.high.y - FLOOR_Y_M, 0.5, 2.5);
    assert_int_equal(effects->stones.count, 0);
    go_to(effects, &drive, 2.5f);
    assert_int_equal(effects->splashes.count, 0);
}

static void rain_turns_a_plume_into_a_low_brown_mist_that_lingers(void **state) {
    (void)state;
    Drive drive = {.surface = "gravel", .speed_mps = 25};
    float dry_m2 = dust_m2(driven(drive, 2));
    const Surfaces *dry = track.surfaces;
    Surfaces wet = surfaces_wetted(dry, 1);
    track.surfaces = &wet;
    const TyreEffects *effects = driven(drive, 2);
    track.surfaces = dry;

    assert_between(dust_m2(effects) / dry_m2, 0.001, 0.1);
    assert_between(bounds_of_dust(effects).high.y - FLOOR_Y_M, 0, 3);
    assert_between(box_size(bounds_of_dust(effects)).z, 25 * 0.6, 25 * 1.3);
    assert_true(effects->puffs.all[0].colour.r > 2 * effects->puffs.all[0].colour.b);
    assert_near(effects->splashes.all[0].muddiness, 1, 0.01);
    assert_between(effects->stones.all[0].roughness, 0, 0.4);
}

static void wet_tarmac_gives_low_fans_that_trail_the_tyres_but_not_under_a_roof(void **state) {
    (void)state;
    Drive drive = {.surface = "tarmac", .speed_mps = 25};
    assert_int_equal(driven(drive, 1)->splashes.count, 0);

    const Surfaces *dry = track.surfaces;
    Surfaces wet = surfaces_wetted(dry, 1);
    track.surfaces = &wet;
    const SplashList *fans = &driven(drive, 1)->splashes;
    Shelter roof = {.along = v3(0, 0, 1), .half_width_m = 100, .half_length_m = 100};
    track.shelters = (Shelters){&roof, 1};
    int sheltered = driven(drive, 1)->splashes.count;
    track.shelters = (Shelters){0};
    track.surfaces = dry;

    assert_int_equal(sheltered, 0);
    assert_true(fans->count > 20);
    for (int i = 0; i < fans->count; i++) {
        const Splash *fan = &fans->all[i];
        assert_true(fan->stretch_m.z <= 0 && fan->root_radius_m <= fan->radius_m);
        assert_near(fan->muddiness, 0, 0);
        assert_between(fan->centre.y - FLOOR_Y_M, 0, 1.5);
    }
}

static void a_stone_falls_freely_bounces_once_and_stays_above_the_ground(void **state) {
    (void)state;
    const float step_s = 0.002f;
    const TyreEffects *effects =
        driven((Drive){.surface = "gravel", .speed_mps = 10, .wheelspin_mps = 8}, 0.2f);
    static Debris one = {.born = 1};
    static StoneList shown;
    assert_true(effects->debris.born > 20);
    for (int i = 0; i < 20; i++) {
        one.pieces[0] = effects->debris.pieces[i];
        float time_s = one.pieces[0].born_s;
        float last_mps = one.pieces[0].flight.velocity_mps.y;
        int bounces = 0;
        do {
            time_s += step_s;
            debris_show(&one, time_s, &shown);
            const Stone *stone = &shown.all[0];
            assert_true(stone->centre.y > FLOOR_Y_M - 0.01f);
            if (last_mps < 0 && stone->velocity_mps.y > last_mps + 0.01f) {
                assert_near(stone->centre.y, FLOOR_Y_M, 0.02);
                bounces += stone->velocity_mps.y > 0;
            } else if (stone->velocity_mps.y != 0) {
                assert_near(stone->velocity_mps.y - last_mps, -9.81 * 0.002, 1e-3);
            }
            last_mps = stone->velocity_mps.y;
        } while (shown.count > 0);
        assert_int_equal(bounces, 1);
    }
}

static void the_frame_rate_changes_nothing(void **state) {
    (void)state;
    Drive drive = {.surface = "dirt", .speed_mps = 22, .wheelspin_mps = 4};
    const TyreEffects *slow = driven_at_rate(drive, 3, 9);
    const TyreEffects *fast = driven_at_rate(drive, 3, 144);
    assert_true(fast->puffs.count > 100);
    assert_int_equal(slow->puffs.count, fast->puffs.count);
    for (int i = 0; i < fast->puffs.count; i++) {
        assert_near(v3_distance(slow->puffs.all[i].centre, fast->puffs.all[i].centre), 0, 0.001);
    }
    assert_int_equal(slow->stones.count, fast->stones.count);
    assert_near(survey(&slow->marks).length_m, survey(&fast->marks).length_m, 0.01);
}

static void a_paused_race_stands_still_and_going_back_clears_what_came_after(void **state) {
    (void)state;
    Drive drive = {.surface = "dirt", .speed_mps = 22, .wheelspin_mps = 4};
    TyreEffects *effects = driven(drive, 2);
    const PuffList *before = arena_copy(test_arena(), &effects->puffs, sizeof effects->puffs);
    go_to(effects, &drive, 2);
    assert_memory_equal(before, &effects->puffs, sizeof *before);

    float laid_m = survey(&effects->marks).length_m;
    go_to(effects, &drive, 1);
    assert_int_equal(effects->puffs.count + effects->stones.count, 0);
    assert_between(survey(&effects->marks).length_m / laid_m, 0.44, 0.5);
    assert_between(survey(&effects->marks).last.laid_s, 0.85, 1);

    go_to(effects, &drive, 0);
    assert_int_equal(effects->marks.begun, 0);
}

/* The front tyres' tracks are run over at once, so there are two. */
static void tracks_lie_on_the_ground_and_are_broken_by_jumps_and_resets(void **state) {
    (void)state;
    TrackSurvey whole = survey(&driven((Drive){.surface = "dirt", .speed_mps = 20}, 4)->marks);
    assert_near(whole.length_m, 2 * 80, 2);
    assert_near(whole.last.centre.y, FLOOR_Y_M, 0.001);
    assert_near(whole.last.centre.z, 80 + jackal.shape.hubs[WHEEL_RL].z, 0.01);

    Drive jump = {.surface = "dirt", .speed_mps = 20, .takeoff_s = 1, .landing_s = 2};
    assert_near(survey(&driven(jump, 4)->marks).length_m, 2 * 60, 3);
    assert_between(
        survey(&driven((Drive){.surface = "dirt", .speed_mps = 20, .reset_s = 2}, 4)->marks)
            .longest_step_m,
        1, 2.1);
}

static void a_slide_is_darker_and_wider_and_alone_marks_tarmac(void **state) {
    (void)state;
    MarkNode rolling = survey(&driven((Drive){.surface = "dirt", .speed_mps = 20}, 1)->marks).last;
    MarkNode sliding =
        survey(&driven((Drive){.surface = "dirt", .speed_mps = 20, .wheelspin_mps = 10}, 1)->marks)
            .last;
    assert_true(sliding.look.darkness > 1.5 * rolling.look.darkness);
    assert_true(v3_length(sliding.to_edge_m) > 1.3f * v3_length(rolling.to_edge_m));

    assert_int_equal(driven((Drive){.surface = "tarmac", .speed_mps = 20}, 1)->marks.begun, 0);
    MarkLook rubber =
        survey(
            &driven((Drive){.surface = "tarmac", .speed_mps = 20, .wheelspin_mps = -10}, 1)->marks)
            .last.look;
    assert_true(rubber.darkness > 200 && rubber.cover > 200);
    assert_int_equal(rubber.depth, 0);
}

static void the_ring_holds_nine_minutes_of_every_tyre_of_sixteen_cars(void **state) {
    (void)state;
    const Marks *marks =
        &driven_at_rate((Drive){.surface = "dirt", .speed_mps = 10}, 45, 10)->marks;
    float strips_for_each_tyre_ips = (float)marks->begun / 2 / 45;
    assert_true(strips_for_each_tyre_ips * MAX_CARS * WHEEL_COUNT * 9 * 60 < MARK_MOST_STRIPS);
}

static void a_full_ring_drops_its_oldest_strip_and_a_pen_that_held_it_starts_anew(void **state) {
    (void)state;
    Marks *marks = ARENA_NEW(test_arena(), Marks);
    MarkPen parked = {0};
    marks_draw_to(marks, &parked, &(MarkNode){.centre = v3(-1, 0, 0)});
    for (int i = 0; i < MARK_MOST_STRIPS; i++) {
        marks_draw_to(marks, &(MarkPen){0}, &(MarkNode){.centre = v3((float)i, 0, 0)});
    }
    assert_int_equal(marks_oldest(marks), 1);

    marks_draw_to(marks, &parked, &(MarkNode){.centre = v3(-2, 0, 0)});
    assert_int_equal(marks->strips[0].node_count, 1);
    assert_near(marks->nodes[0][0].centre.x, MARK_MOST_STRIPS - 1, 0);
    assert_near(marks->nodes[1][0].centre.x, -2, 0);

    /* What is erased does not come back as the oldest. */
    marks_draw_to(marks, &(MarkPen){0}, &(MarkNode){.laid_s = 1});
    marks_erase_after(marks, 0);
    assert_int_equal(marks_oldest(marks), 2);
    assert_int_equal(marks->strips[2].node_count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dust_goes_by_the_surface_and_there_is_none_on_tarmac),
        cmocka_unit_test(grains_fly_low_and_trail_from_a_tyre_in_the_air),
        cmocka_unit_test(speed_and_slip_raise_more_and_a_parked_or_flying_car_none),
        cmocka_unit_test(wheelspin_throws_dust_and_stones_backwards_and_up),
        cmocka_unit_test(a_landing_raises_a_burst),
        cmocka_unit_test(dust_hangs_for_seconds_drifts_with_the_wind_and_then_is_gone),
        cmocka_unit_test(mud_throws_wet_clods_and_leaves_nothing_in_the_air),
        cmocka_unit_test(loam_throws_a_tall_roost_and_turf_a_thin_one),
        cmocka_unit_test(sand_is_thrown_behind_and_to_the_side_that_a_car_slides_towards),
        cmocka_unit_test(part_of_a_roost_of_sand_is_soft_while_there_is_room_for_puffs),
        cmocka_unit_test(a_loaded_tyre_sinks_into_soft_ground_and_leaves_a_trench),
        cmocka_unit_test(water_is_thrown_to_both_sides_and_falls_back),
        cmocka_unit_test(rain_turns_a_plume_into_a_low_brown_mist_that_lingers),
        cmocka_unit_test(wet_tarmac_gives_low_fans_that_trail_the_tyres_but_not_under_a_roof),
        cmocka_unit_test(a_stone_falls_freely_bounces_once_and_stays_above_the_ground),
        cmocka_unit_test(the_frame_rate_changes_nothing),
        cmocka_unit_test(a_paused_race_stands_still_and_going_back_clears_what_came_after),
        cmocka_unit_test(tracks_lie_on_the_ground_and_are_broken_by_jumps_and_resets),
        cmocka_unit_test(a_slide_is_darker_and_wider_and_alone_marks_tarmac),
        cmocka_unit_test(the_ring_holds_nine_minutes_of_every_tyre_of_sixteen_cars),
        cmocka_unit_test(a_full_ring_drops_its_oldest_strip_and_a_pen_that_held_it_starts_anew),
    };
    return cmocka_run_group_tests(tests, load_content, NULL);
}
