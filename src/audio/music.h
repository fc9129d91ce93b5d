/* music.h: plays the Ogg files of the music folders in turn, or one of them round and round.
 *
 * A file whose name starts with "menu" is for menus, and any other for races. */
#pragma once

#include "audio/audio.h"
#include "content/library.h"

typedef struct Music Music;

typedef enum {
    MUSIC_NONE,
    MUSIC_MENU,
    MUSIC_RACE
} MusicMood;

/* Destroy it before the mixer. */
Music *music_create(Arena *arena, Audio *audio, const Library *library);
void music_destroy(Music *music);

/* Call it each frame. With a change of mood, the piece fades out and another begins. A file that
 * cannot be decoded is named once, and skipped. */
void music_play(Music *music, MusicMood mood);
