#include "view/sound/sound_set.h"

#include "core/file.h"
#include "core/log.h"

SoundSet sound_set_load(Arena *arena, const Library *library, const char *name) {
    Arena scratch = {0};
    const char *folder = library_file(&scratch, library, arena_printf(&scratch, "sounds/%s", name));
    FolderList files = folder_list(&scratch, folder);
    SoundSet set = {.variants = ARENA_ARRAY(arena, Sound, files.count)};
    for (int i = 0; i < files.count; i++) {
        const char *path = arena_printf(&scratch, "%s/%s", folder, files.names[i]);
        Error error;
        if (sound_load(arena, path, &set.variants[set.count], &error)) {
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
