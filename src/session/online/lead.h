/* lead.h: how far ahead of the server a client must run, for its inputs to arrive in time.
 *
 * The client stamps its inputs with its own clock, and the server says which tick it had reached
 * when they came. The difference does not depend on the lead, so there is no loop to go unstable.
 */
#pragma once

#include <stdbool.h>

#define LEAD_SAMPLES 40

/* Zeroed, it knows nothing yet. */
typedef struct {
    int lags[LEAD_SAMPLES];
    int count; /* of all that there have been */
    double wanted_ticks;
    double ticks; /* add this to the client's clock to get its place in the race */
} Lead;

/* `spare_ticks` is the time that is allowed for a lost message to be made good. */
void lead_add(Lead *lead, int lag, int spare_ticks);

/* Eases towards what is wanted, by running the race a little fast or slow. */
void lead_advance(Lead *lead, double step_s);

static inline bool lead_is_known(const Lead *lead) {
    return lead->count > 0;
}
