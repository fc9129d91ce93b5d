/* safe_write.h: replaces one of the user's files so that a failure leaves the old one whole. */
#pragma once

#include "core/error.h"

#include <stddef.h>

/* The new file has this after its name until it is whole. One that a crash leaves behind is used
 * again by the next write to that path. */
#define SAFE_WRITE_DRAFT_ENDING ".new"

/* Makes the folders that it needs, and returns once the file is on the disk. If `path` is a link,
 * the file that it leads to is replaced. */
bool safe_write(const char *path, const void *data, size_t size, Error *error);

/* The same without waiting for the disk, so it holds through a crash but not a power cut. */
bool safe_write_quickly(const char *path, const void *data, size_t size, Error *error);
