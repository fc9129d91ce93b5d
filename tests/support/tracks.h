/* tracks.h: small tracks for tests. Each function writes a scratch track.json and gives its path.
 */
#pragma once

/* A level loop, 12 m wide. From the start line it runs 300 m along +Z at x = 0, turns left round a
 * hairpin, and comes back along x = 40. `more_json` is further keys, each after a comma. */
const char *track_file_paperclip(const char *more_json);

/* A small level loop through the corners of a 90 m square, which loads quickly. */
const char *track_file_square(void);

/* A figure of eight that crosses itself at the origin, one stretch `overpass_m` above the other. */
const char *track_file_eight(int overpass_m);

/* A level, straight stage, 100 m wide and 3 km long, from the origin along +Z. */
const char *track_file_runway(const char *surface, const char *more_json);

/* A box as an OBJ model beside those tracks, standing on its origin. Gives its name. */
const char *model_file_box(float size_x_m, float size_y_m, float size_z_m);
