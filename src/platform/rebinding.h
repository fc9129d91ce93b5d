/* rebinding.h: gives an action a control, so that no control has two jobs, and so that the car can
 * always be driven and the menus worked. */
#pragma once

#include "settings/settings.h"

/* All the bindings of one kind of device. A wheel's must each name their device. */
typedef struct {
    DeviceKind kind;
    Bindings *sets; /* for each of the keyboard's players; the others have one */
} BindingTable;

typedef struct {
    int set;
    Action action;
} BindingPlace;

typedef enum {
    REBIND_DONE,
    REBIND_SWAPPED,  /* `other` had the control, and has this action's old one, or none */
    REBIND_NEEDED,   /* refused: `other` has it, and cannot do without */
    REBIND_RESERVED, /* refused: it has a fixed job */
} RebindOutcome;

typedef struct {
    RebindOutcome outcome;
    BindingPlace other;
} Rebound;

/* One side of a stick that is given to the steering brings the other side with it. */
Rebound rebind(BindingTable table, BindingPlace place, const char *control);

int binding_set_count(DeviceKind kind);
char *binding_at(BindingTable table, BindingPlace place);

/* Whether it may not be left with no control. */
bool binding_is_needed(DeviceKind kind, BindingPlace place);

bool binding_is_same(DeviceKind kind, const char *a, const char *b);

/* Finds a place other than `apart_from` that has the control. */
bool binding_find(BindingTable table, const char *control, BindingPlace apart_from,
                  BindingPlace *out);
