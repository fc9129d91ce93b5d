/* file.h: whole files, folders and paths. Paths are UTF-8, with forward slashes. */
#pragma once

#include "core/arena.h"
#include "core/error.h"

#include <stdint.h>
#include <stdio.h>

typedef struct {
    uint8_t *data; /* followed by a zero byte, so that text can be used as a string */
    size_t size;
} Bytes;

typedef struct {
    const char **names; /* sorted */
    int count;
} FolderList;

bool file_read(Arena *arena, const char *path, Bytes *out, Error *error);

/* It gives fewer than `most` bytes if the file ends sooner. */
bool file_read_part(Arena *arena, const char *path, size_t offset, size_t most, Bytes *out,
                    Error *error);

/* A UTF-8 file, without its byte-order mark. */
bool file_read_text(Arena *arena, const char *path, char **out, Error *error);

/* The same, from what `file_read` gave. */
bool file_text_of(const char *path, Bytes bytes, char **out, Error *error);

bool file_write(const char *path, const void *data, size_t size, Error *error);

/* For output that is written bit by bit. `file_finish` closes it, and reports any failed write. */
FILE *file_create(const char *path, Error *error);
bool file_finish(FILE *file, const char *path, Error *error);

/* Fails as `file_create` would, but touches nothing: for checking an output before long work. */
bool file_check_writable(const char *path, Error *error);

bool file_exists(const char *path);

/* Makes it and those above it, where they are missing. */
bool folder_create(const char *path, Error *error);

/* What a folder holds, without hidden names. A missing folder holds nothing. */
FolderList folder_list(Arena *arena, const char *path);

/* Where `relative` leads, starting from the folder that holds `file`. */
char *path_beside(Arena *arena, const char *file, const char *relative);

/* What follows its last slash, or all of it. */
const char *path_last_name(const char *path);

/* In any case. */
bool path_has_ending(const char *path, const char *ending);

/* Its last name, up to the last dot in that. */
char *path_stem(Arena *arena, const char *path);
