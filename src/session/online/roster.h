/* roster.h: who is on a server, what they want, and who was there lately. */
#pragma once

#include "net/messages.h"

/* One who has gone with a seat or with points is remembered, until the place is needed. */
typedef struct {
    LobbyMember shown;
    Party asked; /* before its names were made unique */
    bool remembered;
    float away_s;
    uint32_t host;
    int peer; /* while present */
} Member;

typedef struct {
    Member members[MOST_MEMBERS];
} Roster;

/* Whether it asked for exactly the party's names. One that chose none must be at that host too. */
bool member_could_be(const Member *member, const Party *party, uint32_t host);

bool member_has_points(const Member *member);

static inline bool member_drives(const Member *member) {
    return member->shown.present && !member->shown.party.spectates;
}

/* Of those who have gone and had these names, the last to go; or NOBODY. */
int roster_find_returning(const Roster *roster, const Party *party, uint32_t host);

/* Where a newcomer would go: a new place, or that of whoever has been away longest; or NOBODY. */
int roster_vacancy(const Roster *roster);

/* Gives a member that party. A name that another player has gets a number. */
void roster_set_party(Roster *roster, int member, const Party *party);

/* The first of its players' names, which stands for them all. */
static inline const char *roster_name(const Roster *roster, int member) {
    return roster->members[member].shown.party.players[0].name;
}

int roster_present_count(const Roster *roster);
int roster_driver_count(const Roster *roster);

/* Whether there is a driver, and every one is ready. */
bool roster_all_ready(const Roster *roster);

/* The round with the most votes. Of those that tie, it is the first from `next` on. */
int roster_favourite(const Roster *roster, int next, int round_count);

void roster_clear_wishes(Roster *roster);
