#include "render/stage.h"

#include "platform/window.h"

#define LAND_CELLS 512
#define LAND_CELL_M 1.25f
#define ROAD_POINTS 12
#define MOST_INSTANCES 1000

static Window *window;
static Surfaces surfaces;
static Track track;

/* Rough at every level of detail, but for the ridge and the plain beside it. */
static float land_height_m(float x_m, float z_m) {
    float hills_m = 5 * sinf(x_m / 17) * cosf(z_m / 23) + 1.5f * sinf(x_m / 3.1f + z_m / 4.3f) +
                    0.5f * sinf(z_m / 0.9f) * sinf(x_m / 1.1f);
    float ridge_m = STAGE_RIDGE_HEIGHT_M * ramp(5, 0, fabsf(x_m - STAGE_RIDGE_X_M));
    return ridge_m + hills_m * ramp(STAGE_RIDGE_X_M - 60, STAGE_RIDGE_X_M - 70, x_m);
}

static HeightField make_land(void) {
    float low_m = -LAND_CELLS * LAND_CELL_M / 2;
    HeightField land = {
        .heights_m = ARENA_ARRAY(test_arena(), float, (LAND_CELLS + 1) * (LAND_CELLS + 1)),
        .columns = LAND_CELLS + 1,
        .rows = LAND_CELLS + 1,
        .cell_m = LAND_CELL_M,
        .low_x_m = low_m,
        .low_z_m = low_m,
    };
    for (int row = 0; row < land.rows; row++) {
        for (int column = 0; column < land.columns; column++) {
            Vec3 point = height_field_point(&land, column, row);
            *height_field_vertex(&land, column, row) = land_height_m(point.x, point.z);
        }
    }
    return land;
}

static void make_track(void) {
    Error error;
    int dirt = 0;
    const char *path = asset_path("surfaces/surfaces.json");
    assert_succeeds(surfaces_load(test_arena(), path, &surfaces, &error), &error);
    assert_succeeds(surfaces_find(&surfaces, "dirt", &dirt, &error), &error);

    RoadPoint points[ROAD_POINTS];
    for (int i = 0; i < ROAD_POINTS; i++) {
        Vec3 direction = v3_from_heading(2 * PI * (float)i / ROAD_POINTS);
        points[i] = (RoadPoint){
            .at = v3_scale(direction, STAGE_ROAD_RADIUS_M), .width_m = 20, .surface = dirt};
    }
    assert_succeeds(road_build(test_arena(), points, ROAD_POINTS, true, &track.road, &error),
                    &error);
    track.surfaces = &surfaces;
    track.finish_m = track.road.length_m;
    track.road_mesh = road_mesh_build(test_arena(), &track.road);
    track.terrain = terrain_build(test_arena(), make_land(), &track.road, &track.road_mesh);
    for (int i = 0; i < TERRAIN_LAYERS; i++) {
        track.terrain.layer_surfaces[i] = dirt;
    }
}

int stage_group_setup(void **state) {
    (void)state;
    Error error;
    window = window_open(test_arena(), &(WindowDesc){.size = {64, 64}, .hidden = true}, &error);
    assert_succeeds(window != NULL, &error);
    make_track();
    return 0;
}

int stage_group_teardown(void **state) {
    (void)state;
    window_close(window);
    return 0;
}

Stage stage_open(const StageDesc *desc) {
    Error error;
    RendererDesc renderer = desc->renderer;
    renderer.gl_loader = window_gl_function;
    Stage stage = {.renderer = renderer_create(test_arena(), &renderer, &error)};
    assert_succeeds(stage.renderer != NULL, &error);

    ModelMaterial grey = {.base_colour = v4(0.5f, 0.5f, 0.5f, 1), .roughness = 0.5f};
    track.grade = desc->grade;
    WorldDesc world = {
        .track = desc->track ? desc->track : &track,
        .to_sun = v3_unit(v3_length(desc->to_sun) > 0 ? desc->to_sun : v3(0.3f, 1, 0.2f)),
        .shapes = &(ShapeDesc){.model = desc->model ? desc->model : box_model(grey)},
        .shape_count = 1,
        .most_instances = MOST_INSTANCES,
    };
    stage.world = world_create(test_arena(), stage.renderer, &world, &error);
    assert_succeeds(stage.world != NULL, &error);
    return stage;
}

void stage_close(Stage stage) {
    world_destroy(stage.world);
    int messages = renderer_stats(stage.renderer).gl_messages;
    renderer_destroy(stage.renderer);
    assert_int_equal(messages, 0);
}

const Track *stage_track(void) {
    return &track;
}

Vec3 stage_spot(void) {
    return v3(-STAGE_ROAD_RADIUS_M, 0, 0);
}

static void add_face(ModelMesh *mesh, Vec3 normal, Vec3 up) {
    static const uint32_t CORNERS[] = {0, 2, 3, 0, 3, 1};
    for (int i = 0; i < COUNT_OF(CORNERS); i++) {
        mesh->indices[mesh->index_count++] = (uint32_t)mesh->vertex_count + CORNERS[i];
    }
    Vec3 right = v3_cross(up, normal);
    for (int i = 0; i < 4; i++) {
        Vec2 uv = v2(i & 1 ? 1 : 0, i & 2 ? 1 : 0);
        Vec3 position = v3_add_scaled(v3_add(V3_UP, normal), right, 2 * uv.x - 1);
        mesh->vertices[mesh->vertex_count++] = (ModelVertex){
            .position = v3_add_scaled(position, up, 1 - 2 * uv.y),
            .normal = normal,
            .tangent = glms_vec4(right, 1),
            .uv = uv,
            .colour = v4(1, 1, 1, 1),
        };
    }
}

Model *box_model(ModelMaterial material) {
    Arena *arena = test_arena();
    ModelMesh mesh = {.vertices = ARENA_ARRAY(arena, ModelVertex, 24),
                      .indices = ARENA_ARRAY(arena, uint32_t, 36)};
    for (int side = 0; side < 4; side++) {
        add_face(&mesh, v3_from_heading((float)side * PI / 2), V3_UP);
    }
    add_face(&mesh, V3_UP, v3(0, 0, 1));
    add_face(&mesh, v3(0, -1, 0), v3(0, 0, 1));

    ModelNode node = {.name = "box",
                      .parent = -1,
                      .to_model = glms_mat4_identity(),
                      .meshes = ARENA_NEW(arena, int),
                      .mesh_count = 1};
    Model model = {.path = "box",
                   .nodes = arena_copy(arena, &node, sizeof node),
                   .meshes = arena_copy(arena, &mesh, sizeof mesh),
                   .materials = arena_copy(arena, &material, sizeof material),
                   .node_count = 1,
                   .mesh_count = 1,
                   .material_count = 1};
    return arena_copy(arena, &model, sizeof model);
}

int stage_add(Stage stage, Vec3 place) {
    InstanceDesc desc = {
        .transform = glms_translate_make(place), .material = MATERIAL_SCENERY, .grounded = true};
    return world_add_instance(stage.world, &desc);
}

RenderCamera camera_looking(Vec3 eye, Vec3 target) {
    Vec3 forward = v3_unit(v3_sub(target, eye));
    Vec3 left = fabsf(forward.y) < 0.999f ? v3_unit(v3_cross(V3_UP, forward)) : v3(1, 0, 0);
    return (RenderCamera){.pose = {eye, quat_facing(forward, v3_cross(forward, left))},
                          .fov_rad = radians(60)};
}

RenderCamera camera_above(Vec3 place, float view_height_m) {
    RenderCamera camera = camera_looking(v3_add_scaled(place, V3_UP, 100), place);
    camera.ortho_height_m = view_height_m;
    return camera;
}

Image stage_shoot(Stage stage, RenderCamera camera, int width, int height) {
    renderer_begin(stage.renderer, (PixelSize){width, height});
    renderer_draw_view(stage.renderer, stage.world, 0, &camera, (ViewRect){0, 0, width, height});
    renderer_end(stage.renderer);
    return renderer_read(stage.renderer, test_arena());
}

Colour pixel_at(const Image *image, int x, int y) {
    assert_in_range(x, 0, image->width - 1);
    assert_in_range(y, 0, image->height - 1);
    const uint8_t *pixel = &image->pixels[(y * image->width + x) * 4];
    return (Colour){pixel[0], pixel[1], pixel[2], pixel[3]};
}

float brightness_near(const Image *image, int x, int y, int reach) {
    float sum = 0;
    for (int row = y - reach; row <= y + reach; row++) {
        for (int column = x - reach; column <= x + reach; column++) {
            Colour pixel = pixel_at(image, column, row);
            sum += (float)(pixel.r + pixel.g + pixel.b) / 3;
        }
    }
    return sum / square((float)(2 * reach + 1));
}

bool shows_material(Colour pixel, MaterialId material) {
    static const Colour COLOURS[] = {
        [MATERIAL_SKY] = {0, 0, 0, 255},         [MATERIAL_TERRAIN] = {0, 255, 0, 255},
        [MATERIAL_ROAD] = {255, 255, 0, 255},    [MATERIAL_SCENERY] = {0, 255, 255, 255},
        [MATERIAL_BODY] = {255, 0, 0, 255},      [MATERIAL_WHEEL] = {0, 0, 255, 255},
        [MATERIAL_FOLIAGE] = {255, 0, 255, 255},
    };
    Colour wanted = COLOURS[material];
    return pixel.r == wanted.r && pixel.g == wanted.g && pixel.b == wanted.b;
}

int count_material(const Image *image, MaterialId material) {
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        count += shows_material(pixel_at(image, i % image->width, i / image->width), material);
    }
    return count;
}
