#include "render/glass.h"

#define TOLERANCE_PIXELS 0.75f
#define LEAST_RADIUS_PIXELS 3.0f

/* The bones and their weights are where shaders/common/bones.glsl has them. */
static const VertexAttribute ATTRIBUTES[] = {
    SHAPE_POSITION,
    {FLOATS_4, offsetof(Glazing, rows[0]), PER_INSTANCE},
    {FLOATS_4, offsetof(Glazing, rows[1]), PER_INSTANCE},
    {FLOATS_4, offsetof(Glazing, rows[2]), PER_INSTANCE},
    {FLOATS_3, offsetof(Glazing, first_bone), PER_INSTANCE},
    SHAPE_BONES,
    SHAPE_WEIGHTS,
    SHAPE_NORMAL,
    SHAPE_UV_AND_FINISH,
    SHAPE_COLOUR,
    SHAPE_EMISSIVE_AND_PART,
    SHAPE_ALPHA_CUTOFF,
};

static bool has_glass(const Shapes *shapes, int shape) {
    return shapes->glass[shape].levels[0].count > 0;
}

/* With no room given, it only counts. */
static int list_fixed(const Scenery *scenery, GlazedThing *things) {
    int count = 0;
    for (int i = 0; i < scenery->layer_count; i++) {
        const SceneryLayer *layer = &scenery->layers[i];
        for (int j = 0; j < layer->count; j++) {
            const Fixture *fixture = &layer->fixtures[j];
            const Vec4 *rows = layer->stances[j].rows;
            bool glazed = has_glass(scenery->shapes, fixture->shape);
            if (glazed && things) {
                things[count] = (GlazedThing){
                    .glazing = {{rows[0], rows[1], rows[2]},
                                .coat = COAT_NONE,
                                .dent_offset = NOT_DENTED},
                    .centre = fixture->centre,
                    .radius_m = fixture->radius_m,
                    .reach_m = fixture->reach_m,
                    .scale = fixture->scale,
                    .shape = fixture->shape,
                };
            }
            count += glazed;
        }
    }
    return count;
}

Glass glass_create(Arena *arena, GpuPool *pool, const Scenery *scenery,
                   const Instances *instances) {
    Glass glass = {.shapes = instances->shapes};
    for (int shape = 0; shape < glass.shapes->count; shape++) {
        glass.present |= has_glass(glass.shapes, shape);
    }
    if (!glass.present) {
        return glass;
    }
    int room = list_fixed(scenery, NULL) + instances->capacity;
    glass.things = ARENA_ARRAY(arena, GlazedThing, room);
    glass.keys = ARENA_ARRAY(arena, DepthKey, room);
    glass.spare_keys = ARENA_ARRAY(arena, DepthKey, room);
    glass.picked = ARENA_ARRAY(arena, Glazing, room);
    glass.commands = ARENA_ARRAY(arena, DrawCommand, room);
    glass.fixed_count = list_fixed(scenery, glass.things);
    glass.vertex_array = shapes_vertex_array(glass.shapes, pool, ATTRIBUTES, COUNT_OF(ATTRIBUTES));
    return glass;
}

/* Gives the number of things in all. */
static int list_moving(Glass *glass, const Instances *instances) {
    int count = glass->fixed_count;
    for (int i = 0; i < instances->count; i++) {
        const Instance *instance = &instances->all[i];
        const InstanceData *data = &instance->data;
        if (!instance->hidden && has_glass(glass->shapes, instance->shape)) {
            glass->things[count++] = (GlazedThing){
                .glazing = {{data->rows[0], data->rows[1], data->rows[2]},
                            data->first_bone,
                            data->coat,
                            data->dent_offset},
                .centre = instance->centre,
                .radius_m = instance->radius_m,
                .reach_m = INFINITY,
                .scale = instance->scale,
                .shape = instance->shape,
            };
        }
    }
    return count;
}

static DrawCommand command_of(const Glass *glass, const GlazedThing *thing,
                              const Viewpoint *viewpoint, int slot) {
    Vec3 to_eye = v3_sub(viewpoint->eye, thing->centre);
    Vec3 near =
        v3_add_scaled(thing->centre, v3_unit(to_eye), lesser(thing->radius_m, v3_length(to_eye)));
    float tolerance_m = TOLERANCE_PIXELS * viewpoint_pixel_m(viewpoint, near) / thing->scale;
    Span indices = glass->shapes->glass[thing->shape].levels[mesh_detail_level(tolerance_m)];
    return (DrawCommand){.index_count = (GLuint)indices.count,
                         .instance_count = 1,
                         .first_index = (GLuint)indices.first,
                         .first_instance = (GLuint)slot};
}

int glass_pick(Glass *glass, const Instances *instances, const Viewpoint *viewpoint,
               bool even_unseen) {
    int total = glass->present ? list_moving(glass, instances) : 0;
    int count = 0;
    for (int i = 0; i < total; i++) {
        const GlazedThing *thing = &glass->things[i];
        float distance_m = v3_distance(thing->centre, viewpoint->eye);
        bool seen =
            distance_m < thing->reach_m &&
            thing->radius_m > LEAST_RADIUS_PIXELS * viewpoint_pixel_m(viewpoint, thing->centre) &&
            viewpoint_sees_sphere(viewpoint, thing->centre, thing->radius_m);
        if (seen || even_unseen) {
            glass->keys[count++] = depth_key(greater(distance_m, VIEW_NEAR_M), i);
        }
    }
    if (count == 0) {
        return 0;
    }
    depth_sort(glass->keys, glass->spare_keys, count);
    for (int i = 0; i < count; i++) {
        const GlazedThing *thing = &glass->things[glass->keys[i].index];
        glass->picked[i] = thing->glazing;
        glass->commands[i] = command_of(glass, thing, viewpoint, i);
    }
    return count;
}

void glass_draw(const Glass *glass, Gpu *gpu, int count) {
    ring_bind_vertices(&gpu->ring, glass->vertex_array, PER_INSTANCE, glass->picked, count,
                       sizeof(Glazing));
    glBindVertexArray(glass->vertex_array);
    gpu_draw_indirect(gpu, glass->commands, (Span){0, count});
}
