/* server.h: runs races in turn for whoever connects. It alone decides what happens in them.
 *
 * It reads no clock. Call server_update at least as often as server_wait returns. */
#pragma once

#include "content/library.h"
#include "net/link.h"
#include "session/online/result.h"
#include "session/online/server_config.h"

typedef struct Server Server;

/* Either function may be null. */
typedef struct {
    ServerConfig config; /* with at least one round and one car */
    Library library;
    void (*log)(void *context, const char *line); /* plain text, with no line break */
    void (*race_ended)(void *context, const RaceResult *result);
    void *context;
} ServerDesc;

/* Null if it cannot listen, or cannot find a track or a car. */
Server *server_open(const ServerDesc *desc, Error *error);
void server_close(Server *server);

Address server_address(const Server *server);
ServerPhase server_phase(const Server *server);

/* Whether a worker is reading a track for it. */
bool server_is_reading(const Server *server);

/* The race under way, or null. */
const Session *server_session(const Server *server);

/* Fails only when not one of its races can be loaded. */
bool server_update(Server *server, double now_s, Error *error);

/* Until there is something to do. */
void server_wait(const Server *server, double now_s);

/* Tells everybody why, and takes nobody else in. Go on updating it until it has stopped. */
void server_stop(Server *server, const char *reason);
bool server_has_stopped(const Server *server);
