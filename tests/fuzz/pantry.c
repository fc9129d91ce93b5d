#include "fuzz/pantry.h"

#include "core/hash.h"
#include "fuzz/harness.h"

#include <string.h>

bool pantry_cook_all(Arena *arena, const Cooker *cooker, void *context, int count, Error *error)
    IN_PLACE_OF(cook_all);

typedef struct Jar {
    const Cooker *cooker;
    int item;
    uint64_t key;
    Bytes blob;
    struct Jar *older;
} Jar;

static Jar *newest;
static bool is_shut;
static PantryRules house_rules;

void pantry_shut(PantryRules rules) {
    is_shut = true;
    house_rules = rules;
}

static bool fetch(Jar *wanted) {
    for (const Jar *jar = newest; jar; jar = jar->older) {
        if (jar->cooker == wanted->cooker &&
            (house_rules.spoil ? jar->item == wanted->item : jar->key == wanted->key)) {
            wanted->blob = jar->blob;
            return true;
        }
    }
    return false;
}

static bool make(Arena *scratch, const void *context, Jar *jar, Error *error) {
    if (house_rules.declines && house_rules.declines(jar->cooker, jar->key)) {
        return fail(error, "%s: is not made for this input", jar->cooker->name);
    }
    ByteWriter blob = {.arena = scratch};
    if (!jar->cooker->make(context, jar->item, &blob, error)) {
        return false;
    }
    jar->blob = blob.bytes;
    if (!is_shut) {
        jar->blob.data = arena_copy(test_arena(), blob.bytes.data, blob.bytes.size);
        jar->older = newest;
        newest = arena_copy(test_arena(), jar, sizeof *jar);
    }
    return true;
}

static bool serve(Arena *arena, void *context, const Jar *jar, Bytes blob) {
    ByteReader reader = {.bytes = blob};
    return jar->cooker->read(context, jar->item, arena, &reader) && bytes_read_exactly(&reader);
}

static bool cook_item(Arena *arena, const Cooker *cooker, void *context, int item, Error *error) {
    Arena scratch = {0};
    Jar jar = {cooker, item,
               .key = house_rules.spoil ? 0 : cooker->hash(context, item, HASH_START)};
    bool had = fetch(&jar) || make(&scratch, context, &jar, error);
    if (had) {
        bool served = (house_rules.spoil && serve(arena, context, &jar,
                                                  house_rules.spoil(&scratch, cooker, jar.blob))) ||
                      serve(arena, context, &jar, jar.blob);
        assert(served);
    }
    arena_free(&scratch);
    return had;
}

bool pantry_cook_all(Arena *arena, const Cooker *cooker, void *context, int count, Error *error) {
    bool cooked = true;
    for (int item = 0; cooked && item < count; item++) {
        cooked = cook_item(arena, cooker, context, item, error);
    }
    return cooked;
}
