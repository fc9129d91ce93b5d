#include "render/renderer.h"

#include "core/log.h"
#include "render/fences.h"
#include "render/passes/overlay.h"
#include "render/pipeline.h"
#include "render/world_parts.h"

#include <assert.h>

/* After a longer one, a frame has nothing to do with the last. */
#define LONGEST_STEP_S 0.5f

/* Of the window's area: a view with less is taken to share it with others. */
#define SPLIT_SHARE 0.6f

static const int ANISOTROPIES[QUALITY_COUNT] = {4, 8, 16, 16};

/* All that is made again when a setting changes. It lives in its own arena. */
typedef struct {
    Arena arena;
    GpuPool pool;
    Pipeline *pipeline;
} Configuration;

struct Renderer {
    Gpu gpu;
    GpuPool pool;
    PassTimer timer;
    Configuration *configuration;
    OverlayPass overlay;
    View views[RENDER_MOST_VIEWS];
    GpuPool frame_pool;
    Target frame;
    bool rehearsal_due;
    float scale;
    Texturing texturing;
    int lights;
    size_t texture_bytes;
};

static int choose_anisotropy(const Gpu *gpu, const RendererDesc *desc) {
    /* With Mesa's software filter, one small frame of land takes more than ten minutes. */
    if (gpu->software) {
        if (desc->anisotropy > 1) {
            log_warning("render.anisotropy is ignored: a software renderer is too slow for it");
        }
        return 1;
    }
    int automatic = ANISOTROPIES[desc->quality];
    return int_min(desc->anisotropy > 0 ? desc->anisotropy : automatic, gpu->most_anisotropy);
}

static void drop_configuration(Configuration *configuration) {
    if (configuration) {
        gpu_pool_free(&configuration->pool);
        Arena arena = configuration->arena;
        arena_free(&arena);
    }
}

static void drop_views(Renderer *renderer) {
    for (int i = 0; i < RENDER_MOST_VIEWS; i++) {
        gpu_pool_free(&renderer->views[i].targets.pool);
        renderer->views[i] = (View){0};
    }
}

bool renderer_configure(Renderer *renderer, const RendererDesc *desc, Error *error) {
    Arena arena = {0};
    Configuration *made = ARENA_NEW(&arena, Configuration);
    made->arena = arena;
    made->pipeline = pipeline_create(&made->arena, &made->pool, desc, error);
    if (!made->pipeline) {
        drop_configuration(made);
        return false;
    }
    drop_views(renderer);
    drop_configuration(renderer->configuration);
    renderer->configuration = made;
    renderer->scale = desc->scale > 0 ? desc->scale : 1;

    /* A software renderer is a little faster with plain texels and with a whole frame's triangles
     * in hand, for a quarter of a gigabyte. Only `low`'s frames are short enough for that to pay.
     */
    bool lavish = desc->quality == QUALITY_LOW;
    Gpu *gpu = &renderer->gpu;
    gpu->frugal = gpu->software && !lavish;
    renderer->texturing = (Texturing){choose_anisotropy(gpu, desc), gpu->software && lavish};
    return true;
}

bool renderer_is_software(const Renderer *renderer) {
    return renderer->gpu.software;
}

Renderer *renderer_create(Arena *arena, const RendererDesc *desc, Error *error) {
    Renderer *renderer = ARENA_NEW(arena, Renderer);
    if (!gpu_start(&renderer->gpu, &renderer->pool, desc->gl_loader, error)) {
        return NULL;
    }
    pass_timer_create(&renderer->timer, &renderer->gpu);
    if (!renderer_configure(renderer, desc, error) ||
        !overlay_pass_create(&renderer->overlay, &renderer->pool, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    drop_views(renderer);
    drop_configuration(renderer->configuration);
    overlay_pass_destroy(&renderer->overlay);
    gpu_pool_free(&renderer->frame_pool);
    gpu_pool_free(&renderer->pool);
    pass_timer_destroy(&renderer->timer);
    gpu_stop(&renderer->gpu);
}

RenderWorld *world_create(Arena *arena, Renderer *renderer, const WorldDesc *desc, Error *error) {
    return world_build(arena, desc, renderer->texturing, error);
}

static PixelSize possible_size(const Gpu *gpu, int width, int height, float scale) {
    return (PixelSize){int_clamp((int)lroundf((float)width * scale), 1, gpu->most_texture_size),
                       int_clamp((int)lroundf((float)height * scale), 1, gpu->most_texture_size)};
}

void renderer_begin(Renderer *renderer, PixelSize window_size) {
    PixelSize size = possible_size(&renderer->gpu, window_size.width, window_size.height, 1);
    if (size.width != renderer->frame.size.width || size.height != renderer->frame.size.height) {
        gpu_pool_free(&renderer->frame_pool);
        renderer->frame = picture_create(&renderer->frame_pool, size, GL_RGBA8, 0, "frame").target;
    }
    ring_begin_frame(&renderer->gpu.ring);
    renderer->gpu.draw_calls = 0;
    renderer->gpu.triangles = 0;
    renderer->lights = 0;

    const float black[] = {0, 0, 0, 1};
    target_bind(renderer->frame);
    glClearBufferfv(GL_COLOR, 0, black);
    pass_timer_begin_frame(&renderer->timer);
}

static void advance_view(View *view, const RenderCamera *camera, PixelSize size, float time_s) {
    PixelSize old_size = view->targets.size;
    view->resized = old_size.width != size.width || old_size.height != size.height;
    view_targets_resize(&view->targets, size);

    float step_s = time_s - view->time_s;
    bool follows_on = !view->resized && !view->spoilt && camera->take == view->take &&
                      step_s >= 0 && step_s <= LONGEST_STEP_S;
    Viewpoint viewpoint = viewpoint_of(camera, size);
    view->previous = follows_on ? view->viewpoint : viewpoint;
    view->viewpoint = viewpoint;
    view->age = follows_on ? view->age + 1 : 0;
    view->step_s = follows_on ? step_s : 0;
    view->time_s = time_s;
    view->take = camera->take;
    view->spoilt = false;
}

static float share_of_window(ViewRect rect, PixelSize window) {
    return (float)rect.width / (float)window.width * (float)rect.height / (float)window.height;
}

void renderer_rehearse(Renderer *renderer) {
    renderer->rehearsal_due = true;
}

/* It follows a true frame, so that the driver draws that one while it compiles for this. */
static void rehearse(Renderer *renderer, RenderWorld *world, View *view) {
    renderer->rehearsal_due = false;
    gpu_begin_rehearsal(&renderer->gpu);
    view->resized = false;
    view->age = 0;
    dents_rehearse(world);
    pipeline_draw(renderer->configuration->pipeline, &renderer->gpu, &renderer->timer, world, view);
    gpu_end_rehearsal(&renderer->gpu);
    view->spoilt = true;
}

void renderer_draw_view(Renderer *renderer, RenderWorld *world, int view,
                        const RenderCamera *camera, ViewRect rect) {
    assert(view >= 0 && view < RENDER_MOST_VIEWS);
    if (rect.width <= 0 || rect.height <= 0) {
        return;
    }
    world_set_anisotropy(world, renderer->texturing.anisotropy);
    View *state = &renderer->views[view];
    PixelSize size = possible_size(&renderer->gpu, rect.width, rect.height, renderer->scale);
    state->index = view;
    state->split = share_of_window(rect, renderer->frame.size) < SPLIT_SHARE;
    advance_view(state, camera, size, world->time_s);

    Target picture = pipeline_draw(renderer->configuration->pipeline, &renderer->gpu,
                                   &renderer->timer, world, state);
    target_copy(picture, renderer->frame, rect);
    pass_timer_mark(&renderer->timer, "overlay");
    renderer->lights = int_max(renderer->lights, 1 + state->lamp_count);
    renderer->texture_bytes = world->shapes.texture_bytes;
    if (renderer->rehearsal_due) {
        rehearse(renderer, world, state);
    }
}

void renderer_draw_overlay(Renderer *renderer, const DrawList *list) {
    overlay_pass_draw(&renderer->overlay, &renderer->gpu, list, renderer->frame);
    pass_timer_mark(&renderer->timer, "overlay");
}

void renderer_end(Renderer *renderer) {
    pass_timer_end_frame(&renderer->timer);
}

void renderer_present(Renderer *renderer) {
    PixelSize size = renderer->frame.size;
    Target window = {0, size};
    target_bind(window);
    target_copy(renderer->frame, window, (ViewRect){0, 0, size.width, size.height});

    /* Alpha holds leftovers, which a compositor would show the desktop through. */
    const float opaque[] = {0, 0, 0, 1};
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    glClearBufferfv(GL_COLOR, 0, opaque);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

/* In one call, as each waits for the GPU. OpenGL gives the lowest row first. */
Image renderer_read(Renderer *renderer, Arena *arena) {
    PixelSize size = renderer->frame.size;
    Image image = image_create(arena, size.width, size.height);
    target_bind(renderer->frame);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);

    for (int row = 0; row < (size.height + 1) / 2; row++) {
        uint8_t *upper = image_texel(&image, 0, row);
        uint8_t *lower = image_texel(&image, 0, size.height - 1 - row);
        for (int i = 0; i < size.width * IMAGE_CHANNELS; i++) {
            uint8_t opaque = i % IMAGE_CHANNELS == IMAGE_ALPHA ? UINT8_MAX : 0;
            uint8_t byte = upper[i];
            upper[i] = lower[i] | opaque;
            lower[i] = byte | opaque;
        }
    }
    return image;
}

void renderer_wait(Renderer *renderer) {
    fences_end_run();
    glFinish();
    pass_timer_collect(&renderer->timer);
}

RenderStats renderer_stats(Renderer *renderer) {
    RenderStats stats = {
        .gl_renderer = renderer->gpu.name,
        .pass_count = renderer->timer.pass_count,
        .draw_calls = renderer->gpu.draw_calls,
        .triangles = renderer->gpu.triangles,
        .lights = renderer->lights,
        .texture_bytes = renderer->texture_bytes,
        .gl_messages = renderer->gpu.messages,
    };
    for (int i = 0; i < stats.pass_count; i++) {
        stats.passes[i] = (PassTime){renderer->timer.pass_names[i], renderer->timer.pass_ms[i]};
    }
    return stats;
}
