#include "app/online/serving.h"

#include "core/clock.h"
#include "core/folders.h"

#include <string.h>

bool serving_run(Server *server, bool (*should_stop)(void *context), void *context, Error *error) {
    while (!server_has_stopped(server)) {
        server_wait(server, clock_wall_s());
        if (should_stop(context)) {
            server_stop(server, "The server was stopped");
        }
        if (!server_update(server, clock_wall_s(), error)) {
            return false;
        }
    }
    return true;
}

void serving_add_car(ServerConfig *config, const char *car) {
    for (int i = 0; i < config->car_count; i++) {
        if (strcmp(config->cars[i], car) == 0) {
            return;
        }
    }
    if (config->car_count < MOST_ONLINE_KINDS) {
        snprintf(config->cars[config->car_count++], sizeof *config->cars, "%s", car);
    }
}

void serving_add_stock_cars(ServerConfig *config) {
    Arena scratch = {0};
    FolderList cars = folder_list(&scratch, arena_printf(&scratch, "%s/cars", folder_of_assets()));
    for (int i = 0; i < cars.count; i++) {
        serving_add_car(config, cars.names[i]);
    }
    arena_free(&scratch);
}
