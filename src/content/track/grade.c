#include "content/track/parts.h"

bool track_read_grade(const TrackReader *reader, const cJSON *grade, Error *error) {
    (void)reader, (void)grade, (void)error;
    return true;
}
