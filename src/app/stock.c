#include "app/stock.h"

#include <string.h>

/* It lives in its own arena, and may outlast the reading that made it. */
struct StockCar {
    Arena arena;
    Watch *watch;
    const char *path;
    const char *problem; /* or null */
    bool outdated;
    int readings; /* that have it */
    Car car;
};

static int car_count(const Stocktaking *taking) {
    return taking->cars ? taking->catalogue.car_count : 0;
}

static void discard(Stocktaking *taking) {
    for (int i = 0; i < car_count(taking); i++) {
        StockCar *car = taking->cars[i];
        if (car && --car->readings == 0) {
            Arena arena = car->arena;
            watch_destroy(car->watch);
            arena_free(&arena);
        }
    }
    arena_free(&taking->arena);
    *taking = (Stocktaking){0};
}

static StockCar *read_car(const char *path, bool checks_images) {
    Arena arena = {0};
    StockCar *car = ARENA_NEW(&arena, StockCar);
    car->watch = watch_create();
    car->path = arena_printf(&arena, "%s", path);
    Watch *outer = watch_record(car->watch);
    Error error;
    if (!car_load(&arena, car->path, &car->car, &error) ||
        (checks_images && !model_check_images(&car->car.model, &error))) {
        car->problem = arena_printf(&arena, "%s", error.message);
    }
    watch_record(outer);
    car->arena = arena;
    return car;
}

static StockCar *find_car(const Stocktaking *taking, const char *path) {
    for (int i = 0; i < car_count(taking); i++) {
        StockCar *car = taking->cars[i];
        if (car && !car->outdated && strcmp(car->path, path) == 0) {
            return car;
        }
    }
    return NULL;
}

static void fill_entry(CarEntry *entry, const StockCar *car) {
    entry->listing.problem = car->problem;
    if (!car->problem) {
        entry->car = &car->car;
        entry->tuning = car->car.tuning;
    }
}

static bool list(Stock *stock, Stocktaking *taking, Error *error) {
    Watch *outer = watch_record(stock->watch);
    bool listed = catalogue_read(&taking->arena, &stock->library, &taking->catalogue, error);
    watch_record(outer);
    return listed;
}

static bool take_stock(void *context, int item, Error *error) {
    (void)item;
    Stock *stock = context;
    Stocktaking *next = &stock->next;
    if (!list(stock, next, error)) {
        return false;
    }
    next->cars = ARENA_ARRAY(&next->arena, StockCar *, next->catalogue.car_count);
    for (int i = 0; i < car_count(next); i++) {
        CarEntry *entry = &next->catalogue.cars[i];
        if (!entry->listing.problem) {
            StockCar *kept = find_car(&stock->now, entry->listing.path);
            next->cars[i] = kept ? kept : read_car(entry->listing.path, stock->checks_images);
            next->cars[i]->readings++;
            fill_entry(entry, next->cars[i]);
        }
    }
    return true;
}

bool stock_open(Stock *stock, Library library, Error *error) {
    *stock = (Stock){.library = library, .watch = watch_create()};
    if (!list(stock, &stock->now, error)) {
        return false;
    }
    stock->reading = jobs_start(&stock->jobs_arena, 1, take_stock, stock);
    return true;
}

static bool finish_reading(Stock *stock, Error *error) {
    bool read = !stock->reading || jobs_finish(stock->reading, error);
    stock->reading = NULL;
    arena_free(&stock->jobs_arena);
    return read;
}

void stock_close(Stock *stock) {
    Error unheeded;
    finish_reading(stock, &unheeded);
    discard(&stock->next);
    discard(&stock->now);
    watch_destroy(stock->watch);
}

bool stock_poll(Stock *stock, double now_s) {
    if (stock->reading) {
        return jobs_done_count(stock->reading) > 0;
    }
    bool all_outdated = stock->doubts_images && !stock->checks_images;
    stock->checks_images = stock->doubts_images;
    bool changed = watch_poll(stock->watch, now_s);
    for (int i = 0; i < car_count(&stock->now); i++) {
        StockCar *car = stock->now.cars[i];
        if (car && (watch_poll(car->watch, now_s) || all_outdated)) {
            changed = car->outdated = true;
        }
    }
    if (changed) {
        stock->reading = jobs_start(&stock->jobs_arena, 1, take_stock, stock);
    }
    return false;
}

void stock_doubt_images(Stock *stock) {
    stock->doubts_images = true;
}

void stock_next_place(const Stock *stock, int car, int *out) {
    const char *name = stock->now.catalogue.cars[car].listing.name;
    for (int i = 0; i < car_count(&stock->next); i++) {
        if (strcmp(stock->next.catalogue.cars[i].listing.name, name) == 0) {
            *out = i;
        }
    }
}

bool stock_keeps_cars(const Stock *stock) {
    bool same = car_count(&stock->next) == car_count(&stock->now);
    for (int i = 0; same && i < car_count(&stock->now); i++) {
        same = stock->next.cars[i] == stock->now.cars[i];
    }
    return same || !stock->next.cars;
}

bool stock_take(Stock *stock, Error *error) {
    bool read = finish_reading(stock, error);
    discard(read ? &stock->now : &stock->next);
    if (read) {
        stock->now = stock->next;
        stock->next = (Stocktaking){0};
    }
    return read;
}
