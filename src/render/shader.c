#include "render/shader.h"

#include "core/folders.h"
#include "core/heap.h"
#include "core/log.h"
#include "core/watch.h"
#include "render/shader_build.h"
#include "render/uniforms.h"

#include <assert.h>
#include <string.h>

#define MOST_STAGES 2

typedef struct File {
    const char *path;
    uint64_t stamp;
    bool changed; /* at the last look */
    struct File *next;
} File;

typedef enum {
    PROGRAM_PUT_OFF,
    PROGRAM_BUILT,
    PROGRAM_BROKEN
} ProgramState;

/* It lives in its own arena. */
typedef struct Program {
    Arena arena;
    GLuint name;
    ShaderDesc desc;
    ProgramState state;
    const File *files[SHADER_MOST_FILES];
    int file_count;
    struct Program *next;
} Program;

/* Every program that is alive, in the one GL context, and the files that they were made from. */
static struct {
    Program *programs;
    File *files;
    Arena file_arena;
} loaded;

static const File *watch_file(const char *path) {
    for (const File *file = loaded.files; file; file = file->next) {
        if (strcmp(file->path, path) == 0) {
            return file;
        }
    }
    File *file = ARENA_NEW(&loaded.file_arena, File);
    *file = (File){arena_printf(&loaded.file_arena, "%s", path), watch_stamp(path), false,
                   loaded.files};
    loaded.files = file;
    return file;
}

static void watch_files(Program *program, const ShaderBuild *build) {
    program->file_count = build->path_count;
    for (int i = 0; i < build->path_count; i++) {
        program->files[i] = watch_file(build->paths[i]);
    }
}

static const char *kept(Arena *arena, const char *text) {
    return text ? arena_printf(arena, "%s", text) : NULL;
}

static Program *program_create(const ShaderDesc *desc) {
    Arena arena = {0};
    Program *program = ARENA_NEW(&arena, Program);
    program->name = glCreateProgram();
    program->desc = *desc;
    program->desc.vertex = kept(&arena, desc->vertex);
    program->desc.fragment = kept(&arena, desc->fragment);
    program->desc.compute = kept(&arena, desc->compute);
    program->desc.defines = kept(&arena, desc->defines);
    program->desc.folder = kept(&arena, desc->folder ? desc->folder : folder_of_shaders());
    program->arena = arena;
    program->next = loaded.programs;
    loaded.programs = program;
    return program;
}

/* A driver holds a stage's text and syntax tree for as long as it is attached. */
static void drop_stages(GLuint program) {
    GLuint stages[MOST_STAGES];
    GLsizei count;
    glGetAttachedShaders(program, MOST_STAGES, &count, stages);
    for (int i = 0; i < count; i++) {
        glDetachShader(program, stages[i]);
    }
}

static bool build(Program *program, Error *error) {
    Arena scratch = {0};
    ShaderBuild made;
    heap_begin_sparse(); /* Mesa keeps a program in dozens of slabs, most of them nearly empty */
    bool built = shader_build(&scratch, &program->desc, program->name, &made, error);
    heap_end_sparse();
    program->state = built ? PROGRAM_BUILT : PROGRAM_BROKEN;
    drop_stages(program->name);
    watch_files(program, &made);
    arena_free(&scratch);
    return built;
}

bool shader_load(GpuPool *pool, const ShaderDesc *desc, GLuint *out, Error *error) {
    Program *program = program_create(desc);
    bool put_off = desc->occasional && gpu_is_software();
    if (!put_off && !build(program, error)) {
        shader_delete(program->name);
        return false;
    }
    *out = gpu_pool_add(pool, GPU_PROGRAM, program->name);
    return true;
}

/* To the null at the list's end, if there is no such program. */
static Program **link_to(GLuint name) {
    Program **link = &loaded.programs;
    while (*link && (*link)->name != name) {
        link = &(*link)->next;
    }
    return link;
}

GLuint shader_ready(GLuint name) {
    Program *program = *link_to(name);
    assert(program);
    Error error;
    if (program->state == PROGRAM_PUT_OFF && !build(program, &error)) {
        log_warning("%s", error.message);
    }
    return program->state == PROGRAM_BUILT ? name : 0;
}

void shader_delete(GLuint name) {
    glDeleteProgram(name);
    Program **link = link_to(name);
    if (*link) {
        Arena arena = (*link)->arena;
        *link = (*link)->next;
        arena_free(&arena);
    }
    if (!loaded.programs) {
        arena_free(&loaded.file_arena);
        loaded.files = NULL;
    }
}

/* Passes hold a program by its name, so that is linked again, from stages that are known to link.
 * Linking clears its uniforms, which wait in the trial meanwhile. */
static void take_stages(GLuint program, GLuint trial) {
    GLuint stages[MOST_STAGES];
    GLsizei count;
    uniforms_copy(program, trial);
    glGetAttachedShaders(trial, MOST_STAGES, &count, stages);
    for (int i = 0; i < count; i++) {
        glAttachShader(program, stages[i]);
    }
    glLinkProgram(program);
    drop_stages(program);
    uniforms_copy(trial, program);
}

static bool reload(Program *program, Error *error) {
    if (program->state == PROGRAM_BROKEN) {
        return build(program, error);
    }
    Arena scratch = {0};
    ShaderBuild made;
    GLuint trial = glCreateProgram();
    bool built = shader_build(&scratch, &program->desc, trial, &made, error);
    if (built) {
        take_stages(program->name, trial);
    }
    glDeleteProgram(trial);
    watch_files(program, &made);
    arena_free(&scratch);
    return built;
}

static const File *changed_file_of(const Program *program) {
    for (int i = 0; i < program->file_count; i++) {
        if (program->files[i]->changed) {
            return program->files[i];
        }
    }
    return NULL;
}

bool shaders_reload(const char **saved, Error *error) {
    for (File *file = loaded.files; file; file = file->next) {
        uint64_t stamp = watch_stamp(file->path);
        file->changed = stamp != file->stamp;
        file->stamp = stamp;
    }
    *saved = NULL;
    bool all_built = true;
    for (Program *program = loaded.programs; program; program = program->next) {
        const File *file = changed_file_of(program);
        if (file) {
            *saved = strrchr(file->path, '/') + 1;
            all_built &= reload(program, error);
        }
    }
    return all_built;
}
