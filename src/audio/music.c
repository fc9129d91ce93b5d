#include "audio/music.h"

#include "content/ogg.h"
#include "core/log.h"

#include <SDL_stdinc.h>

#include <string.h>

#define MUSIC_FOLDER "music"
#define MENU_PREFIX "menu"
#define FADE_S 0.7f

typedef struct {
    const char *path;
    MusicMood mood; /* none, once it has been found to be broken */
} Piece;

struct Music {
    Audio *audio;
    Piece *pieces;
    int piece_count;
    int last_played[MUSIC_RACE + 1]; /* of each mood */

    Arena file_arena;
    Voice voice;
    MusicMood mood;

    /* While the voice runs, these are under the mixer's lock. */
    Ogg ogg;
    bool loops;
    bool fading;
    float gain;
};

Music *music_create(Arena *arena, Audio *audio, const Library *library) {
    FolderList files = library_list(arena, library, MUSIC_FOLDER);
    Music *music = ARENA_NEW(arena, Music);
    *music = (Music){.audio = audio,
                     .pieces = ARENA_ARRAY(arena, Piece, files.count),
                     .last_played = {-1, -1, -1}};
    for (int i = 0; i < files.count; i++) {
        const char *path = files.names[i];
        bool for_menus =
            SDL_strncasecmp(path_last_name(path), MENU_PREFIX, strlen(MENU_PREFIX)) == 0;
        music->pieces[music->piece_count++] = (Piece){path, for_menus ? MUSIC_MENU : MUSIC_RACE};
    }
    return music;
}

static void close_piece(Music *music) {
    audio_voice_stop(music->audio, music->voice);
    ogg_close(&music->ogg);
    arena_free(&music->file_arena);
    music->mood = MUSIC_NONE;
}

void music_destroy(Music *music) {
    close_piece(music);
}

static bool fill(void *context, float *stereo, int frame_count) {
    Music *music = context;
    int done = ogg_read(&music->ogg, stereo, frame_count);
    if (done < frame_count && music->loops) {
        ogg_rewind(&music->ogg);
        done +=
            ogg_read(&music->ogg, stereo + (ptrdiff_t)done * AUDIO_CHANNELS, frame_count - done);
    }
    float step = 1 / (FADE_S * (float)music->ogg.rate_hz * AUDIO_CHANNELS);
    for (int i = 0; music->fading && i < done * AUDIO_CHANNELS; i++) {
        music->gain = greater(music->gain - step, 0);
        stereo[i] *= square(music->gain);
    }
    return done == frame_count && music->gain > 0;
}

static int count_pieces(const Music *music, MusicMood mood) {
    int count = 0;
    for (int i = 0; i < music->piece_count; i++) {
        count += music->pieces[i].mood == mood;
    }
    return count;
}

static bool open_piece(Music *music, Piece *piece) {
    Error error;
    if (!ogg_open(&music->file_arena, piece->path, &music->ogg, &error)) {
        log_warning("%s", error.message);
        piece->mood = MUSIC_NONE;
        return false;
    }
    music->mood = piece->mood;
    music->loops = count_pieces(music, piece->mood) == 1;
    music->fading = false;
    music->gain = 1;
    VoiceDesc desc = {fill, music, BUS_MUSIC, .stereo = true, .rate_hz = music->ogg.rate_hz};
    music->voice = audio_voice_start(music->audio, &desc);
    audio_voice_place(music->audio, music->voice, (VoicePlace){.gain = 1});
    return true;
}

static void open_next(Music *music, MusicMood mood) {
    int *last = &music->last_played[mood];
    for (int tried = 0; tried < music->piece_count; tried++) {
        *last = (*last + 1) % music->piece_count;
        if (music->pieces[*last].mood == mood && open_piece(music, &music->pieces[*last])) {
            return;
        }
    }
}

void music_play(Music *music, MusicMood mood) {
    if (audio_voice_runs(music->audio, music->voice)) {
        audio_lock(music->audio);
        music->fading |= mood != music->mood;
        audio_unlock(music->audio);
        return;
    }
    close_piece(music);
    if (mood != MUSIC_NONE) {
        open_next(music, mood);
    }
}
