#include "screens/viewer/take_search.h"

#include "content/car.h"
#include "content/rig/pose.h"

/* In metres or radians: a frame that moves a hub less than this is no part of a sweep. */
#define LEAST_STEP 1e-4f
#define MOST_FRAMES 20000

typedef struct {
    int hub;
    float amount; /* at the frame before */
    int start;    /* these two are of the run that is going on */
    float run;
    float longest;
} Search;

static float amount_of(const Model *model, const Mat4 *motions, int clip, int hub) {
    if (clip == RIG_STEER) {
        return v3_heading_rad(glms_mat4_mulv3(motions[hub], v3(0, 0, 1), 0));
    }
    return mat4_point(motions[hub], model_node_origin(&model->nodes[hub])).y;
}

static void follow(Search *search, int frame, float amount, FloatList *range) {
    float step = frame > 0 ? amount - search->amount : 0;
    search->amount = amount;
    if (fabsf(step) < LEAST_STEP) {
        search->run = 0;
        return;
    }
    if (step * search->run <= 0) {
        search->start = frame - 1;
        search->run = 0;
    }
    search->run += step;
    if (fabsf(search->run) > search->longest) {
        search->longest = fabsf(search->run);
        *range = (FloatList){{(float)search->start, (float)frame}, 2};
    }
}

void take_search(const Model *model, float frames_per_s, Take *take) {
    Arena scratch = {0};
    Search searches[RIG_CLIPS];
    for (int clip = 0; clip < RIG_CLIPS; clip++) {
        const char *wheel = WHEEL_NAMES[clip == RIG_STEER ? WHEEL_FL : clip];
        searches[clip] =
            (Search){.hub = model_find_node(model, arena_printf(&scratch, "hub_%s", wheel))};
    }
    Mat4 *motions = ARENA_ARRAY(&scratch, Mat4, model->node_count);
    const Clip *whole = model_longest_clip(model);
    int last = (int)lesser(roundf(whole->end_s * frames_per_s), MOST_FRAMES);
    for (int frame = 0; frame <= last; frame++) {
        model_pose(model, &(ClipMoment){whole, (float)frame / frames_per_s}, 1, motions);
        for (int clip = 0; clip < RIG_CLIPS; clip++) {
            Search *search = &searches[clip];
            if (search->hub >= 0) {
                follow(search, frame, amount_of(model, motions, clip, search->hub),
                       &take->frames[clip]);
            }
        }
    }
    arena_free(&scratch);
}
