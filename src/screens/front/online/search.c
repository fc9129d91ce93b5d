#include "screens/front/online/search.h"

#include <SDL_stdinc.h>

#include <stdlib.h>
#include <string.h>

static void open_search(Search *search) {
    search->rows = ARENA_ARRAY(&search->arena, ServerRow, FINDER_MOST_SERVERS + MOST_FAVOURITES);
    search->favourites = ARENA_ARRAY(&search->arena, Sought, MOST_FAVOURITES);
    search->finder = finder_open(&search->arena, &search->trouble);
}

void search_close(Search *search) {
    for (int i = 0; search->favourites && i < MOST_FAVOURITES; i++) {
        lookup_close(search->favourites[i].lookup);
    }
    lookup_close(search->directory.lookup);
    lookup_close(search->other.lookup);
    if (search->finder) {
        finder_close(search->finder);
    }
    arena_free(&search->arena);
    *search = (Search){0};
}

/* Gives true once, when the address has been found. */
static bool seek(Search *search, Sought *sought, const char *text, int usual_port, Error *error) {
    if (strcmp(sought->text, text) != 0) {
        lookup_close(sought->lookup);
        *sought = (Sought){.lookup = text[0] ? lookup_start(text, usual_port) : NULL};
        SDL_strlcpy(sought->text, text, sizeof sought->text);
    }
    if (!sought->lookup || sought->state != LOOKUP_WAITING) {
        return false;
    }
    sought->state = lookup_poll(sought->lookup, &sought->address, error);
    search->lookups_under_way += sought->state == LOOKUP_WAITING;
    return sought->state == LOOKUP_FOUND;
}

static void seek_server(Search *search, Sought *sought, const char *text) {
    Finder *finder = search->finder;
    if (seek(search, sought, text, GAME_PORT, &(Error){0})) {
        finder_add(finder, sought->address);
        for (int i = 0; i < finder->count; i++) {
            if (address_equal(finder->servers[i].address, sought->address)) {
                sought->server = &finder->servers[i];
            }
        }
    }
}

static ServerRow row_of_server(const FoundServer *server) {
    return (ServerRow){server->status.version == PROTOCOL_VERSION ? ROW_OPEN : ROW_OTHER_VERSION,
                       server->status.name, .found = server};
}

static ServerRow row_of_sought(const Search *search, const Sought *sought, const char *name) {
    if (sought->server && sought->server->asking.answered) {
        return row_of_server(sought->server);
    }
    bool has_failed = !sought->lookup || sought->state == LOOKUP_FAILED;
    RowState unanswered = search->is_busy ? ROW_ASKED : ROW_SILENT;
    return (ServerRow){has_failed ? ROW_NO_HOST : unanswered,
                       .name = name[0] ? name : sought->text};
}

static void add_row(Search *search, const SearchTerms *terms, ServerRow row) {
    const FoundServer *found = row.found;
    const char *track = found ? catalogue_track_title(terms->catalogue, found->status.track) : "";
    if (terms->filter[0] && !SDL_strcasestr(row.name, terms->filter) &&
        !SDL_strcasestr(track, terms->filter)) {
        return;
    }
    if (found) {
        const int ranks[ORDER_COUNT] = {
            [ORDER_PING] = found->ping_ms, [ORDER_PLAYERS] = -found->status.players};
        row.rank = ranks[terms->order];
        search->player_count += found->status.players;
    }
    search->rows[search->count++] = row;
}

/* Each name lies somewhere else, so that no two rows tie and change places between frames. */
static int compare_rows(const void *first, const void *second) {
    const ServerRow *a = first;
    const ServerRow *b = second;
    int order = !a->favourite - !b->favourite;
    order = order ? order : (int)a->state - (int)b->state;
    order = order ? order : a->rank - b->rank;
    order = order ? order : SDL_strcasecmp(a->name, b->name);
    return order ? order : (uintptr_t)a->name < (uintptr_t)b->name ? -1 : a->name != b->name;
}

static void list_rows(Search *search, const SearchTerms *terms) {
    const Finder *finder = search->finder;
    bool is_favourite[FINDER_MOST_SERVERS] = {0};
    search->count = 0;
    search->player_count = 0;
    for (int i = 0; i < terms->book->count; i++) {
        const Sought *sought = &search->favourites[i];
        ServerRow row = row_of_sought(search, sought, terms->book->favourites[i].name);
        row.favourite = &terms->book->favourites[i];
        add_row(search, terms, row);
        if (sought->server) {
            is_favourite[sought->server - finder->servers] = true;
        }
    }
    for (int i = 0; i < finder->count; i++) {
        const FoundServer *server = &finder->servers[i];
        if (server->asking.answered && !is_favourite[i]) {
            add_row(search, terms, row_of_server(server));
        }
    }
    qsort(search->rows, (size_t)search->count, sizeof *search->rows, compare_rows);
}

void search_update(Search *search, const SearchTerms *terms, float step_s) {
    if (!search->rows) {
        open_search(search);
    }
    Finder *finder = search->finder;
    if (!finder) {
        return;
    }
    search->lookups_under_way = 0;
    if (terms->lan) {
        finder_search_lan(finder);
    }
    if (seek(search, &search->directory, terms->directory, DIRECTORY_PORT, &search->trouble)) {
        finder_ask_directory(finder, search->directory.address);
    }
    for (int i = 0; i < terms->book->count; i++) {
        seek_server(search, &search->favourites[i], terms->book->favourites[i].address);
    }
    seek_server(search, &search->other, terms->chosen);

    search->age_s += step_s;
    finder_update(finder, search->age_s);
    search->is_busy = search->lookups_under_way > 0 || finder_is_busy(finder);
    if (!search->is_busy && search->directory.state == LOOKUP_FOUND &&
        !finder_directory_answered(finder)) {
        error_set(&search->trouble, "The directory at %s does not answer", terms->directory);
    }
    list_rows(search, terms);

    /* One that was picked from the list is shown as it was, until it has been looked up. */
    if (search->other.state != LOOKUP_WAITING || !search->chosen.found) {
        search->chosen = row_of_sought(search, &search->other, "");
    }
}
