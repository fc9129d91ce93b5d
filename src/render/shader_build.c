#include "render/shader_build.h"

#include "core/file.h"
#include "core/folders.h"
#include "core/watch.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define MOST_LINES 8192
#define MOST_INCLUDE_DEPTH 8
#define LOG_SIZE 768

#define INCLUDE_START "#include \""
#define INCLUDE_EXTENSION "#extension GL_GOOGLE_include_directive"

typedef struct {
    const char *path;
    int line;
} Origin;

/* Within the text of a file, and without its end. */
typedef struct {
    const char *start;
    size_t length;
} Line;

/* A stage's text with its includes in place. Drivers disagree about #line, so none is used: each
 * line's origin is kept here instead. */
typedef struct {
    Arena *arena;
    const char *folder;
    const char *defines;
    Line *lines;
    Origin *origins;
    int count;
    int last_line; /* of the file that was finished last */
    ShaderBuild *build;
} Source;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *after_line(const char *text) {
    text += strcspn(text, "\n");
    return *text ? text + 1 : text;
}

static bool add_line(Source *source, const char *text, Origin origin, Error *error) {
    if (source->count == MOST_LINES) {
        return fail(error, "%s:%d: a shader and its includes may have %d lines at most",
                    origin.path, origin.line, MOST_LINES);
    }
    source->lines[source->count] = (Line){text, strcspn(text, "\r\n")};
    source->origins[source->count++] = origin;
    return true;
}

static bool add_defines(Source *source, Origin origin, Error *error) {
    for (const char *text = source->defines; *text; text = after_line(text)) {
        if (!add_line(source, text, origin, error)) {
            return false;
        }
    }
    return true;
}

static void note_path(ShaderBuild *build, const char *path) {
    for (int i = 0; i < build->path_count; i++) {
        if (strcmp(build->paths[i], path) == 0) {
            return;
        }
    }
    if (build->path_count < SHADER_MOST_FILES) {
        build->paths[build->path_count++] = path;
    }
}

static bool add_file(Source *source, const char *name, int depth, Error *error) {
    Origin origin = {arena_printf(source->arena, "%s/%s", source->folder, name), 1};
    char *contents;
    if (depth > MOST_INCLUDE_DEPTH) {
        return fail(error, "includes go round in a circle");
    }
    note_path(source->build, origin.path);

    /* Shaders are reloaded by themselves, without the scene that first needed them. */
    Watch *watch = watch_record(NULL);
    bool read = file_read_text(source->arena, origin.path, &contents, error);
    watch_record(watch);
    if (!read) {
        return false;
    }

    for (const char *text = contents; *text; text = after_line(text), origin.line++) {
        if (starts_with(text, INCLUDE_START)) {
            const char *start = text + strlen(INCLUDE_START);
            char *included =
                arena_printf(source->arena, "%.*s", (int)strcspn(start, "\"\n"), start);
            if (!add_file(source, included, depth + 1, error)) {
                return fail_within(error, "%s:%d: ", origin.path, origin.line);
            }
        } else if (!starts_with(text, INCLUDE_EXTENSION) &&
                   !add_line(source, text, origin, error)) {
            return false;
        }
        if (starts_with(text, "#version") && !add_defines(source, origin, error)) {
            return false;
        }
    }
    source->last_line = int_max(origin.line - 1, 1);
    return true;
}

/* Drivers write a place as "0:LINE" or "0(LINE)". Gives 0 if there is none. */
static long line_of_message(const char *message) {
    for (const char *at = strchr(message, '0'); at; at = strchr(at + 1, '0')) {
        if ((at[1] == ':' || at[1] == '(') && isdigit((unsigned char)at[2])) {
            return strtol(at + 2, NULL, 10);
        }
    }
    return 0;
}

static bool fail_with_log(const Source *source, const char *name, const char *log, Error *error) {
    for (const char *text = log; *text; text = after_line(text)) {
        char *message = arena_printf(source->arena, "%.*s", (int)strcspn(text, "\n"), text);
        long line = line_of_message(message);
        bool is_error = strstr(message, "error") || strstr(message, "ERROR");
        if (is_error && line >= 1) {
            /* A file that is cut short fails after its last line. */
            Origin origin = source->origins[(line < source->count ? line : source->count) - 1];
            return fail(error, "%s:%d: the driver says \"%s\"", origin.path, origin.line, message);
        }
    }
    return fail(error, "%s/%s: %s", source->folder, name, log);
}

static const char *joined_lines(const Source *source) {
    size_t size = 1;
    for (int i = 0; i < source->count; i++) {
        size += source->lines[i].length + 1;
    }
    char *text = arena_alloc(source->arena, size, 1);
    char *end = text;
    for (int i = 0; i < source->count; i++) {
        Line line = source->lines[i];
        memcpy(end, line.start, line.length);
        end += line.length;
        *end++ = '\n';
    }
    return text;
}

static bool attach_stage(GLuint program, GLenum stage, Source *source, const char *name,
                         Error *error) {
    source->count = 0;
    if (!add_file(source, name, 0, error)) {
        return false;
    }
    const char *text = joined_lines(source);
    if (!strstr(text, "void main")) {
        return fail(error, "%s/%s:%d: it ends with no main function", source->folder, name,
                    source->last_line);
    }
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);

    GLint compiled;
    char log[LOG_SIZE] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || fail_with_log(source, name, log, error);
}

static bool link_program(GLuint program, const char *folder, const char *name, Error *error) {
    GLint linked;
    char log[LOG_SIZE] = "";
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || fail(error, "%s/%s: %s", folder, name, log);
}

static bool build_program(GLuint program, Source *source, const ShaderDesc *desc, Error *error) {
    if (desc->compute) {
        return attach_stage(program, GL_COMPUTE_SHADER, source, desc->compute, error) &&
               link_program(program, source->folder, desc->compute, error);
    }
    const char *vertex = desc->vertex ? desc->vertex : "screen.vert";
    return attach_stage(program, GL_VERTEX_SHADER, source, vertex, error) &&
           attach_stage(program, GL_FRAGMENT_SHADER, source, desc->fragment, error) &&
           link_program(program, source->folder, desc->fragment, error);
}

bool shader_build(Arena *scratch, const ShaderDesc *desc, GLuint program, ShaderBuild *out,
                  Error *error) {
    Source source = {
        .arena = scratch,
        .folder = desc->folder ? desc->folder : folder_of_shaders(),
        .defines =
            arena_printf(scratch, "%s%s%s", gpu_is_software() ? "#define SOFTWARE\n" : "",
                         desc->plain ? "#define PLAIN\n" : "", desc->defines ? desc->defines : ""),
        .lines = ARENA_ARRAY(scratch, Line, MOST_LINES),
        .origins = ARENA_ARRAY(scratch, Origin, MOST_LINES),
        .build = out,
    };
    out->path_count = 0;
    glObjectLabel(GL_PROGRAM, program, -1, desc->compute ? desc->compute : desc->fragment);
    return build_program(program, &source, desc, error);
}
