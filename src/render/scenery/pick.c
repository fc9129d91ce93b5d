#include "render/scenery/pick.h"

#include <string.h>

#define GROWN_AT_SHARE 0.75f         /* of the distance at which a thing is gone */
#define DISSOLVE_SHARE 0.85f         /* of the distance at which a modelled level takes over */
#define PLANT_SHADOW_COARSENESS 2.5f /* leaves' shadows are a blur, and cost by the layer */
#define LEAST_HIDDEN_M 1.6f          /* in radius: smaller things are hidden only by the cell */

/* Cliffs are rough all over, so what a level loses is hard to see, and they have many triangles. */
#define LANDMARK_RADIUS_M 12.0f
#define LANDMARK_COARSENESS 1.8f

#define MOST_PICKS (1 << 18) /* of one layer */
#define TRIANGLE_INDICES 3

/* What the vertex shader is told of a thing. */
typedef struct {
    Stance stance;
    float dissolve; /* from 0 to 1 it keeps that share of the pixels; from -1 to 0 it leaves it */
    float radius_m;
} Drawn;

typedef struct {
    const Fixture *fixture;
    const Stance *stance;
    int batch; /* of its shape and level */
    float growth;
    float dissolve;
} Pick;

/* What is picked from one layer. Only one thread at a time has it. */
typedef struct {
    Pick *picks;
    int count;
    int room;
    float *nearest_m; /* of each shape: how far away its nearest pick is */
    int *batches;     /* how many of them each batch has; later, where the next of those goes */
} Haul;

struct SceneryPicker {
    Haul *hauls;  /* of each layer */
    Drawn *drawn; /* batch by batch, in the ring */
    Span *batches;
    bool rehearsing;
    SceneryDraws draws;
};

/* A search, worked out in terms of distance. */
typedef struct {
    const ScenerySearch *search;
    const Scenery *scenery;
    float seen_radii; /* how many of its own radii away a thing can be seen */
    float tolerance_per_m;
    const Skyline *skyline; /* null if what the land hides is wanted too */
    Haul *haul;
} Walk;

static const VertexAttribute ATTRIBUTES[] = {
    SHAPE_POSITION,
    {FLOATS_4, offsetof(Drawn, stance.rows[0]), PER_INSTANCE},
    {FLOATS_4, offsetof(Drawn, stance.rows[1]), PER_INSTANCE},
    {FLOATS_4, offsetof(Drawn, stance.rows[2]), PER_INSTANCE},
    {FLOATS_2, offsetof(Drawn, dissolve), PER_INSTANCE},
    SHAPE_GIVE,
    SHAPE_NORMAL,
    SHAPE_UV_AND_FINISH,
    SHAPE_TANGENT,
    SHAPE_COLOUR,
    SHAPE_EMISSIVE_AND_PART,
    {FLOATS_4, offsetof(Drawn, stance.foot), PER_INSTANCE},
    {FLOATS_3, offsetof(Drawn, stance.ground_colour), PER_INSTANCE},
};

SceneryPicker *scenery_picker_create(Arena *arena, GpuPool *pool, const Scenery *scenery) {
    const Shapes *shapes = scenery->shapes;
    SceneryPicker *picker = ARENA_NEW(arena, SceneryPicker);
    picker->hauls = ARENA_ARRAY(arena, Haul, scenery->layer_count);
    for (int i = 0; i < scenery->layer_count; i++) {
        Haul *haul = &picker->hauls[i];
        haul->room = int_min(2 * scenery->layers[i].count, MOST_PICKS);
        haul->picks = ARENA_ARRAY(arena, Pick, haul->room);
        haul->batches = arena_alloc(arena, (size_t)shapes->count, sizeof(int[DETAIL_LEVELS]));
        haul->nearest_m = ARENA_ARRAY(arena, float, shapes->count);
    }
    picker->batches = arena_alloc(arena, (size_t)shapes->count, sizeof(Span[DETAIL_LEVELS]));

    picker->draws = (SceneryDraws){
        .vertices = shapes_vertex_array(shapes, pool, ATTRIBUTES, COUNT_OF(ATTRIBUTES)),
        .commands = ARENA_ARRAY(arena, DrawCommand, shapes->piece_count * DETAIL_LEVELS),
        .skin_commands = ARENA_ARRAY(arena, Span, shapes->skin_count),
        .skin_nearest_m = ARENA_ARRAY(arena, float, shapes->skin_count),
    };
    return picker;
}

/* With no perspective, everything is as far off as an ordinary lens would be to span the view. */
static float distance_m(const Viewpoint *viewpoint, Vec3 place) {
    return viewpoint->orthographic ? 2 * viewpoint->half_size.y
                                   : v3_distance(viewpoint->eye, place);
}

static bool shows(const Walk *walk, Vec3 centre, float radius_m, float top_m) {
    return walk->search->wants(walk->search->context, centre, radius_m) &&
           !(walk->skyline && radius_m > LEAST_HIDDEN_M &&
             skyline_hides(walk->skyline, centre, radius_m, top_m));
}

static void add_pick(Haul *haul, Pick pick, int level, float dissolve) {
    if (haul->count < haul->room) {
        pick.batch = pick.fixture->shape * DETAIL_LEVELS + level;
        pick.dissolve = dissolve;
        haul->batches[pick.batch]++;
        haul->picks[haul->count++] = pick;
    }
}

/* Detail is measured half way from the centre to the near side, where most of what shows is. */
static void add_at_its_levels(const Walk *walk, Pick pick, float away_m) {
    const Fixture *fixture = pick.fixture;
    ShapeTraits traits = walk->scenery->shapes->traits[fixture->shape];
    float tolerance_m = walk->tolerance_per_m * greater(away_m - fixture->radius_m / 2, 0);
    tolerance_m *= fixture->radius_m > LANDMARK_RADIUS_M && !traits.plant ? LANDMARK_COARSENESS : 1;
    float shadow_tolerance_m = walk->search->shadow_tolerance_m;
    float coarseness = traits.plant ? PLANT_SHADOW_COARSENESS : 1;
    tolerance_m = greater(tolerance_m, coarseness * shadow_tolerance_m) / fixture->scale;

    int level = mesh_detail_level(tolerance_m);
    float coarser_share = 0;
    if (shadow_tolerance_m == 0 && traits.modelled_levels >> (level + 1) & 1) {
        coarser_share = ramp(DISSOLVE_SHARE, 1, tolerance_m / mesh_detail_error_m(level + 1));
    }
    add_pick(walk->haul, pick, level, 1 - coarser_share);
    if (coarser_share > 0) {
        add_pick(walk->haul, pick, level + 1, coarser_share - 1);
    }
}

static void pick_in_cell(const Walk *walk, const SceneryLayer *layer, Span fixtures) {
    const ScenerySearch *search = walk->search;
    bool plants = search->plants || !layer->optional;
    for (int i = fixtures.first; i < fixtures.first + fixtures.count; i++) {
        const Fixture *fixture = &layer->fixtures[i];
        float away_m = distance_m(search->viewpoint, fixture->centre);
        float gone_m = lesser(fixture->reach_m * walk->scenery->detail.reach_share,
                              fixture->radius_m * walk->seen_radii);
        if (away_m < gone_m && fixture->radius_m >= search->least_radius_m &&
            (plants || !walk->scenery->shapes->traits[fixture->shape].plant) &&
            shows(walk, fixture->centre, fixture->radius_m, fixture->top_m)) {
            Pick pick = {.fixture = fixture,
                         .stance = &layer->stances[i],
                         .growth = smooth_ramp(1, GROWN_AT_SHARE, away_m / gone_m)};
            add_at_its_levels(walk, pick, away_m);
            float *nearest_m = &walk->haul->nearest_m[fixture->shape];
            *nearest_m = lesser(*nearest_m, away_m);
        }
    }
}

/* The columns or rows that lie within reach of the eye's place along them. */
static Span cells_in_reach(float eye_m, float reach_m, float cell_m, int count) {
    int first = (int)clamp((eye_m - reach_m) / cell_m, 0, (float)count);
    int end = (int)clamp((eye_m + reach_m) / cell_m + 1, 0, (float)count);
    return (Span){first, end - first};
}

static void pick_in_layer(const Walk *walk, const SceneryLayer *layer) {
    const ScenerySearch *search = walk->search;
    float reach_m = layer->reach_m * walk->scenery->detail.reach_share;
    float across_m = search->viewpoint->orthographic ? INFINITY : reach_m;
    Vec3 eye = v3_sub(search->viewpoint->eye, layer->corner);
    Span rows = cells_in_reach(eye.z, across_m, layer->cell_m, layer->rows);
    Span columns = cells_in_reach(eye.x, across_m, layer->cell_m, layer->columns);
    for (int row = rows.first; row < rows.first + rows.count; row++) {
        for (int column = columns.first; column < columns.first + columns.count; column++) {
            const SceneryCell *cell = &layer->cells[row * layer->columns + column];
            float gone_m = lesser(reach_m, cell->largest_m * walk->seen_radii);
            if (cell->largest_m > search->least_radius_m &&
                distance_m(search->viewpoint, cell->centre) - cell->radius_m < gone_m &&
                shows(walk, cell->centre, cell->radius_m, cell->top_m)) {
                pick_in_cell(walk, layer, cell->fixtures);
            }
        }
    }
}

static void haul_layer(void *context, int layer) {
    Walk walk = *(const Walk *)context;
    walk.haul = &walk.scenery->picker->hauls[layer];
    walk.haul->count = 0;
    memset(walk.haul->batches, 0, (size_t)walk.scenery->shapes->count * sizeof(int[DETAIL_LEVELS]));
    for (int shape = 0; shape < walk.scenery->shapes->count; shape++) {
        walk.haul->nearest_m[shape] = INFINITY;
    }
    pick_in_layer(&walk, &walk.scenery->layers[layer]);
}

/* It shrinks into its origin, where it meets the ground, unless that is far outside it. */
static Drawn drawn_of(const Pick *pick) {
    const Fixture *fixture = pick->fixture;
    Drawn drawn = {*pick->stance, pick->dissolve, fixture->radius_m};
    if (pick->growth < 1) {
        Vec4 *rows = drawn.stance.rows;
        Vec3 origin = v3(rows[0].w, rows[1].w, rows[2].w);
        Vec3 into =
            v3_distance(origin, fixture->centre) < fixture->radius_m ? origin : fixture->centre;
        for (int i = 0; i < 3; i++) {
            rows[i] = glms_vec4_lerp(v4(0, 0, 0, into.raw[i]), rows[i], pick->growth);
        }
    }
    return drawn;
}

/* In the order of the layers, whichever was done first. Gives the number of picks. */
static int lay_out_batches(const Scenery *scenery) {
    SceneryPicker *picker = scenery->picker;
    int end = 0;
    for (int batch = 0; batch < scenery->shapes->count * DETAIL_LEVELS; batch++) {
        int first = end;
        for (int layer = 0; layer < scenery->layer_count; layer++) {
            int count = picker->hauls[layer].batches[batch];
            picker->hauls[layer].batches[batch] = end;
            end += count;
        }
        picker->batches[batch] = (Span){first, end - first};
    }
    return end;
}

static void write_layer(void *context, int layer) {
    SceneryPicker *picker = context;
    Haul *haul = &picker->hauls[layer];
    for (int i = 0; i < haul->count; i++) {
        picker->drawn[haul->batches[haul->picks[i].batch]++] = drawn_of(&haul->picks[i]);
    }
}

static void add_command(SceneryPicker *picker, const Piece *piece, int level) {
    Span batch = picker->batches[piece->shape * DETAIL_LEVELS + level];
    int index_count = piece->levels[level].count;
    if (picker->rehearsing) {
        batch = (Span){0, 1};
        index_count = int_min(index_count, TRIANGLE_INDICES);
    }
    if (batch.count > 0 && index_count > 0) {
        picker->draws.commands[picker->draws.command_count++] = (DrawCommand){
            .index_count = (GLuint)index_count,
            .instance_count = (GLuint)batch.count,
            .first_index = (GLuint)piece->levels[level].first,
            .first_instance = (GLuint)batch.first,
        };
    }
}

/* Fine levels are near, and so go first to hide what is behind them. */
static Span add_commands(SceneryPicker *picker, const Shapes *shapes, bool soft, bool two_sided) {
    int start = picker->draws.command_count;
    for (int skin = 0; skin < shapes->skin_count; skin++) {
        if (shapes->skins[skin].soft != soft || shapes->skins[skin].two_sided != two_sided) {
            continue;
        }
        int first = picker->draws.command_count;
        for (int level = 0; level < DETAIL_LEVELS; level++) {
            for (int i = 0; i < shapes->piece_count; i++) {
                if (shapes->pieces[i].skin == skin) {
                    add_command(picker, &shapes->pieces[i], level);
                }
            }
        }
        picker->draws.skin_commands[skin] = (Span){first, picker->draws.command_count - first};
    }
    return (Span){start, picker->draws.command_count - start};
}

static void measure_skins(const Scenery *scenery) {
    const Shapes *shapes = scenery->shapes;
    float *nearest_m = scenery->picker->draws.skin_nearest_m;
    for (int skin = 0; skin < shapes->skin_count; skin++) {
        nearest_m[skin] = INFINITY;
    }
    for (int i = 0; i < shapes->piece_count; i++) {
        const Piece *piece = &shapes->pieces[i];
        for (int layer = 0; layer < scenery->layer_count; layer++) {
            float away_m = scenery->picker->hauls[layer].nearest_m[piece->shape];
            nearest_m[piece->skin] = lesser(nearest_m[piece->skin], away_m);
        }
    }
}

const SceneryDraws *scenery_pick(Scenery *scenery, Gpu *gpu, const ScenerySearch *search) {
    SceneryPicker *picker = scenery->picker;
    Vec3 ahead = v3_add(search->viewpoint->eye, search->viewpoint->axes.forward);
    float pixel_per_m =
        viewpoint_pixel_m(search->viewpoint, ahead) / distance_m(search->viewpoint, ahead);
    Walk walk = {search,
                 scenery,
                 1 / (scenery->detail.least_pixels * pixel_per_m),
                 scenery->detail.tolerance_pixels * pixel_per_m,
                 NULL,
                 NULL};
    if (search->shadow_tolerance_m == 0 && !search->viewpoint->orthographic) {
        walk.skyline = scenery->skyline;
        skyline_look_from(scenery->skyline, scenery->crew, search->viewpoint->eye);
    }
    crew_run(scenery->crew, scenery->layer_count, haul_layer, &walk);

    Slice drawn =
        ring_take(&gpu->ring, (size_t)int_max(lay_out_batches(scenery), 1) * sizeof(Drawn));
    slice_bind_vertices(drawn, picker->draws.vertices, PER_INSTANCE, sizeof(Drawn));
    picker->drawn = drawn.bytes;
    picker->drawn[0] = (Drawn){0}; /* a rehearsal draws the first, even if nothing was picked */
    picker->rehearsing = gpu->rehearsing;
    crew_run(scenery->crew, scenery->layer_count, write_layer, picker);

    measure_skins(scenery);
    SceneryDraws *draws = &picker->draws;
    draws->command_count = 0;
    draws->solid_commands = add_commands(picker, scenery->shapes, false, false);
    draws->sheet_commands = add_commands(picker, scenery->shapes, false, true);
    add_commands(picker, scenery->shapes, true, false);
    add_commands(picker, scenery->shapes, true, true);
    return draws;
}
