/* Finishes a sound: echo, room, level, and the file. Music is stereo and effects are mono. */
#include "synth.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROOM_LINES = 8, FADE_FRAMES = RATE_HZ / 50, WARM_UP_FRAMES = 6 * RATE_HZ };

/* A delay that dulls what passes through it, as air and walls do. */
typedef struct {
    float *samples;
    size_t count, at;
    float out;
} Delay;

static void delay_feed(Delay *delay, float input)
{
    delay->samples[delay->at] = input + 1e-12F; /* keeps silence out of the slow subnormal range */
    delay->at = delay->at + 1 < delay->count ? delay->at + 1 : 0;
    delay->out += 0.55F * (delay->samples[delay->at] - delay->out);
}

/* The echo bounces from side to side. The room is delays of unrelated lengths that feed each other.
 * A loop starts early, in its own ending, so that its first frame has the tails of its last. */
static void add_space(Tape *tape)
{
    const size_t bounce = (size_t)(tape->settings.echo_steps * frames_per_step(&tape->settings));
    const size_t lengths[] = {601, 797, 1013, 1259, 1499, 1783, 2069, 2393, bounce + 1, bounce + 1};
    Delay room[COUNT_OF(lengths)], *echo = &room[ROOM_LINES];
    for (size_t i = 0; i < COUNT_OF(room); i++)
        room[i] = (Delay){.samples = memory_new(lengths[i], sizeof(float)), .count = lengths[i]};

    const size_t early = tape->loops ? WARM_UP_FRAMES : 0;
    for (size_t i = 0; i < early + tape->count; i++) {
        Frame *frame = &tape->frames[(i + tape->count - early % tape->count) % tape->count];
        float wet[2] = {echo[0].out, echo[1].out}, mean = 0;
        delay_feed(&echo[0], frame->to_echo + 0.45F * wet[1]);
        delay_feed(&echo[1], 0.7F * wet[0]);
        for (int line = 0; line < ROOM_LINES; line++) {
            wet[line % 2] += (line & 2 ? 0.4F : -0.4F) * room[line].out;
            mean += room[line].out / ROOM_LINES;
        }
        for (int line = 0; line < ROOM_LINES; line++)
            delay_feed(&room[line], frame->to_room + 0.8F * (room[line].out - 2 * mean));
        for (int side = 0; side < 2 && i >= early; side++)
            frame->dry[side] += wet[side];
    }
    for (size_t i = 0; i < COUNT_OF(room); i++)
        free(room[i].samples);
}

static float sample_at(const Tape *tape, size_t frame, int side)
{
    const float *dry = tape->frames[frame].dry;
    const float fade = fminf((float)(tape->count - 1 - frame) / FADE_FRAMES, 1);
    return tape->loops ? dry[side] : (dry[0] + dry[1]) * fade;
}

static void put(FILE *file, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        putc((int)(value >> 8 * i & 0xff), file);
}

static void put_header(FILE *file, uint32_t channels, uint32_t frames)
{
    fputs("RIFF", file);
    put(file, 36 + frames * channels * 2, 4);
    fputs("WAVEfmt ", file);
    put(file, 16, 4); /* the size of this part */
    put(file, 1, 2);  /* whole-number samples */
    put(file, channels, 2);
    put(file, RATE_HZ, 4);
    put(file, RATE_HZ * channels * 2, 4);
    put(file, channels * 2, 2);
    put(file, 16, 2); /* bits a sample */
    fputs("data", file);
    put(file, frames * channels * 2, 4);
}

bool tape_write(Tape *tape, const char *path)
{
    add_space(tape);
    const int channels = tape->loops ? 2 : 1;
    float loudest = 1e-6F;
    for (size_t i = 0; i < tape->count; i++)
        for (int side = 0; side < channels; side++)
            loudest = fmaxf(loudest, fabsf(sample_at(tape, i, side)));
    const float scale = INT16_MAX * tape->settings.peak / loudest;

    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    put_header(file, (uint32_t)channels, (uint32_t)tape->count);
    for (size_t i = 0; i < tape->count; i++)
        for (int side = 0; side < channels; side++)
            put(file, (uint32_t)lrintf(sample_at(tape, i, side) * scale), 2);
    const bool written = !ferror(file);
    return fclose(file) == 0 && written;
}
