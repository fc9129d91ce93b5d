#include "render/uniforms.h"

#define NAME_SIZE 128

typedef struct {
    GLint type;
    GLint count;
    GLint location; /* -1 in a block */
} Uniform;

static Uniform uniform_at(GLuint program, GLuint index) {
    static const GLenum PROPERTIES[] = {GL_TYPE, GL_ARRAY_SIZE, GL_LOCATION};
    GLint values[COUNT_OF(PROPERTIES)];
    glGetProgramResourceiv(program, GL_UNIFORM, index, COUNT_OF(PROPERTIES), PROPERTIES,
                           COUNT_OF(values), NULL, values);
    return (Uniform){values[0], values[1], values[2]};
}

static void copy_value(GLenum type, GLuint from, GLint source, GLuint to, GLint target) {
    const struct {
        GLenum type;
        PFNGLPROGRAMUNIFORM1FVPROC floats;
        PFNGLPROGRAMUNIFORM1IVPROC integers;
        PFNGLPROGRAMUNIFORM1UIVPROC naturals;
        PFNGLPROGRAMUNIFORMMATRIX4FVPROC matrix;
    } setters[] = {
        {GL_FLOAT, .floats = glProgramUniform1fv},
        {GL_FLOAT_VEC2, .floats = glProgramUniform2fv},
        {GL_FLOAT_VEC3, .floats = glProgramUniform3fv},
        {GL_FLOAT_VEC4, .floats = glProgramUniform4fv},
        {GL_BOOL, .integers = glProgramUniform1iv},
        {GL_INT, .integers = glProgramUniform1iv},
        {GL_INT_VEC2, .integers = glProgramUniform2iv},
        {GL_INT_VEC3, .integers = glProgramUniform3iv},
        {GL_INT_VEC4, .integers = glProgramUniform4iv},
        {GL_UNSIGNED_INT, .naturals = glProgramUniform1uiv},
        {GL_UNSIGNED_INT_VEC2, .naturals = glProgramUniform2uiv},
        {GL_UNSIGNED_INT_VEC3, .naturals = glProgramUniform3uiv},
        {GL_UNSIGNED_INT_VEC4, .naturals = glProgramUniform4uiv},
        {GL_FLOAT_MAT2, .matrix = glProgramUniformMatrix2fv},
        {GL_FLOAT_MAT3, .matrix = glProgramUniformMatrix3fv},
        {GL_FLOAT_MAT4, .matrix = glProgramUniformMatrix4fv},
    };
    for (int i = 0; i < COUNT_OF(setters); i++) {
        Mat4 floats;
        GLint integers[4];
        GLuint naturals[4];
        if (setters[i].type != type) {
            continue;
        }
        if (setters[i].integers) {
            glGetUniformiv(from, source, integers);
            setters[i].integers(to, target, 1, integers);
        } else if (setters[i].naturals) {
            glGetUniformuiv(from, source, naturals);
            setters[i].naturals(to, target, 1, naturals);
        } else if (setters[i].floats) {
            glGetUniformfv(from, source, floats.raw[0]);
            setters[i].floats(to, target, 1, floats.raw[0]);
        } else if (setters[i].matrix) {
            glGetUniformfv(from, source, floats.raw[0]);
            setters[i].matrix(to, target, 1, GL_FALSE, floats.raw[0]);
        }
    }
}

void uniforms_copy(GLuint from, GLuint to) {
    GLint count;
    glGetProgramInterfaceiv(from, GL_UNIFORM, GL_ACTIVE_RESOURCES, &count);
    for (GLuint index = 0; index < (GLuint)count; index++) {
        char name[NAME_SIZE];
        glGetProgramResourceName(from, GL_UNIFORM, index, sizeof name, NULL, name);
        GLuint twin = glGetProgramResourceIndex(to, GL_UNIFORM, name);
        if (twin == GL_INVALID_INDEX) {
            continue;
        }
        Uniform source = uniform_at(from, index);
        Uniform target = uniform_at(to, twin);
        bool matches = source.type == target.type && source.location >= 0 && target.location >= 0;
        for (int i = 0; matches && i < int_min(source.count, target.count); i++) {
            copy_value((GLenum)source.type, from, source.location + i, to, target.location + i);
        }
    }
}
