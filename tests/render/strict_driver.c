#include "render/strict_driver.h"

#include "platform/window.h"

#include <glad/gl.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>

#define MOST_NAMES 4096
#define TEXT_SIZE 128

/* The least that OpenGL 4.5 promises. */
#define MOST_DRAW_BUFFERS 8
#define MOST_STAGE_SAMPLERS 16
#define MOST_STAGE_BLOCKS 14

/* The textures that have been written since the last barrier of the kind that each needs. */
static bool drawn[MOST_NAMES];
static bool stored[MOST_NAMES];

static GLint integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

static GLint indexed(GLenum name, GLint index) {
    GLint value = 0;
    glGetIntegeri_v(name, (GLuint)index, &value);
    return value;
}

static GLuint current_program(void) {
    return (GLuint)integer(GL_CURRENT_PROGRAM);
}

static GLint resource_count(GLuint program, GLenum kind) {
    GLint count = 0;
    glGetProgramInterfaceiv(program, kind, GL_ACTIVE_RESOURCES, &count);
    return count;
}

static GLint property(GLuint program, GLenum kind, GLint index, GLenum name) {
    GLint value = 0;
    glGetProgramResourceiv(program, kind, (GLuint)index, 1, &name, 1, NULL, &value);
    return value;
}

static void complain(GLuint program, const char *fault, GLint number) {
    char label[TEXT_SIZE] = "";
    char text[2 * TEXT_SIZE];
    glGetObjectLabel(GL_PROGRAM, program, sizeof label, NULL, label);
    snprintf(text, sizeof text, "%s: %s %d", label, fault, number);
    glDebugMessageInsert(GL_DEBUG_SOURCE_THIRD_PARTY, GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR, 0,
                         GL_DEBUG_SEVERITY_HIGH, -1, text);
}

static bool has_location(GLuint program, GLenum kind, GLint location) {
    for (GLint i = 0; i < resource_count(program, kind); i++) {
        GLint first = property(program, kind, i, GL_LOCATION);
        if (first >= 0 && location >= first &&
            location < first + property(program, kind, i, GL_ARRAY_SIZE)) {
            return true;
        }
    }
    return false;
}

/* 0 if there is none. */
static GLint attached(GLenum attachment) {
    GLint texture = 0;
    glGetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment,
                                          GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &texture);
    assert(texture < MOST_NAMES);
    return texture;
}

static bool is_attached(GLint texture) {
    bool found = attached(GL_DEPTH_ATTACHMENT) == texture;
    for (GLenum i = 0; i < MOST_DRAW_BUFFERS; i++) {
        found |= attached(GL_COLOR_ATTACHMENT0 + i) == texture;
    }
    return found;
}

/* What asks for the texture that a type of sampler reads. It is 0 for any other type. */
static GLenum binding_of(GLint type) {
    switch (type) {
    case GL_SAMPLER_2D:
    case GL_SAMPLER_2D_SHADOW:
        return GL_TEXTURE_BINDING_2D;
    case GL_SAMPLER_2D_ARRAY:
    case GL_SAMPLER_2D_ARRAY_SHADOW:
        return GL_TEXTURE_BINDING_2D_ARRAY;
    case GL_SAMPLER_CUBE:
        return GL_TEXTURE_BINDING_CUBE_MAP;
    case GL_SAMPLER_BUFFER:
    case GL_UNSIGNED_INT_SAMPLER_BUFFER:
        return GL_TEXTURE_BINDING_BUFFER;
    default:
        return 0;
    }
}

static void check_sampler(GLuint program, GLint type, GLint unit, bool draws) {
    GLint texture = indexed(binding_of(type), unit);
    assert(texture < MOST_NAMES);
    if (!texture) {
        complain(program, "no texture is at unit", unit);
        return;
    }
    GLint comparing = GL_NONE;
    GLint sampler = indexed(GL_SAMPLER_BINDING, unit);
    if (sampler) {
        glGetSamplerParameteriv((GLuint)sampler, GL_TEXTURE_COMPARE_MODE, &comparing);
    } else if (binding_of(type) != GL_TEXTURE_BINDING_BUFFER) {
        glGetTextureParameteriv((GLuint)texture, GL_TEXTURE_COMPARE_MODE, &comparing);
    }
    if ((comparing != GL_NONE) !=
        (type == GL_SAMPLER_2D_SHADOW || type == GL_SAMPLER_2D_ARRAY_SHADOW)) {
        complain(program, "only one of sampler and texture compares depths at unit", unit);
    }
    if (stored[texture] || (draws && drawn[texture] && is_attached(texture))) {
        complain(program, "a barrier is missing before it reads unit", unit);
    }
}

static void check_samplers(GLuint program, bool draws) {
    int count = 0;
    for (GLint i = 0; i < resource_count(program, GL_UNIFORM); i++) {
        GLint type = property(program, GL_UNIFORM, i, GL_TYPE);
        GLint location = property(program, GL_UNIFORM, i, GL_LOCATION);
        GLint size = binding_of(type) ? property(program, GL_UNIFORM, i, GL_ARRAY_SIZE) : 0;
        for (GLint element = 0; element < size; element++, count++) {
            GLint unit;
            glGetUniformiv(program, location + element, &unit);
            check_sampler(program, type, unit, draws);
        }
    }
    /* The stages are counted together, which asks more than OpenGL does. */
    if (count > MOST_STAGE_SAMPLERS) {
        complain(program, "it has too many samplers:", count);
    }
}

static void check_blocks(GLuint program, GLenum kind, GLenum buffer_query, GLenum size_query) {
    GLint count = resource_count(program, kind);
    if (count > MOST_STAGE_BLOCKS) {
        complain(program, "it has too many blocks:", count);
    }
    for (GLint i = 0; i < count; i++) {
        GLint binding = property(program, kind, i, GL_BUFFER_BINDING);
        GLint buffer = indexed(buffer_query, binding);
        GLint size = indexed(size_query, binding);
        if (buffer && size == 0) {
            glGetNamedBufferParameteriv((GLuint)buffer, GL_BUFFER_SIZE, &size);
        }
        if (!buffer || size < property(program, kind, i, GL_BUFFER_DATA_SIZE)) {
            complain(program, "no buffer is long enough for the block at binding", binding);
        }
    }
}

static void check_inputs(GLuint program, bool draws) {
    check_samplers(program, draws);
    check_blocks(program, GL_UNIFORM_BLOCK, GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_SIZE);
    check_blocks(program, GL_SHADER_STORAGE_BLOCK, GL_SHADER_STORAGE_BUFFER_BINDING,
                 GL_SHADER_STORAGE_BUFFER_SIZE);
}

static void check_draw(void) {
    GLuint program = current_program();
    check_inputs(program, true);
    for (GLint i = 0; i < MOST_DRAW_BUFFERS; i++) {
        GLenum attachment = (GLenum)integer(GL_DRAW_BUFFER0 + (GLenum)i);
        if (attachment != GL_NONE && attached(attachment)) {
            drawn[attached(attachment)] = true;
            if (!has_location(program, GL_PROGRAM_OUTPUT, i)) {
                complain(program, "it has no output for draw buffer", i);
            }
        }
    }
    if (glIsEnabled(GL_DEPTH_TEST) && integer(GL_DEPTH_WRITEMASK)) {
        drawn[attached(GL_DEPTH_ATTACHMENT)] = true;
    }
}

static void check_dispatch(void) {
    GLuint program = current_program();
    check_inputs(program, false);
    for (GLint i = 0; i < resource_count(program, GL_UNIFORM); i++) {
        GLint type = property(program, GL_UNIFORM, i, GL_TYPE);
        if (type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY) {
            GLint unit;
            glGetUniformiv(program, property(program, GL_UNIFORM, i, GL_LOCATION), &unit);
            stored[indexed(GL_IMAGE_BINDING_NAME, unit)] = true;
        }
    }
}

static void check_uniform(GLuint program, GLint location) {
    if (!has_location(program, GL_UNIFORM, location)) {
        complain(program, "it does not use the uniform at location", location);
    }
}

static void forget(bool *written, bool when) {
    if (when) {
        memset(written, 0, MOST_NAMES * sizeof *written);
    }
}

static void soil(GLuint texture, GLsizei levels) {
    GLint compressed;
    GLint depth_bits;
    glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_COMPRESSED, &compressed);
    glGetTextureLevelParameteriv(texture, 0, GL_TEXTURE_DEPTH_SIZE, &depth_bits);
    for (GLint level = 0; level < levels && !compressed; level++) {
        Vec4 dirt = glms_vec4_broadcast(depth_bits > 0 ? 1 : NAN);
        glClearTexImage(texture, level, depth_bits > 0 ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT,
                        dirt.raw);
    }
}

/* Each row is a function's name, its parameters and arguments, and what is done after it. */
/* clang-format off */
#define WATCHED(X) \
    X(glDrawArrays, (GLenum a, GLint b, GLsizei c), (a, b, c), check_draw()) \
    X(glDrawArraysInstanced, (GLenum a, GLint b, GLsizei c, GLsizei d), (a, b, c, d), check_draw()) \
    X(glDrawElements, (GLenum a, GLsizei b, GLenum c, const void *d), (a, b, c, d), check_draw()) \
    X(glDrawElementsInstanced, (GLenum a, GLsizei b, GLenum c, const void *d, GLsizei e), \
      (a, b, c, d, e), check_draw()) \
    X(glMultiDrawArraysIndirect, (GLenum a, const void *b, GLsizei c, GLsizei d), (a, b, c, d), \
      check_draw()) \
    X(glMultiDrawElementsIndirect, (GLenum a, GLenum b, const void *c, GLsizei d, GLsizei e), \
      (a, b, c, d, e), check_draw()) \
    X(glDispatchCompute, (GLuint a, GLuint b, GLuint c), (a, b, c), check_dispatch()) \
    X(glTextureBarrier, (void), (), forget(drawn, true)) \
    X(glMemoryBarrier, (GLbitfield a), (a), forget(stored, a & GL_TEXTURE_FETCH_BARRIER_BIT)) \
    X(glTextureStorage2D, (GLuint a, GLsizei b, GLenum c, GLsizei d, GLsizei e), (a, b, c, d, e), \
      soil(a, b)) \
    X(glTextureStorage3D, (GLuint a, GLsizei b, GLenum c, GLsizei d, GLsizei e, GLsizei f), \
      (a, b, c, d, e, f), soil(a, b)) \
    UNIFORM(X, 1f, (GLfloat a), (a)) \
    UNIFORM(X, 2f, (GLfloat a, GLfloat b), (a, b)) \
    UNIFORM(X, 3f, (GLfloat a, GLfloat b, GLfloat c), (a, b, c)) \
    UNIFORM(X, 1i, (GLint a), (a)) \
    UNIFORM(X, 2i, (GLint a, GLint b), (a, b)) \
    UNIFORM(X, 4i, (GLint a, GLint b, GLint c, GLint d), (a, b, c, d)) \
    UNIFORM(X, 2fv, (GLsizei a, const GLfloat *b), (a, b)) \
    UNIFORM(X, 3fv, (GLsizei a, const GLfloat *b), (a, b)) \
    UNIFORM(X, 4fv, (GLsizei a, const GLfloat *b), (a, b)) \
    UNIFORM(X, 2iv, (GLsizei a, const GLint *b), (a, b)) \
    UNIFORM(X, Matrix4fv, (GLsizei a, GLboolean b, const GLfloat *c), (a, b, c))

#define LIST(...) __VA_ARGS__
#define UNIFORM(X, kind, parameters, arguments) \
    X(glUniform##kind, (GLint at, LIST parameters), (at, LIST arguments), \
      check_uniform(current_program(), at)) \
    X(glProgramUniform##kind, (GLuint of, GLint at, LIST parameters), (of, at, LIST arguments), \
      check_uniform(of, at))

/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define DEFINE(name, parameters, arguments, after) \
    static void (GLAD_API_PTR *true_##name) parameters; \
    static void GLAD_API_PTR strict_##name parameters { \
        true_##name arguments; \
        after; \
    }
/* NOLINTEND(bugprone-macro-parentheses) */
#define ROW(name, parameters, arguments, after) {#name, (GlFunction)strict_##name, (void *)&true_##name},
/* clang-format on */

WATCHED(DEFINE)

static PFNGLGETSTRINGPROC true_string;

static const GLubyte *GLAD_API_PTR string_of_a_card(GLenum name) {
    return name == GL_RENDERER ? (const GLubyte *)"Graphics card" : true_string(name);
}

GlFunction strict_gl_function(const char *name) {
    static const struct {
        const char *name;
        GlFunction strict;
        void *true_one; /* where the driver's own is kept */
    } WRAPPED[] = {{"glGetString", (GlFunction)string_of_a_card, (void *)&true_string},
                   WATCHED(ROW)};

    GlFunction function = window_gl_function(name);
    for (int i = 0; i < COUNT_OF(WRAPPED); i++) {
        if (strcmp(name, WRAPPED[i].name) == 0) {
            memcpy(WRAPPED[i].true_one, (const void *)&function, sizeof function);
            return WRAPPED[i].strict;
        }
    }
    return function;
}
