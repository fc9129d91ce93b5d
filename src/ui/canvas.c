#include "ui/canvas.h"

#include "core/folders.h"
#include "ui/glyphs.h"
#include "ui/theme.h"

#define MOST_VERTICES (3 * 65536)

struct Canvas {
    Glyphs *glyphs;
    DrawVertex *vertices;
    int vertex_count;
    DrawPhoto photos[DRAW_MOST_PHOTOS];
    int photo_count;
    float opacity;
};

bool canvas_create(Arena *arena, Canvas **out, Error *error) {
    Canvas *canvas = ARENA_NEW(arena, Canvas);
    if (!glyphs_create(arena, folder_of_fonts(), &canvas->glyphs, error)) {
        return false;
    }
    canvas->vertices = ARENA_ARRAY(arena, DrawVertex, MOST_VERTICES);
    canvas_begin(canvas);
    *out = canvas;
    return true;
}

void canvas_destroy(Canvas *canvas) {
    glyphs_destroy(canvas->glyphs);
}

void canvas_begin(Canvas *canvas) {
    canvas->vertex_count = 0;
    canvas->photo_count = 0;
    canvas->opacity = 1;
    glyphs_begin_frame(canvas->glyphs);
}

DrawList canvas_list(const Canvas *canvas) {
    DrawList list = glyphs_atlas(canvas->glyphs);
    list.vertices = canvas->vertices;
    list.vertex_count = canvas->vertex_count;
    list.photos = canvas->photos;
    list.photo_count = canvas->photo_count;
    return list;
}

void canvas_set_opacity(Canvas *canvas, float opacity) {
    canvas->opacity = opacity;
}

static void add_vertex(Canvas *canvas, DrawVertex vertex) {
    if (canvas->opacity < 1) {
        vertex.colour = colour_faded(vertex.colour, canvas->opacity);
    }
    canvas->vertices[canvas->vertex_count++] = vertex;
}

void canvas_triangle(Canvas *canvas, DrawVertex a, DrawVertex b, DrawVertex c) {
    if (canvas->opacity > 0 && canvas->vertex_count < MOST_VERTICES) {
        add_vertex(canvas, a);
        add_vertex(canvas, b);
        add_vertex(canvas, c);
    }
}

void canvas_quad(Canvas *canvas, DrawVertex a, DrawVertex b, DrawVertex c, DrawVertex d) {
    canvas_triangle(canvas, a, b, c);
    canvas_triangle(canvas, a, c, d);
}

void canvas_photo_quad(Canvas *canvas, const Photo *photo, const DrawVertex corners[4]) {
    if (canvas->photo_count < DRAW_MOST_PHOTOS) {
        int first = canvas->vertex_count;
        canvas_quad(canvas, corners[0], corners[1], corners[2], corners[3]);
        canvas->photos[canvas->photo_count++] =
            (DrawPhoto){*photo, first, canvas->vertex_count - first};
    }
}

Glyphs *canvas_glyphs(Canvas *canvas) {
    return canvas->glyphs;
}
