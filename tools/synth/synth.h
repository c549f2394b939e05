/* The synthesiser that makes the game's sounds at build time. Scores (score.h) put notes on a Tape,
 * voice.c turns each note into samples, tape.c mixes them and adds echo and room, and vorbis.c
 * writes the file. docs/sound.md describes the scores and every setting. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/random.h"

enum { RATE_HZ = 32000, STEPS_PER_BEAT = 4 };
#define PI 3.14159265F

/* Every name that a score can set, with its default. At 1500 beats a minute a step is 10 ms. */
// clang-format off
#define SETTINGS(X)                                                                     \
    X(bpm, 1500) X(steps, 0) X(peak, 0.2F) X(echo_steps, 9)             /* the file */  \
    X(bar, 16) X(swing, 0)                                                              \
    X(sine, 0) X(triangle, 0) X(square, 0) X(saw, 0) X(noise, 0)        /* source */    \
    X(detune, 0) X(fm, 0) X(fm_ratio, 1)                                                \
    X(hz, 440) X(shift, 0) X(bend, 0) X(bend_s, 0.02F) X(slide, 0)      /* pitch */     \
    X(vibrato, 0) X(vibrato_hz, 5.5F) X(tremolo, 0) X(arp, 0)                           \
    X(low_pass, 12000) X(high_pass, 10) X(q, 0.7F) X(sweep, 0) X(sweep_s, 0.1F)         \
    X(attack_s, 0.002F) X(decay_s, 0.1F) X(sustain, 0) X(release_s, 0.01F) X(hold, 1)   \
    X(level, 1) X(pan, 0) X(pump, 0) X(echo, 0) X(room, 0)              /* mix */
// clang-format on

typedef struct {
#define FIELD(name, value) float name;
    SETTINGS(FIELD)
#undef FIELD
} Settings;

typedef struct {
    float dry[2];
    float to_echo, to_room;
} Frame;

/* All that decides how a note sounds. It has no padding, so memcmp can compare two. */
typedef struct {
    Settings voice;
    float hz, steps;
    float beat; /* how far into a beat it starts, if the voice pumps */
} Note;

/* A note as samples. */
typedef struct {
    Note note;
    Frame *frames;
    size_t count;
} Clip;

typedef struct {
    Settings settings;
    bool loops; /* music: whatever runs past the end carries on at the start */
    Frame *frames;
    size_t count;
    LIST(Clip) clips; /* most notes come many times, and are worked out only once */
    Random random;
} Tape;

static inline double frames_per_step(const Settings *settings)
{
    return 60.0 * RATE_HZ / settings->bpm / STEPS_PER_BEAT;
}

/* The caller frees the clip's frames. */
Clip voice_render(const Note *note, double step_frames, Random *random);

void tape_play(Tape *tape, const Settings *voice, float hz, float at_step, float steps);
bool tape_write(Tape *tape, const char *path);
void tape_free(Tape *tape);

/* Writes Ogg Vorbis: a loop in stereo, and an effect from the left side alone. */
bool vorbis_write(const Tape *tape, const char *path);
