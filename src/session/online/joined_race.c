#include "session/online/joined_race.h"

/* Each message of inputs repeats those of the two before it. */
#define SEND_TICKS 3
#define REPEATED_TICKS (2 * SEND_TICKS)

/* One message may be lost with no input late. */
#define SPARE_TICKS (SEND_TICKS + 1)

/* After a longer stall the ticks that were missed are leapt over. */
#define MOST_OWED_TICKS TICKS_PER_SECOND

JoinedRace *joined_race_create(Arena *arena, const Ticket *ticket, Session *session) {
    JoinedRace *race = ARENA_NEW(arena, JoinedRace);
    race->serial = ticket->start.serial;
    race->prediction = prediction_create(arena, session, ticket->cars);
    return race;
}

static const Sim *sim_of(const JoinedRace *race) {
    return race->prediction->session->sim;
}

static bool read_snapshot(const JoinedRace *race, const SnapshotNews *news, const Snapshot *before,
                          Snapshot *out) {
    Wire wire = wire_reader(news->body);
    out->tick = news->tick;
    out->car_count = sim_of(race)->car_count;
    out->prop_count = sim_of(race)->loose.count;
    snapshot_wire(&wire, out, before);
    out->car_count = wire_read_whole(&wire) ? out->car_count : 0;
    return out->car_count > 0;
}

static bool take_snapshot(JoinedRace *race, const SnapshotNews *news) {
    const Snapshot *before =
        news->age > 0 ? snapshot_find(&race->snapshots, news->tick - news->age * SNAPSHOT_TICKS)
                      : NULL;
    bool overtaken = race->has_snapshot && news->tick <= race->snapshot_tick;
    if (overtaken || (news->age > 0 && !before)) {
        return true;
    }
    race->has_snapshot =
        read_snapshot(race, news, before, &race->snapshots.snapshots[snapshot_slot(news->tick)]);
    race->snapshot_tick = news->tick;
    if (news->has_lag) {
        lead_add(&race->lead, news->lag, SPARE_TICKS);
    }
    return race->has_snapshot;
}

bool joined_race_take(JoinedRace *race, const Message *message) {
    const SnapshotNews *news = &message->snapshot;
    if (news->serial != race->serial) {
        return true;
    }
    if (message->kind == MESSAGE_SNAPSHOT) {
        return take_snapshot(race, news);
    }
    Snapshot last;
    race->has_result = read_snapshot(race, news, NULL, &last);
    if (race->has_result) {
        result_read(race->prediction->session, race->prediction->cars, &last, news->state_hash,
                    &race->result);
    }
    return race->has_result;
}

static double place_ticks(const JoinedRace *race) {
    return race->clock_ticks + race->lead.ticks;
}

static int last_tick(int official_tick) {
    return int_min(official_tick + PREDICTION_MOST_TICKS, MOST_ONLINE_TICK);
}

void joined_race_advance(JoinedRace *race, double step_s) {
    Prediction *prediction = race->prediction;
    race->clock_ticks = fmin(race->clock_ticks + step_s * TICKS_PER_SECOND, MOST_ONLINE_TICK);
    lead_advance(&race->lead, step_s);
    if (!race->has_snapshot || !lead_is_known(&race->lead) ||
        (prediction->begun && race->snapshot_tick == prediction->official_tick)) {
        return;
    }
    const Snapshot *snapshot = snapshot_find(&race->snapshots, race->snapshot_tick);
    int tick = sim_of(race)->state.tick;
    int due_tick = (int)fmax(snapshot->tick, fmin(place_ticks(race), last_tick(snapshot->tick)));
    bool is_stranded = joined_race_is_waiting(race) && snapshot->tick > tick;
    if (!prediction->begun || is_stranded || due_tick - tick > MOST_OWED_TICKS) {
        prediction_correct(prediction, snapshot, due_tick);
        race->sent_tick = race->leapt_to_tick = due_tick;
        race->leaps++;
        return;
    }

    /* After a long frame the newest is still ahead of the prediction, and an older one may not be.
     */
    for (int past = race->snapshot_tick; past > prediction->official_tick; past -= SNAPSHOT_TICKS) {
        snapshot = snapshot_find(&race->snapshots, past);
        if (snapshot && past <= tick) {
            prediction_correct(prediction, snapshot, tick);
            return;
        }
    }
}

double joined_race_owed_s(const JoinedRace *race) {
    if (!race->prediction->begun) {
        return 0;
    }
    double due_ticks = fmin(place_ticks(race), last_tick(race->prediction->official_tick));
    return fmax(due_ticks - sim_of(race)->state.tick, 0) / TICKS_PER_SECOND;
}

bool joined_race_is_waiting(const JoinedRace *race) {
    return !race->prediction->begun ||
           sim_of(race)->state.tick >= last_tick(race->prediction->official_tick);
}

bool joined_race_write_inputs(JoinedRace *race, Inputs *out) {
    const Prediction *prediction = race->prediction;
    if (race->clock_ticks - race->sent_clock_ticks < SEND_TICKS - 0.5) {
        return false;
    }
    int tick = sim_of(race)->state.tick;
    int first_tick = int_max(race->sent_tick - REPEATED_TICKS, tick - MOST_INPUT_TICKS);
    first_tick = int_max(first_tick, race->leapt_to_tick);
    bool drives = prediction->begun && prediction->session->desc.players > 0;
    *out = (Inputs){.serial = race->serial,
                    .stamp = (int)race->sent_clock_ticks,
                    .has_snapshot = race->has_snapshot,
                    .snapshot_tick = race->snapshot_tick,
                    .player_count = prediction->session->desc.players,
                    .first_tick = first_tick,
                    .tick_count = drives ? tick - first_tick : 0};
    for (int player = 0; player < out->player_count; player++) {
        for (int i = 0; i < out->tick_count; i++) {
            out->inputs[player][i] = prediction_own_input(prediction, player, first_tick + i);
        }
    }
    race->sent_tick = tick;
    race->sent_clock_ticks = race->clock_ticks;
    return true;
}

const RaceResult *joined_race_standing(JoinedRace *race) {
    if (!race->has_result && race->has_snapshot) {
        result_read(race->prediction->session, race->prediction->cars,
                    snapshot_find(&race->snapshots, race->snapshot_tick), 0, &race->result);
    }
    return race->has_result || race->has_snapshot ? &race->result : NULL;
}
