#include "session/online/ticket.h"

#include "content/identity.h"
#include "core/utf8.h"
#include "session/entry_list.h"

#include <string.h>

static ContentMark mark_of(const char *id, const char *path) {
    ContentMark mark = {.hash = identity_whole_hash(path)};
    utf8_copy_plain(mark.id, sizeof mark.id, id);
    return mark;
}

static uint64_t surfaces_hash(const Library *library) {
    Arena scratch = {0};
    uint64_t hash = identity_whole_hash(library_file(&scratch, library, SURFACES_FILE));
    arena_free(&scratch);
    return hash;
}

Start start_of_content(const RaceContent *content) {
    Start start = {.track = mark_of(content->track_id, content->track_path),
                   .surfaces_hash = surfaces_hash(&content->library),
                   .reverse = content->reverse,
                   .time_h = content->track.daytime.time_h,
                   .kind_count = content->kind_count};
    for (int i = 0; i < content->kind_count; i++) {
        start.cars[i] = mark_of(content->cars[i].id, content->cars[i].path);
    }
    return start;
}

void starter_name_entrant(const Starter *starter, int member, Entrant *entrant) {
    snprintf(entrant->name, sizeof entrant->name, "%s", starter->name);
    entrant->remote = starter->member != NOBODY && starter->member != member;
}

Entry starter_entry(const Start *start, int car, int member) {
    const Starter *starter = &start->starters[car];
    Entry entry = {.entrant = {.paint = starter->paint, .number = starter->number, .player = -1},
                   .car = start->cars[starter->kind].id,
                   .setup = starter->setup,
                   .team = entry_list_team(0, car),
                   .grid_slot = starter->grid_slot};
    starter_name_entrant(starter, member, &entry.entrant);
    return entry;
}

static int find_own_car(const Start *start, int member, int player) {
    for (int i = 0; i < start->car_count; i++) {
        if (start->starters[i].member == member && start->starters[i].player == player) {
            return i;
        }
    }
    return -1;
}

void ticket_fill(Ticket *ticket, const Start *start, int member) {
    ticket->start = *start;
    bool is_own[MAX_CARS] = {0};
    int players = 0;
    for (; players < MAX_PLAYERS; players++) {
        int car = find_own_car(start, member, players);
        if (car < 0) {
            break;
        }
        is_own[car] = true;
        ticket->cars[car] = players;
    }
    for (int i = 0, next = players; i < start->car_count; i++) {
        ticket->cars[i] = is_own[i] ? ticket->cars[i] : next++;
        Entry *entry = &ticket->entries[ticket->cars[i]];
        *entry = starter_entry(&ticket->start, i, member);
        entry->entrant.player = is_own[i] ? ticket->cars[i] : -1;
    }
    ticket->plan = (RacePlan){
        .track = ticket->start.track.id,
        .reverse = start->reverse,
        .own_time = true,
        .time_h = start->time_h,
        .mode = start->mode,
        .difficulty = DIFFICULTY_MEDIUM,
        .damage = start->damage,
        .laps = start->laps,
        .seed = member,
        .players = players,
        .ai = start->car_count - players,
        .entries = ticket->entries,
    };
}

static bool check_mark(const ContentMark *mark, const Library *library, const char *kind,
                       Error *error) {
    Arena scratch = {0};
    const char *path;
    bool found = library_find(&scratch, library, kind, mark->id, &path, error);
    bool same = found && identity_whole_hash(path) == mark->hash;
    arena_free(&scratch);
    if (!found) {
        return fail(error, "the %s \"%s\" is missing here; get its folder from the server's host",
                    kind, mark->id);
    }
    return same || fail(error, "the %s \"%s\" differs from the server's; get the host's copy of it",
                        kind, mark->id);
}

bool ticket_check_content(const Start *start, const Library *library, Error *error) {
    if (!check_mark(&start->track, library, "track", error)) {
        return false;
    }
    bool checked[MOST_ONLINE_KINDS] = {0};
    for (int i = 0; i < start->car_count; i++) {
        int kind = start->starters[i].kind;
        if (!checked[kind] && !check_mark(&start->cars[kind], library, "car", error)) {
            return false;
        }
        checked[kind] = true;
    }
    return surfaces_hash(library) == start->surfaces_hash ||
           fail(error, "%s differs from the server's; get the host's copy of it", SURFACES_FILE);
}
