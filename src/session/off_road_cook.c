#include "session/off_road_cook.h"

#include "core/cook.h"

#include <assert.h>

typedef struct {
    const Track *track;
    const ModelHulls *hulls;
    OffRoadGrid grid;
} Order;

static uint64_t hash_grid(const void *context, int item, uint64_t hash) {
    (void)item;
    const Order *order = context;
    return off_road_hash(order->track, order->hulls, hash);
}

static bool bake_grid(const void *context, int item, ByteWriter *blob, Error *error) {
    (void)item;
    (void)error;
    const Order *order = context;
    OffRoadGrid grid = off_road_bake(blob->arena, order->track, order->hulls);
    off_road_write(&grid, blob);
    return true;
}

static bool read_grid(void *context, int item, Arena *arena, ByteReader *blob) {
    (void)item;
    return off_road_read(arena, blob, &((Order *)context)->grid);
}

OffRoadGrid off_road_cook(Arena *arena, const Track *track, const ModelHulls *hulls) {
    static const Cooker COOKER = {"roadsides", OFF_ROAD_VERSION, hash_grid, bake_grid, read_grid};
    Order order = {.track = track, .hulls = hulls};
    Error error;
    bool cooked = cook_all(arena, &COOKER, &order, 1, &error);
    assert(cooked);
    return order.grid;
}
