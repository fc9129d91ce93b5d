/* stock.h: the menus' catalogue and the models of its cars, kept up with the files on a worker.
 *
 * A folder that comes, goes or changes is noticed. Only the cars that changed are read again. */
#pragma once

#include "core/jobs.h"
#include "core/watch.h"
#include "screens/front/catalogue.h"

typedef struct StockCar StockCar;

/* One reading of the folders. */
typedef struct {
    Arena arena;
    Catalogue catalogue;
    StockCar **cars; /* in the catalogue's order; null until they have been read */
} Stocktaking;

/* It must stay where it is. */
typedef struct {
    Library library;
    Watch *watch; /* of the catalogue; each car has its own */
    Stocktaking now;
    Stocktaking next; /* the worker's */
    Arena jobs_arena;
    Jobs *reading; /* or null */
    bool doubts_images;
    bool checks_images;
} Stock;

/* Reads the catalogue, whose address then never changes, and leaves the models to the worker. Even
 * on failure, end with stock_close. */
bool stock_open(Stock *stock, Library library, Error *error);
void stock_close(Stock *stock);

/* Call it every frame. Gives whether a reading is ready, and stock_take must then follow. */
bool stock_poll(Stock *stock, double now_s);

/* Has every car read again with its images decoded, from now on, so that a broken one is listed as
 * such. That is too slow to do before a scene has failed. */
void stock_doubt_images(Stock *stock);

/* Between stock_poll and stock_take: whether every car will stay as and where it is and, if not,
 * the place that one will have in the catalogue. `out` is left alone for a car that has gone. */
bool stock_keeps_cars(const Stock *stock);
void stock_next_place(const Stock *stock, int car, int *out);

/* Each entry then has its car or its problem. On failure the catalogue stays as it was. */
bool stock_take(Stock *stock, Error *error);
