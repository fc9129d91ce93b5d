#include "career/address_book.h"

#include "core/utf8.h"
#include "net/address.h"
#include "settings/json_list.h"
#include "settings/save_file.h"

#include <SDL_stdinc.h>

#include <string.h>

#define ADDRESS_BOOK_VERSION 1

static const Field FAVOURITE_FIELDS[] = {
    {"address", FIELD_ROW(Favourite, address, FIELD_TEXT, "", 0, 0, NULL)},
    {"name", FIELD_ROW(Favourite, name, FIELD_TEXT, "", 0, 0, NULL)},
};

static const Field BOOK_FIELDS[] = {
    {"last_address", FIELD_ROW(AddressBook, last_address, FIELD_TEXT, "", 0, 0, NULL)},
    {"host_name", FIELD_ROW(AddressBook, host_name, FIELD_TEXT, "", 0, 0, NULL)},
    {"host_port", FIELD_ROW(AddressBook, host_port, FIELD_INT, NULL, 0, UINT16_MAX, NULL)},
    {"host_listed", FIELD_ROW(AddressBook, host_listed, FIELD_SWITCH, "off", 0, 0, NULL)},
};

static const FieldTable BOOK_TABLE = FIELD_TABLE(BOOK_FIELDS);

static const JsonList FAVOURITE_LIST = {
    .key = "favourites",
    .table = FIELD_TABLE(FAVOURITE_FIELDS),
    .needed = (const char *const[]){"address", NULL},
    .item_size = sizeof(Favourite),
    .most = MOST_FAVOURITES,
};

void address_book_reset(AddressBook *book) {
    *book = (AddressBook){.host_port = GAME_PORT};
}

int address_book_find(const AddressBook *book, const char *address) {
    for (int i = 0; i < book->count; i++) {
        if (SDL_strcasecmp(book->favourites[i].address, address) == 0) {
            return i;
        }
    }
    return -1;
}

bool address_book_add(AddressBook *book, const char *address, const char *name) {
    if (book->count == MOST_FAVOURITES) {
        return false;
    }
    Favourite *favourite = &book->favourites[book->count++];
    utf8_copy_plain(favourite->address, sizeof favourite->address, address);
    utf8_copy_plain(favourite->name, sizeof favourite->name, name);
    return true;
}

void address_book_remove(AddressBook *book, int index) {
    Favourite *gone = &book->favourites[index];
    memmove(gone, gone + 1, (size_t)(--book->count - index) * sizeof *gone);
}

static bool read_book(const cJSON *root, const char *path, void *out, Error *error) {
    JsonLayout layout = {
        .path = path,
        .table = BOOK_TABLE,
        .other_keys = (const char *[]){"version", FAVOURITE_LIST.key, NULL},
    };
    AddressBook book;
    address_book_reset(&book);
    if (!json_read(root, &layout, &book, error) ||
        !json_list_read(root, &layout, &FAVOURITE_LIST, book.favourites, &book.count, error)) {
        return false;
    }
    *(AddressBook *)out = book;
    return true;
}

bool address_book_load(const char *path, AddressBook *book, Error *error) {
    return save_file_load((SaveFile){path, ADDRESS_BOOK_VERSION}, read_book, book, error);
}

bool address_book_save(const char *path, const AddressBook *book, Error *error) {
    SaveFile file = {path, ADDRESS_BOOK_VERSION};
    cJSON *root = save_file_begin(file);
    save_file_put(root, BOOK_TABLE, book);
    json_list_put(root, &FAVOURITE_LIST, book->favourites, book->count);
    return save_file_write(file, root, error);
}
