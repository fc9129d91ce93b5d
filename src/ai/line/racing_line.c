#include "ai/line/racing_line.h"

#include "ai/line/line_spot.h"
#include "core/sanity.h"
#include "sim/race/placing.h"

#define MOST_SPACING_M 1.8f

RacingLine racing_line_create(Arena *arena, const Track *track) {
    const Road *road = &track->road;
    int gaps = (int)ceilf(road->length_m / MOST_SPACING_M);
    int count = road->closed ? gaps : gaps + 1;
    return (RacingLine){
        .nodes = ARENA_ARRAY(arena, LineNode, count),
        .count = count,
        .spacing_m = road->length_m / (float)gaps,
        .start_m = road->closed ? track->start_m : placing_grid_slot(track, 0).distance_m,
        .finish_m = track->finish_m,
        .closed = road->closed,
    };
}

LineNode racing_line_at(const RacingLine *line, float distance_m) {
    return line_spot_node(line, line_spot_at(line, distance_m));
}

float racing_line_time_s(const RacingLine *line) {
    int last = (int)lroundf(line->finish_m / line->spacing_m);
    int first = (int)(line->start_m / line->spacing_m);
    float time_s = 0;
    for (int i = first; i < last; i++) {
        const LineNode *from = racing_line_node(line, i);
        const LineNode *to = racing_line_node(line, i + 1);
        float from_mps = i == first && !line->closed ? 0 : from->speed_mps;
        time_s += 2 * v3_distance(from->position, to->position) / (from_mps + to->speed_mps);
    }
    return time_s;
}

static const size_t FLOAT_MEMBERS[] = {
    offsetof(LineNode, position.x),    offsetof(LineNode, position.y),
    offsetof(LineNode, position.z),    offsetof(LineNode, offset_m),
    offsetof(LineNode, rightmost_m),   offsetof(LineNode, leftmost_m),
    offsetof(LineNode, curvature_ipm), offsetof(LineNode, limit_mps),
    offsetof(LineNode, speed_mps),     offsetof(LineNode, least_mps),
};

static float *float_member(LineNode *node, int member) {
    return (float *)((char *)node + FLOAT_MEMBERS[member]);
}

void racing_line_write(const RacingLine *line, ByteWriter *writer) {
    for (int i = 0; i < line->count; i++) {
        for (int member = 0; member < COUNT_OF(FLOAT_MEMBERS); member++) {
            bytes_write_float(writer, *float_member(&line->nodes[i], member));
        }
        bytes_write_int(writer, line->nodes[i].airborne);
    }
}

void racing_line_read(RacingLine *line, ByteReader *reader) {
    for (int i = 0; i < line->count; i++) {
        for (int member = 0; member < COUNT_OF(FLOAT_MEMBERS); member++) {
            float value = bytes_read_float(reader);
            reader->ran_out |= !IS_SANE(value);
            *float_member(&line->nodes[i], member) = value;
        }
        line->nodes[i].airborne = bytes_read_int(reader) != 0;
    }
}
