/* arena.h: memory that is freed all at once. A zeroed Arena is ready to use. */
#pragma once

#include "core/error.h"

#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *newest;
} Arena;

/* Zeroed, and aligned for any type. Never null: running out of memory ends the program. */
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));

#define ARENA_NEW(arena, Type) ((Type *)arena_alloc(arena, 1, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))

void *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2);

/* Frees everything, and leaves the arena ready to use again. */
void arena_free(Arena *arena);
