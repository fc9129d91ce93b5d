/* result.h: how an online race ended. It is the same at every end, as each makes it from the
 * server's last snapshot, with the cars in the server's order. */
#pragma once

#include "net/snapshot.h"
#include "session/session.h"

typedef struct {
    char track_id[FIELD_TEXT_SIZE];
    Entrant entrants[MAX_CARS]; /* without their `car` */
    RaceFrame frame;
    float laps_s[MAX_CARS][MAX_LAPS];
    uint64_t state_hash; /* the server's */
} RaceResult;

/* `cars` is as snapshot_apply takes it. The session is left as it was. */
void result_read(Session *session, const int *cars, const Snapshot *snapshot, uint64_t state_hash,
                 RaceResult *out);

/* That a person in that car wins: one for finishing, and one for each car beaten. */
int result_points(const RaceResult *result, int car);
