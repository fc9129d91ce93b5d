/* Online races over good and bad links. With --full they are whole laps of the gorge, and print
 * their figures. */

#include "meet.h"
#include "racing.h"
#include "support/sample.h"
#include "support/testing.h"

static const LinkQuality POOR = {0.150f, 0.030f, 0.05f};
static const LinkQuality AWFUL = {0.300f, 0.030f, 0.15f};

static bool full;

static float p99_m(const CorrectionSizes *sizes) {
    assert_true(sizes->total > 0);
    return correction_sizes_quantile_m(sizes, 0.99f);
}

static void sixteen_cars_on_a_poor_link_keep_to_their_budgets(void **state) {
    (void)state;
    ServerConfig config = meet_config("gorge");
    config.grid = MAX_CARS;
    config.min_players = 5;
    config.longest_race_s = full ? config.longest_race_s : SAMPLE(16, 1);
    Meet *meet = meet_open(&config);
    Guest *guests[] = {meet_join(meet, (GuestDesc){"Ann", .quality = POOR}),
                       meet_join(meet, (GuestDesc){"Bob", 4, .quality = POOR})};
    meet_run_until(meet, SERVER_RACING);
    meet_run_for(meet, COUNTDOWN_S);

    double began_s = meet->now_s;
    meet->server_cpu_s = 0;
    for (int i = 0; i < COUNT_OF(guests); i++) {
        Corrections *corrections = &guests[i]->client->race->prediction->corrections;
        corrections->own = corrections->others = (CorrectionSizes){0};
        guests[i]->link.up_bytes = guests[i]->link.down_bytes = 0;
        guests[i]->cpu_s = 0;
    }
    meet_run_until(meet, SERVER_RESULTS);

    double seconds = meet->now_s - began_s;
    for (int i = 0; i < COUNT_OF(guests); i++) {
        const Guest *guest = guests[i];
        const Corrections *corrections = &guest->client->race->prediction->corrections;
        int players = guest->ticket.plan.players;
        double down = (double)guest->link.down_bytes / seconds;
        double up = (double)guest->link.up_bytes / seconds;
        print_message(
            "%d players, %.0f s: %.0f B/s down, %.0f up; 99%% of corrections under %.3f m "
            "(own, %d) and %.3f m (others, %d); CPU %.3f (client), %.3f (server)\n",
            players, seconds, down, up, p99_m(&corrections->own), corrections->own.total,
            p99_m(&corrections->others), corrections->others.total, guest->cpu_s / seconds,
            meet->server_cpu_s / seconds);
        assert_between(down, 1000, 20000);
        assert_between(up, 1000, 4000 + 2000 * (players - 1));
        assert_between(p99_m(&corrections->own), 0, 0.10);
        assert_between(p99_m(&corrections->others), 0, 0.50);
    }
    meet_close(meet);
}

static void on_an_awful_link_the_race_finishes_and_all_agree(void **state) {
    (void)state;
    ServerConfig config = meet_config(full ? "gorge" : SAMPLE("ring", "dash"));
    config.grid = full ? MAX_CARS : 4;
    config.min_players = 3;
    config.damage = DAMAGE_FULL;
    Meet *meet = meet_open(&config);
    Guest *ann = meet_join(meet, (GuestDesc){"Ann", .quality = AWFUL});
    Guest *bob = meet_join(meet, (GuestDesc){"Bob", 2, .quality = AWFUL});
    meet_run_to_results(meet);

    assert_same_result(&meet->result, &ann->result);
    assert_same_result(&meet->result, &bob->result);
    assert_true(meet->result.frame.cars[guest_car(ann, 0)].finished);
    assert_true(meet->result.frame.cars[guest_car(bob, 0)].finished);
    assert_true(meet->result.frame.cars[guest_car(bob, 1)].finished);
    assert_string_equal(meet->result.entrants[guest_car(bob, 1)].name, "Bob (2)");
    meet_close(meet);
}

static const VehicleState *served_car(const Meet *meet, const Guest *guest, int player) {
    return &server_session(meet->server)->sim->state.cars[guest_car(guest, player)].vehicle;
}

static void own_input_acts_on_the_next_tick_and_at_that_same_tick_on_the_server(void **state) {
    (void)state;
    ServerConfig config = meet_config("ring");
    Meet *meet = meet_open(&config);
    DeviceInput pad = {.kind = DEVICE_PAD};
    Guest *ann = meet_join(meet, (GuestDesc){"Ann", .quality = POOR, .devices = &pad});
    meet_run_until(meet, SERVER_RACING);
    meet_run_for(meet, COUNTDOWN_S + 1);

    const SimState *predicted = &ann->session->sim->state;
    int tick = predicted->tick;
    assert_near(predicted->cars[0].vehicle.steer_rad, 0, 1e-3);
    pad.values[ACTION_STEER_LEFT] = 1;
    prediction_tick(ann->client->race->prediction, &pad);
    assert_between(predicted->cars[0].vehicle.steer_rad, 0.005, 1);

    while (served_car(meet, ann, 0)->input.steer == 0) {
        meet_step(meet);
    }
    assert_int_equal(server_session(meet->server)->sim->state.tick, tick + 1);
    meet_close(meet);
}

static void a_correction_fades_out_of_the_picture(void **state) {
    (void)state;
    ServerConfig config = meet_config("ring");
    Meet *meet = meet_open(&config);
    Guest *ann = meet_join(meet, (GuestDesc){"Ann", .quality = POOR});
    meet_run_until(meet, SERVER_RACING);
    meet_run_for(meet, 1);

    Vec3 *true_place = &server_session(meet->server)
                            ->sim->state.cars[guest_car(ann, 0)]
                            .vehicle.body.pose.position;
    RaceFrame frame;
    prediction_describe(ann->client->race->prediction, &frame);
    true_place->x += 1;
    float largest_move_m = 0;
    for (int i = 0; i < 240; i++) {
        Vec3 before = frame.cars[0].pose.position;
        meet_step(meet);
        prediction_describe(ann->client->race->prediction, &frame);
        largest_move_m = greater(largest_move_m, v3_distance(before, frame.cars[0].pose.position));
    }
    assert_between(largest_move_m, 0.02, 0.25);
    assert_between(v3_distance(*true_place, frame.cars[0].pose.position), 0, 0.02);
    meet_close(meet);
}

static void a_client_counts_no_lap_that_the_server_has_not(void **state) {
    (void)state;
    ServerConfig config = meet_config("dash");
    Meet *meet = meet_open(&config);
    Guest *ann = meet_join(meet, (GuestDesc){"Ann", .quality.round_trip_s = 0.6f});
    meet_run_until(meet, SERVER_RACING);
    const Sim *served = server_session(meet->server)->sim;
    while (!sim_finished(served, guest_car(ann, 0))) {
        assert_false(sim_finished(ann->session->sim, 0));
        meet_step(meet);
    }
    const CarState *predicted = &ann->session->sim->state.cars[0];
    assert_true(predicted->progress.earned_m > served->track->finish_m + 1);
    meet_run_for(meet, 0.5);
    assert_near(predicted->standing.laps_s[0],
                served->state.cars[guest_car(ann, 0)].standing.laps_s[0], 0.001);
    meet_close(meet);
}

static void a_client_that_hangs_for_a_while_catches_up(void **state) {
    (void)state;
    ServerConfig config = meet_config("ring");
    Meet *meet = meet_open(&config);
    Guest *ann = meet_join(meet, (GuestDesc){"Ann", .quality.round_trip_s = 0.1f});
    meet_run_until(meet, SERVER_RACING);
    meet_run_for(meet, 2);
    const SimState *served = &server_session(meet->server)->sim->state;
    const double hangs_s[] = {0.4, 1.1, 3};
    for (int i = 0; i < COUNT_OF(hangs_s); i++) {
        ann->frozen = true;
        meet_run_for(meet, hangs_s[i]);
        ann->frozen = false;
        meet_run_for(meet, 0.5);
        assert_between(ann->session->sim->state.tick - served->tick, 6, 24);
    }
    meet_close(meet);
}

int main(int argc, char **argv) {
    full = racing_is_full(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sixteen_cars_on_a_poor_link_keep_to_their_budgets),
        cmocka_unit_test(on_an_awful_link_the_race_finishes_and_all_agree),
        cmocka_unit_test(own_input_acts_on_the_next_tick_and_at_that_same_tick_on_the_server),
        cmocka_unit_test(a_correction_fades_out_of_the_picture),
        cmocka_unit_test(a_client_counts_no_lap_that_the_server_has_not),
        cmocka_unit_test(a_client_that_hangs_for_a_while_catches_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
