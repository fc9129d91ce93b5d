#include "editor/draft.h"

#include "content/track/parts.h"
#include "core/asset_path.h"
#include "editor/things.h"
#include "session/hull_cook.h"
#include "session/lane_cook.h"

#include <string.h>

SharedShelf *shared_shelf_create(void) {
    Arena arena = {0};
    SharedShelf *shelf = ARENA_NEW(&arena, SharedShelf);
    *shelf = (SharedShelf){.models.arena = arena, .users = 1};
    return shelf;
}

void shared_shelf_release(SharedShelf *shelf) {
    if (shelf && --shelf->users == 0) {
        Arena arena = shelf->models.arena;
        arena_free(&arena);
    }
}

const NamedModel *draft_find_model(const Draft *draft, const char *name) {
    const NamedModel *named = draft->models;
    while (named && strcmp(named->name, name) != 0) {
        named = named->next;
    }
    return named;
}

static bool name_model(Draft *draft, const char *name, Error *error) {
    if (!name || draft_find_model(draft, name)) {
        return true;
    }
    Arena *arena = &draft->arena;
    TrackReader reader = {arena, arena, draft->desc.path, &draft->track,
                          .shelf = &draft->desc.shelf->models};
    NamedModel named = {arena_printf(arena, "%s", name), .next = draft->models};
    const char *path;
    bool found = asset_path_resolve(arena, reader.path, name, &path, error) &&
                 track_find_model(&reader, path, &named.model, error);
    named.model = found ? named.model : -1;
    draft->models = arena_copy(arena, &named, sizeof named);
    return found;
}

/* Building the track has told of those that cannot be read. */
static void name_listed_models(Draft *draft) {
    cJSON *root = cJSON_Parse(draft->desc.text);
    for (ThingKind kind = 0; kind < THING_KINDS; kind++) {
        const cJSON *item;
        cJSON_ArrayForEach(item, things_list(root, kind)) {
            Error told;
            name_model(draft, cJSON_GetStringValue(things_member(item, "model")), &told);
        }
    }
    cJSON_Delete(root);
}

static bool bake_line(Draft *draft, Error *error) {
    LaneCookDesc desc = {&draft->track, draft->desc.path,
                         hull_cook_all(&draft->arena, &draft->track), draft->desc.car};
    RacingLine lanes[LANE_COUNT];
    if (!lane_cook_all(&draft->arena, &desc, lanes, error)) {
        return false;
    }
    draft->line = lanes[LANE_BEST];
    return true;
}

static void furnish(Draft *draft) {
    Error error;
    name_listed_models(draft);
    if (!name_model(draft, draft->desc.carried, &error)) {
        problems_add(&draft->problems, PROBLEM_WARNING, error.message);
    }
    for (int i = 0; i < draft->track.prop_count; i++) {
        draft->track.props[i].mass_kg = 0;
    }
    for (int i = 0; i < draft->track.model_count; i++) {
        draft->track.models[i].clip_count = 0;
    }
    if (draft->desc.prepare) {
        draft->desc.prepare(&draft->track);
    }
}

static bool load_track(Draft *draft, const char *text, uint64_t key, Error *error) {
    const DraftDesc *desc = &draft->desc;
    draft->track_text = text;
    draft->track_key = key;
    TrackDesc track = {desc->path, desc->surfaces, .text = text, .shelf = &desc->shelf->models};
    return track_load(&draft->arena, &track, &draft->track, error);
}

static bool load_stand_in(Draft *draft) {
    const DraftDesc *desc = &draft->desc;
    Problems told_before = {.forgiving = true};
    Problems *outer = problems_gather(&told_before);
    Error error;
    bool loaded =
        desc->stand_in_text && load_track(draft, desc->stand_in_text, desc->stand_in_key, &error);
    problems_gather(outer);
    arena_free(&told_before.arena);
    return loaded;
}

static bool build(void *context, int item, Error *error) {
    (void)item;
    Draft *draft = context;
    Problems *outer = problems_gather(&draft->problems);
    draft->stands = load_track(draft, draft->desc.text, draft->desc.land_key, error);
    if (!draft->stands || !bake_line(draft, error)) {
        problems_add(&draft->problems, PROBLEM_FAULT, error->message);
    }
    draft->stands = draft->stands || load_stand_in(draft);
    if (draft->stands) {
        furnish(draft);
    }
    problems_gather(outer);
    return true;
}

static const char *copy_of(Arena *arena, const char *text) {
    return text ? arena_printf(arena, "%s", text) : NULL;
}

Draft *draft_start(const DraftDesc *desc) {
    Arena arena = {0};
    Draft *draft = ARENA_NEW(&arena, Draft);
    *draft = (Draft){.desc = *desc, .problems.forgiving = true};
    draft->desc.path = copy_of(&arena, desc->path);
    draft->desc.text = copy_of(&arena, desc->text);
    draft->desc.carried = copy_of(&arena, desc->carried);
    draft->desc.stand_in_text = copy_of(&arena, desc->stand_in_text);
    draft->desc.surfaces = arena_copy(&arena, desc->surfaces, sizeof(Surfaces));
    draft->arena = arena;
    desc->shelf->users++;
    draft->job = jobs_start(&draft->job_arena, 1, build, draft);
    return draft;
}

bool draft_is_done(const Draft *draft) {
    return !draft->job || jobs_done_count(draft->job) > 0;
}

void draft_finish(Draft *draft) {
    Error never;
    if (draft->job) {
        jobs_finish(draft->job, &never);
        draft->job = NULL;
    }
}

void draft_destroy(Draft *draft) {
    if (draft) {
        draft_finish(draft);
        shared_shelf_release(draft->desc.shelf);
        arena_free(&draft->problems.arena);
        arena_free(&draft->job_arena);
        Arena arena = draft->arena;
        arena_free(&arena);
    }
}
