/* address_book.h: the servers that a player likes, and their own. It is saved as online.json. */
#pragma once

#include "core/field.h"

#define ADDRESS_BOOK_FILE "online.json"
#define MOST_FAVOURITES 64

typedef struct {
    char address[FIELD_TEXT_SIZE]; /* as it was typed, so a name is looked up afresh each time */
    char name[FIELD_TEXT_SIZE];    /* the server's when it was added, for when it is silent */
} Favourite;

typedef struct {
    Favourite favourites[MOST_FAVOURITES];
    int count;
    char last_address[FIELD_TEXT_SIZE]; /* that was typed */

    char host_name[FIELD_TEXT_SIZE]; /* empty for one made from the player's */
    int host_port;                   /* 0 for any that is free */
    bool host_listed;                /* in the directory */
} AddressBook;

void address_book_reset(AddressBook *book);

/* The favourite with that address, or -1. */
int address_book_find(const AddressBook *book, const char *address);

/* False if it is full. */
bool address_book_add(AddressBook *book, const char *address, const char *name);
void address_book_remove(AddressBook *book, int index);

/* As save_file_load and save_file_write do. */
bool address_book_load(const char *path, AddressBook *book, Error *error);
bool address_book_save(const char *path, const AddressBook *book, Error *error);
