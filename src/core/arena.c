#include "core/arena.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

/* Under AddressSanitizer each allocation gets a block of its own, so that overruns are caught. */
#ifdef __SANITIZE_ADDRESS__
#define LEAST_BLOCK_BYTES 0
#define ALIGNMENT 1
#else
#define LEAST_BLOCK_BYTES ((size_t)64 * 1024)
#define ALIGNMENT _Alignof(max_align_t)
#endif

#define HUGE_PAGE_BYTES ((size_t)2 * 1024 * 1024)
#define LEAST_HUGE_BYTES (3 * HUGE_PAGE_BYTES)

struct ArenaBlock {
    ArenaBlock *older;
    size_t used;
    size_t capacity;
    max_align_t bytes[];
};

static _Noreturn void out_of_memory(void) {
    fputs("roost: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

/* Touching fresh memory a small page at a time would be a large part of loading. */
static void ask_for_huge_pages(char *memory, size_t size) {
#ifdef __linux__
    size_t skipped = -(uintptr_t)memory % HUGE_PAGE_BYTES;
    if (size >= LEAST_HUGE_BYTES) {
        madvise(memory + skipped, size - skipped - (size - skipped) % HUGE_PAGE_BYTES,
                MADV_HUGEPAGE);
    }
#else
    (void)memory, (void)size;
#endif
}

static void add_block(Arena *arena, size_t bytes) {
    size_t capacity = bytes > LEAST_BLOCK_BYTES ? bytes : LEAST_BLOCK_BYTES;
    ArenaBlock *block = calloc(1, sizeof *block + capacity);
    if (!block) {
        out_of_memory();
    }
    ask_for_huge_pages((char *)block->bytes, capacity);
    block->older = arena->newest;
    block->capacity = capacity;
    arena->newest = block;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (size != 0 && count > SIZE_MAX / 2 / size) {
        out_of_memory();
    }
    size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->newest || arena->newest->capacity - arena->newest->used <= bytes) {
        add_block(arena, bytes);
    }

    ArenaBlock *block = arena->newest;
    void *memory = (char *)block->bytes + block->used;
    block->used += bytes;
    return memory;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *copy = arena_alloc(arena, 1, size);
    /* An empty list may be null, which memcpy does not allow. */
    return size > 0 ? memcpy(copy, bytes, size) : copy;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *text = arena_alloc(arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
