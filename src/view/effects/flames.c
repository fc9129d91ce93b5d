#include "view/effects/flames.h"

#include "core/folders.h"
#include "view/effects/chance.h"
#include "view/effects/fire_atlas.h"

#define PIPE_PREFIX "exhaust"

/* Sizes are those of the hardest bang. The weakest would be this share of them. */
#define LEAST_SIZE 0.3f

/* A pop is a string of puffs, which slow down as they go and are taken more and more by the air. */
#define PUFF_GAP_S 0.004f
#define SHORTEST_PUFF 0.65f /* as a share of POP_LINGER_S */
#define REACH_M 0.75f
#define SLOWING 0.6f
#define SCATTER_M 0.11f
#define MOUTH_RADIUS_M 0.05f
#define PUFF_RADIUS_M 0.21f
#define PUFF_STRETCH 0.2f /* the share of its life that a puff is drawn out over */
#define MOST_PUFF_SPIN_RAD 1.2f
#define YOUNG_GLOW v3(6.5f, 8, 14)
#define OLD_GLOW v3(4.5f, 3, 2)
#define PUFF_OPACITY 0.55f
#define PUFF_DARK 0.13f /* these three are shares of its life; it lights once past the blue */
#define PUFF_LIT 0.3f
#define PUFF_OLD 0.65f
#define LAST_PUFF_SIZE 0.6f

/* The car drags its air along, so the wind at the pipes levels off as it goes faster. */
#define MOST_DRIFT_M 1.15f
#define HALF_DRIFT_MPS 20.0f

#define JET_LENGTH_M 0.32f
#define JET_OUT 0.7f /* how far its middle is out of the pipe, in half lengths */
#define JET_RADIUS_M 0.062f
#define JET_GLOW 4.0f
#define JET_OPACITY 0.8f
#define JET_FADE_S 0.03f

#define HALO_RADIUS_M 0.75f
#define HALO_ALONG 0.45f
#define HALO_GLOW v3(0.42f, 0.15f, 0.025f)

/* Of the hardest bang. A pop flickers by a share of its light. */
#define FIRE_CD v3(170, 75, 20)
#define MOST_FIRE 1.6f /* all the pipes together, in such bangs */
#define FIRE_RANGE_M 8.0f
#define FIRE_RADIUS_M 0.3f
#define FIRE_THROW_M 1.75f
#define FLICKER_SHARE 0.3f
#define FLICKER_RADPS 140.0f

/* A pop in the world. */
typedef struct {
    const Pop *pop;
    float size;
    Vec3 mouth;
    Vec3 outwards;
    Vec3 drift_m; /* how far the air takes a puff in its life */
} Plume;

/* The way that one puff goes, in shares of its life. */
typedef struct {
    Vec3 start;
    Vec3 thrust_m;
    Vec3 drift_m;
} Path;

SpriteAtlas flames_atlas(Arena *arena) {
    const char *path = arena_printf(arena, "%s/effects/sprites.png", folder_of_assets());
    return (SpriteAtlas){path, ATLAS_COLUMNS, ATLAS_ROWS};
}

Flames flames_create(Arena *arena, const Car *car, int index) {
    const Model *model = &car->model;
    int *nodes = ARENA_ARRAY(arena, int, model->node_count);
    int count = 0;
    for (int i = 0; i < model->node_count; i++) {
        if (model_name_starts_with(model->nodes[i].name, PIPE_PREFIX)) {
            nodes[count++] = i;
        }
    }
    return (Flames){car, nodes, backfire_create(&car->tuning.engine, count, index)};
}

void flames_advance(Flames *flames, const CarFrame *frame, float step_s) {
    backfire_advance(&flames->backfire, frame, step_s);
}

static Plume plume_of(const Flames *flames, const CarFrame *frame, const Pop *pop) {
    const Car *car = flames->car;
    const ModelNode *node = &car->model.nodes[flames->pipe_nodes[pop->pipe]];
    Axes axes = axes_of(frame->pose.rotation);
    float size = lerp(LEAST_SIZE, 1, pop->strength);
    float drift_s = size * MOST_DRIFT_M / (HALF_DRIFT_MPS + v3_length(frame->velocity_mps));
    return (Plume){
        .pop = pop,
        .size = size,
        .mouth =
            pose_point(frame->pose, v3_sub(model_node_origin(node), car->shape.centre_in_model)),
        .outwards = axes_to_world(&axes, v3_unit(glms_vec3(node->to_model.col[2]))),
        .drift_m = v3_scale(frame->velocity_mps, -drift_s),
    };
}

static Vec3 path_place(const Path *path, float life) {
    Vec3 thrown = v3_add_scaled(path->start, path->thrust_m, life + SLOWING * life * (1 - life));
    return v3_add_scaled(thrown, path->drift_m, square(life));
}

static Vec3 path_pace(const Path *path, float life) {
    Vec3 thrown = v3_scale(path->thrust_m, 1 + SLOWING * (1 - 2 * life));
    return v3_add_scaled(thrown, path->drift_m, 2 * life);
}

/* All that is random in a puff comes from its number, so it is the same in every frame. */
static void show_puff(const Plume *plume, int number, SpriteList *out) {
    const Pop *pop = plume->pop;
    Random random = random_seeded(pop->seed, (uint64_t)number);
    float born_s = (float)number * PUFF_GAP_S;
    float span = random_between(&random, SHORTEST_PUFF, 1);
    float life = (pop->age_s - born_s) / (span * POP_LINGER_S);
    if (life <= PUFF_DARK || life >= 1) {
        return;
    }
    float size = plume->size * lerp(1, LAST_PUFF_SIZE, square(born_s / pop->burn_s));
    Path path = {
        .start = plume->mouth,
        .thrust_m = v3_scale(plume->outwards, REACH_M * size * span),
        .drift_m = v3_add_scaled(random_in_cube(&random, SCATTER_M * size), plume->drift_m, span),
    };
    int kind = random_below(&random, FIRE_KINDS);
    float turn_rad = random_between(&random, -PI, PI);
    float spin_rad = random_between(&random, -MOST_PUFF_SPIN_RAD, MOST_PUFF_SPIN_RAD);
    float lit = smooth_ramp(PUFF_DARK, PUFF_LIT, life);
    Sprite puff = {
        .centre = path_place(&path, life),
        .radius_m = lerp(MOUTH_RADIUS_M, PUFF_RADIUS_M * size, sinf(life * PI / 2)),
        .stretch_m = v3_scale(path_pace(&path, life), PUFF_STRETCH),
        .turn_rad = turn_rad + spin_rad * life,
        .glow = v3_scale(v3_lerp(YOUNG_GLOW, OLD_GLOW, ramp(PUFF_LIT, PUFF_OLD, life)), lit),
        .opacity = PUFF_OPACITY * lit,
        .frame = (float)(kind * FIRE_FRAMES) + life * (FIRE_FRAMES - 1),
    };
    sprite_list_add(out, &puff);
}

/* The blue core, which stands in the mouth for as long as gas comes out. */
static void show_jet(const Plume *plume, SpriteList *out) {
    const Pop *pop = plume->pop;
    float share = pop->age_s / (pop->burn_s + JET_FADE_S);
    if (share >= 1) {
        return;
    }
    float lit = ramp(pop->burn_s + JET_FADE_S, pop->burn_s, pop->age_s);
    Vec3 half_m = v3_scale(plume->outwards, JET_LENGTH_M / 2 * plume->size * sqrtf(lit));
    Sprite jet = {
        .centre = v3_add_scaled(plume->mouth, half_m, JET_OUT),
        .radius_m = JET_RADIUS_M,
        .stretch_m = half_m,
        .glow = glms_vec3_fill(JET_GLOW * lit),
        .opacity = JET_OPACITY * lit,
        .frame = FIRST_JET_FRAME + share * (JET_FRAMES - 1),
    };
    sprite_list_add(out, &jet);
}

/* It flares at once, and dies away. */
static float blaze_of(const Pop *pop) {
    return square(sinf(PI * sqrtf(pop->age_s / (pop->burn_s + POP_LINGER_S))));
}

static Vec3 heart_of(const Plume *plume) {
    Path path = {plume->mouth, v3_scale(plume->outwards, REACH_M * plume->size), plume->drift_m};
    return path_place(&path, HALO_ALONG);
}

/* The light that the air and the lens scatter round the fire. */
static void show_halo(const Plume *plume, SpriteList *out) {
    const Pop *pop = plume->pop;
    Sprite halo = {
        .centre = heart_of(plume),
        .radius_m = HALO_RADIUS_M * plume->size,
        .glow = v3_scale(HALO_GLOW, blaze_of(pop) * pop->strength),
        .frame = HALO_FRAME,
    };
    sprite_list_add(out, &halo);
}

void flames_show(const Flames *flames, const CarFrame *frame, SpriteList *out) {
    for (int i = 0; i < flames->backfire.pop_count; i++) {
        const Pop *pop = &flames->backfire.pops[i];
        if (pop->age_s < 0) {
            continue;
        }
        Plume plume = plume_of(flames, frame, pop);
        show_halo(&plume, out);
        show_jet(&plume, out);
        for (int puff = 0; puff < (int)(pop->burn_s / PUFF_GAP_S); puff++) {
            show_puff(&plume, puff, out);
        }
    }
}

void flames_light(const Flames *flames, const CarFrame *frame, LampList *out) {
    Vec3 place = {0};
    float sum = 0;
    for (int i = 0; i < flames->backfire.pop_count; i++) {
        const Pop *pop = &flames->backfire.pops[i];
        if (pop->age_s < 0) {
            continue;
        }
        Plume plume = plume_of(flames, frame, pop);
        float flicker = 1 + FLICKER_SHARE * sinf(FLICKER_RADPS * pop->age_s + (float)pop->pipe);
        float light = blaze_of(pop) * pop->strength * flicker;
        sum += light;
        place = light > 0 ? v3_lerp(place, heart_of(&plume), light / sum) : place;
    }
    if (sum > 0) {
        Lamp fire = {.position = place,
                     .intensity_cd = v3_scale(FIRE_CD, lesser(sum, MOST_FIRE)),
                     .range_m = FIRE_RANGE_M,
                     .radius_m = FIRE_RADIUS_M,
                     .throw_m = FIRE_THROW_M};
        lamp_list_add(out, &fire);
    }
}
