/* input_limits.h: the most that a file from outside may hold. Each lies well above real use, and is
 * checked before the work that it would make slow. docs/models.md lists them. */
#pragma once

#define FILE_MOST_MIB 1024

#define JSON_MOST_MIB 64
#define JSON_MOST_DEPTH 64
#define JSON_MOST_KEYS 1024 /* of one object that is read through a table */

#define IMAGE_MOST_PIXELS_A_SIDE 16384 /* every GPU that has OpenGL 4.5 takes this */

#define SOUND_MOST_SAMPLES (1 << 26) /* of all channels: 11 minutes of stereo at 48 kHz */
#define ROAD_MOST_POINTS 5000

#define MODEL_MOST_TRIANGLES 5000000 /* a mesh counts once for each node that shows it */
#define MODEL_MOST_CORNERS 10000     /* of one face */
#define MODEL_MOST_NODES 65536
#define MODEL_MOST_DEPTH 256 /* of nodes within nodes */
#define MODEL_MOST_MATERIALS 1024
#define MODEL_MOST_MATERIAL_FILES 256 /* that an OBJ names */
#define MODEL_MOST_KEYS 10000000      /* of all its clips */
#define MODEL_MOST_COORDINATE_M 100000
