#include "content/track/parts.h"

bool track_read_scatter(const TrackReader *reader, const cJSON *scatter, Error *error) {
    (void)reader, (void)scatter, (void)error;
    return true;
}
