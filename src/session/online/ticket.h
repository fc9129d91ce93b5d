/* ticket.h: a server's race as one client is to run it.
 *
 * The rest of the game has the local players' cars first, so a client numbers the cars in its own
 * way, and maps the server's numbers on to those. */
#pragma once

#include "net/messages.h"
#include "session/race_plan.h"

/* Its plan points into it, so it cannot be copied. */
typedef struct {
    Start start;
    int cars[MAX_CARS]; /* the local number of each of the server's cars */
    Entry entries[MAX_CARS];
    RacePlan plan;
} Ticket;

void ticket_fill(Ticket *ticket, const Start *start, int member);

/* Whether the library has all that the race needs, as the server has it. The error names what is
 * missing or different. */
bool ticket_check_content(const Start *start, const Library *library, Error *error);

/* As that member sees one of the start's cars, or with NOBODY as the server does. */
Entry starter_entry(const Start *start, int car, int member);
void starter_name_entrant(const Starter *starter, int member, Entrant *entrant);

/* The part of a start that says what must be loaded. It reads the files again, to hash them. */
Start start_of_content(const RaceContent *content);
