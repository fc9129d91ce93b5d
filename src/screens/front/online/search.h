/* search.h: the browser's list: favourites, the local network and a directory, merged and sorted.
 *
 * Zeroed, it is closed. It sends nothing but from search_update. */
#pragma once

#include "career/address_book.h"
#include "net/finding/finder.h"
#include "net/finding/lookup.h"
#include "screens/front/catalogue.h"

/* In the order that they are listed. */
typedef enum {
    ROW_OPEN,
    ROW_OTHER_VERSION,
    ROW_ASKED,
    ROW_SILENT,
    ROW_NO_HOST,
} RowState;

/* It is good until the next update. */
typedef struct {
    RowState state;
    const char *name;
    const Favourite *favourite; /* or null */
    const FoundServer *found;   /* null unless it has answered */
    int rank;                   /* by the order that was asked for */
} ServerRow;

typedef enum {
    ORDER_PING,
    ORDER_PLAYERS,
    ORDER_NAME,
    ORDER_COUNT
} SearchOrder;

/* An address in words, and what has come of looking it up. */
typedef struct {
    char text[FIELD_TEXT_SIZE];
    Lookup *lookup;
    LookupState state;
    Address address;
    const FoundServer *server;
} Sought;

typedef struct {
    const AddressBook *book;
    const Catalogue *catalogue; /* for the names of tracks */
    const char *directory;      /* these three may be empty */
    const char *chosen;         /* one more address to ask */
    const char *filter;         /* part of the name or the track of each that is listed */
    bool lan;
    SearchOrder order;
} SearchTerms;

typedef struct {
    ServerRow *rows;
    int count;
    int player_count; /* on those */
    ServerRow chosen;
    bool is_busy;
    int lookups_under_way;
    Error trouble; /* with the socket or the directory; or empty */
    double age_s;

    Arena arena;
    Finder *finder;
    Sought *favourites;
    Sought directory;
    Sought other;
} Search;

/* The first opens it. To search afresh, or elsewhere, close it first. */
void search_update(Search *search, const SearchTerms *terms, float step_s);
void search_close(Search *search);
