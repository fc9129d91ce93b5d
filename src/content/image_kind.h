/* image_kind.h: what can be told of an image's file without decoding it. */
#pragma once

#include "core/file.h"

/* Such as "WebP", for a well-known kind that cannot be read. Otherwise null. */
const char *image_foreign_kind(Bytes file);

bool image_is_hdr(Bytes file);

/* Of a JPEG. stb 2.27 writes past its own tables for one with too many codes, even when it is asked
 * only for the size. */
bool image_has_bad_code_table(Bytes file);

/* For a file whose header stb has taken. It would make up what a JPEG or a TGA lacks. */
bool image_is_cut_short(Bytes file);
