/* renderer.h: draws worlds of meshes and light with OpenGL 4.5 (docs/renderer.md).
 *
 * A frame is renderer_begin, renderer_draw_view for each view, renderer_draw_overlay if there is
 * one, and renderer_end. It is drawn off screen, and can then be presented or read back. */
#pragma once

#include "content/image.h"
#include "core/draw_list.h"
#include "core/field.h"
#include "core/maths.h"
#include "core/quality.h"

#define RENDER_MOST_VIEWS 4
#define RENDER_MOST_PASSES 48

typedef struct Renderer Renderer;
typedef struct RenderWorld RenderWorld; /* see world.h */

/* The finished picture, one channel of the G-buffer, the light before the camera has it, or one of
 * the pictures that stages offer, which are known by their names. */
typedef enum {
    CHANNEL_FINAL,
    CHANNEL_BASE_COLOUR,
    CHANNEL_NORMAL,
    CHANNEL_ROUGHNESS,
    CHANNEL_METALNESS,
    CHANNEL_OCCLUSION,
    CHANNEL_MATERIAL,
    CHANNEL_VELOCITY,
    CHANNEL_EMISSIVE,
    CHANNEL_DEPTH,
    CHANNEL_LIGHT,
    CHANNEL_FIRST_OFFERED
} RenderChannel;

/* In the order of the enum, and ending with a null, as Field's `choices` do. */
extern const char *const RENDER_CHANNEL_NAMES[];

typedef void (*GlFunction)(void);

typedef struct {
    GlFunction (*gl_loader)(const char *name);
    RenderQuality quality;
    RenderAntialias antialias;
    RenderChannel channel;
    bool shadows;
    bool ssao;
    bool foliage;
    bool bloom;
    bool auto_exposure;
    bool wheel_blur;
    bool particles;
    bool lamps;
    bool lamp_shadows;
    bool beams;
    bool ssr;
    bool motion_blur;
    bool dof;
    float scale;    /* of each view's pixels to the window's; 0 means 1 */
    int anisotropy; /* 1 (none) to 16; 0 chooses by quality; a software renderer has none */
} RendererDesc;

typedef struct {
    Pose pose;            /* it looks along its own +Z with +Y up, as a car does */
    float fov_rad;        /* from the bottom of the view to the top */
    float ortho_height_m; /* above 0 there is no perspective, and the view spans this height */
    int take;             /* when it changes the camera has cut, and the view forgets its past */

    /* A thin lens, which needs perspective. With no aperture, all is sharp. */
    float focus_m;    /* straight ahead */
    float aperture_m; /* its diameter */

    float exposure_stops; /* on top of the track's own */

    /* Motion does not blur a car's body inside this box. A zeroed box holds nothing. */
    Pose subject_pose;
    Box subject_bounds;
} RenderCamera;

/* In pixels, from the top left corner of the window. */
typedef struct {
    int x;
    int y;
    int width;
    int height;
} ViewRect;

typedef struct {
    const char *name;
    double gpu_ms; /* over all views */
} PassTime;

typedef struct {
    const char *gl_renderer;
    PassTime passes[RENDER_MOST_PASSES]; /* of the newest frame that the GPU has finished */
    int pass_count;
    int draw_calls; /* these three are of the last frame */
    int triangles;
    int lights; /* the sun or moon, and the lamps that reach into the view that has most */
    size_t texture_bytes; /* of the models of the world that was drawn last */
    int gl_messages;      /* errors and warnings from the driver so far; each is logged too */
} RenderStats;

/* A GL context must be current, and must outlive the renderer. Null on failure. */
Renderer *renderer_create(Arena *arena, const RendererDesc *desc, Error *error);
void renderer_destroy(Renderer *renderer);

/* Changes the settings between two frames. Worlds stay, and each view forgets its past. On failure
 * nothing changes. */
bool renderer_configure(Renderer *renderer, const RendererDesc *desc, Error *error);

bool renderer_is_software(const Renderer *renderer);

/* Whether the whole frame is drawn. The other channels need only its first stages. */
static inline bool renderer_draws_all(const RendererDesc *desc) {
    return desc->channel == CHANNEL_FINAL || desc->channel >= CHANNEL_FIRST_OFFERED;
}

/* Whether a picture is made of several frames, and so needs a few to settle. */
static inline bool renderer_averages_frames(const RendererDesc *desc) {
    bool by_quality = desc->antialias == ANTIALIAS_AUTO && desc->quality > QUALITY_LOW;
    return (desc->antialias == ANTIALIAS_TAA || by_quality) && renderer_draws_all(desc);
}

/* If so, a picture needs the frame before it, to know how things move. */
static inline bool renderer_blurs_motion(const RendererDesc *desc) {
    return desc->motion_blur && desc->quality > QUALITY_LOW && renderer_draws_all(desc);
}

/* A driver finishes compiling a program only when it is first drawn with, which would be a hitch
 * in a race. So the next view is drawn again unseen, with all that its world may ever show. */
void renderer_rehearse(Renderer *renderer);

/* The size may differ from frame to frame, and may be zero. What no view covers is black. */
void renderer_begin(Renderer *renderer, PixelSize window_size);

/* `view` is below RENDER_MOST_VIEWS, and says whose history to use: the last frame's camera, its
 * picture and its exposure. A cut, a new size or a jump in the world's time drops that history. */
void renderer_draw_view(Renderer *renderer, RenderWorld *world, int view,
                        const RenderCamera *camera, ViewRect rect);

void renderer_draw_overlay(Renderer *renderer, const DrawList *list);
void renderer_end(Renderer *renderer);

/* Copies the last frame to the window, ready for the swap. */
void renderer_present(Renderer *renderer);

/* The last frame, opaque. This waits for the GPU. */
Image renderer_read(Renderer *renderer, Arena *arena);

/* Returns once the GPU has finished, after which the statistics are those of the last frame. */
void renderer_wait(Renderer *renderer);

RenderStats renderer_stats(Renderer *renderer);
