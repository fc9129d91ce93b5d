#include "session/meeting.h"

const RaceCar *meeting_car(const Meeting *meeting, int car) {
    const RaceCar *kind = meeting->content->cars;
    while (&kind->car != meeting->entrants[car].car) {
        kind++;
    }
    return kind;
}
