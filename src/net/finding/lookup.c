#include "net/finding/lookup.h"

#include "core/arena.h"

#include <SDL_thread.h>

#include <stdatomic.h>

struct Lookup {
    Arena arena;
    const char *text;
    int usual_port;
    atomic_int holders; /* the caller and the thread; the last to let go frees it */
    _Atomic LookupState state;
    Address address;
    Error error;
};

static int look_up(void *context) {
    Lookup *lookup = context;
    bool found = address_parse(lookup->text, lookup->usual_port, &lookup->address, &lookup->error);
    lookup->state = found ? LOOKUP_FOUND : LOOKUP_FAILED;
    lookup_close(lookup);
    return 0;
}

Lookup *lookup_start(const char *text, int usual_port) {
    Arena arena = {0};
    Lookup *lookup = ARENA_NEW(&arena, Lookup);
    lookup->text = arena_printf(&arena, "%s", text);
    lookup->usual_port = usual_port;
    lookup->holders = 2;
    lookup->arena = arena;

    SDL_Thread *thread = SDL_CreateThread(look_up, "lookup", lookup);
    if (thread) {
        SDL_DetachThread(thread);
    } else {
        look_up(lookup);
    }
    return lookup;
}

LookupState lookup_poll(const Lookup *lookup, Address *out, Error *error) {
    LookupState state = lookup->state;
    if (state == LOOKUP_FOUND) {
        *out = lookup->address;
    } else if (state == LOOKUP_FAILED) {
        *error = lookup->error;
    }
    return state;
}

void lookup_close(Lookup *lookup) {
    if (lookup && --lookup->holders == 0) {
        Arena arena = lookup->arena;
        arena_free(&arena);
    }
}
