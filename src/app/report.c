#include "app/report.h"

#include "core/file.h"

#include <inttypes.h>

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

static cJSON *report_of_damage(const CarState *car) {
    int parts_lost = 0;
    for (int i = 0; i < CAR_MOST_PARTS; i++) {
        parts_lost += (int)(car->torn >> i & 1);
    }
    cJSON *report = cJSON_CreateObject();
    cJSON_AddItemToObject(report, "body", report_number(car->damage.body));
    cJSON_AddItemToObject(report, "engine", report_number(car->damage.engine));
    cJSON_AddItemToObject(report, "steering", report_number(car->damage.steering));
    cJSON_AddNumberToObject(report, "dents", car->damage.dents.count);
    cJSON_AddNumberToObject(report, "parts_lost", parts_lost);
    return report;
}

static cJSON *report_of_car(const Session *session, int index) {
    const CarState *car = &session->sim->state.cars[index];
    const Standing *standing = &car->standing;
    bool finished = sim_finished(session->sim, index);

    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "name", session->entrants[index].name);
    cJSON_AddNumberToObject(report, "position", standing->position);
    cJSON_AddBoolToObject(report, "finished", finished);
    cJSON_AddBoolToObject(report, "wrecked", sim_wrecked(session->sim, index));
    cJSON *laps = cJSON_AddArrayToObject(report, "laps");
    for (int lap = 0; lap < standing->laps_done; lap++) {
        cJSON_AddItemToArray(laps, report_number(standing->laps_s[lap]));
    }
    float running_s = sim_time_s(session->sim) - (float)car->wrecked_ticks * TICK_S;
    float total_s = finished ? standing->lap_began_s : greater(running_s, 0);
    cJSON_AddItemToObject(report, "total_seconds", report_number(total_s));
    cJSON_AddNumberToObject(report, "resets", car->marshal.resets);
    cJSON_AddNumberToObject(report, "car_contacts", standing->car_contacts);
    cJSON_AddNumberToObject(report, "overtakes", standing->overtakes);
    cJSON_AddItemToObject(report, "damage", report_of_damage(car));
    return report;
}

cJSON *report_of_race(const Run *run) {
    const Sim *sim = run->session->sim;
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, sim_hash(sim));

    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "track", run->content->track_id);
    cJSON_AddItemToObject(report, "sim_seconds", report_number(greater(sim_time_s(sim), 0)));
    cJSON_AddItemToObject(report, "tick_cpu_seconds", report_number(run->tick_cpu_s));
    cJSON_AddStringToObject(report, "state_hash", hash);
    cJSON *cars = cJSON_AddArrayToObject(report, "cars");
    for (int i = 0; i < sim->car_count; i++) {
        cJSON_AddItemToArray(cars, report_of_car(run->session, i));
    }
    return report;
}

static void print_car(const Run *run, int index) {
    const CarFrame *car = &run->current.cars[index];
    printf("%3d  %-12s %4d %9.2f ", car->position, run->session->entrants[index].name,
           car->laps_done, car->best_lap_s);
    if (car->finished) {
        printf("%9.2f", car->total_s);
    } else {
        printf("%9s", car->damage.wrecked ? "wrecked" : "-");
    }
    printf(" %7d\n", car->resets);
}

void report_print_race(const Run *run) {
    printf("%3s  %-12s %4s %9s %9s %7s\n", "", "Driver", "Laps", "Best (s)", "Total (s)", "Resets");
    for (int position = 1; position <= run->current.car_count; position++) {
        for (int i = 0; i < run->current.car_count; i++) {
            if (run->current.cars[i].position == position) {
                print_car(run, i);
            }
        }
    }
}
