#include "render/shapes.h"

#include "core/hash.h"

#include <string.h>

/* Leaves room in the world's pool for everything else. */
#define MOST_IMAGES (GPU_POOL_SIZE - 64)

/* One mesh of one node of one shape. */
typedef struct {
    int shape;
    int skin;
    const Model *model;
    const ModelMesh *mesh;
    const ModelMaterial *material;
    const Mat4 *to_model;
    const int *bone_of_node; /* null if no bone moves it */
    int node;
    MeshDetail detail;
    int first_vertex;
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

static bool upload_image(Builder *builder, const Image *image, GLenum format, GLuint *out,
                         Error *error) {
    GLint most_size;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most_size);
    if (int_max(image->width, image->height) > most_size) {
        return fail(error, "an image is too large for this GPU; keep to %d pixels a side",
                    most_size);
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
    *out = texture_create(builder->pool, &desc);
    return true;
}

static uint64_t hash_of(Image image, const PackedImage *packed, GLenum format) {
    uint64_t hash = hash_bytes(HASH_START, &format, sizeof format);
    if (packed->bytes) {
        return hash_bytes(hash, packed->bytes, packed->size);
    }
    hash = hash_bytes(hash, &image.width, sizeof image.width);
    return hash_bytes(hash, image.pixels, (size_t)image.width * (size_t)image.height * 4);
}

/* Of `packed` if it is there, and else of `image`. Models with the same image share one texture. */
static bool texture_of(Builder *builder, Image image, const PackedImage *packed, GLenum format,
                       GLuint *out, Error *error) {
    uint64_t hash = hash_of(image, packed, format);
    for (int i = 0; i < builder->image_count; i++) {
        if (builder->images[i].hash == hash) {
            *out = builder->images[i].texture;
            return true;
        }
    }
    if (builder->image_count == MOST_IMAGES) {
        return fail(error, "a race's models may have %d different images at most", MOST_IMAGES);
    }
    Arena scratch = {0};
    bool made = (!packed->bytes || image_decode(&scratch, packed->name, packed->bytes, packed->size,
                                                &image, error)) &&
                upload_image(builder, &image, format, out, error);
    arena_free(&scratch);
    if (made) {
        builder->images[builder->image_count++] = (KnownImage){hash, *out};
    }
    return made;
}

static bool make_skin(Builder *builder, const ModelMaterial *material, Skin *out, Error *error) {
    static uint8_t white[] = {255, 255, 255, 255};
    static uint8_t level[] = {128, 128, 255, 255};
    const Image images[SKIN_IMAGES] = {material->base_colour_image, material->normal_image,
                                       material->metal_rough_image};

    Skin skin = {.two_sided = material->two_sided};
    for (int i = 0; i < SKIN_IMAGES; i++) {
        const PackedImage *packed = &material->packed_images[i];
        Image blank = {i == MATERIAL_IMAGE_NORMAL ? level : white, 1, 1};
        GLenum format = i == MATERIAL_IMAGE_BASE_COLOUR ? GL_SRGB8_ALPHA8 : GL_RGBA8;
        skin.textured |= images[i].pixels || packed->bytes;
        if (!texture_of(builder, images[i].pixels ? images[i] : blank, packed, format,
                        &skin.textures[i], error)) {
            return false;
        }
    }
    *out = skin;
    return true;
}

static int add_skin(Shapes *shapes, const Skin *skin) {
    for (int i = 0; i < shapes->skin_count; i++) {
        const Skin *known = &shapes->skins[i];
        if (known->two_sided == skin->two_sided && known->boned == skin->boned &&
            memcmp(known->textures, skin->textures, sizeof skin->textures) == 0) {
            return i;
        }
    }
    shapes->skins[shapes->skin_count] = *skin;
    return shapes->skin_count++;
}

static const int *bones_that_move(const ShapeDesc *shape, int node, const ModelMesh *mesh) {
    bool moves = shape->bone_count > 0 && (mesh->skinned || shape->bone_of_node[node] != 0);
    return moves ? shape->bone_of_node : NULL;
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
                placements[count + j] = (Placement){
                    .shape = shape,
                    .model = model,
                    .mesh = mesh,
                    .material = &model->materials[mesh->material],
                    .to_model = &node->to_model,
                    .bone_of_node = bones_that_move(&desc->shapes[shape], i, mesh),
                    .node = i,
                };
            }
            count += meshes;
        }
    }
    return count;
}

static bool choose_skin(Builder *builder, Placement *placement, Error *error) {
    const Placement *earlier = builder->placements;
    while (earlier->material != placement->material) {
        earlier++;
    }
    Skin skin = {0};
    if (earlier < placement) {
        skin = builder->shapes.skins[earlier->skin];
    } else if (!make_skin(builder, placement->material, &skin, error)) {
        return fail_within(error, "material \"%s\": ", placement->material->name);
    }
    skin.boned = placement->bone_of_node != NULL;
    placement->skin = add_skin(&builder->shapes, &skin);
    return true;
}

static float unit_m(const Placement *placement) {
    return glms_vec3_max(glms_decompose_scalev(*placement->to_model));
}

/* A mesh that is shown several times at much the same size, as a wheel is, is simplified once. */
static MeshDetail detail_of(const Builder *builder, Arena *scratch, const Placement *placement) {
    const float same_share = 0.01f;
    for (const Placement *earlier = builder->placements; earlier < placement; earlier++) {
        if (earlier->mesh == placement->mesh &&
            fabsf(unit_m(earlier) - unit_m(placement)) <= same_share * unit_m(placement)) {
            return earlier->detail;
        }
    }
    return mesh_detail_create(scratch, placement->model, placement->mesh, unit_m(placement));
}

static void attach_to_bones(const Placement *placement, const ModelVertex *from, ShapeVertex *to) {
    bool skinned = from->weights.x > 0;
    to->weights = skinned ? from->weights : v4(1, 0, 0, 0);
    for (int i = 0; i < VERTEX_BONES; i++) {
        to->bones.raw[i] =
            (float)placement->bone_of_node[skinned ? from->bones[i] : placement->node];
    }
}

static bool is_mirrored(const Placement *placement) {
    return glms_mat3_det(glms_mat4_pick3(*placement->to_model)) < 0;
}

static void add_vertices(Builder *builder, Placement *placement) {
    const MeshDetail *mesh = &placement->detail;
    const ModelMaterial *material = placement->material;
    Mat3 turn = glms_mat4_pick3(*placement->to_model);
    Mat3 turn_normals = glms_mat3_transpose(glms_mat3_inv(turn));
    bool mirrored = is_mirrored(placement);

    placement->first_vertex = builder->vertex_count;
    Box *bounds = &builder->shapes.bounds[placement->shape];
    for (int i = 0; i < mesh->vertex_count; i++) {
        const ModelVertex *from = &mesh->vertices[i];
        Vec3 tangent = v3_unit(glms_mat3_mulv(turn, glms_vec3(from->tangent)));
        ShapeVertex vertex = {
            .position = mat4_point(*placement->to_model, from->position),
            .normal = v3_unit(glms_mat3_mulv(turn_normals, from->normal)),
            .tangent = glms_vec4(tangent, mirrored ? -from->tangent.w : from->tangent.w),
            .uv_and_finish = v4(from->uv.x, from->uv.y, material->roughness, material->metalness),
            .colour = glms_vec3(glms_vec4_mul(from->colour, material->base_colour)),
            .emissive = material->emissive,
        };
        if (placement->bone_of_node) {
            attach_to_bones(placement, from, &vertex);
        }
        builder->vertices[builder->vertex_count++] = vertex;
        *bounds = box_grow(*bounds, vertex.position);
    }
}

static void add_triangles(Builder *builder, const Placement *placement, int level) {
    const uint32_t *indices = placement->detail.indices[level];
    int count = placement->detail.index_counts[level];
    bool mirrored = is_mirrored(placement);
    for (int i = 0; i < count; i++) {
        builder->indices[builder->index_count++] =
            (uint32_t)placement->first_vertex + indices[mirrored ? count - 1 - i : i];
    }
}

static void add_piece(Builder *builder, int shape, int skin) {
    Piece *piece = &builder->shapes.pieces[builder->shapes.piece_count++];
    *piece = (Piece){.shape = shape, .skin = skin};
    for (int level = 0; level < DETAIL_LEVELS; level++) {
        int first = builder->index_count;
        for (int i = 0; i < builder->placement_count; i++) {
            const Placement *placement = &builder->placements[i];
            if (placement->shape == shape && placement->skin == skin) {
                add_triangles(builder, placement, level);
            }
        }
        piece->levels[level] = (Span){first, builder->index_count - first};
    }
}

static void add_pieces_of_skin(Builder *builder, int skin) {
    int last_shape = -1;
    for (int i = 0; i < builder->placement_count; i++) {
        const Placement *placement = &builder->placements[i];
        if (placement->skin == skin && placement->shape != last_shape) {
            add_piece(builder, placement->shape, skin);
            last_shape = placement->shape;
        }
    }
}

static void upload_pieces(Builder *builder, Arena *scratch) {
    size_t vertex_count = 0;
    size_t index_count = 0;
    for (int i = 0; i < builder->placement_count; i++) {
        Placement *placement = &builder->placements[i];
        placement->detail = detail_of(builder, scratch, placement);
        vertex_count += (size_t)placement->detail.vertex_count;
        for (int level = 0; level < DETAIL_LEVELS; level++) {
            index_count += (size_t)placement->detail.index_counts[level];
        }
    }
    builder->vertices = ARENA_ARRAY(scratch, ShapeVertex, vertex_count);
    builder->indices = ARENA_ARRAY(scratch, uint32_t, index_count);
    for (int i = 0; i < builder->placement_count; i++) {
        add_vertices(builder, &builder->placements[i]);
    }

    Shapes *shapes = &builder->shapes;
    for (int boned = 0; boned < 2; boned++) {
        for (int skin = 0; skin < shapes->skin_count; skin++) {
            if (shapes->skins[skin].boned == boned) {
                add_pieces_of_skin(builder, skin);
            }
        }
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
                   .bones = ARENA_ARRAY(arena, ShapeBones, desc->shape_count),
                   .skins = ARENA_ARRAY(arena, Skin, count),
                   .pieces = ARENA_ARRAY(arena, Piece, count),
                   .count = desc->shape_count},
        .placements = ARENA_ARRAY(&scratch, Placement, count),
        .placement_count = count,
    };
    list_placements(desc, builder.placements);
    for (int i = 0; i < desc->shape_count; i++) {
        builder.shapes.bounds[i] = box_empty();
        builder.shapes.bones[i] =
            (ShapeBones){desc->shapes[i].bone_count, desc->shapes[i].bone_reach_m};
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
