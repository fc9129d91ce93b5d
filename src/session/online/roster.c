#include "session/online/roster.h"

#include "core/utf8.h"

#include <string.h>

#define USUAL_NAME "Player"

bool member_has_points(const Member *member) {
    int points = 0;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        points += member->shown.points[i];
    }
    return points > 0;
}

bool member_could_be(const Member *member, const Party *party, uint32_t host) {
    const char *name = party->players[0].name;
    bool is_chosen = name[0] && strncmp(name, USUAL_NAME, strlen(USUAL_NAME)) != 0;
    bool same = member->remembered && member->asked.count == party->count &&
                (is_chosen || member->host == host);
    for (int i = 0; same && i < party->count; i++) {
        same = strcmp(member->asked.players[i].name, party->players[i].name) == 0;
    }
    return same;
}

int roster_find_returning(const Roster *roster, const Party *party, uint32_t host) {
    int found = NOBODY;
    for (int i = 0; i < MOST_MEMBERS; i++) {
        const Member *member = &roster->members[i];
        if (!member->shown.present && member_could_be(member, party, host) &&
            (found == NOBODY || member->away_s < roster->members[found].away_s)) {
            found = i;
        }
    }
    return found;
}

int roster_vacancy(const Roster *roster) {
    int found = NOBODY;
    for (int i = 0; i < MOST_MEMBERS; i++) {
        const Member *member = &roster->members[i];
        if (!member->remembered) {
            return i;
        }
        if (!member->shown.present &&
            (found == NOBODY || member->away_s > roster->members[found].away_s)) {
            found = i;
        }
    }
    return found;
}

static bool is_taken(const Roster *roster, const char *name) {
    for (const Member *member = roster->members; member < roster->members + MOST_MEMBERS;
         member++) {
        for (int i = 0; member->remembered && i < member->shown.party.count; i++) {
            if (strcmp(member->shown.party.players[i].name, name) == 0) {
                return true;
            }
        }
    }
    return false;
}

static void make_unique(const Roster *roster, char name[ONLINE_NAME_SIZE]) {
    char stem[ONLINE_NAME_SIZE - sizeof " (999)"];
    utf8_copy_plain(stem, sizeof stem, name[0] ? name : USUAL_NAME);
    if (!name[0]) {
        snprintf(name, ONLINE_NAME_SIZE, "%s", stem);
    }
    for (uint8_t twin = 2; is_taken(roster, name); twin++) {
        snprintf(name, ONLINE_NAME_SIZE, "%s (%u)", stem, twin);
    }
}

void roster_set_party(Roster *roster, int member, const Party *party) {
    Party *shown = &roster->members[member].shown.party;
    roster->members[member].asked = *party;
    *shown = *party;
    for (shown->count = 0; shown->count < party->count; shown->count++) {
        make_unique(roster, shown->players[shown->count].name);
    }
}

int roster_present_count(const Roster *roster) {
    int count = 0;
    for (int i = 0; i < MOST_MEMBERS; i++) {
        count += roster->members[i].shown.present;
    }
    return count;
}

int roster_driver_count(const Roster *roster) {
    int count = 0;
    for (int i = 0; i < MOST_MEMBERS; i++) {
        count += member_drives(&roster->members[i]) ? roster->members[i].shown.party.count : 0;
    }
    return count;
}

bool roster_all_ready(const Roster *roster) {
    for (int i = 0; i < MOST_MEMBERS; i++) {
        if (member_drives(&roster->members[i]) && !roster->members[i].shown.wishes.ready) {
            return false;
        }
    }
    return roster_driver_count(roster) > 0;
}

int roster_favourite(const Roster *roster, int next, int round_count) {
    int votes[MOST_ROUNDS] = {0};
    for (int i = 0; i < MOST_MEMBERS; i++) {
        const Member *member = &roster->members[i];
        if (member_drives(member) && member->shown.wishes.vote != NO_VOTE) {
            votes[member->shown.wishes.vote]++;
        }
    }
    int favourite = next;
    for (int i = 1; i < round_count; i++) {
        int round = (next + i) % round_count;
        favourite = votes[round] > votes[favourite] ? round : favourite;
    }
    return favourite;
}

void roster_clear_wishes(Roster *roster) {
    for (int i = 0; i < MOST_MEMBERS; i++) {
        roster->members[i].shown.wishes = (Wishes){.vote = NO_VOTE};
    }
}
