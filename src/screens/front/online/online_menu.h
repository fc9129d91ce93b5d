/* online_menu.h: the state of the menus' online pages, and what they ask of their owner.
 *
 * A page only changes plain data. front_update then sends, looks up and saves to match. */
#pragma once

#include "screens/front/online/search.h"
#include "screens/front/online/table.h"
#include "screens/online/chat.h"
#include "session/online/server_config.h"

/* The owner keeps the client, since that outlives the menus. It runs the errand after front_update,
 * and sets it back to none. If the errand fails, `trouble` is to say why. */
typedef enum {
    ERRAND_NONE,
    ERRAND_JOIN,  /* open a client from `joining` */
    ERRAND_HOST,  /* start a server from `hosting`, which lacks its cars, and join that */
    ERRAND_LEAVE, /* close the client, and stop any such server */
} Errand;

typedef enum {
    ASKING_ADDRESS,
    ASKING_PASSWORD,
    ASKING_DIRECTORY,
    ASKING_FILTER,
    ASKING_HOST_NAME,
    ASKING_HOST_PASSWORD,
    ASKING_HOST_PORT,
    ASKING_CHAT,
    ASKING_COUNT
} Question;

#define ONLINE_HELP_SIZE 512

typedef struct {
    Errand errand;
    ClientDesc joining;
    ServerConfig hosting;
    Error trouble;   /* of the call */
    Error complaint; /* about the address book's file, for the owner to show and to empty */

    Lookup *lookup;
    AddressBook book;
    bool book_is_read;
    bool book_is_unsaved;
    Address own_address;

    Search search;
    bool search_is_stale;
    SearchOrder order;
    char filter[FIELD_TEXT_SIZE];
    TableScroll servers;
    ServerRow held; /* that had the focus, and is to keep it as the list is sorted */
    int held_item;
    double held_age_s; /* the search's, when it did */

    Question question;
    Error refusal; /* of the last answer */

    Chat chat;
    TableScroll roster;
    int suspect; /* the member that an admin may be about to kick */
    char suspect_name[ONLINE_NAME_SIZE];
    bool kicks;
    char help[ONLINE_HELP_SIZE];
} OnlineMenu;
