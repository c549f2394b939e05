/* One note: two oscillators and noise, through a filter and an envelope. */
#include "synth.h"

#include <math.h>

enum { CYCLE = 1024, MAX_HARMONICS = 64, CONTROL_FRAMES = 8 };
#define TOP_HZ (0.45F * RATE_HZ)
#define RELEASES 7 /* time constants, after which a note is 60 dB down */

typedef struct {
    float band, low, rumble;
} Filter;

/* What changes slowly enough to be worked out once in CONTROL_FRAMES. */
typedef struct {
    float cycles_per_frame, fm, cutoff, gain;
} Controls;

/* Adds up only the harmonics that the sample rate can hold, so that high notes do not alias. */
static void build_cycle(float cycle[CYCLE + 1], const Settings *voice, float highest_hz)
{
    float sine[CYCLE];
    for (int i = 0; i < CYCLE; i++)
        sine[i] = sinf(2 * PI * (float)i / CYCLE);
    for (int n = 1; n <= MAX_HARMONICS && (float)n * highest_hz < TOP_HZ; n++) {
        const float triangle = (n % 4 == 1 ? voice->triangle : -voice->triangle) / (float)n;
        const float odd = n % 2 ? voice->square + triangle : 0;
        const float weight = (voice->saw + odd) / (float)n + (n == 1 ? voice->sine : 0);
        for (int i = 0; weight != 0 && i <= CYCLE; i++)
            cycle[i] += weight * sine[i * n % CYCLE];
    }
}

static float read_cycle(const float cycle[CYCLE + 1], double phase)
{
    const int64_t whole = (int64_t)(phase * CYCLE); /* below 0 under deep FM */
    const float *pair = &cycle[whole & (CYCLE - 1)];
    return pair[0] + (pair[1] - pair[0]) * (float)(phase * CYCLE - (double)whole);
}

static float pitch_ratio(const Settings *voice, float time_s)
{
    const float wobble = sinf(2 * PI * voice->vibrato_hz * time_s) * fminf(time_s * 3, 1);
    const float bend = voice->bend * expf(-time_s / voice->bend_s);
    return exp2f((bend + voice->slide * time_s + voice->vibrato * wobble) / 12);
}

static Controls controls_at(const Settings *voice, float hz, float time_s, float held_s, float beat)
{
    const float sweep = expf(-time_s / voice->sweep_s);
    const float cutoff_hz = fminf(voice->low_pass * exp2f(voice->sweep * sweep), TOP_HZ);
    const float body = voice->sustain + (1 - voice->sustain) * expf(-time_s / voice->decay_s);
    const float release = expf(-fmaxf(time_s - held_s, 0) / voice->release_s);
    /* Pumping dips a voice just after each beat, which leaves room for the kick drum. */
    const float into_beat = (beat - floorf(beat)) * 8;
    const float dip = voice->pump * into_beat * expf(1 - into_beat);
    const float shake = voice->tremolo * sinf(2 * PI * voice->vibrato_hz * time_s);
    const float attack = fminf(time_s / voice->attack_s, 1);
    return (Controls){
        .cycles_per_frame = hz * pitch_ratio(voice, time_s) / RATE_HZ,
        .fm = voice->fm * sweep / (2 * PI),
        .cutoff = tanf(PI * cutoff_hz / RATE_HZ),
        .gain = voice->level * attack * body * release * (1 - dip) * (1 + shake),
    };
}

/* A resonant state-variable low-pass, then a one-pole high-pass. */
static float filter_step(Filter *filter, float input, float cutoff, float damping, float rumble)
{
    const float band =
        (filter->band + cutoff * (input - filter->low)) * (1 / (1 + cutoff * (cutoff + damping)));
    const float low = filter->low + cutoff * band;
    filter->band = 2 * band - filter->band;
    filter->low = 2 * low - filter->low;
    filter->rumble += rumble * (low - filter->rumble);
    return low - filter->rumble;
}

Clip voice_render(const Note *note, double step_frames, Random *random)
{
    const Settings *voice = &note->voice;
    const float hz = note->hz;
    const float held_s = (float)(note->steps * voice->hold * step_frames / RATE_HZ);
    const float length_s = held_s + RELEASES * voice->release_s;
    const size_t length = (size_t)(length_s * RATE_HZ);
    const float spread = exp2f(voice->detune / 1200);
    const float rumble = 1 - expf(-2 * PI * voice->high_pass / RATE_HZ);
    float cycle[CYCLE + 1] = {0};
    build_cycle(cycle, voice, hz * fmaxf(pitch_ratio(voice, 0), pitch_ratio(voice, length_s)));

    const Clip clip = {.note = *note, .frames = memory_new(length, sizeof(Frame)), .count = length};
    Filter filters[2] = {0};
    Controls now = {0};
    double phase = 0;
    float gain = 0, gain_slope = 0;
    for (size_t i = 0; i < length; i++) {
        if (i % CONTROL_FRAMES == 0) {
            const float beat = note->beat + (float)((double)i / step_frames / STEPS_PER_BEAT);
            now = controls_at(voice, hz, (float)i / RATE_HZ, held_s, beat);
            gain_slope = (now.gain - gain) / CONTROL_FRAMES;
        }
        gain += gain_slope;
        phase += now.cycles_per_frame;
        const double bent =
            phase + (now.fm > 0 ? now.fm * read_cycle(cycle, phase * voice->fm_ratio) : 0);
        const float pair[2] = {read_cycle(cycle, bent * spread), read_cycle(cycle, bent / spread)};
        const float noise = voice->noise * (2 * random_unit(random) - 1);
        Frame *frame = &clip.frames[i];
        for (int side = 0; side < 2; side++) {
            const float input = 0.75F * pair[side] + 0.25F * pair[!side] + noise;
            const float out =
                gain * filter_step(&filters[side], input, now.cutoff, 1 / voice->q, rumble);
            frame->dry[side] += out * (side ? 1 + voice->pan : 1 - voice->pan);
            frame->to_echo += out * voice->echo / 2;
            frame->to_room += out * voice->room / 2;
        }
    }
    return clip;
}
