/* Mixes a sound and finishes it: echo, room and level. Music is stereo and effects are mono. */
#include "synth.h"

#include <math.h>
#include <stdlib.h>

enum { ROOM_LINES = 8, FADE_FRAMES = RATE_HZ / 50, WARM_UP_FRAMES = 6 * RATE_HZ };

static const Clip *clip_of(Tape *tape, const Note *note)
{
    for (size_t i = 0; i < tape->clips.count; i++)
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a miss only costs time
        if (memcmp(&tape->clips.items[i].note, note, sizeof *note) == 0)
            return &tape->clips.items[i];
    LIST_PUSH(tape->clips, voice_render(note, frames_per_step(&tape->settings), &tape->random));
    return &tape->clips.items[tape->clips.count - 1];
}

/* Swing makes every second step late. */
static float lateness(const Settings *voice, float step)
{
    return fmodf(step, 2) == 1 ? voice->swing : 0;
}

void tape_play(Tape *tape, const Settings *voice, float hz, float at_step, float steps)
{
    const float late = lateness(voice, at_step);
    const Note note = {
        .voice = *voice,
        .hz = hz,
        .steps = steps + lateness(voice, at_step + steps) - late,
        .beat = voice->pump > 0 ? (fmodf(at_step, STEPS_PER_BEAT) + late) / STEPS_PER_BEAT : 0,
    };
    const Clip *clip = clip_of(tape, &note);
    size_t at = (size_t)((at_step + late) * frames_per_step(&tape->settings));
    for (size_t i = 0; i < clip->count; i++, at++) {
        if (at >= tape->count && !tape->loops)
            break;
        if (at >= tape->count)
            at = 0;
        const Frame add = clip->frames[i];
        Frame *frame = &tape->frames[at];
        frame->dry[0] += add.dry[0];
        frame->dry[1] += add.dry[1];
        frame->to_echo += add.to_echo;
        frame->to_room += add.to_room;
    }
}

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

/* An effect goes into the left side alone, and fades so that its end cannot click. */
static void make_mono(Tape *tape)
{
    for (size_t i = 0; i < tape->count; i++) {
        float *dry = tape->frames[i].dry;
        dry[0] = (dry[0] + dry[1]) * fminf((float)(tape->count - 1 - i) / FADE_FRAMES, 1);
        dry[1] = 0;
    }
}

static void scale_to_peak(Tape *tape)
{
    float loudest = 1e-6F;
    for (size_t i = 0; i < tape->count; i++)
        for (int side = 0; side < 2; side++)
            loudest = fmaxf(loudest, fabsf(tape->frames[i].dry[side]));
    for (size_t i = 0; i < tape->count; i++)
        for (int side = 0; side < 2; side++)
            tape->frames[i].dry[side] *= tape->settings.peak / loudest;
}

bool tape_write(Tape *tape, const char *path)
{
    add_space(tape);
    if (!tape->loops)
        make_mono(tape);
    scale_to_peak(tape);
    return vorbis_write(tape, path);
}

void tape_free(Tape *tape)
{
    for (size_t i = 0; i < tape->clips.count; i++)
        free(tape->clips.items[i].frames);
    free(tape->clips.items);
    free(tape->frames);
}
