#include "view/map/notes.h"

/* Speed must fall and rise again by this much for the dip to be a corner. */
#define LEAST_SWING_MPS 0.7f
#define LEAST_CORNER_CURVATURE_IPM (1 / 400.0f)
#define LEAST_STRAIGHT_GAIN_MPS 5.0f

#define LEAST_BRAKING_MPS2 2.5f
#define LEAST_BRAKING_LOSS_MPS 2.0f

#define LEAST_JUMP_HEIGHT_M 0.5f
#define LEAST_JUMP_S 0.8f /* less is a hop over a whoop */
#define LONGEST_JUMP_M 150.0f
#define RAMP_NODES 2

/* A node starts at most one note of each kind. */
#define NOTE_KINDS (NOTE_JUMP + 1)

typedef struct {
    const RacingLine *line;
    int first; /* the nodes of the race */
    int last;
    Notes notes;
} Survey;

static float speed_at(const Survey *survey, int node) {
    return racing_line_node(survey->line, node)->speed_mps;
}

static Vec3 place_at(const Survey *survey, int node) {
    return racing_line_node(survey->line, node)->position;
}

int notes_count(const Notes *notes, NoteKind kind) {
    int count = 0;
    for (int i = 0; i < notes->count; i++) {
        count += notes->list[i].kind == kind;
    }
    return count;
}

static void add_note(Survey *survey, NoteKind kind, int from, int to) {
    Notes *notes = &survey->notes;
    float spacing_m = survey->line->spacing_m;
    Note note = {kind, notes_count(notes, kind) + 1, (float)from * spacing_m,
                 (float)(to - from) * spacing_m, speed_at(survey, from)};
    notes->list[notes->count++] = note;
}

/* Walks one way from a node while `sign` times the speed stays above the node's, and says whether
 * it gets `swing_mps` above. Of a level run, only the first node stands out. */
static bool stands_out(const Survey *survey, int node, int step, float sign, float swing_mps) {
    for (int i = 1; i < survey->line->count; i++) {
        float change_mps = sign * (speed_at(survey, node + step * i) - speed_at(survey, node));
        if (change_mps < 0 || (change_mps == 0 && step < 0) || change_mps > swing_mps) {
            return change_mps > swing_mps;
        }
    }
    return false;
}

static bool is_extreme(const Survey *survey, int node, float sign, float swing_mps) {
    return stands_out(survey, node, -1, sign, swing_mps) &&
           stands_out(survey, node, 1, sign, swing_mps);
}

static void note_ranges(Survey *survey) {
    Notes *notes = &survey->notes;
    for (int i = survey->first; i <= survey->last; i++) {
        notes->slowest_mps = lesser(notes->slowest_mps, speed_at(survey, i));
        notes->fastest_mps = greater(notes->fastest_mps, speed_at(survey, i));
        notes->heights_m.low = lesser(notes->heights_m.low, place_at(survey, i).y);
        notes->heights_m.high = greater(notes->heights_m.high, place_at(survey, i).y);
    }
}

static void note_speeds(Survey *survey) {
    for (int i = survey->first; i <= survey->last; i++) {
        float curvature_ipm = fabsf(racing_line_node(survey->line, i)->curvature_ipm);
        if (curvature_ipm > LEAST_CORNER_CURVATURE_IPM &&
            is_extreme(survey, i, 1, LEAST_SWING_MPS)) {
            add_note(survey, NOTE_CORNER, i, i);
        } else if (is_extreme(survey, i, -1, LEAST_STRAIGHT_GAIN_MPS)) {
            add_note(survey, NOTE_STRAIGHT, i, i);
        }
    }
}

static bool brakes_at(const Survey *survey, int node) {
    float gap_m = v3_distance(place_at(survey, node), place_at(survey, node + 1));
    return square(speed_at(survey, node)) - square(speed_at(survey, node + 1)) >
           2 * LEAST_BRAKING_MPS2 * gap_m;
}

static void note_braking(Survey *survey) {
    for (int i = survey->first; i <= survey->last; i++) {
        int from = i;
        while (i <= survey->last && brakes_at(survey, i)) {
            i++;
        }
        if (speed_at(survey, from) - speed_at(survey, i) > LEAST_BRAKING_LOSS_MPS) {
            add_note(survey, NOTE_BRAKING, from, i);
        }
    }
}

/* Where a stone thrown from a node at the line's speed comes down; or that node, if it stays low.
 */
static int landing_of(const Survey *survey, int node) {
    Vec3 lip = place_at(survey, node);
    Vec3 way = v3_unit(v3_sub(lip, place_at(survey, node - RAMP_NODES)));
    Vec3 velocity_mps = v3_scale(way, speed_at(survey, node));
    float level_mps = greater(v3_length(v3_flat(velocity_mps)), FLT_EPSILON);
    float flown_m = 0;
    float highest_m = 0;
    int i = node;
    for (float above_m = 0; above_m >= 0 && flown_m < LONGEST_JUMP_M && i < survey->last; i++) {
        flown_m += v3_length(v3_flat(v3_sub(place_at(survey, i + 1), place_at(survey, i))));
        float time_s = flown_m / level_mps;
        above_m = lip.y + velocity_mps.y * time_s - GRAVITY_MPS2 * square(time_s) / 2 -
                  place_at(survey, i + 1).y;
        highest_m = greater(highest_m, above_m);
    }
    return highest_m > LEAST_JUMP_HEIGHT_M && flown_m > LEAST_JUMP_S * level_mps ? i : node;
}

static void note_jumps(Survey *survey) {
    for (int i = survey->first; i <= survey->last; i++) {
        int landing = landing_of(survey, i);
        if (landing > i) {
            add_note(survey, NOTE_JUMP, i, landing);
            i = landing;
        }
    }
}

Notes notes_take(Arena *arena, const Track *track, const RacingLine *line) {
    Survey survey = {
        .line = line,
        .first = (int)ceilf(track->start_m / line->spacing_m),
        .last = int_min((int)(track->finish_m / line->spacing_m), line->count - 1),
        .notes = {ARENA_ARRAY(arena, Note, NOTE_KINDS * line->count), .slowest_mps = INFINITY,
                  .heights_m = {INFINITY, -INFINITY}},
    };
    survey.notes.time_s = racing_line_time_s(line);
    note_ranges(&survey);
    note_speeds(&survey);
    note_jumps(&survey);
    note_braking(&survey);
    return survey.notes;
}
