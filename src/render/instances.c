#include "render/instances.h"

#include <assert.h>
#include <string.h>

enum {
    PER_VERTEX,
    PER_INSTANCE
};

/* Shadows need only the first four. */
#define BARE_ATTRIBUTES 4

static const VertexAttribute ATTRIBUTES[] = {
    {3, offsetof(ShapeVertex, position), PER_VERTEX},
    {4, offsetof(InstanceData, rows[0]), PER_INSTANCE},
    {4, offsetof(InstanceData, rows[1]), PER_INSTANCE},
    {4, offsetof(InstanceData, rows[2]), PER_INSTANCE},
    {4, offsetof(InstanceData, previous_rows[0]), PER_INSTANCE},
    {4, offsetof(InstanceData, previous_rows[1]), PER_INSTANCE},
    {4, offsetof(InstanceData, previous_rows[2]), PER_INSTANCE},
    {4, offsetof(InstanceData, paint), PER_INSTANCE},
    {1, offsetof(InstanceData, material), PER_INSTANCE},
    {3, offsetof(ShapeVertex, normal), PER_VERTEX},
    {4, offsetof(ShapeVertex, tangent), PER_VERTEX},
    {2, offsetof(ShapeVertex, uv), PER_VERTEX},
    {3, offsetof(ShapeVertex, colour), PER_VERTEX},
    {3, offsetof(ShapeVertex, emissive), PER_VERTEX},
    {2, offsetof(ShapeVertex, finish), PER_VERTEX},
};

static GLuint create_vertices(GpuPool *pool, const Instances *instances, int attribute_count) {
    GLuint array = vertex_array_create(pool, ATTRIBUTES, attribute_count);
    glVertexArrayElementBuffer(array, instances->shapes->indices);
    glVertexArrayVertexBuffer(array, PER_VERTEX, instances->shapes->vertices, 0,
                              sizeof(ShapeVertex));
    glVertexArrayVertexBuffer(array, PER_INSTANCE, instances->data_stream, 0, sizeof(InstanceData));
    glVertexArrayBindingDivisor(array, PER_INSTANCE, 1);
    return array;
}

Instances instances_create(Arena *arena, GpuPool *pool, const Shapes *shapes, int capacity) {
    Instances instances = {
        .shapes = shapes,
        .all = ARENA_ARRAY(arena, Instance, capacity),
        .capacity = capacity,
        .first_of_shape = ARENA_ARRAY(arena, int, shapes->count),
        .picked = ARENA_ARRAY(arena, InstanceData, capacity),
        .commands = ARENA_ARRAY(arena, DrawCommand, shapes->piece_count),
        .shape_instances = ARENA_ARRAY(arena, Span, shapes->count),
        .skin_commands = ARENA_ARRAY(arena, Span, shapes->skin_count),
        .data_stream = stream_create(pool),
        .command_stream = stream_create(pool),
    };
    for (int i = 0; i < shapes->count; i++) {
        instances.first_of_shape[i] = -1;
    }
    instances.whole_vertices = create_vertices(pool, &instances, COUNT_OF(ATTRIBUTES));
    instances.bare_vertices = create_vertices(pool, &instances, BARE_ATTRIBUTES);
    return instances;
}

int instances_add(Instances *instances, const InstanceDesc *desc) {
    assert(instances->count < instances->capacity);
    assert(desc->shape >= 0 && desc->shape < instances->shapes->count);
    int index = instances->count++;
    instances->all[index] = (Instance){
        .data = {.paint = glms_vec4(desc->paint, desc->painted ? 1 : 0),
                 .material = (float)desc->material},
        .shape = desc->shape,
        .grounded = desc->grounded,
        .next = instances->first_of_shape[desc->shape],
    };
    instances->first_of_shape[desc->shape] = index;
    instances_move(instances, index, desc->transform, true);
    return index;
}

void instances_move(Instances *instances, int index, Mat4 transform, bool jumped) {
    Instance *instance = &instances->all[index];
    InstanceData *data = &instance->data;
    Mat4 rows = glms_mat4_transpose(transform);
    memcpy(data->previous_rows, jumped ? rows.col : data->rows, sizeof data->rows);
    memcpy(data->rows, rows.col, sizeof data->rows);

    Box bounds = instances->shapes->bounds[instance->shape];
    if (bounds.low.x <= bounds.high.x) {
        bounds = box_transform(bounds, transform);
        instance->centre = box_centre(bounds);
        instance->radius_m = v3_length(box_size(bounds)) / 2;
    }
}

static int pick_data(Instances *instances, InstanceFilter filter, const void *context) {
    int count = 0;
    for (int shape = 0; shape < instances->shapes->count; shape++) {
        int first = count;
        for (int i = instances->first_of_shape[shape]; i >= 0; i = instances->all[i].next) {
            if (filter(&instances->all[i], context)) {
                instances->picked[count++] = instances->all[i].data;
            }
        }
        instances->shape_instances[shape] = (Span){first, count - first};
    }
    return count;
}

static void make_commands(Instances *instances) {
    const Shapes *shapes = instances->shapes;
    memset(instances->skin_commands, 0, (size_t)shapes->skin_count * sizeof(Span));
    instances->command_count = 0;
    for (int i = 0; i < shapes->piece_count; i++) {
        const Piece *piece = &shapes->pieces[i];
        Span picked = instances->shape_instances[piece->shape];
        if (picked.count == 0) {
            continue;
        }
        Span *of_skin = &instances->skin_commands[piece->skin];
        if (of_skin->count++ == 0) {
            of_skin->first = instances->command_count;
        }
        instances->commands[instances->command_count++] = (DrawCommand){
            .index_count = (GLuint)piece->index_count,
            .instance_count = (GLuint)picked.count,
            .first_index = (GLuint)piece->first_index,
            .first_instance = (GLuint)picked.first,
        };
    }
}

void instances_pick(Instances *instances, InstanceFilter filter, const void *context) {
    int count = pick_data(instances, filter, context);
    make_commands(instances);
    if (instances->command_count > 0) {
        stream_fill(instances->data_stream, instances->picked,
                    (size_t)count * sizeof(InstanceData));
        stream_fill(instances->command_stream, instances->commands,
                    (size_t)instances->command_count * sizeof(DrawCommand));
    }
}

void instances_draw(const Instances *instances, Gpu *gpu, Span commands) {
    gpu_draw_indirect(gpu, instances->command_stream, instances->commands, commands);
}
