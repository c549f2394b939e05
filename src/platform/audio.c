#include "platform/audio.h"

#include "platform/speaker.h"

#include <SDL.h>
#include <stdlib.h>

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
    uint64_t ready_ms;
    int next_voice;
} Effect;

struct Audio {
    Speaker *speaker;
    Effect effects[SOUND_COUNT];
    Music playing; /* MUSIC_COUNT until a piece is asked for */
};

static bool load(Speaker *speaker, const char *assets_folder, Error *error)
{
    bool loaded = true;
    for (Sound sound = 0; loaded && sound < SOUND_COUNT; sound++) {
        char *path = string_format("%ssound/%s.ogg", assets_folder, sounds[sound].name);
        loaded = speaker_load_effect(speaker, sound, path, sounds[sound].notes, error);
        free(path);
    }
    for (Music music = 0; loaded && music < MUSIC_COUNT; music++) {
        char *path = string_format("%ssound/%s.ogg", assets_folder, piece_names[music]);
        loaded = speaker_load_piece(speaker, music, path, error);
        free(path);
    }
    return loaded;
}

Audio *audio_open(const char *assets_folder, Error *error)
{
    *error = (Error){0};
    Speaker *speaker = speaker_open();
    if (!speaker)
        return NULL;
    if (!load(speaker, assets_folder, error)) {
        speaker_close(speaker);
        return NULL;
    }
    Audio *audio = memory_new(1, sizeof *audio);
    *audio = (Audio){.speaker = speaker, .playing = MUSIC_COUNT};
    audio_set_volumes(audio, 100, 100);
    return audio;
}

void audio_close(Audio *audio)
{
    if (audio)
        speaker_close(audio->speaker);
    free(audio);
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
    speaker_play(audio->speaker, sound, SDL_clamp(step, 0, (int)sounds[sound].notes - 1),
                 (int)sound * SPEAKER_MAX_VOICES + effect->next_voice);
    effect->next_voice = (effect->next_voice + 1) % sounds[sound].voices;
}

void audio_music(Audio *audio, Music music)
{
    if (!audio || audio->playing == music)
        return;
    speaker_loop(audio->speaker, music);
    audio->playing = music;
}

void audio_hold_music(Audio *audio, bool held)
{
    if (audio)
        speaker_hold(audio->speaker, held);
}

void audio_set_volumes(Audio *audio, int effects_percent, int music_percent)
{
    if (audio)
        speaker_set_volumes(audio->speaker, SDL_clamp(effects_percent, 0, 100),
                            SDL_clamp(music_percent, 0, 100));
}
