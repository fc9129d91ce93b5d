/* serving.h: runs a server by the real clock. */
#pragma once

#include "session/online/server.h"

/* Until it has run its last race, or `should_stop`, which it asks often, says so. */
bool serving_run(Server *server, bool (*should_stop)(void *context), void *context, Error *error);

/* Adds each of the game's own cars that the config lacks. Every player has those. */
void serving_add_stock_cars(ServerConfig *config);

/* Unless it is there, or there is no room. */
void serving_add_car(ServerConfig *config, const char *car);
