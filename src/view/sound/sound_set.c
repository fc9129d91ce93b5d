#include "view/sound/sound_set.h"

#include "core/log.h"

SoundSet sound_set_load(Arena *arena, const Library *library, const char *name) {
    Arena scratch = {0};
    FolderList files = library_list(&scratch, library, arena_printf(&scratch, "sounds/%s", name));
    SoundSet set = {.variants = ARENA_ARRAY(arena, Sound, files.count)};
    for (int i = 0; i < files.count; i++) {
        Error error;
        if (sound_load(arena, files.names[i], &set.variants[set.count], &error)) {
            set.count++;
        } else {
            log_warning("%s", error.message);
        }
    }
    arena_free(&scratch);
    return set;
}

const Sound *sound_set_pick(SoundSet *set, Random *random) {
    if (set->count > 1) {
        set->last = (set->last + 1 + random_below(random, set->count - 1)) % set->count;
    }
    return set->count > 0 ? &set->variants[set->last] : NULL;
}
