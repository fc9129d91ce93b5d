#include "view/car_lamps.h"

#include "view/car_coat.h"
#include "view/car_dents.h"

#define LEAST_HALF_GAP_M 0.3f /* lamps that are closer than this look like one */
#define MERGE_FROM_M 14.0f
#define MERGED_AT_M 26.0f
#define TAIL_SHARE 0.1f /* of a brake lamp's light */
#define TAIL_GLARE 0.3f
#define TOE_OUT_RAD 0.17f /* of each of a pair of headlamps, so that both show from behind */

/* A car this near another lights much the same road. */
#define CROWDED_M 8.0f
#define APART_M 32.0f
#define CROWD_DIMMING 0.9f /* as a power of the crowd's size */

/* The car that a view follows is dimmed less, so that its own pool stands out. */
#define FOLLOWED_WITHIN_M 2.0f
#define FOLLOWED_RELIEF 0.9f

/* These are shares of the body's height, width or length. */
#define TAIL_WITHIN 0.25f
#define BAR_ABOVE 0.7f
#define PLAIN_HEIGHT 0.45f
#define PLAIN_HALF_GAP 0.25f

#define LENS_PROUD_M 0.04f
#define LENS_PREFERENCE_M 0.4f /* over nearer points of other materials */
#define LEAST_REDNESS 3.0f     /* red over the other colours, in a model's own brake lamp */

/* Its intensity is that of the whole fitting. */
typedef struct {
    Vec3 colour;
    float intensity_cd;
    float dip_deg;
    float inner_deg;
    float outer_deg;
    float flatten;
    float throw_m;
    float range_m;
    float radius_m;
    float glare;
} Pattern;

static const Pattern FLOOD = {
    .colour = {{0.88f, 0.92f, 1}},
    .intensity_cd = 14000,
    .dip_deg = 6,
    .inner_deg = 6,
    .outer_deg = 62,
    .flatten = 2.6f,
    .throw_m = 14,
    .range_m = 38,
    .radius_m = 0.1f,
    .glare = 1,
};

static const Pattern BAR = {
    .colour = {{0.72f, 0.85f, 1}},
    .intensity_cd = 85000,
    .dip_deg = 1,
    .inner_deg = 5,
    .outer_deg = 21,
    .flatten = 2.4f,
    .throw_m = 55,
    .range_m = 150,
    .radius_m = 0.2f,
    .glare = 1,
};

static const Pattern BRAKE = {
    .colour = {{1, 0.035f, 0.02f}},
    .intensity_cd = 640,
    .dip_deg = 22,
    .inner_deg = 25,
    .outer_deg = 80,
    .flatten = 1,
    .throw_m = 2.5f,
    .range_m = 8,
    .radius_m = 0.15f,
    .glare = 0.8f,
};

/* Points of a model, summed. */
typedef struct {
    Box bounds;
    Vec3 sum;
    float sum_aside_m;
    int count;
} Lenses;

typedef struct {
    Box body;
    Lenses low;
    Lenses high;
    Lenses rear;
    Lenses amidships; /* brake lenses that are further forwards */
} Survey;

static void add_point(Lenses *lenses, Vec3 point) {
    lenses->bounds = box_grow(lenses->count++ > 0 ? lenses->bounds : box_empty(), point);
    lenses->sum = v3_add(lenses->sum, point);
    lenses->sum_aside_m += fabsf(point.x);
}

typedef void Visitor(void *context, int node, const char *material, Vec3 point);

static void visit_vertices(const Model *model, Visitor *visit, void *context) {
    for (int i = 0; i < model->node_count; i++) {
        const ModelNode *node = &model->nodes[i];
        for (int j = 0; !node->collision && j < node->mesh_count; j++) {
            const ModelMesh *mesh = &model->meshes[node->meshes[j]];
            for (int k = 0; k < mesh->vertex_count; k++) {
                visit(context, i, model->materials[mesh->material].name,
                      mat4_point(node->to_model, mesh->vertices[k].position));
            }
        }
    }
}

static void survey_point(void *context, int node, const char *material, Vec3 point) {
    (void)node;
    Survey *survey = context;
    if (model_name_starts_with(material, CAR_BRAKE_LIGHT_MATERIAL)) {
        bool at_tail = ramp(survey->body.low.z, survey->body.high.z, point.z) < TAIL_WITHIN;
        add_point(at_tail ? &survey->rear : &survey->amidships, point);
    } else if (model_name_starts_with(material, CAR_HEADLIGHT_MATERIAL)) {
        bool high = ramp(survey->body.low.y, survey->body.high.y, point.y) > BAR_ABOVE;
        add_point(high ? &survey->high : &survey->low, point);
    }
}

/* For a model that has none, at the end of its body that `facing` points to. */
static Lenses plain_lenses(Box body, float facing) {
    Vec3 place = v3(PLAIN_HALF_GAP * box_size(body).x, lerp(body.low.y, body.high.y, PLAIN_HEIGHT),
                    facing > 0 ? body.high.z : body.low.z);
    Lenses lenses = {0};
    add_point(&lenses, place);
    add_point(&lenses, v3(-place.x, place.y, place.z));
    return lenses;
}

/* `facing` is 1 for forwards, and -1 for backwards. */
static Fitting fitting_at(const Lenses *lenses, const Pattern *pattern, float facing) {
    Vec3 place = v3_scale(lenses->sum, 1 / (float)lenses->count);
    place.z = (facing > 0 ? lenses->bounds.high.z : lenses->bounds.low.z) + facing * LENS_PROUD_M;
    float half_gap_m = lenses->sum_aside_m / (float)lenses->count - fabsf(place.x);
    float dip_rad = radians(pattern->dip_deg);
    return (Fitting){
        .lamp = {.position = place,
                 .direction = v3(0, -sinf(dip_rad), facing * cosf(dip_rad)),
                 .intensity_cd = v3_scale(pattern->colour, pattern->intensity_cd),
                 .range_m = pattern->range_m,
                 .inner_rad = radians(pattern->inner_deg),
                 .outer_rad = radians(pattern->outer_deg),
                 .radius_m = pattern->radius_m,
                 .glare = pattern->glare,
                 .flatten = pattern->flatten,
                 .throw_m = pattern->throw_m},
        .half_gap_m = half_gap_m >= LEAST_HALF_GAP_M ? half_gap_m : 0,
        .brakes = facing < 0,
    };
}

/* Moves a headlamp along its axis until the point is outside its cone. */
static void pass_point(void *context, int node, const char *material, Vec3 point) {
    (void)node, (void)material;
    Fitting *fitting = context;
    Lamp *lamp = &fitting->lamp;
    Vec3 offset = v3_sub(point, lamp->position);
    float along_m = v3_dot(offset, lamp->direction);
    Vec3 across = v3_add_scaled(offset, lamp->direction, -along_m);
    across.x = greater(fabsf(across.x) - fitting->half_gap_m, 0);
    across.y *= lamp->flatten;
    float inside_m = along_m - v3_length(across) / tanf(lamp->outer_rad);
    lamp->position = v3_add_scaled(lamp->position, lamp->direction, greater(inside_m, 0));
}

static bool is_lens(const char *material) {
    return model_name_starts_with(material, CAR_BRAKE_LIGHT_MATERIAL) ||
           model_name_starts_with(material, CAR_HEADLIGHT_MATERIAL);
}

typedef struct {
    Vec3 lamp;
    Vec3 place;
    int node;
    float least_m;
} LensSearch;

static void seek_lens(void *context, int node, const char *material, Vec3 point) {
    LensSearch *search = context;
    float away_m = v3_distance(point, search->lamp);
    if (away_m < search->least_m && !is_lens(material)) {
        away_m += LENS_PREFERENCE_M;
    }
    if (away_m < search->least_m) {
        *search = (LensSearch){search->lamp, point, node, away_m};
    }
}

static void find_lenses(const Car *car, Fitting *fitting) {
    for (int side = 0; side < FITTING_SIDES; side++) {
        Vec3 lamp = fitting->lamp.position;
        lamp.x += side == 0 ? fitting->half_gap_m : -fitting->half_gap_m;
        LensSearch search = {lamp, lamp, -1, INFINITY};
        visit_vertices(&car->model, seek_lens, &search);
        fitting->lenses[side] = (Lens){v3_sub(search.place, car->shape.centre_in_model),
                                       car_part_of_node(car, search.node)};
    }
}

static void add_fitting(CarLamps *lamps, const Car *car, Fitting fitting) {
    if (lamps->count < CAR_MOST_FITTINGS) {
        fitting.lamp.position = v3_sub(fitting.lamp.position, car->shape.centre_in_model);
        lamps->fittings[lamps->count++] = fitting;
    }
}

static void add_headlamps(CarLamps *lamps, const Car *car, const Survey *survey) {
    Lenses low = survey->low.count > 0 ? survey->low : plain_lenses(survey->body, 1);
    Fitting fittings[] = {
        fitting_at(&low, &FLOOD, 1),
        fitting_at(survey->high.count > 0 ? &survey->high : &low, &BAR, 1),
    };
    fittings[1].half_gap_m = 0;
    for (int i = 0; i < COUNT_OF(fittings); i++) {
        find_lenses(car, &fittings[i]);
        visit_vertices(&car->model, pass_point, &fittings[i]);
        add_fitting(lamps, car, fittings[i]);
    }
}

static bool is_brake_lamp(const Lamp *lamp, Box body) {
    Vec3 colour = lamp->intensity_cd;
    return lamp->position.z < box_centre(body).z &&
           colour.r > LEAST_REDNESS * greater(colour.g, colour.b);
}

CarLamps car_lamps_find(const Car *car) {
    const Model *model = &car->model;
    Survey survey = {.body = model->bounds};
    visit_vertices(model, survey_point, &survey);

    CarLamps lamps = {0};
    bool has_head = false;
    bool has_brake = false;
    for (int i = 0; i < model->lamp_count; i++) {
        const Lamp *lamp = &model->lamps[i];
        bool brakes = is_brake_lamp(lamp, model->bounds);
        has_brake |= brakes;
        has_head |= lamp_is_spot(lamp) && lamp->direction.z > cosf(PI / 4);
        Fitting own = {.lamp = *lamp, .brakes = brakes};
        find_lenses(car, &own);
        add_fitting(&lamps, car, own);
    }
    if (!has_head) {
        add_headlamps(&lamps, car, &survey);
    }
    if (!has_brake) {
        Lenses rear = survey.rear.count > 0 ? survey.rear : survey.amidships;
        rear = rear.count > 0 ? rear : plain_lenses(model->bounds, -1);
        Fitting brake = fitting_at(&rear, &BRAKE, -1);
        find_lenses(car, &brake);
        add_fitting(&lamps, car, brake);
    }
    return lamps;
}

/* At full strength, a pack's headlamps would add up and bleach the cars at its head. */
static float share_in_crowd(const CarFrame *cars, int car_count, int index) {
    float crowd = 0;
    for (int i = 0; i < car_count; i++) {
        float apart_m = v3_distance(cars[i].pose.position, cars[index].pose.position);
        crowd += smooth_ramp(APART_M, CROWDED_M, apart_m);
    }
    return powf(crowd, -CROWD_DIMMING);
}

void car_lamps_show(const CarLamps *lamps, const CarFrame *cars, int car_count, int index, Vec3 eye,
                    Vec3 subject, LampList *out) {
    const CarFrame *frame = &cars[index];
    float followed =
        ramp(FOLLOWED_WITHIN_M, FOLLOWED_WITHIN_M / 2, v3_distance(subject, frame->pose.position));
    float head_share = lerp(share_in_crowd(cars, car_count, index), 1, FOLLOWED_RELIEF * followed);
    float rear_share = car_is_braking(frame) ? 1 : TAIL_SHARE;
    Mat4 to_world = pose_matrix(frame->pose);
    float spread = smooth_ramp(MERGED_AT_M, MERGE_FROM_M, v3_distance(eye, frame->pose.position));
    for (int i = 0; i < lamps->count; i++) {
        const Fitting *fitting = &lamps->fittings[i];
        bool out_at[FITTING_SIDES];
        for (int side = 0; side < FITTING_SIDES; side++) {
            const Lens *lens = &fitting->lenses[side];
            out_at[side] = car_lens_is_out(&frame->damage, lens->place, lens->part);
        }
        /* The last of a pair has nothing to draw together with. */
        float aside_m = fitting->half_gap_m * (out_at[0] == out_at[1] ? spread : 1);
        int count = aside_m > 0 ? FITTING_SIDES : 1;
        float share = fitting->brakes ? rear_share : head_share;
        float toe_out_rad = aside_m > 0 && !fitting->brakes ? TOE_OUT_RAD * spread : 0;
        for (int side = 0; side < count; side++) {
            if (out_at[side]) {
                continue;
            }
            Lamp lamp = fitting->lamp;
            float outwards = side == 0 ? 1 : -1;
            lamp.position.x += outwards * aside_m;
            lamp.direction.x += outwards * toe_out_rad;
            lamp.intensity_cd = v3_scale(lamp.intensity_cd, share / (float)count);
            lamp.glare *= fitting->brakes && fitting->half_gap_m > 0 ? square(spread) : 1;
            lamp.glare *= fitting->brakes && !car_is_braking(frame) ? TAIL_GLARE : 1;
            lamp.id = 1 + (index * CAR_MOST_FITTINGS + i) * FITTING_SIDES + side;
            lamp = lamp_moved(&lamp, to_world);
            lamp_list_add(out, &lamp);
        }
    }
}
