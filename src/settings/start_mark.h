/* start_mark.h: a file by which one start of the game tells the next that it crashed.
 *
 * It is set before what might crash and cleared afterwards. It is locked while the game runs, so a
 * second game beside the first neither reads nor sets it. Where it cannot be made, nothing is told.
 */
#pragma once

#include <stdbool.h>

typedef struct {
    bool is_held;
    bool is_set; /* just after opening: the last game left it set */
    int file;
} StartMark;

StartMark start_mark_open(const char *folder);
void start_mark_set(StartMark *mark, bool set);
void start_mark_close(StartMark *mark);
