#include "content/track/parts.h"

bool track_read_bridges(const TrackReader *reader, const cJSON *bridges, Error *error) {
    (void)reader, (void)bridges, (void)error;
    return true;
}
