#include "render/dents.h"

#include "render/shader.h"
#include "render/world_parts.h"

#include <assert.h>

#define DENTS_UNIT 6 /* in shaders/common/dents.glsl too */
#define ENTRY_BYTES 8

/* The rest are in shaders/dents.comp too. */
#define GROUP_VERTICES 256 /* also the coarsest alignment that a storage block may need */

enum {
    STORAGE_VERTICES,
    STORAGE_ENTRIES
};

enum {
    UNIFORM_SPANS,
    UNIFORM_COUNTS,
    UNIFORM_MANNER,
    UNIFORM_BLOWS,
    UNIFORM_GUARDS = UNIFORM_BLOWS + 2 * DENTING_MOST_BLOWS
};

bool dents_create(Dents *dents, GpuPool *pool, Error *error) {
    *dents = (Dents){.pool = pool, .texture = buffer_texture_create(pool), .entry_count = 1};
    const char first_alone[ENTRY_BYTES] = {0};
    glTextureBuffer(dents->texture, GL_RG32I, buffer_create(pool, first_alone, ENTRY_BYTES));
    return shader_load(pool, &(ShaderDesc){.compute = "dents.comp"}, &dents->program, error);
}

int dents_reserve(Dents *dents, int count) {
    assert(count == 0 || !dents->table);
    dents->entry_count += count;
    return dents->entry_count - count;
}

void dents_bind(const Dents *dents) {
    glBindTextureUnit(DENTS_UNIT, dents->texture);
}

static void create_table(Dents *dents) {
    dents->table = buffer_create(dents->pool, NULL, (size_t)dents->entry_count * ENTRY_BYTES);
    glClearNamedBufferSubData(dents->table, GL_RG32I, 0, ENTRY_BYTES, GL_RG_INTEGER, GL_INT, NULL);
    glTextureBuffer(dents->texture, GL_RG32I, dents->table);
}

/* Gives where the span starts within what is bound. */
static int bind_span(GLuint binding, GLuint buffer, Span span, size_t item_bytes) {
    int lead = span.first % GROUP_VERTICES;
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, binding, buffer,
                      (GLintptr)((size_t)(span.first - lead) * item_bytes),
                      (GLsizeiptr)((size_t)(span.count + lead) * item_bytes));
    return lead;
}

static void set_uniforms(const Denting *denting) {
    glUniform2i(UNIFORM_COUNTS, denting->blow_count, denting->guard_count);
    glUniform3f(UNIFORM_MANNER, denting->buckling, denting->battering, denting->dark);
    for (int i = 0; i < denting->blow_count; i++) {
        const Blow *blow = &denting->blows[i];
        Vec4 rows[] = {glms_vec4(blow->centre, 1 / blow->reach_m), glms_vec4(blow->push_m, 0)};
        glUniform4fv(UNIFORM_BLOWS + COUNT_OF(rows) * i, COUNT_OF(rows), rows[0].raw);
    }
    for (int i = 0; i < denting->guard_count; i++) {
        Vec4 ball = glms_vec4(denting->guards[i].centre, denting->guards[i].radius_m);
        glUniform4fv(UNIFORM_GUARDS + i, 1, ball.raw);
    }
}

static void fill_entries(RenderWorld *world, const Instance *instance, const Denting *denting) {
    Dents *dents = &world->instances.dents;
    if (!dents->table) {
        create_table(dents);
    }
    Span vertices = world->shapes.traits[instance->shape].dentable;
    Span entries = {instance->first_entry, vertices.count};
    glUseProgram(dents->program);
    glUniform4i(UNIFORM_SPANS,
                bind_span(STORAGE_VERTICES, world->shapes.vertices, vertices, sizeof(ShapeVertex)),
                bind_span(STORAGE_ENTRIES, dents->table, entries, ENTRY_BYTES), vertices.count,
                sizeof(ShapeVertex) / sizeof(uint32_t));
    set_uniforms(denting);
    gpu_barrier(GL_SHADER_STORAGE_BARRIER_BIT); /* draws may still read the old entries */
    glDispatchCompute((GLuint)(vertices.count + GROUP_VERTICES - 1) / GROUP_VERTICES, 1, 1);
    gpu_barrier(GL_TEXTURE_FETCH_BARRIER_BIT);
}

void dents_rehearse(RenderWorld *world) {
    for (int i = 0; i < world->instances.count && !world->instances.dents.table; i++) {
        const Instance *instance = &world->instances.all[i];
        if (world->shapes.traits[instance->shape].dentable.count > 0) {
            fill_entries(world, instance, &(Denting){0});
        }
    }
}

void world_dent_instance(RenderWorld *world, int index, const Denting *denting) {
    Instance *instance = &world->instances.all[index];
    Span vertices = world->shapes.traits[instance->shape].dentable;
    instance->data.dent_offset = NOT_DENTED;
    instance->dent_reach_m = 0;
    if (vertices.count == 0 ||
        (denting->blow_count == 0 && denting->battering == 0 && !denting->dark)) {
        return;
    }
    fill_entries(world, instance, denting);
    instance->data.dent_offset = (float)(instance->first_entry - vertices.first);
    for (int i = 0; i < denting->blow_count; i++) {
        instance->dent_reach_m =
            greater(instance->dent_reach_m, v3_length(denting->blows[i].push_m));
    }
}

Vec3 denting_push_m(const Denting *denting, Vec3 place) {
    Vec3 push_m = {0};
    for (int i = 0; i < denting->blow_count; i++) {
        const Blow *blow = &denting->blows[i];
        float inside = 1 - square(v3_distance(place, blow->centre) / blow->reach_m);
        push_m = v3_add_scaled(push_m, blow->push_m, square(greater(inside, 0)));
    }
    return push_m;
}
