#include "platform/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

enum {
    RATE_HZ = 32000, /* the rate of the files, so that the mixer never resamples */
    FRAME_BYTES = 4,
    BUFFER_FRAMES = 512,
    MAX_NOTES = 11,
    MAX_VOICES = 3,
    FADE_IN_MS = 250,
};

/* Each sound has channels of its own, so a storm of one cannot silence another. */
static const struct {
    const char *name;
    int voices;      /* copies that can ring at once; one more replaces the oldest */
    uint32_t gap_ms; /* a repeat sooner than this would only add loudness, and is dropped */
    uint32_t notes;  /* the file is cut into this many, of equal length */
} sounds[SOUND_COUNT] = {
    [SOUND_COIN] = {"coin", 3, 30, 11},
    [SOUND_DASH] = {"dash", 2, 60, 8},
    [SOUND_RECHARGE] = {"recharge", 1, 120, 1},
    [SOUND_HIT] = {"hit", 2, 100, 1},
    [SOUND_FALL] = {"fall", 2, 100, 1},
    [SOUND_KEY] = {"key", 2, 100, 1},
    [SOUND_EXIT_OPEN] = {"exit_open", 1, 300, 1},
    [SOUND_WIN] = {"win", 1, 300, 1},
    [SOUND_LOSE] = {"lose", 1, 300, 1},
    [SOUND_CHAIN_END] = {"chain_end", 1, 200, 1},
    [SOUND_HANG] = {"hang", 1, 60, 1},
    [SOUND_GIVE_BACK] = {"give_back", 1, 300, 1},
    [SOUND_SPARK] = {"spark", 2, 60, 1},
    [SOUND_SPARK_BACK] = {"spark_back", 1, 150, 1},
    [SOUND_GLASS] = {"glass", 2, 70, 1},
    [SOUND_FLIP] = {"flip", 2, 60, 2},
    [SOUND_CRACK] = {"crack", 2, 140, 1},
    [SOUND_CRUMBLE] = {"crumble", 2, 140, 1},
    [SOUND_MEND] = {"mend", 1, 140, 1},
    [SOUND_CONVEYOR] = {"conveyor", 1, 300, 1},
    [SOUND_LAUNCH] = {"launch", 2, 60, 1},
    [SOUND_PORTAL] = {"portal", 2, 80, 1},
    [SOUND_ARM] = {"arm", 1, 400, 1},
    [SOUND_SHADOW] = {"shadow", 1, 500, 1},
    [SOUND_WIND_UP] = {"wind_up", 2, 150, 1},
    [SOUND_CRASH] = {"crash", 2, 100, 1},
    [SOUND_BOLT] = {"bolt", 2, 90, 1},
    [SOUND_SHOT] = {"shot", 2, 60, 1},
    [SOUND_DENT] = {"dent", 2, 60, 1},
    [SOUND_KILL] = {"kill", 3, 60, 1},
    [SOUND_WARNING] = {"warning", 1, 400, 1},
    [SOUND_UPGRADE] = {"upgrade", 1, 300, 1},
    [SOUND_CUT] = {"cut", 3, 45, 1},
    [SOUND_BRUTE] = {"brute", 1, 500, 1},
    [SOUND_STRIKE] = {"strike", 2, 100, 1},
    [SOUND_BRUTE_DOWN] = {"brute_down", 1, 300, 1},
    [SOUND_MEDAL] = {"medal", 2, 100, 1},
    [SOUND_MOVE] = {"move", 2, 30, 1},
    [SOUND_ACCEPT] = {"accept", 2, 60, 1},
    [SOUND_BACK] = {"back", 2, 60, 1},
    [SOUND_REFUSE] = {"refuse", 1, 200, 1},
    [SOUND_PAINT] = {"paint", 2, 50, 1},
};

static const char *const piece_names[MUSIC_COUNT] = {
    [MUSIC_TITLE] = "music_title", [MUSIC_NIGHT] = "music_night",
    [MUSIC_DEEP] = "music_deep",   [MUSIC_FIREFLIES] = "music_fireflies",
    [MUSIC_WORKS] = "music_works", [MUSIC_CHASE] = "music_chase",
    [MUSIC_FOLDS] = "music_folds", [MUSIC_VAULT] = "music_vault",
    [MUSIC_SWARM] = "music_swarm",
};

typedef struct {
    Mix_Chunk *chunk;
    Mix_Chunk *notes[MAX_NOTES]; /* views into the chunk */
    uint64_t ready_ms;
    int next_voice;
} Effect;

struct Audio {
    Effect effects[SOUND_COUNT];
    Mix_Music *pieces[MUSIC_COUNT];
    const Mix_Music *playing;
};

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

/* Leaves in `error` what to report if this file turns out to be no good. */
static SDL_RWops *open_ogg(const char *assets_folder, const char *name, Error *error)
{
    char *path = string_format("%ssound/%s.ogg", assets_folder, name);
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    error_set(error, 0, "%s: %s", path, file ? "damaged sound file" : "cannot be opened");
    free(path);
    if (!file)
        return NULL;
    if (!is_whole_ogg(file)) {
        SDL_RWclose(file);
        return NULL;
    }
    SDL_RWseek(file, 0, RW_SEEK_SET);
    return file;
}

static bool load(Audio *audio, const char *assets_folder, Error *error)
{
    for (int i = 0; i < SOUND_COUNT; i++) {
        Effect *effect = &audio->effects[i];
        effect->chunk = Mix_LoadWAV_RW(open_ogg(assets_folder, sounds[i].name, error), 1);
        if (!effect->chunk)
            return false;
        const uint32_t bytes = effect->chunk->alen / FRAME_BYTES / sounds[i].notes * FRAME_BYTES;
        for (size_t note = 0; note < sounds[i].notes; note++)
            effect->notes[note] = Mix_QuickLoad_RAW(effect->chunk->abuf + note * bytes, bytes);
    }
    for (int i = 0; i < MUSIC_COUNT; i++) {
        audio->pieces[i] =
            Mix_LoadMUSType_RW(open_ogg(assets_folder, piece_names[i], error), MUS_OGG, 1);
        if (!audio->pieces[i])
            return false;
    }
    *error = (Error){0};
    return true;
}

Audio *audio_open(const char *assets_folder, Error *error)
{
    *error = (Error){0};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return NULL;
    if (Mix_OpenAudioDevice(RATE_HZ, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    Mix_AllocateChannels(SOUND_COUNT * MAX_VOICES);
    Audio *audio = memory_new(1, sizeof *audio);
    if (!load(audio, assets_folder, error)) {
        audio_close(audio);
        return NULL;
    }
    audio_set_volumes(audio, 100, 100);
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio)
        return;
    for (int i = 0; i < SOUND_COUNT; i++) {
        for (int note = 0; note < MAX_NOTES; note++)
            Mix_FreeChunk(audio->effects[i].notes[note]);
        Mix_FreeChunk(audio->effects[i].chunk);
    }
    for (int i = 0; i < MUSIC_COUNT; i++)
        Mix_FreeMusic(audio->pieces[i]);
    free(audio);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void audio_play(Audio *audio, Sound sound, int step)
{
    if (!audio)
        return;
    Effect *effect = &audio->effects[sound];
    const uint64_t now_ms = SDL_GetTicks64();
    if (now_ms < effect->ready_ms)
        return;
    effect->ready_ms = now_ms + sounds[sound].gap_ms;
    Mix_Chunk *chunk = effect->notes[SDL_clamp(step, 0, (int)sounds[sound].notes - 1)];
    Mix_PlayChannel((int)sound * MAX_VOICES + effect->next_voice, chunk, 0);
    effect->next_voice = (effect->next_voice + 1) % sounds[sound].voices;
}

void audio_music(Audio *audio, Music music)
{
    if (!audio || audio->playing == audio->pieces[music])
        return;
    /* The old piece is cut: the mixer would make this call wait for the end of a fade-out. */
    Mix_FadeInMusic(audio->pieces[music], -1, FADE_IN_MS);
    audio->playing = audio->pieces[music];
}

static int mixer_volume(int percent)
{
    return SDL_clamp(percent, 0, 100) * MIX_MAX_VOLUME / 100;
}

void audio_set_volumes(Audio *audio, int effects_percent, int music_percent)
{
    if (!audio)
        return;
    Mix_Volume(-1, mixer_volume(effects_percent));
    Mix_VolumeMusic(mixer_volume(music_percent));
}
