#include "render/instances.h"

#include <assert.h>
#include <string.h>

/* Shadows need only the first seven. OpenGL promises no more than sixteen. */
#define BARE_ATTRIBUTES 7

/* In shaders/common/bones.glsl too. */
#define BONES_UNIT 3

static const VertexAttribute ATTRIBUTES[] = {
    SHAPE_POSITION,
    {FLOATS_4, offsetof(InstanceData, rows[0]), PER_INSTANCE},
    {FLOATS_4, offsetof(InstanceData, rows[1]), PER_INSTANCE},
    {FLOATS_4, offsetof(InstanceData, rows[2]), PER_INSTANCE},
    {FLOATS_4, offsetof(InstanceData, material), PER_INSTANCE},
    SHAPE_BONES,
    SHAPE_WEIGHTS,
    {FLOATS_4, offsetof(InstanceData, previous_rows[0]), PER_INSTANCE},
    {FLOATS_4, offsetof(InstanceData, previous_rows[1]), PER_INSTANCE},
    {FLOATS_4, offsetof(InstanceData, previous_rows[2]), PER_INSTANCE},
    SHAPE_NORMAL,
    SHAPE_TANGENT,
    SHAPE_UV_AND_FINISH,
    SHAPE_COLOUR,
    SHAPE_EMISSIVE_AND_PART,
    SHAPE_ALPHA_CUTOFF,
};

Instances instances_create(Arena *arena, GpuPool *pool, const Shapes *shapes, int capacity) {
    Instances instances = {
        .shapes = shapes,
        .all = ARENA_ARRAY(arena, Instance, capacity),
        .capacity = capacity,
        .first_of_shape = ARENA_ARRAY(arena, int, shapes->count),
        .arena = arena,
        .levels = ARENA_ARRAY(arena, int, capacity),
        .picked = ARENA_ARRAY(arena, InstanceData, capacity),
        .commands = ARENA_ARRAY(arena, DrawCommand, shapes->piece_count * DETAIL_LEVELS),
        .shape_instances = arena_alloc(arena, (size_t)shapes->count, sizeof(Span[DETAIL_LEVELS])),
        .skin_commands = ARENA_ARRAY(arena, Span, shapes->skin_count),
        .bone_texture = buffer_texture_create(pool),
    };
    for (int i = 0; i < shapes->count; i++) {
        instances.first_of_shape[i] = -1;
    }
    instances.whole_vertices = shapes_vertex_array(shapes, pool, ATTRIBUTES, COUNT_OF(ATTRIBUTES));
    instances.bare_vertices = shapes_vertex_array(shapes, pool, ATTRIBUTES, BARE_ATTRIBUTES);
    return instances;
}

static void move_rows(Vec4 rows[3], Vec4 previous_rows[3], Mat4 transform, bool jumped) {
    Mat4 transposed = glms_mat4_transpose(transform);
    memcpy(previous_rows, jumped ? transposed.col : rows, sizeof(Vec4[3]));
    memcpy(rows, transposed.col, sizeof(Vec4[3]));
}

/* They start at rest. Gives the first. */
static int add_bones(Instances *instances, int count) {
    int first = instances->bone_count;
    instances->bone_count += count;
    if (instances->bone_count > instances->bone_capacity) {
        instances->bone_capacity = 2 * instances->bone_count;
        BoneData *bones = ARENA_ARRAY(instances->arena, BoneData, instances->bone_capacity);
        for (int i = 0; i < first; i++) {
            bones[i] = instances->bones[i];
        }
        instances->bones = bones;
    }
    for (int i = first; i < instances->bone_count; i++) {
        BoneData *bone = &instances->bones[i];
        move_rows(bone->rows, bone->previous_rows, glms_mat4_identity(), true);
    }
    return first;
}

int instances_add(Instances *instances, const InstanceDesc *desc) {
    assert(instances->count < instances->capacity);
    assert(desc->shape >= 0 && desc->shape < instances->shapes->count);
    int index = instances->count++;
    int first_bone = add_bones(instances, instances->shapes->bones[desc->shape].count);
    instances->all[index] = (Instance){
        .data = {.material = (float)desc->material,
                 .first_bone = (float)first_bone,
                 .coat = (float)desc->coat,
                 .dent_offset = NOT_DENTED},
        .shape = desc->shape,
        .first_entry =
            dents_reserve(&instances->dents, instances->shapes->traits[desc->shape].dentable.count),
        .grounded = desc->grounded,
        .trim = desc->trim,
        .next = instances->first_of_shape[desc->shape],
    };
    instances->first_of_shape[desc->shape] = index;
    instances_move(instances, index, desc->transform, true);
    return index;
}

void instances_move(Instances *instances, int index, Mat4 transform, bool jumped) {
    Instance *instance = &instances->all[index];
    move_rows(instance->data.rows, instance->data.previous_rows, transform, jumped);
    instance->scale = glms_vec3_max(glms_decompose_scalev(transform));

    Box bounds = instances->shapes->bounds[instance->shape];
    if (bounds.low.x <= bounds.high.x) {
        bounds = box_transform(bounds, transform);
        instance->centre = box_centre(bounds);
        float reach_m = instances->shapes->bones[instance->shape].reach_m + instance->dent_reach_m;
        instance->radius_m = v3_length(box_size(bounds)) / 2 + instance->scale * reach_m;
    }
}

void instances_pose(Instances *instances, int index, const Mat4 *motions, bool jumped) {
    const Instance *instance = &instances->all[index];
    for (int i = 0; i < instances->shapes->bones[instance->shape].count; i++) {
        BoneData *bone = &instances->bones[(int)instance->data.first_bone + i];
        move_rows(bone->rows, bone->previous_rows, motions[i], jumped);
    }
}

/* Puts a shape's instances in `picked` from `first` on, level by level. Gives where they end. */
static int pick_of_shape(Instances *instances, int shape, InstanceFilter filter, bool hidden,
                         int first) {
    int counts[DETAIL_LEVELS] = {0};
    for (int i = instances->first_of_shape[shape]; i >= 0; i = instances->all[i].next) {
        const Instance *instance = &instances->all[i];
        instances->levels[i] = -1;
        if (instance->hidden == hidden && filter.wants(instance, filter.context)) {
            float tolerance_m = filter.tolerance_m(instance, filter.context);
            instances->levels[i] = mesh_detail_level(tolerance_m / instance->scale);
            counts[instances->levels[i]]++;
            instances->any_dented |= instance->data.dent_offset != NOT_DENTED;
        }
    }

    Span *spans = instances->shape_instances[shape];
    for (int level = 0; level < DETAIL_LEVELS; level++) {
        spans[level] = (Span){first, 0};
        first += counts[level];
    }
    for (int i = instances->first_of_shape[shape]; i >= 0; i = instances->all[i].next) {
        if (instances->levels[i] >= 0) {
            Span *span = &spans[instances->levels[i]];
            instances->picked[span->first + span->count++] = instances->all[i].data;
        }
    }
    return first;
}

static void add_command(Instances *instances, const Piece *piece, int level) {
    Span picked = instances->shape_instances[piece->shape][level];
    if (picked.count == 0) {
        return;
    }
    Span *of_skin = &instances->skin_commands[piece->skin];
    if (of_skin->count++ == 0) {
        of_skin->first = instances->command_count;
    }
    instances->rigid_command_count += !instances->shapes->skins[piece->skin].boned;
    instances->commands[instances->command_count++] = (DrawCommand){
        .index_count = (GLuint)piece->levels[level].count,
        .instance_count = (GLuint)picked.count,
        .first_index = (GLuint)piece->levels[level].first,
        .first_instance = (GLuint)picked.first,
    };
}

static void make_commands(Instances *instances) {
    const Shapes *shapes = instances->shapes;
    memset(instances->skin_commands, 0, (size_t)shapes->skin_count * sizeof(Span));
    instances->command_count = 0;
    instances->rigid_command_count = 0;
    for (int i = 0; i < shapes->piece_count; i++) {
        for (int level = 0; level < DETAIL_LEVELS; level++) {
            add_command(instances, &shapes->pieces[i], level);
        }
    }
}

void instances_bind_bones(const Instances *instances, Ring *ring) {
    Slice bones =
        ring_copy(ring, instances->bones, (size_t)instances->bone_count * sizeof(BoneData));
    slice_bind_texels(bones, BONES_UNIT, instances->bone_texture, GL_RGBA32F);
}

static void pick(Instances *instances, Gpu *gpu, InstanceFilter filter, bool hidden) {
    int count = 0;
    instances->any_dented = false;
    for (int shape = 0; shape < instances->shapes->count; shape++) {
        count = pick_of_shape(instances, shape, filter, hidden, count);
    }
    make_commands(instances);
    if (instances->command_count > 0) {
        Slice picked =
            ring_copy(&gpu->ring, instances->picked, (size_t)count * sizeof(InstanceData));
        slice_bind_vertices(picked, instances->whole_vertices, PER_INSTANCE, sizeof(InstanceData));
        slice_bind_vertices(picked, instances->bare_vertices, PER_INSTANCE, sizeof(InstanceData));
    }
    /* A program for cut-outs has a sampler for bones, even if it draws none. */
    instances_bind_bones(instances, &gpu->ring);
    dents_bind(&instances->dents);
}

void instances_pick(Instances *instances, Gpu *gpu, InstanceFilter filter) {
    pick(instances, gpu, filter, false);
}

void instances_pick_hidden(Instances *instances, Gpu *gpu, InstanceFilter filter) {
    pick(instances, gpu, filter, true);
}

void instances_draw(const Instances *instances, Gpu *gpu, Span commands) {
    gpu_draw_indirect(gpu, instances->commands, commands);
}
