#include "app/report.h"

#include "core/file.h"

#include <inttypes.h>
#include <string.h>

cJSON *report_number(double value) {
    return cJSON_CreateNumber(round(value * 1000) / 1000);
}

bool report_save(cJSON *report, const char *path, Error *error) {
    FILE *file = path ? file_create(path, error) : NULL;
    if (file) {
        char *text = cJSON_Print(report);
        fprintf(file, "%s\n", text);
        cJSON_free(text);
    }
    cJSON_Delete(report);
    return !path || (file && file_finish(file, path, error));
}

Tally tally_of_run(const Run *run) {
    const Sim *sim = run->session->sim;
    Tally tally = {run->content->track_id, run->session->entrants, &run->current,
                   .state_hash = sim_hash(sim), .tick_cpu_s = run->tick_cpu_s};
    for (int i = 0; i < sim->car_count; i++) {
        memcpy(tally.laps_s[i], sim->state.cars[i].standing.laps_s, sizeof tally.laps_s[i]);
    }
    return tally;
}

Tally tally_of_result(const RaceResult *result, double tick_cpu_s) {
    Tally tally = {result->track_id, result->entrants, &result->frame,
                   .state_hash = result->state_hash, .tick_cpu_s = tick_cpu_s};
    memcpy(tally.laps_s, result->laps_s, sizeof tally.laps_s);
    return tally;
}

static cJSON *report_of_damage(const DamageFrame *damage) {
    int parts_lost = 0;
    for (int i = 0; i < CAR_MOST_PARTS; i++) {
        parts_lost += damage->parts[i].torn;
    }
    cJSON *report = cJSON_CreateObject();
    cJSON_AddItemToObject(report, "body", report_number(damage->body));
    cJSON_AddItemToObject(report, "engine", report_number(damage->engine));
    cJSON_AddItemToObject(report, "steering", report_number(damage->steering));
    cJSON_AddNumberToObject(report, "dents", damage->dent_count);
    cJSON_AddNumberToObject(report, "parts_lost", parts_lost);
    return report;
}

static cJSON *report_of_car(const Tally *tally, int index) {
    const CarFrame *car = &tally->frame->cars[index];
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "name", tally->entrants[index].name);
    cJSON_AddNumberToObject(report, "position", car->position);
    cJSON_AddBoolToObject(report, "finished", car->finished);
    cJSON_AddBoolToObject(report, "wrecked", car->damage.wrecked);
    cJSON *laps = cJSON_AddArrayToObject(report, "laps");
    for (int lap = 0; lap < car->laps_done; lap++) {
        cJSON_AddItemToArray(laps, report_number(tally->laps_s[index][lap]));
    }
    float running_s = greater(tally->frame->time_s - car->damage.wrecked_s, 0);
    cJSON_AddItemToObject(report, "total_seconds",
                          report_number(car->finished ? car->total_s : running_s));
    cJSON_AddNumberToObject(report, "resets", car->resets);
    cJSON_AddNumberToObject(report, "car_contacts", car->car_contacts);
    cJSON_AddNumberToObject(report, "overtakes", car->overtakes);
    cJSON_AddItemToObject(report, "damage", report_of_damage(&car->damage));
    return report;
}

cJSON *report_of_tally(const Tally *tally) {
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, tally->state_hash);

    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "track", tally->track_id);
    cJSON_AddItemToObject(report, "sim_seconds", report_number(greater(tally->frame->time_s, 0)));
    cJSON_AddItemToObject(report, "tick_cpu_seconds", report_number(tally->tick_cpu_s));
    cJSON_AddStringToObject(report, "state_hash", hash);
    cJSON *cars = cJSON_AddArrayToObject(report, "cars");
    for (int i = 0; i < tally->frame->car_count; i++) {
        cJSON_AddItemToArray(cars, report_of_car(tally, i));
    }
    return report;
}

cJSON *report_of_race(const Run *run) {
    Tally tally = tally_of_run(run);
    return report_of_tally(&tally);
}

static void print_car(const CarFrame *car, const char *name) {
    printf("%3d  %-12s %4d %9.2f ", car->position, name, car->laps_done, car->best_lap_s);
    if (car->finished) {
        printf("%9.2f", car->total_s);
    } else {
        printf("%9s", car->damage.wrecked ? "wrecked" : "-");
    }
    printf(" %7d\n", car->resets);
}

void report_print(const Tally *tally) {
    const RaceFrame *frame = tally->frame;
    printf("%3s  %-12s %4s %9s %9s %7s\n", "", "Driver", "Laps", "Best (s)", "Total (s)", "Resets");
    for (int position = 1; position <= frame->car_count; position++) {
        for (int i = 0; i < frame->car_count; i++) {
            if (frame->cars[i].position == position) {
                print_car(&frame->cars[i], tally->entrants[i].name);
            }
        }
    }
}
