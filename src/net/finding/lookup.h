/* lookup.h: address_parse on a thread of its own, since a name server can take many seconds. */
#pragma once

#include "net/address.h"

typedef struct Lookup Lookup;

typedef enum {
    LOOKUP_WAITING,
    LOOKUP_FOUND,
    LOOKUP_FAILED
} LookupState;

Lookup *lookup_start(const char *text, int usual_port);

LookupState lookup_poll(const Lookup *lookup, Address *out, Error *error);

/* It does not wait: a thread that is still at work frees what is left. It may be given null. */
void lookup_close(Lookup *lookup);
