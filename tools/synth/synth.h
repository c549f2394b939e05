/* The synthesiser that makes the game's sounds at build time. main.c reads scores, voice.c turns
 * each note into samples on a Tape, and tape.c adds echo and room and writes the WAV file.
 * docs/sound.md describes the scores and every setting. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/random.h"

enum { RATE_HZ = 32000, STEPS_PER_BEAT = 4, STEPS_PER_BAR = 16 };
#define PI 3.14159265F

/* Every name that a score can set, with its default. At 1500 beats a minute a step is 10 ms. */
// clang-format off
#define SETTINGS(X)                                                                     \
    X(bpm, 1500) X(steps, 0) X(peak, 0.2F) X(echo_steps, 9)             /* the file */  \
    X(sine, 0) X(triangle, 0) X(square, 0) X(saw, 0) X(noise, 0)        /* source */    \
    X(detune, 0) X(fm, 0) X(fm_ratio, 1)                                                \
    X(hz, 440) X(shift, 0) X(bend, 0) X(bend_s, 0.02F) X(slide, 0)      /* pitch */     \
    X(vibrato, 0) X(vibrato_hz, 5.5F) X(arp, 0)                                         \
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

typedef struct {
    Settings settings;
    bool loops; /* music: whatever runs past the end carries on at the start */
    Frame *frames;
    size_t count;
    Random random;
} Tape;

static inline double frames_per_step(const Settings *settings)
{
    return 60.0 * RATE_HZ / settings->bpm / STEPS_PER_BEAT;
}

void voice_play(Tape *tape, const Settings *voice, float hz, float at_step, float steps);
bool tape_write(Tape *tape, const char *path);
