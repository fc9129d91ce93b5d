#include "content/car/wheels.h"

#include "content/car/part_names.h"

/* Shares of a wheel's height. Its box is longer than that if it is wide and stands askew. */
#define SHORTEST_SHARE 0.65f
#define LONGEST_SHARE 1.7f
#define OFF_GROUND_SHARE 0.3f
#define PIECE_OFFSET_SHARE 0.7f /* takes in the second tyre of a twin */
#define TALLEST_PIECE_SHARE 1.2f
#define HANGING_BODY_SHARE 0.15f
#define NOT_SQUARE_SHARE 0.1f

/* A model that is this nearly square to an axis was meant to be. */
#define SQUARE_DEG 2.0f

#define MOST_TYRES 16

/* The likeliest first. */
static const Vec3 UPS[] = {{{0, 1, 0}}, {{0, 0, 1}},  {{0, 0, -1}},
                           {{1, 0, 0}}, {{-1, 0, 0}}, {{0, -1, 0}}};

/* A node with meshes. */
typedef struct {
    int node;
    PartName name; /* with what its ancestors' names add */
    Box in_model;
    Box bounds; /* these two are of the trial */
    int tyre;
} Piece;

/* The model, taken to stand one way up. */
typedef struct {
    const Model *model;
    Piece *pieces;
    int count;
    bool any_named;
    Mat4 upright;
    const Piece *tyres[MOST_TYRES]; /* the largest piece of each wheel */
    int tyre_count;
} Trial;

static PartName inherited_name(const char *own, PartName parent) {
    PartName name = part_name_read(own);
    name.wheel |= parent.wheel && !name.mistaken;
    name.ahead = name.ahead ? name.ahead : parent.ahead;
    name.left = name.left ? name.left : parent.left;
    return name;
}

static Trial list_pieces(Arena *scratch, const Model *model) {
    Trial trial = {model, .pieces = ARENA_ARRAY(scratch, Piece, model->node_count)};
    PartName *names = ARENA_ARRAY(scratch, PartName, model->node_count);
    for (int i = 0; i < model->node_count; i++) {
        const ModelNode *node = &model->nodes[i];
        names[i] =
            inherited_name(node->name, node->parent < 0 ? (PartName){0} : names[node->parent]);
        PointCloud cloud = model_node_points(scratch, model, i);
        if (cloud.count == 0 || node->collision) {
            continue;
        }
        Piece *piece = &trial.pieces[trial.count++];
        *piece = (Piece){i, names[i], .in_model = box_empty()};
        for (int j = 0; j < cloud.count; j++) {
            piece->in_model = box_grow(piece->in_model, cloud.points[j]);
        }
        trial.any_named |= names[i].wheel;
    }
    return trial;
}

static float height_of(const Piece *piece) {
    return box_size(piece->bounds).y;
}

static Vec3 centre_of(const Piece *piece) {
    return box_centre(piece->bounds);
}

static float length_of(const Piece *piece) {
    return glms_vec3_max(v3_flat(box_size(piece->bounds)));
}

static bool may_be_wheel(const Trial *trial, const Piece *piece) {
    return piece->name.wheel || (!trial->any_named && !piece->name.mistaken);
}

static bool may_be_tyre(const Trial *trial, const Piece *piece) {
    return may_be_wheel(trial, piece) && length_of(piece) > SHORTEST_SHARE * height_of(piece) &&
           length_of(piece) < LONGEST_SHARE * height_of(piece);
}

static bool lies_within(const Piece *piece, const Piece *tyre) {
    float height = height_of(tyre);
    return v3_distance(centre_of(piece), centre_of(tyre)) < PIECE_OFFSET_SHARE * height &&
           height_of(piece) < TALLEST_PIECE_SHARE * height &&
           length_of(piece) < LONGEST_SHARE * height;
}

static const Piece *tallest_free_tyre(const Trial *trial, float ground) {
    const Piece *tallest = NULL;
    for (const Piece *piece = trial->pieces; piece < trial->pieces + trial->count; piece++) {
        if (piece->tyre == NOT_A_WHEEL && may_be_tyre(trial, piece) &&
            piece->bounds.low.y - ground < OFF_GROUND_SHARE * height_of(piece) &&
            (!tallest || height_of(piece) > height_of(tallest))) {
            tallest = piece;
        }
    }
    return tallest;
}

/* Gives whether it then has wheels enough, and its body over them. */
static bool stand(Trial *trial, Vec3 up) {
    trial->upright = glms_quat_mat4(glms_quat_from_vecs(up, V3_UP));
    trial->tyre_count = 0;
    float ground = INFINITY;
    for (Piece *piece = trial->pieces; piece < trial->pieces + trial->count; piece++) {
        piece->bounds = box_transform(piece->in_model, trial->upright);
        piece->tyre = NOT_A_WHEEL;
        ground = may_be_tyre(trial, piece) ? lesser(ground, piece->bounds.low.y) : ground;
    }
    const Piece *tyre;
    while (trial->tyre_count < MOST_TYRES && (tyre = tallest_free_tyre(trial, ground))) {
        for (Piece *piece = trial->pieces; piece < trial->pieces + trial->count; piece++) {
            if (piece->tyre == NOT_A_WHEEL && may_be_wheel(trial, piece) &&
                lies_within(piece, tyre)) {
                piece->tyre = trial->tyre_count;
            }
        }
        trial->tyres[trial->tyre_count++] = tyre;
    }
    if (trial->tyre_count < WHEEL_COUNT) {
        return false;
    }
    float middle = mat4_point(trial->upright, box_centre(trial->model->bounds)).y;
    return middle > centre_of(trial->tyres[0]).y - HANGING_BODY_SHARE * height_of(trial->tyres[0]);
}

static bool stand_somehow(Trial *trial) {
    for (int i = 0; i < COUNT_OF(UPS); i++) {
        if (stand(trial, UPS[i])) {
            return true;
        }
    }
    return false;
}

static bool say_what_is_lacking(Arena *scratch, Trial *trial, Error *error) {
    const Model *model = trial->model;
    stand(trial, V3_UP);
    if (!trial->any_named) {
        return fail(error,
                    "%s: has no wheels; make each an object of its own, named as wheel_FL or "
                    "Tyre.Back.Left is",
                    model->path);
    }
    const char *names = "";
    for (int i = 0; i < trial->tyre_count; i++) {
        names = arena_printf(scratch, "%s%s%s", names, i > 0 ? ", " : "",
                             model->nodes[trial->tyres[i]->node].name);
    }
    for (const Piece *piece = trial->pieces; piece < trial->pieces + trial->count; piece++) {
        if (piece->name.wheel && length_of(piece) >= LONGEST_SHARE * height_of(piece)) {
            return fail(error,
                        "%s: node %s is too long or wide for one wheel; if it holds several, make "
                        "each an object of its own (in Blender, Separate by loose parts)",
                        model->path, model->nodes[piece->node].name);
        }
    }
    return fail(error,
                "%s: needs four wheels on the ground, but has %d (%s); make each an object of its "
                "own, with \"wheel\" or \"tyre\" in its name",
                model->path, trial->tyre_count, names[0] ? names : "none is upright");
}

static Vec3 middle_of_tyres(const Trial *trial) {
    Vec3 sum = {0};
    for (int i = 0; i < trial->tyre_count; i++) {
        sum = v3_add(sum, centre_of(trial->tyres[i]));
    }
    return v3_scale(sum, 1 / (float)trial->tyre_count);
}

/* A wheel rolls along the side of its box that matches its height. Wheels that are as wide as they
 * are tall do not tell, but then the car is longer than it is wide. */
static Vec3 rolling_axis(const Trial *trial) {
    Vec3 size = box_size(trial->tyres[0]->bounds);
    float along_z = fabsf(size.x - size.y) - fabsf(size.z - size.y);
    if (fabsf(along_z) < NOT_SQUARE_SHARE * size.y) {
        size = box_size(box_transform(trial->model->bounds, trial->upright));
        along_z = size.z - size.x;
    }
    return along_z >= 0 ? v3(0, 0, 1) : v3(1, 0, 0);
}

/* By the wheels' names if they tell, or else by those of lamps, bumpers and so on. */
static Vec3 rough_forward(const Trial *trial) {
    Vec3 middle = middle_of_tyres(trial);
    Vec3 by_ends = {0};
    Vec3 by_sides = {0};
    Vec3 by_others = {0};
    for (const Piece *piece = trial->pieces; piece < trial->pieces + trial->count; piece++) {
        Vec3 outward = v3_flat(v3_sub(centre_of(piece), middle));
        if (piece->tyre == NOT_A_WHEEL) {
            by_others = v3_add_scaled(by_others, outward, (float)piece->name.ahead);
        } else if (trial->tyres[piece->tyre] == piece) {
            by_ends = v3_add_scaled(by_ends, outward, (float)piece->name.ahead);
            by_sides = v3_add_scaled(by_sides, v3_cross(outward, V3_UP), (float)piece->name.left);
        }
    }
    float least = height_of(trial->tyres[0]);
    if (v3_length(by_ends) > least || v3_length(by_sides) > least) {
        return v3_unit(v3_length(by_ends) > least ? by_ends : by_sides);
    }
    Vec3 axis = rolling_axis(trial);
    return v3_dot(by_others, axis) < 0 ? glms_vec3_negate(axis) : axis;
}

/* Takes the two tyres that lie furthest that way as one axle's, and gives its middle. */
static Vec3 take_axle(const Trial *trial, Vec3 way, Vec3 left, int left_wheel, int *wheel_of_tyre) {
    int pair[2];
    for (int i = 0; i < COUNT_OF(pair); i++) {
        float furthest = -INFINITY;
        pair[i] = 0;
        for (int tyre = 0; tyre < trial->tyre_count; tyre++) {
            float along = v3_dot(centre_of(trial->tyres[tyre]), way);
            if (wheel_of_tyre[tyre] == NOT_A_WHEEL && along > furthest) {
                furthest = along;
                pair[i] = tyre;
            }
        }
        wheel_of_tyre[pair[i]] = left_wheel;
    }
    Vec3 first = centre_of(trial->tyres[pair[0]]);
    Vec3 second = centre_of(trial->tyres[pair[1]]);
    wheel_of_tyre[pair[v3_dot(v3_sub(first, second), left) > 0]]++;
    return v3_lerp(first, second, 0.5f);
}

static FoundWheels give_corners(Arena *arena, const Trial *trial, bool backwards) {
    const Model *model = trial->model;
    int wheel_of_tyre[MOST_TYRES];
    for (int tyre = 0; tyre < MOST_TYRES; tyre++) {
        wheel_of_tyre[tyre] = NOT_A_WHEEL;
    }
    Vec3 forward = v3_scale(rough_forward(trial), backwards ? -1 : 1);
    Vec3 left = v3_cross(V3_UP, forward);
    Vec3 front = take_axle(trial, forward, left, WHEEL_FL, wheel_of_tyre);
    Vec3 rear = take_axle(trial, glms_vec3_negate(forward), left, WHEEL_RL, wheel_of_tyre);
    float heading_rad = v3_heading_rad(v3_sub(front, rear));
    float askew_rad = remainderf(heading_rad, PI / 2);
    heading_rad -= fabsf(askew_rad) < radians(SQUARE_DEG) ? askew_rad : 0;

    FoundWheels found = {ARENA_ARRAY(arena, int, model->node_count),
                         glms_mat4_mul(glms_rotate_make(-heading_rad, V3_UP), trial->upright)};
    const Piece *piece = trial->pieces;
    for (int node = 0; node < model->node_count; node++) {
        int parent = model->nodes[node].parent;
        found.wheel_of_node[node] = parent < 0 ? NOT_A_WHEEL : found.wheel_of_node[parent];
        if (piece < trial->pieces + trial->count && piece->node == node) {
            found.wheel_of_node[node] =
                piece->tyre == NOT_A_WHEEL ? found.wheel_of_node[node] : wheel_of_tyre[piece->tyre];
            piece++;
        }
    }
    return found;
}

bool wheels_find(Arena *arena, const Model *model, bool backwards, FoundWheels *out, Error *error) {
    Arena scratch = {0};
    Trial trial = list_pieces(&scratch, model);
    bool found = stand_somehow(&trial) || say_what_is_lacking(&scratch, &trial, error);
    if (found) {
        *out = give_corners(arena, &trial, backwards);
    }
    arena_free(&scratch);
    return found;
}

bool wheels_are_named(const Model *model) {
    Arena scratch = {0};
    Trial trial = list_pieces(&scratch, model);
    bool named = trial.any_named && stand_somehow(&trial);
    arena_free(&scratch);
    return named;
}
