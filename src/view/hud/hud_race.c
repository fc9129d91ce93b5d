#include "view/hud/hud_race.h"

HudRace hud_race_create(Arena *arena, const Meeting *meeting, const RaceFrame *frame) {
    const Track *track = &meeting->content->track;
    HudRace race = {
        .frame = frame,
        .entrants = meeting->entrants,
        .road = &track->road,
        .settings = meeting->settings,
        .ground = meeting->ground,
        .track_name = track->name,
        .timing = timing_create(arena, meeting->car_count),
    };
    for (int car = 0; car < meeting->car_count; car++) {
        race.lines[car] = &meeting_car(meeting, car)->guide.lanes[LANE_BEST];
        int twin = 0;
        while (race.lines[twin] != race.lines[car]) {
            twin++;
        }
        race.notes[car] =
            twin < car ? race.notes[twin] : pace_notes_take(arena, track, race.lines[car]);
    }
    return race;
}

void hud_race_follow(HudRace *race, const RaceFrame *frame) {
    timing_follow(race->timing, frame);
    for (int car = 0; frame->mode == MODE_FREE_ROAM && car < frame->car_count; car++) {
        jumps_follow(&race->jumps[car], &frame->cars[car], frame->time_s);
    }
}

const HudRecord *hud_race_record(const HudRace *race, int car) {
    int player = race->entrants[car].player;
    return player >= 0 && race->records[player].splits.count > 0 ? &race->records[player] : NULL;
}
