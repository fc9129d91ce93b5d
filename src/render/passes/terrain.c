#include "render/passes/terrain.h"

#include "render/shader.h"

#define HEIGHTS_UNIT 7

/* A morph ends just inside its level's reach, so that rounding cannot leave it unfinished. */
#define MORPH_END_SHARE 0.995f

enum {
    UNIFORM_GRID,
    UNIFORM_DETAIL_EYE,
    UNIFORM_MORPH_CELLS,
    UNIFORM_CRAG_SHARE,
    UNIFORM_CORNERS
};

bool terrain_pass_create(TerrainPass *pass, GpuPool *pool, RenderQuality quality, Error *error) {
    bool plain = quality == QUALITY_LOW;
    ShaderDesc near = {
        .vertex = "terrain.vert", .fragment = "terrain.frag", .plain = plain, .occasional = true};
    ShaderDesc far = {.vertex = "terrain_far.vert", .fragment = "terrain_far.frag", .plain = plain};
    ShaderDesc wet = near;
    wet.defines = wetness_defines(true, quality);
    return shader_load(pool, &near, &pass->programs[0], error) &&
           shader_load(pool, &wet, &pass->programs[1], error) &&
           shader_load(pool, &far, &pass->far_program, error);
}

/* With no perspective, detail is as for an eye that is as high as the view's half height. */
static TerrainDetail detail_for(const Terrain *terrain, const Viewpoint *viewpoint,
                                TerrainQuality quality) {
    Vec3 eye = viewpoint->eye;
    eye.y = viewpoint->orthographic
                ? viewpoint->half_size.y
                : eye.y - height_field_height_m(&terrain->levels[0], eye.x, eye.z);
    return (TerrainDetail){eye, quality.reach_cells, quality.crag_share};
}

void terrain_pass_draw(const TerrainPass *pass, Gpu *gpu, Landscape *ground, GLuint noise,
                       const Viewpoint *viewpoint, TerrainQuality quality, const GBuffer *out) {
    const HeightField *finest = &ground->terrain->levels[0];
    TerrainDetail detail = detail_for(ground->terrain, viewpoint, quality);

    /* A level starts to morph only where it can no longer meet a finer one. */
    float morph_from_cells = (detail.reach_cells + TERRAIN_OVERREACH_CELLS) / 2;

    target_bind(out->without_emissive);
    landscape_bind(ground, noise);
    glBindTextureUnit(HEIGHTS_UNIT, ground->patches.heights);
    glUseProgram(shader_ready(pass->programs[ground->wetness.wet]));
    glUniform3f(UNIFORM_GRID, finest->low_x_m, finest->low_z_m, finest->cell_m);
    glUniform3fv(UNIFORM_DETAIL_EYE, 1, detail.eye.raw);
    glUniform2f(UNIFORM_MORPH_CELLS, morph_from_cells, detail.reach_cells * MORPH_END_SHARE);
    glUniform1f(UNIFORM_CRAG_SHARE, detail.crag_share);
    glUniform2iv(UNIFORM_CORNERS, TERRAIN_LEVELS, ground->patches.corners[0]);

    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    terrain_patches_draw(&ground->patches, gpu, viewpoint, detail);
    glUseProgram(shader_ready(pass->far_program));
    strip_mesh_draw(&ground->mesas, gpu, viewpoint);
    strip_mesh_draw(&ground->far_land, gpu, viewpoint);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
}
