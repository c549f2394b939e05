/* Listens to the real mixer, which SDL's disk driver runs as fast as it will go. */
#include "platform/audio.h"

#include "test.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <glob.h>
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define ASSETS BUILD_DIR "/assets/"
#define SPARE_ASSETS BUILD_DIR "/audio_test/"
#ifdef _WIN32
#define NULL_DEVICE "NUL"
#else
#define NULL_DEVICE "/dev/null"
#endif
enum { SECOND = 2 * 32000 }; /* samples, left and right in turn */

/* What the mixer puts out, from its first sound on. */
typedef struct {
    int16_t *samples;
    size_t count, wanted;
    SDL_sem *full;
} Take;

static Audio *open_from(const char *folder, const char *buffer_ms, Error *error)
{
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", NULL_DEVICE, 1);
    setenv("SDL_DISKAUDIODELAY", buffer_ms, 1);
    return audio_open(folder, error);
}

static Audio *open_game_audio(const char *buffer_ms)
{
    Error error;
    Audio *audio = open_from(ASSETS, buffer_ms, &error);
    assert_string_equal(error.message, "");
    assert_non_null(audio);
    return audio;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the mixer fixes the signature
static void record(void *context, Uint8 *bytes, int size)
{
    Take *take = context;
    const int16_t *samples = (int16_t *)bytes;
    for (int i = 0; i < size / 2 && take->count < take->wanted; i++)
        if (take->count || (samples[i] && i % 2 == 0))
            take->samples[take->count++] = samples[i];
    if (take->count == take->wanted)
        SDL_SemPost(take->full);
}

static Take *take_start(size_t wanted)
{
    Take *take = memory_new(1, sizeof *take);
    *take = (Take){memory_new(wanted, sizeof(int16_t)), 0, wanted, SDL_CreateSemaphore(0)};
    Mix_SetPostMix(record, take);
    return take;
}

/* Waits for the samples, which the caller frees, and stops the effects. */
static int16_t *take_finish(Take *take)
{
    const int waited = SDL_SemWaitTimeout(take->full, 20000);
    Mix_SetPostMix(NULL, NULL);
    Mix_HaltChannel(-1);
    assert_int_equal(waited, 0);
    int16_t *samples = take->samples;
    SDL_DestroySemaphore(take->full);
    free(take);
    return samples;
}

static int peak_of(const int16_t *samples, size_t count)
{
    int peak = 0;
    for (size_t i = 0; i < count; i++)
        peak = SDL_max(peak, abs(samples[i]));
    return peak;
}

static int take_peak(Take *take)
{
    const size_t count = take->wanted;
    int16_t *samples = take_finish(take);
    const int peak = peak_of(samples, count);
    free(samples);
    return peak;
}

static double strength_at(const int16_t *samples, size_t count, double hz)
{
    double across = 0, up = 0;
    for (size_t i = 0; i < count; i += 2) {
        across += samples[i] * cos(2 * M_PI * hz * (double)i / SECOND);
        up += samples[i] * sin(2 * M_PI * hz * (double)i / SECOND);
    }
    return hypot(across, up);
}

/* The strongest note in a coin's first 30 ms, in semitones above the C at 523 Hz. */
static int coin_note(int step)
{
    enum { LENGTH = SECOND * 3 / 100 };
    Audio *audio = open_game_audio("0");
    Take *take = take_start(LENGTH);
    audio_play(audio, SOUND_COIN, step);
    int16_t *samples = take_finish(take);
    audio_close(audio);
    int best = 0;
    for (int note = -12; note <= 36; note++)
        if (strength_at(samples, LENGTH, 523.25 * exp2(note / 12.0)) >
            strength_at(samples, LENGTH, 523.25 * exp2(best / 12.0)))
            best = note;
    free(samples);
    return best;
}

TEST(with_no_device_the_game_plays_on_in_silence)
{
    setenv("SDL_AUDIODRIVER", "nonesuch", 1);
    Error error = {.message = "stale"};
    Audio *audio = audio_open(ASSETS, &error);
    assert_null(audio);
    assert_string_equal(error.message, "");
    audio_set_volumes(audio, 50, 50);
    audio_music(audio, MUSIC_NIGHT);
    audio_play(audio, SOUND_COIN, 0);
    audio_close(audio);
}

static void assert_refused(const char *path)
{
    Error error;
    assert_null(open_from(SPARE_ASSETS, "0", &error));
    assert_non_null(strstr(error.message, path));
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

static void write_bytes(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

TEST(a_missing_cut_or_garbled_file_is_named)
{
    glob_t files;
    assert_int_equal(glob(ASSETS "sound/*.ogg", 0, NULL, &files), 0);
    mkdir(SPARE_ASSETS, 0777);
    mkdir(SPARE_ASSETS "sound", 0777);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        char *copy = string_format("%s%s", SPARE_ASSETS, files.gl_pathv[i] + strlen(ASSETS));
        size_t size = 0;
        char *bytes = SDL_LoadFile(files.gl_pathv[i], &size);
        unlink(copy);
        write_bytes(copy, bytes, size);
        SDL_free(bytes);
        free(copy);
    }
    globfree(&files);

    /* Each is loaded before the one above it, so the faults need no mending in between. */
    const char *const paths[] = {SPARE_ASSETS "sound/music_night.ogg",
                                 SPARE_ASSETS "sound/hit.ogg"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        size_t size = 0;
        char *bytes = SDL_LoadFile(paths[i], &size);
        assert_int_equal(unlink(paths[i]), 0);
        assert_refused(paths[i]);
        const size_t cuts[] = {0, 6, 44, size / 2, size - 1};
        for (size_t cut = 0; cut < COUNT_OF(cuts); cut++) {
            write_bytes(paths[i], bytes, cuts[cut]);
            assert_refused(paths[i]);
        }
        memset(bytes + 20, 0x55, 16); /* the first page's checksum and sizes */
        write_bytes(paths[i], bytes, size);
        assert_refused(paths[i]);
        SDL_free(bytes);
    }
}

TEST(every_sound_is_audible_leaves_headroom_and_ends)
{
    Audio *audio = open_game_audio("0");
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        Take *take = take_start(2 * SECOND);
        audio_play(audio, sound, 0);
        int16_t *samples = take_finish(take);
        assert_in_range(peak_of(samples, SECOND), INT16_MAX / 20, INT16_MAX / 2);
        assert_int_equal(peak_of(samples + SECOND * 3 / 2, SECOND / 2), 0);
        free(samples);
    }
    audio_close(audio);
}

TEST(coins_climb_a_pentatonic_scale_and_hold_at_the_top)
{
    const int notes[] = {0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 24};
    for (int step = 0; step < (int)COUNT_OF(notes); step++)
        assert_int_equal(coin_note(step), notes[step]);
    assert_int_equal(coin_note(INT32_MAX), 24);
    assert_int_equal(coin_note(-1), 0);
}

/* The loudest sample when six effects start at once. */
static int storm_peak(void)
{
    const Sound storm[] = {SOUND_SHOT, SOUND_DENT, SOUND_KILL, SOUND_BOLT, SOUND_COIN, SOUND_HIT};
    Audio *audio = open_game_audio("16");
    for (size_t i = 0; i < COUNT_OF(storm); i++) {
        for (int repeat = 0; repeat < 100; repeat++)
            audio_play(audio, storm[i], 0);
        Mix_Pause(-1); /* holds them, to be counted and let go together */
    }
    assert_int_equal(Mix_Playing(-1), COUNT_OF(storm));
    Take *take = take_start(SECOND / 10);
    Mix_Resume(-1);
    const int peak = take_peak(take);
    audio_close(audio);
    return peak;
}

TEST(a_storm_of_shots_neither_clips_nor_starves_coins_and_hits)
{
    assert_in_range(storm_peak(), INT16_MAX / 4, INT16_MAX * 2 / 3);
}

static Mix_Chunk *decode_piece(Music music)
{
    const char *const names[MUSIC_COUNT] = {"title", "night", "deep",  "fireflies", "works",
                                            "chase", "folds", "vault", "swarm"};
    char *path = string_format("%ssound/music_%s.ogg", ASSETS, names[music]);
    Mix_Chunk *file = Mix_LoadWAV(path);
    assert_non_null(file);
    free(path);
    return file;
}

static double decibels_of(const int16_t *samples, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += samples[i] * samples[i];
    return 20 * log10(sqrt(sum / (double)count) / INT16_MAX);
}

TEST(the_pieces_are_equally_loud_have_quiet_parts_and_leave_room_for_a_storm)
{
    enum { PART = 4 * SECOND };
    const int storm = storm_peak();
    Audio *audio = open_game_audio("16");
    for (Music music = 0; music < MUSIC_COUNT; music++) {
        Mix_Chunk *file = decode_piece(music);
        const int16_t *samples = (int16_t *)file->abuf;
        const size_t count = file->alen / 2;
        assert_in_range(peak_of(samples, count), INT16_MAX / 4, INT16_MAX / 2);
        assert_in_range(peak_of(samples, count), 0, INT16_MAX - storm);
        assert_true(fabs(decibels_of(samples, count) + 26) < 1);
        double softest = 0, loudest = -100;
        for (size_t at = 0; at + PART <= count; at += PART) {
            softest = fmin(softest, decibels_of(samples + at, PART));
            loudest = fmax(loudest, decibels_of(samples + at, PART));
        }
        assert_in_range(lround(loudest - softest), 3, 10);
        Mix_FreeChunk(file);
    }
    audio_close(audio);
}

/* A piece's file runs on past the end of its loop, which shows what the jump back should sound
 * like. */
TEST(each_piece_is_long_and_loops_with_no_gap_and_no_click)
{
    enum { NEAR = 64, AFTER = SECOND / 2, HEARD = 3 * SECOND };
    Audio *audio = open_game_audio("0");
    for (Music music = 0; music < MUSIC_COUNT; music++) {
        Mix_Chunk *file = decode_piece(music);
        audio_music(audio, music);
        const double start_s = Mix_GetMusicLoopStartTime(NULL),
                     end_s = Mix_GetMusicLoopEndTime(NULL);
        assert_in_range(lround(end_s - start_s), 90, 130);
        const int16_t *start = (int16_t *)file->abuf + lround(start_s * SECOND);
        const int16_t *end = (int16_t *)file->abuf + lround(end_s * SECOND);
        for (int side = 0; side < 2; side++) {
            int steepest = 0;
            for (int i = side - NEAR; i < 0; i += 2)
                steepest = SDL_max(steepest, abs(end[i] - end[i - 2]));
            assert_in_range(abs(start[side] - end[side]), 0, steepest);
        }

        Mix_PauseMusic();
        assert_int_equal(Mix_SetMusicPosition(end_s - 1), 0);
        Take *take = take_start(HEARD);
        Mix_ResumeMusic();
        int16_t *heard = take_finish(take);
        size_t at = NEAR;
        while (at + AFTER < HEARD && memcmp(heard + at - NEAR, end - NEAR, NEAR * sizeof *end) != 0)
            at += 2;
        assert_memory_equal(heard + at, start, AFTER * sizeof *start);
        free(heard);
        Mix_FreeChunk(file);
    }
    audio_close(audio);
}

TEST(only_a_different_piece_starts_afresh)
{
    Audio *audio = open_game_audio("16");
    audio_music(audio, MUSIC_NIGHT);
    take_peak(take_start(SECOND / 4));
    const double position_s = Mix_GetMusicPosition(NULL);
    audio_music(audio, MUSIC_NIGHT);
    assert_true(Mix_GetMusicPosition(NULL) >= position_s);
    audio_music(audio, MUSIC_TITLE);
    assert_true(Mix_GetMusicPosition(NULL) < position_s);
    audio_close(audio);
}

static int peak_at_volumes(int effects_percent, int music_percent)
{
    Audio *audio = open_game_audio("0");
    audio_set_volumes(audio, effects_percent, music_percent);
    Take *take = take_start(2 * SECOND);
    audio_play(audio, SOUND_WIN, 0);
    audio_music(audio, MUSIC_TITLE);
    const int peak = take_peak(take);
    audio_close(audio);
    return peak;
}

TEST(each_volume_scales_its_own_sounds_and_zero_is_silent)
{
    const int effects = peak_at_volumes(100, 0), music = peak_at_volumes(0, 100);
    assert_in_range(peak_at_volumes(50, 0), effects / 2 - 1, effects / 2 + 1);
    assert_in_range(peak_at_volumes(0, 50), music / 2 - 1, music / 2 + 1);
    assert_int_equal(peak_at_volumes(250, -1), effects);
}

int main(void)
{
    SDL_LogSetAllPriority(SDL_NUM_LOG_PRIORITIES); /* the disk driver warns at every start */
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_the_game_plays_on_in_silence),
        cmocka_unit_test(a_missing_cut_or_garbled_file_is_named),
        cmocka_unit_test(every_sound_is_audible_leaves_headroom_and_ends),
        cmocka_unit_test(coins_climb_a_pentatonic_scale_and_hold_at_the_top),
        cmocka_unit_test(a_storm_of_shots_neither_clips_nor_starves_coins_and_hits),
        cmocka_unit_test(the_pieces_are_equally_loud_have_quiet_parts_and_leave_room_for_a_storm),
        cmocka_unit_test(each_piece_is_long_and_loops_with_no_gap_and_no_click),
        cmocka_unit_test(only_a_different_piece_starts_afresh),
        cmocka_unit_test(each_volume_scales_its_own_sounds_and_zero_is_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
