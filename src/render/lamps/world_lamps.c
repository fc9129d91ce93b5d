#include "render/lamps/world_lamps.h"

#include "content/scatter/place.h"
#include "core/log.h"
#include "render/effects/depth_sort.h"
#include "render/world_parts.h"

#include <string.h>

/* The night is far brighter than life, so lamps are scaled to its exposure and not to the sun. */
#define EXPOSED_LIGHT_PER_LUX 0.05f

/* With no array, it only counts. */
typedef struct {
    Lamp *all;
    int count;
} Heap;

static void add_lamps(Heap *heap, const Lamp *lamps, int count, Mat4 transform) {
    for (int i = 0; heap->all && i < count; i++) {
        heap->all[heap->count + i] = lamp_moved(&lamps[i], transform);
    }
    heap->count += count;
}

/* `placed` may be null. */
static void gather(Heap *heap, const Track *track, const Scattered *placed) {
    add_lamps(heap, track->lamps, track->lamp_count, glms_mat4_identity());
    for (int i = 0; i < track->prop_count; i++) {
        const Prop *prop = &track->props[i];
        const Model *model = &track->models[prop->model];
        add_lamps(heap, model->lamps, prop_is_loose(prop) ? 0 : model->lamp_count, prop->transform);
    }
    for (int rule = 0; placed && rule < track->scatter.rule_count; rule++) {
        for (int i = 0; i < placed[rule].count; i++) {
            const Spot *spot = &placed[rule].spots[i];
            const Model *model = &track->models[spot->model];
            add_lamps(heap, model->lamps, model->lamp_count, spot_matrix(spot));
        }
    }
}

static bool scatters_lamps(const Track *track) {
    for (int i = 0; i < track->scatter.rule_count; i++) {
        const ScatterRule *rule = &track->scatter.rules[i];
        for (int j = 0; !rule->solid && j < rule->model_count; j++) {
            if (track->models[rule->models[j]].lamp_count > 0) {
                return true;
            }
        }
    }
    return false;
}

static WorldLamps keep_brightest(Arena *arena, Arena *scratch, const Heap *heap) {
    DepthKey *keys = ARENA_ARRAY(scratch, DepthKey, 2 * heap->count);
    for (int i = 0; i < heap->count; i++) {
        keys[i] = depth_key(greater(lamp_peak_cd(&heap->all[i]), FLT_MIN), i);
    }
    depth_sort(keys, keys + heap->count, heap->count);

    WorldLamps lamps = {.fixed_count = int_min(heap->count, WORLD_MOST_FIXED_LAMPS)};
    lamps.fixed = ARENA_ARRAY(arena, Lamp, lamps.fixed_count);
    lamps.bounds = ARENA_ARRAY(arena, Vec4, lamps.fixed_count);
    for (int i = 0; i < lamps.fixed_count; i++) {
        lamps.fixed[i] = heap->all[keys[i].index];
        lamps.fixed[i].id = -1 - i;
        lamps.bounds[i] = lamp_bounds(&lamps.fixed[i]);
    }
    return lamps;
}

bool world_lamps_create(Arena *arena, const Track *track, WorldLamps *out, Error *error) {
    Arena scratch = {0};
    Scattered *placed = NULL;
    if (scatters_lamps(track) && !scatter_place(&scratch, track, false, &placed, error)) {
        arena_free(&scratch);
        return false;
    }
    Heap heap = {0};
    gather(&heap, track, placed);
    heap = (Heap){.all = ARENA_ARRAY(&scratch, Lamp, heap.count)};
    gather(&heap, track, placed);
    if (heap.count > WORLD_MOST_FIXED_LAMPS) {
        log_warning("%s has %d lights, and only the brightest %d are lit; remove some", track->name,
                    heap.count, WORLD_MOST_FIXED_LAMPS);
    }
    *out = keep_brightest(arena, &scratch, &heap);
    arena_free(&scratch);
    return true;
}

void lamp_list_add(LampList *list, const Lamp *lamp) {
    if (list->count < WORLD_MOST_MOVING_LAMPS) {
        list->all[list->count++] = *lamp;
        return;
    }
    Lamp *dimmest = &list->all[0];
    for (int i = 1; i < list->count; i++) {
        dimmest = lamp_peak_cd(&list->all[i]) < lamp_peak_cd(dimmest) ? &list->all[i] : dimmest;
    }
    if (lamp_peak_cd(lamp) > lamp_peak_cd(dimmest)) {
        *dimmest = *lamp;
    }
}

void world_set_lamps(RenderWorld *world, const LampList *list) {
    memcpy(world->lamps.moving.all, list->all, (size_t)list->count * sizeof(Lamp));
    world->lamps.moving.count = list->count;
}

float world_darkness(const RenderWorld *world) {
    return sky_darkness(world->sky);
}

float world_light_per_lux(const RenderWorld *world) {
    return world_darkness(world) * EXPOSED_LIGHT_PER_LUX / sky_exposure(world->sky);
}

static void offer(ViewLamps *seen, const Viewpoint *viewpoint, const Lamp *lamp, Vec4 bounds) {
    if (lamp_peak_cd(lamp) > 0 && viewpoint_sees_sphere(viewpoint, glms_vec3(bounds), bounds.w)) {
        seen->shadows[seen->count] = LAMP_NO_SHADOW;
        seen->all[seen->count++] = *lamp;
    }
}

static Mat4 transform_of(const Instance *instance) {
    const Vec4 *rows = instance->data.rows;
    return glms_mat4_transpose((Mat4){.col = {rows[0], rows[1], rows[2], v4(0, 0, 0, 1)}});
}

/* A world's first shapes are the track's models, and their instances are its loose props. */
static void list_loose_lamps(const RenderWorld *world, LampList *out) {
    int id = -1 - world->lamps.fixed_count;
    out->count = 0;
    for (int shape = 0; shape < world->track->model_count; shape++) {
        const Model *model = &world->track->models[shape];
        int index = model->lamp_count > 0 ? world->instances.first_of_shape[shape] : -1;
        for (; index >= 0; index = world->instances.all[index].next) {
            for (int i = 0; i < model->lamp_count; i++) {
                Lamp lamp =
                    lamp_moved(&model->lamps[i], transform_of(&world->instances.all[index]));
                lamp.id = id--;
                lamp_list_add(out, &lamp);
            }
        }
    }
}

static void offer_list(ViewLamps *seen, const Viewpoint *viewpoint, const LampList *list) {
    for (int i = 0; i < list->count; i++) {
        offer(seen, viewpoint, &list->all[i], lamp_bounds(&list->all[i]));
    }
}

void world_lamps_choose(const RenderWorld *world, const Viewpoint *viewpoint, ViewLamps *out) {
    out->count = 0;
    out->darkness = world_darkness(world);
    out->light_per_lux = world_light_per_lux(world);
    if (out->darkness == 0) {
        return;
    }
    const WorldLamps *lamps = &world->lamps;
    offer_list(out, viewpoint, &lamps->moving);

    LampList loose;
    list_loose_lamps(world, &loose);
    offer_list(out, viewpoint, &loose);
    for (int i = 0; i < lamps->fixed_count; i++) {
        offer(out, viewpoint, &lamps->fixed[i], lamps->bounds[i]);
    }
}
