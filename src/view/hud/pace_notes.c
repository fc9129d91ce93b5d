#include "view/hud/pace_notes.h"

#include "view/map/notes.h"

#include <stdlib.h>

#define SMOOTHING_M 14.0f
#define LEAST_CURVATURE_IPM (1 / 220.0f)
#define LEAST_TURN_RAD radians(24)

/* A straight that is shorter than this does not part two bends that turn the same way. */
#define JOINING_M 12.0f

/* The line's slowest speed through a corner is under these. */
#define MEDIUM_MPS 27.5f
#define SHARP_MPS 19.5f
#define HAIRPIN_TURN_RAD radians(135)

#define WARNING_S 4.0f
#define LEAST_WARNING_MPS 12.0f
#define FOLLOWS_WITHIN_S 1.5f
#define LEAST_DONE_SHARE 0.3f /* of the way through a corner, wherever it is slowest */
#define MOST_DONE_SHARE 0.6f

typedef struct {
    const Road *road;
    const RacingLine *line;
    PaceNotes notes;
} Survey;

/* 1 in a bend to the left, -1 in one to the right, and 0 on a straight. */
static int hand_at(const Road *road, int index) {
    float curvature_ipm = road_mean_curvature_ipm(road, road_index(road, index), SMOOTHING_M);
    return (curvature_ipm > LEAST_CURVATURE_IPM) - (curvature_ipm < -LEAST_CURVATURE_IPM);
}

static Call call_of(float turn_rad, float speed_mps) {
    if (speed_mps < SHARP_MPS) {
        return fabsf(turn_rad) > HAIRPIN_TURN_RAD ? CALL_HAIRPIN : CALL_SHARP;
    }
    return speed_mps < MEDIUM_MPS ? CALL_MEDIUM : CALL_FAST;
}

/* The limit, unlike the speed, does not take a standing start for a slow corner. */
static void note_bend(Survey *survey, int first, int last) {
    const Road *road = survey->road;
    PaceNote note = {.speed_mps = INFINITY,
                     .entry_m = (float)first * road->spacing_m,
                     .exit_m = (float)last * road->spacing_m};
    float curvature_sum_ipm = 0;
    float sharpest_ipm = 0;
    for (int i = first; i <= last; i++) {
        float distance_m = (float)i * road->spacing_m;
        LineNode node = racing_line_at(survey->line, distance_m);
        curvature_sum_ipm += road->samples[road_index(road, i)].curvature_ipm;
        if (fabsf(node.curvature_ipm) >= sharpest_ipm) {
            sharpest_ipm = fabsf(node.curvature_ipm);
            note.done_m = distance_m;
            note.speed_mps = node.limit_mps;
        }
    }
    note.turn_rad = curvature_sum_ipm * road->spacing_m;
    note.call = call_of(note.turn_rad, note.speed_mps);
    note.done_m = clamp(note.done_m, lerp(note.entry_m, note.exit_m, LEAST_DONE_SHARE),
                        lerp(note.entry_m, note.exit_m, MOST_DONE_SHARE));
    if (fabsf(note.turn_rad) >= LEAST_TURN_RAD) {
        survey->notes.list[survey->notes.count++] = note;
    }
}

/* A circuit is walked from a place where a bend begins, so that the start line cuts none in two. */
static int first_to_survey(const Road *road) {
    int joining = (int)(JOINING_M / road->spacing_m);
    for (int i = 0; road->closed && i < road->count; i++) {
        int hand = hand_at(road, i);
        int before = 1;
        while (hand != 0 && before <= joining && hand_at(road, i - before) != hand) {
            before++;
        }
        if (before > joining) {
            return i;
        }
    }
    return 0;
}

static void note_bends(Survey *survey) {
    const Road *road = survey->road;
    int begin = first_to_survey(road);
    int end = begin + road->count;
    int joining = (int)(JOINING_M / road->spacing_m);
    for (int first = begin; first < end; first++) {
        int hand = hand_at(road, first);
        int last = first;
        for (int i = first + 1; hand != 0 && i < end && i <= last + joining; i++) {
            last = hand_at(road, i) == hand ? i : last;
        }
        if (hand != 0) {
            note_bend(survey, first, last);
        }
        first = last;
    }
}

static void note_jumps(Survey *survey, const Notes *marks) {
    for (int i = 0; i < marks->count; i++) {
        const Note *mark = &marks->list[i];
        if (mark->kind == NOTE_JUMP) {
            survey->notes.list[survey->notes.count++] = (PaceNote){
                .call = CALL_JUMP,
                .speed_mps = mark->speed_mps,
                .entry_m = mark->distance_m,
                .done_m = mark->distance_m,
                .exit_m = mark->distance_m + mark->length_m,
            };
        }
    }
}

/* Where a car on the line is, some seconds before it comes to a place. */
static float seconds_before_m(const RacingLine *line, float distance_m, float time_s) {
    while (time_s > 0) {
        distance_m -= line->spacing_m;
        time_s -= line->spacing_m /
                  greater(racing_line_at(line, distance_m).speed_mps, LEAST_WARNING_MPS);
    }
    return distance_m;
}

static int compare_notes(const void *first, const void *second) {
    float gap_m = ((const PaceNote *)first)->done_m - ((const PaceNote *)second)->done_m;
    return (gap_m > 0) - (gap_m < 0);
}

static void bring_into_lap(PaceNote *note, const Road *road) {
    float laps_m = road->closed ? floorf(note->done_m / road->length_m) * road->length_m : 0;
    note->entry_m -= laps_m;
    note->done_m -= laps_m;
    note->exit_m -= laps_m;
}

/* Of a stage, only what lies between its start and its finish is kept. */
static void put_in_order(PaceNotes *notes, const Track *track, const RacingLine *line) {
    const Road *road = &track->road;
    int kept = 0;
    for (int i = 0; i < notes->count; i++) {
        PaceNote note = notes->list[i];
        bring_into_lap(&note, road);
        note.called_m = seconds_before_m(line, note.entry_m, WARNING_S);
        if (road->closed || (note.done_m > track->start_m && note.entry_m < track->finish_m)) {
            notes->list[kept++] = note;
        }
    }
    notes->count = kept;
    qsort(notes->list, (size_t)kept, sizeof(PaceNote), compare_notes);
    for (int i = !road->closed; i < kept; i++) {
        float free_m = notes->list[int_wrap(i - 1, kept)].done_m - (i == 0 ? road->length_m : 0);
        notes->list[i].called_m = greater(notes->list[i].called_m, free_m);
    }
}

PaceNotes pace_notes_take(Arena *arena, const Track *track, const RacingLine *line) {
    Arena scratch = {0};
    Notes marks = notes_take(&scratch, track, line);
    Survey survey = {&track->road, line,
                     .notes.list =
                         ARENA_ARRAY(&scratch, PaceNote, track->road.count + marks.count)};
    note_bends(&survey);
    note_jumps(&survey, &marks);
    put_in_order(&survey.notes, track, line);

    PaceNotes notes = {ARENA_ARRAY(arena, PaceNote, survey.notes.count), survey.notes.count};
    for (int i = 0; i < notes.count; i++) {
        notes.list[i] = survey.notes.list[i];
    }
    arena_free(&scratch);
    return notes;
}

PaceCall pace_notes_call(const PaceNotes *notes, const Road *road, float distance_m) {
    float lap_m = road->closed ? road->length_m : 0;
    PaceCall call = {.at_m = distance_m - (road->closed ? floorf(distance_m / lap_m) * lap_m : 0)};
    int next = 0;
    while (next < notes->count && notes->list[next].done_m <= call.at_m) {
        next++;
    }
    if (next == notes->count && road->closed) {
        next = 0;
        call.at_m -= lap_m;
    }
    if (next == notes->count || call.at_m < notes->list[next].called_m) {
        return call;
    }
    call.note = &notes->list[next];

    bool wraps = next + 1 == notes->count;
    const PaceNote *then = &notes->list[wraps ? 0 : next + 1];
    float between_m = then->entry_m + (wraps ? lap_m : 0) - call.note->exit_m;
    if ((road->closed || !wraps) && then != call.note &&
        between_m < FOLLOWS_WITHIN_S * call.note->speed_mps) {
        call.then = then;
    }
    return call;
}
