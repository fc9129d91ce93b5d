#include "render/shapes.h"

#include "core/hash.h"

#include <string.h>

/* Leaves room in the world's pool for everything else. */
#define MOST_IMAGES (GPU_POOL_SIZE - 64)

/* One mesh of one node of one shape. */
typedef struct {
    int shape;
    int skin;
    const ModelMesh *mesh;
    const ModelMaterial *material;
    const Mat4 *to_model;
} Placement;

typedef struct {
    uint64_t hash;
    GLuint texture;
} KnownImage;

typedef struct {
    GpuPool *pool;
    int anisotropy;
    Shapes shapes;
    KnownImage images[MOST_IMAGES];
    int image_count;
    Placement *placements;
    int placement_count;
    ShapeVertex *vertices;
    uint32_t *indices;
    int vertex_count;
    int index_count;
} Builder;

/* Models that embed the same image share one texture. Gives 0 when there is no room for more. */
static GLuint texture_of(Builder *builder, const Image *image, GLenum format) {
    uint64_t hash = hash_bytes(HASH_START, &format, sizeof format);
    hash = hash_bytes(hash, &image->width, sizeof image->width);
    hash = hash_bytes(hash, image->pixels, (size_t)image->width * (size_t)image->height * 4);
    for (int i = 0; i < builder->image_count; i++) {
        if (builder->images[i].hash == hash) {
            return builder->images[i].texture;
        }
    }
    if (builder->image_count == MOST_IMAGES) {
        return 0;
    }
    TextureDesc desc = {
        .format = format,
        .width = image->width,
        .height = image->height,
        .mips = true,
        .wrap = GL_REPEAT,
        .anisotropy = builder->anisotropy,
        .pixels = image->pixels,
        .label = "model image",
    };
    GLuint texture = texture_create(builder->pool, &desc);
    builder->images[builder->image_count++] = (KnownImage){hash, texture};
    return texture;
}

static bool make_skin(Builder *builder, const ModelMaterial *material, Skin *out, Error *error) {
    static uint8_t white[] = {255, 255, 255, 255};
    static uint8_t level[] = {128, 128, 255, 255};
    const Image *images[SKIN_IMAGES] = {&material->base_colour_image, &material->normal_image,
                                        &material->metal_rough_image};
    GLint most_size;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most_size);

    Skin skin = {.two_sided = material->two_sided};
    for (int i = 0; i < SKIN_IMAGES; i++) {
        Image blank = {i == SKIN_NORMAL ? level : white, 1, 1};
        const Image *image = images[i]->pixels ? images[i] : &blank;
        if (int_max(image->width, image->height) > most_size) {
            return fail(error, "an image is too large for this GPU; keep to %d pixels a side",
                        most_size);
        }
        skin.textured |= image != &blank;
        skin.textures[i] =
            texture_of(builder, image, i == SKIN_BASE_COLOUR ? GL_SRGB8_ALPHA8 : GL_RGBA8);
        if (!skin.textures[i]) {
            return fail(error, "a race's models may have %d different images at most", MOST_IMAGES);
        }
    }
    *out = skin;
    return true;
}

static int add_skin(Shapes *shapes, const Skin *skin) {
    for (int i = 0; i < shapes->skin_count; i++) {
        const Skin *known = &shapes->skins[i];
        if (known->two_sided == skin->two_sided &&
            memcmp(known->textures, skin->textures, sizeof skin->textures) == 0) {
            return i;
        }
    }
    shapes->skins[shapes->skin_count] = *skin;
    return shapes->skin_count++;
}

/* With no room given, it only counts. */
static int list_placements(const WorldDesc *desc, Placement *placements) {
    int count = 0;
    for (int shape = 0; shape < desc->shape_count; shape++) {
        const Model *model = desc->shapes[shape].model;
        const bool *belongs = desc->shapes[shape].nodes;
        for (int i = 0; i < model->node_count; i++) {
            const ModelNode *node = &model->nodes[i];
            int meshes = node->collision || (belongs && !belongs[i]) ? 0 : node->mesh_count;
            for (int j = 0; placements && j < meshes; j++) {
                const ModelMesh *mesh = &model->meshes[node->meshes[j]];
                placements[count + j] = (Placement){.shape = shape,
                                                    .mesh = mesh,
                                                    .material = &model->materials[mesh->material],
                                                    .to_model = &node->to_model};
            }
            count += meshes;
        }
    }
    return count;
}

static bool choose_skin(Builder *builder, Placement *placement, Error *error) {
    for (const Placement *earlier = builder->placements; earlier < placement; earlier++) {
        if (earlier->material == placement->material) {
            placement->skin = earlier->skin;
            return true;
        }
    }
    Skin skin = {0};
    if (!make_skin(builder, placement->material, &skin, error)) {
        return fail_within(error, "material \"%s\": ", placement->material->name);
    }
    placement->skin = add_skin(&builder->shapes, &skin);
    return true;
}

static void add_triangles(Builder *builder, const Placement *placement) {
    const ModelMesh *mesh = placement->mesh;
    const ModelMaterial *material = placement->material;
    Mat3 turn = glms_mat4_pick3(*placement->to_model);
    Mat3 turn_normals = glms_mat3_transpose(glms_mat3_inv(turn));
    bool mirrored = glms_mat3_det(turn) < 0;

    for (int i = 0; i < mesh->index_count; i++) {
        uint32_t index = mesh->indices[mirrored ? mesh->index_count - 1 - i : i];
        builder->indices[builder->index_count++] = (uint32_t)builder->vertex_count + index;
    }

    Box *bounds = &builder->shapes.bounds[placement->shape];
    for (int i = 0; i < mesh->vertex_count; i++) {
        const ModelVertex *from = &mesh->vertices[i];
        Vec3 tangent = v3_unit(glms_mat3_mulv(turn, glms_vec3(from->tangent)));
        ShapeVertex vertex = {
            .position = mat4_point(*placement->to_model, from->position),
            .normal = v3_unit(glms_mat3_mulv(turn_normals, from->normal)),
            .tangent = glms_vec4(tangent, mirrored ? -from->tangent.w : from->tangent.w),
            .uv = from->uv,
            .colour = glms_vec3(glms_vec4_mul(from->colour, material->base_colour)),
            .emissive = material->emissive,
            .finish = v2(material->roughness, material->metalness),
        };
        builder->vertices[builder->vertex_count++] = vertex;
        *bounds = box_grow(*bounds, vertex.position);
    }
}

static void add_pieces_of_skin(Builder *builder, int skin) {
    Shapes *shapes = &builder->shapes;
    Piece *piece = NULL;
    for (int i = 0; i < builder->placement_count; i++) {
        const Placement *placement = &builder->placements[i];
        if (placement->skin != skin) {
            continue;
        }
        if (!piece || piece->shape != placement->shape) {
            piece = &shapes->pieces[shapes->piece_count++];
            *piece = (Piece){placement->shape, skin, builder->index_count, 0};
        }
        add_triangles(builder, placement);
        piece->index_count += placement->mesh->index_count;
    }
}

static void upload_pieces(Builder *builder, Arena *scratch) {
    size_t vertex_count = 0;
    size_t index_count = 0;
    for (int i = 0; i < builder->placement_count; i++) {
        vertex_count += (size_t)builder->placements[i].mesh->vertex_count;
        index_count += (size_t)builder->placements[i].mesh->index_count;
    }
    builder->vertices = ARENA_ARRAY(scratch, ShapeVertex, vertex_count);
    builder->indices = ARENA_ARRAY(scratch, uint32_t, index_count);

    Shapes *shapes = &builder->shapes;
    for (int skin = 0; skin < shapes->skin_count; skin++) {
        add_pieces_of_skin(builder, skin);
    }
    shapes->vertices =
        buffer_create(builder->pool, builder->vertices, vertex_count * sizeof(ShapeVertex));
    shapes->indices =
        buffer_create(builder->pool, builder->indices, index_count * sizeof(uint32_t));
}

bool shapes_create(Arena *arena, GpuPool *pool, const WorldDesc *desc, int anisotropy, Shapes *out,
                   Error *error) {
    Arena scratch = {0};
    int count = list_placements(desc, NULL);
    Builder builder = {
        .pool = pool,
        .anisotropy = anisotropy,
        .shapes = {.bounds = ARENA_ARRAY(arena, Box, desc->shape_count),
                   .skins = ARENA_ARRAY(arena, Skin, count),
                   .pieces = ARENA_ARRAY(arena, Piece, count),
                   .count = desc->shape_count},
        .placements = ARENA_ARRAY(&scratch, Placement, count),
        .placement_count = count,
    };
    list_placements(desc, builder.placements);
    for (int i = 0; i < desc->shape_count; i++) {
        builder.shapes.bounds[i] = box_empty();
    }

    for (int i = 0; i < count; i++) {
        if (!choose_skin(&builder, &builder.placements[i], error)) {
            fail_within(error, "%s: ", desc->shapes[builder.placements[i].shape].model->path);
            arena_free(&scratch);
            return false;
        }
    }
    upload_pieces(&builder, &scratch);
    arena_free(&scratch);
    *out = builder.shapes;
    return true;
}
