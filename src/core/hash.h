/* hash.h: a 64-bit fingerprint of bytes (FNV-1a). It is no defence against forgery. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

/* Continues `hash`, which is HASH_START for the first bytes. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

/* Another fingerprint, continued in the same way, that takes eight bytes at a time: for megabytes.
 * It depends on the machine's byte order, and on how the bytes are split between calls. */
uint64_t hash_bulk(uint64_t hash, const void *bytes, size_t size);
