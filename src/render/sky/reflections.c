#include "render/sky/reflections.h"

#include "render/shader.h"
#include "render/sky/sky_map.h"
#include "render/spiral.h"

#define ROUGHNESS_LAYERS 10 /* as in common/environment.glsl */
#define GROUP_SIZE 8        /* as in sky_blur.comp */
#define RESPONSE_SIZE 32
#define RESPONSE_SAMPLES 256
#define LEAST_COSINE 0.02f

/* Halfway vectors, spread as GGX's microfacets are. */
static void spread_facets(float alpha, Vec3 *facets) {
    for (int i = 0; i < RESPONSE_SAMPLES; i++) {
        float share = ((float)i + 0.5f) / RESPONSE_SAMPLES;
        float slope = alpha * sqrtf(share / (1 - share));
        facets[i] =
            v3_unit(v3_add_scaled(V3_UP, v3_from_heading(GOLDEN_ANGLE_RAD * (float)i), slope));
    }
}

/* It uses the same visibility as shaders/common/reflectance.glsl. */
static Vec2 response_of(const Vec3 *facets, float alpha, float facing_eye) {
    Vec3 to_eye = v3(sqrtf(1 - square(facing_eye)), facing_eye, 0);
    Vec2 sum = {0};
    for (int i = 0; i < RESPONSE_SAMPLES; i++) {
        float cosine = saturate(v3_dot(to_eye, facets[i]));
        float facing_light = saturate(2 * cosine * facets[i].y - facing_eye);
        float visible =
            0.5f / lerp(2 * facing_light * facing_eye, facing_light + facing_eye, alpha);
        float weight = facing_light > 0 ? 4 * visible * facing_light * cosine / facets[i].y : 0;
        float grazing = square(square(1 - cosine)) * (1 - cosine);
        sum = glms_vec2_muladds(v2(1 - grazing, grazing), weight / RESPONSE_SAMPLES, sum);
    }
    return sum;
}

static GLuint response_create(GpuPool *pool) {
    Vec2 texels[RESPONSE_SIZE][RESPONSE_SIZE];
    for (int row = 0; row < RESPONSE_SIZE; row++) {
        float alpha = square((float)row / (RESPONSE_SIZE - 1));
        Vec3 facets[RESPONSE_SAMPLES];
        spread_facets(alpha, facets);
        for (int column = 0; column < RESPONSE_SIZE; column++) {
            float facing_eye = greater((float)column / (RESPONSE_SIZE - 1), LEAST_COSINE);
            texels[row][column] = response_of(facets, alpha, facing_eye);
        }
    }
    GLuint texture = texture_create(pool, &(TextureDesc){.format = GL_RG16,
                                                         .width = RESPONSE_SIZE,
                                                         .height = RESPONSE_SIZE,
                                                         .label = "specular response"});
    glTextureSubImage2D(texture, 0, 0, 0, RESPONSE_SIZE, RESPONSE_SIZE, GL_RG, GL_FLOAT, texels);
    return texture;
}

bool reflections_create(GpuPool *pool, Reflections *out, Error *error) {
    if (!shader_load(pool, &(ShaderDesc){.compute = "sky_blur.comp"}, &out->program, error)) {
        return false;
    }
    out->response = response_create(pool);
    out->blurred_sky = texture_create(pool, &(TextureDesc){.format = GL_RGBA16F,
                                                           .width = SKY_MAP_COLUMNS,
                                                           .height = SKY_MAP_ROWS,
                                                           .layers = ROUGHNESS_LAYERS,
                                                           .label = "blurred sky"});
    glTextureParameteri(out->blurred_sky, GL_TEXTURE_WRAP_S, GL_REPEAT);
    return true;
}

void reflections_update(const Reflections *reflections) {
    glUseProgram(reflections->program);
    glBindImageTexture(0, reflections->blurred_sky, 0, GL_TRUE, 0, GL_WRITE_ONLY, GL_RGBA16F);
    gpu_barrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT); /* draws may still read the old sky */
    glDispatchCompute(SKY_MAP_COLUMNS / GROUP_SIZE, SKY_MAP_ROWS / GROUP_SIZE, ROUGHNESS_LAYERS);
    gpu_barrier(GL_TEXTURE_FETCH_BARRIER_BIT);
}
