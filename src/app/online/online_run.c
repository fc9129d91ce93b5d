#include "app/online/online_run.h"

#include "core/clock.h"
#include "core/utf8.h"

#define BYTES_PER_KB 1000.0
#define REPORTED_SHARE 0.99f

void online_run_begin(OnlineRun *online, Client *client) {
    online->client = client;
    client_ticket(client, &online->ticket);
}

bool online_run_read(OnlineRun *online, const Options *options, const Settings *settings,
                     Error *error) {
    return run_open_plan(&online->run, &online->ticket.plan, options, settings, error);
}

void online_run_enter(OnlineRun *online) {
    Run *run = &online->run;
    client_enter_race(online->client, &run->race_arena, &online->ticket, run->session);
    run->joined = online->client->race;
    online->entered_s = clock_wall_s();
}

float online_run_advance(OnlineRun *online, const DeviceInput *devices) {
    double now_s = clock_wall_s();
    double cpu_before_s = clock_cpu_s();
    if (!online->run.joined->prediction->begun) {
        online->began_s = now_s;
        online->traffic_before = link_traffic(online->client->link);
        online->cpu_s = 0;
    }
    client_update(online->client, now_s);
    float moved_s = run_follow(&online->run, devices);
    client_flush(online->client);
    online->cpu_s += clock_cpu_s() - cpu_before_s;
    return moved_s;
}

bool online_run_is_over(const OnlineRun *online) {
    const Client *client = online->client;
    return client->state == CLIENT_ENDED || !client->has_start ||
           client->start.serial != online->ticket.start.serial;
}

static cJSON *report_of_corrections(const CorrectionSizes *sizes) {
    cJSON *report = cJSON_CreateObject();
    cJSON_AddNumberToObject(report, "count", sizes->total);
    cJSON_AddItemToObject(report, "p99_m",
                          report_number(correction_sizes_quantile_m(sizes, REPORTED_SHARE)));
    return report;
}

static cJSON *report_of_network(const OnlineRun *online) {
    const Corrections *corrections = &online->run.joined->prediction->corrections;
    double seconds = fmax(clock_wall_s() - online->began_s, TICK_S);
    LinkTraffic traffic = link_traffic(online->client->link);
    uint64_t down = traffic.received_bytes - online->traffic_before.received_bytes;
    uint64_t up = traffic.sent_bytes - online->traffic_before.sent_bytes;

    cJSON *report = cJSON_CreateObject();
    cJSON_AddItemToObject(report, "wait_seconds",
                          report_number(online->began_s - online->entered_s));
    cJSON_AddItemToObject(report, "seconds", report_number(seconds));
    cJSON_AddNumberToObject(report, "ping_ms", client_ping_ms(online->client));
    cJSON_AddItemToObject(report, "down_kb_per_s",
                          report_number((double)down / BYTES_PER_KB / seconds));
    cJSON_AddItemToObject(report, "up_kb_per_s",
                          report_number((double)up / BYTES_PER_KB / seconds));
    cJSON_AddItemToObject(report, "own_corrections", report_of_corrections(&corrections->own));
    cJSON_AddItemToObject(report, "others_corrections",
                          report_of_corrections(&corrections->others));
    return report;
}

static bool save_report(const OnlineRun *online, Error *error) {
    const RaceResult *result = online->run.joined ? joined_race_standing(online->run.joined) : NULL;
    if (!result) {
        return true;
    }
    Tally tally = tally_of_result(result, online->cpu_s);
    cJSON *report = report_of_tally(&tally);
    cJSON_AddItemToObject(report, "network", report_of_network(online));
    return report_save(report, online->run.options->report, error);
}

bool online_run_close(OnlineRun *online, bool so_far, Error *error) {
    so_far = so_far && save_report(online, error);
    client_leave_race(online->client);
    return run_close(&online->run, so_far, error);
}

Party party_of_options(const Options *options) {
    Party party = {.spectates = options->spectate || options->players == 0};
    party.count = party.spectates ? 1 : options->players;
    for (OnlinePlayer *player = party.players; player < party.players + party.count; player++) {
        utf8_copy_plain(player->name, sizeof player->name, options->name ? options->name : "");
        utf8_copy_plain(player->car, sizeof player->car, options->car ? options->car : "");
    }
    return party;
}
