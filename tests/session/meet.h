/* meet.h: a server and its clients in one process, on loopback, by a clock that the test runs. */
#pragma once

#include "bad_link.h"
#include "session/online/client.h"
#include "session/online/server.h"

#define MEET_MOST_GUESTS 8
#define MEET_LOG_SIZE 32768

typedef struct {
    const char *name;
    int players; /* 0 means 1 */
    bool spectates;
    bool waits; /* it is not ready until the test says so */
    const char *password;
    const char *assets; /* in place of the meet's */
    LinkQuality quality;
    const DeviceInput *devices; /* or null for the autopilot */
} GuestDesc;

typedef struct {
    GuestDesc desc;
    Client *client; /* null once it has left */
    BadLink link;
    bool frozen; /* its game has hung */
    Arena arena;
    Ticket ticket;
    Session *session; /* or null */
    int result_count;
    RaceResult result;
    double cpu_s;
} Guest;

typedef struct {
    Server *server; /* null once it has gone */
    const RaceContent *content;
    double now_s;
    int steps;
    Guest guests[MEET_MOST_GUESTS];
    int result_count;
    RaceResult result;
    char log[MEET_LOG_SIZE];
    double server_cpu_s;
} Meet;

/* A folder of assets with the tracks "ring", a lap of some 15 s, and "dash", a short stage. */
const char *meet_assets(void);

/* For one lap of that track in Jackals, on a free port of loopback. */
ServerConfig meet_config(const char *track);

/* There is one at a time. Guests load the first round's track, whichever they are called to. */
Meet *meet_open(const ServerConfig *config);
void meet_close(Meet *meet);

Guest *meet_join(Meet *meet, GuestDesc desc);
void meet_leave(Guest *guest);

/* A quarter of a guest's frame, and half a tick. */
void meet_step(Meet *meet);
void meet_run_for(Meet *meet, double seconds);

/* These two fail if it takes too long. */
void meet_run_until(Meet *meet, ServerPhase phase);
void meet_run_to_results(Meet *meet);

bool guest_is_in_race(const Guest *guest);

/* The server's number for one of its own cars. */
int guest_car(const Guest *guest, int player);

bool guest_was_told(const Guest *guest, const char *part);

void assert_same_result(const RaceResult *a, const RaceResult *b);
