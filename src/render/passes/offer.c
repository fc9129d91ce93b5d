#include "render/passes/offer.h"

#include "render/shader.h"

/* The last of a pass's own, so that what the last pass has left bound stays so. */
#define OFFER_UNIT (FIRST_SKY_UNIT - 1)

/* As in shaders/offer.frag. */
enum {
    UNIFORM_KIND,
    UNIFORM_GAIN
};

static bool load(GpuPool *pool, const char *defines, GLuint *program, Error *error) {
    ShaderDesc desc = {.fragment = "offer.frag", .defines = defines};
    return shader_load(pool, &desc, program, error);
}

bool offer_pass_create(OfferPass *pass, GpuPool *pool, Error *error) {
    return load(pool, NULL, &pass->flat_program, error) &&
           load(pool, "#define ARRAY\n", &pass->array_program, error) &&
           load(pool, "#define CUBE\n", &pass->cube_program, error);
}

void offer_pass_clear(Target out) {
    const float black[] = {0, 0, 0, 1};
    target_bind(out);
    glClearBufferfv(GL_COLOR, 0, black);
}

static GLuint program_for(const OfferPass *pass, GLuint texture) {
    GLint shape;
    glGetTextureParameteriv(texture, GL_TEXTURE_TARGET, &shape);
    if (shape == GL_TEXTURE_CUBE_MAP) {
        return pass->cube_program;
    }
    return shape == GL_TEXTURE_2D_ARRAY ? pass->array_program : pass->flat_program;
}

void offer_pass_draw(const OfferPass *pass, Gpu *gpu, Offer offer, Target out) {
    if (!offer.texture) {
        return;
    }
    GLuint program = program_for(pass, offer.texture);
    glProgramUniform1i(program, UNIFORM_KIND, (GLint)offer.kind);
    glProgramUniform1f(program, UNIFORM_GAIN, offer.gain);

    /* A shadow map gives its depths only while it does not compare them. */
    GLint comparing;
    glGetTextureParameteriv(offer.texture, GL_TEXTURE_COMPARE_MODE, &comparing);
    glTextureParameteri(offer.texture, GL_TEXTURE_COMPARE_MODE, GL_NONE);
    target_bind(out);
    glBindTextureUnit(OFFER_UNIT, offer.texture);
    gpu_draw_screen(gpu, program);
    glTextureParameteri(offer.texture, GL_TEXTURE_COMPARE_MODE, comparing);
}
