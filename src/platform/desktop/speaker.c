/* Sound through SDL_mixer. */
#include "platform/speaker.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

enum {
    RATE_HZ = 32000, /* the rate of the files, so that the mixer never resamples */
    FRAME_BYTES = 4,
    BUFFER_FRAMES = 512,
};

struct Speaker {
    Mix_Chunk *effects[SOUND_COUNT];
    Mix_Chunk *notes[SOUND_COUNT][SPEAKER_MAX_NOTES]; /* views into the effects */
    Mix_Music *pieces[MUSIC_COUNT];
};

Speaker *speaker_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return NULL;
    if (Mix_OpenAudioDevice(RATE_HZ, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    Mix_AllocateChannels(SOUND_COUNT * SPEAKER_MAX_VOICES);
    return memory_new(1, sizeof(Speaker));
}

void speaker_close(Speaker *speaker)
{
    for (int i = 0; i < SOUND_COUNT; i++) {
        for (int note = 0; note < SPEAKER_MAX_NOTES; note++)
            Mix_FreeChunk(speaker->notes[i][note]);
        Mix_FreeChunk(speaker->effects[i]);
    }
    for (int i = 0; i < MUSIC_COUNT; i++)
        Mix_FreeMusic(speaker->pieces[i]);
    free(speaker);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

/* The mixer would accept a file that was cut short. An Ogg file is a row of pages, each of which
 * starts with the sizes of its parts, and a whole file ends with a page that is marked as the last.
 */
static bool is_whole_ogg(SDL_RWops *file)
{
    enum { FLAGS_AT = 5, LAST_PAGE = 4, PART_COUNT_AT = 26 };
    uint8_t header[PART_COUNT_AT + 1], part_sizes[UINT8_MAX];
    while (SDL_RWread(file, header, sizeof header, 1) == 1 && memcmp(header, "OggS", 4) == 0) {
        const size_t parts = SDL_RWread(file, part_sizes, 1, header[PART_COUNT_AT]);
        int64_t bytes = 0;
        for (size_t i = 0; i < parts; i++)
            bytes += part_sizes[i];
        const int64_t end = SDL_RWseek(file, bytes, RW_SEEK_CUR);
        if (header[FLAGS_AT] & LAST_PAGE)
            return parts == header[PART_COUNT_AT] && end == SDL_RWsize(file);
    }
    return false;
}

static bool report_damage(const char *path, Error *error)
{
    return error_set(error, 0, "%s: damaged sound file", path);
}

static SDL_RWops *open_ogg(const char *path, Error *error)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file) {
        error_set(error, 0, "%s: cannot be opened", path);
        return NULL;
    }
    if (!is_whole_ogg(file)) {
        SDL_RWclose(file);
        report_damage(path, error);
        return NULL;
    }
    SDL_RWseek(file, 0, RW_SEEK_SET);
    return file;
}

bool speaker_load_effect(Speaker *speaker, Sound sound, const char *path, uint32_t notes,
                         Error *error)
{
    SDL_RWops *file = open_ogg(path, error);
    if (!file)
        return false;
    const Mix_Chunk *chunk = speaker->effects[sound] = Mix_LoadWAV_RW(file, 1);
    if (!chunk)
        return report_damage(path, error);
    const uint32_t bytes = chunk->alen / FRAME_BYTES / notes * FRAME_BYTES;
    for (size_t note = 0; note < notes; note++)
        speaker->notes[sound][note] = Mix_QuickLoad_RAW(chunk->abuf + note * bytes, bytes);
    return true;
}

bool speaker_load_piece(Speaker *speaker, Music music, const char *path, Error *error)
{
    SDL_RWops *file = open_ogg(path, error);
    if (!file)
        return false;
    speaker->pieces[music] = Mix_LoadMUSType_RW(file, MUS_OGG, 1);
    return speaker->pieces[music] || report_damage(path, error);
}

void speaker_play(Speaker *speaker, Sound sound, int note, int channel)
{
    Mix_PlayChannel(channel, speaker->notes[sound][note], 0);
}

void speaker_loop(Speaker *speaker, Music music)
{
    /* The old piece is cut: the mixer would make this call wait for the end of a fade-out. */
    Mix_FadeInMusic(speaker->pieces[music], -1, SPEAKER_FADE_IN_MS);
}

void speaker_hold(Speaker *speaker, bool held)
{
    (void)speaker;
    if (held)
        Mix_PauseMusic();
    else
        Mix_ResumeMusic();
}

void speaker_set_volumes(Speaker *speaker, int effects_percent, int music_percent)
{
    (void)speaker;
    Mix_Volume(-1, effects_percent * MIX_MAX_VOLUME / 100);
    Mix_VolumeMusic(music_percent * MIX_MAX_VOLUME / 100);
}
