/* random_track.h: tracks that nobody has tuned a driver for. */
#pragma once

/* Writes a scratch track.json with its height map, and gives its path. The seed chooses up to 1.5
 * km of straights, sweepers and hairpins of down to 10 m radius, from 7 to 18 m wide; hills with
 * grades of up to 25%; banks and adverse camber; jumps; and stretches of any racing surface. One
 * track in five is a stage. */
const char *track_file_random(int seed);
