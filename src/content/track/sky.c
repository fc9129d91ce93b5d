#include "content/track/parts.h"

bool track_read_sky(const TrackReader *reader, const cJSON *sky, Error *error) {
    (void)reader, (void)sky, (void)error;
    return true;
}
