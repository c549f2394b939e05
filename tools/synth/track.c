/* Follows the words of one statement through time, and puts their notes on the tape. */
#include "score.h"

#include <math.h>

typedef struct {
    Tape *tape;
    const Words *words;
    Section *section;
    bool is_harmony; /* its chords are not heard, but become the section's */
    Settings voice;
    float at_step, note_steps, transposition;
} Track;

static void rewind_track(Track *track)
{
    track->voice = track->tape->settings;
    track->at_step = track->section->start_step;
    track->note_steps = 1;
}

static const Chord *current_chord(const Track *track, const Word *word)
{
    const Chord *found = NULL;
    for (size_t i = 0; i < track->section->chords.count; i++)
        if (track->section->chords.items[i].at_step <= track->at_step)
            found = &track->section->chords.items[i];
    require(found, word, "needs a section with chords");
    return found;
}

/* Reads a note such as "f#4", or a digit that picks one from the section's chord, and moves on. */
static float read_pitch(const Track *track, const Word *word, const char **at)
{
    static const char letters[] = "c d ef g a b";
    const char first = *(*at)++;
    if (first >= '0' && first <= '9') {
        const Chord *chord = current_chord(track, word);
        require(first - '0' < chord->count, word, "is past the top of the chord");
        return chord->pitches[first - '0'];
    }
    const char *letter = first ? strchr(letters, first) : NULL;
    require(letter, word, "is neither a note nor a name given by let");
    const int accidental = (**at == '#') - (**at == 'b');
    *at += accidental != 0;
    const int octave = *(*at)++ - '0';
    require(octave >= 0 && octave <= 8, word, "is neither a note nor a name given by let");
    return (float)((int)(letter - letters) - 9 + accidental + 12 * (octave - 4));
}

/* A note, or several joined by '+'. */
static Chord read_chord(const Track *track, const Word *word)
{
    Chord chord = {.at_step = track->at_step, .steps = track->note_steps};
    for (const char *at = word->text; chord.count == 0 || *at++;) {
        require(chord.count < MAX_CHORD, word, "has too many notes");
        chord.pitches[chord.count++] = read_pitch(track, word, &at) + track->transposition;
        require(*at == '+' || !*at, word, "is neither a note nor a name given by let");
    }
    return chord;
}

/* Coins ring C D E G A, and no major or minor key that has those has C#, D# or G#. */
static bool suits_coins(float pitch)
{
    const long above_c = (lroundf(pitch) % 12 + 21) % 12;
    return above_c != 1 && above_c != 3 && above_c != 8;
}

/* Plays the notes from `lowest` up: together, or in turn if the voice has `arp`. */
static void play_chord(Track *track, const Word *word, const Chord *chord, int lowest)
{
    const int count = chord->count - lowest;
    require(count > 0, word, "needs a chord with notes above its bass");
    const float arp = fmaxf(track->voice.arp, 0);
    for (int i = 0; arp > 0 ? (float)i * arp < chord->steps : i < count; i++) {
        const float pitch = chord->pitches[lowest + i % count] + track->voice.shift;
        require(!track->tape->loops || suits_coins(pitch), word, "would clash with the coins");
        tape_play(track->tape, &track->voice, 440 * exp2f(pitch / 12),
                  chord->at_step + (float)i * arp, arp > 0 ? arp : chord->steps);
    }
}

static void play_drums(Track *track, const char *pattern)
{
    for (; *pattern; pattern++, track->at_step++) {
        Settings hit = track->voice;
        hit.level *= *pattern == 'o' ? 0.45F : 1;
        if (*pattern != '.')
            tape_play(track->tape, &hit, hit.hz, track->at_step, 1);
    }
}

/* Any word but the name of a phrase, with its suffixes cut off. */
static void play_word(Track *track, const Word *word)
{
    Section *section = track->section;
    if (strchr(word->text, '=')) {
        word_set(*word, &track->voice);
    } else if (is(word, "&")) {
        rewind_track(track);
    } else if (is(word, "|")) {
        require(fmodf(track->at_step, track->voice.bar) == 0, word, "is not at a bar's end");
    } else if (is(word, "-")) {
        track->at_step += track->note_steps;
    } else if (is(word, "chords")) {
        for (size_t i = 0; i < section->chords.count; i++)
            play_chord(track, word, &section->chords.items[i], 1);
    } else if (!word->text[strspn(word->text, "xo.")]) {
        play_drums(track, word->text);
    } else {
        const Chord chord = read_chord(track, word);
        if (track->is_harmony)
            LIST_PUSH(section->chords, chord);
        else
            play_chord(track, word, &chord, 0);
        track->at_step += track->note_steps;
    }
}

static void play(Track *track, const Word *source)
{
    for (; !is(source, ""); source++) {
        Word word = *source;
        char *last = &word.text[strlen(word.text) - 1];
        const bool fills = *last == '*';
        if (fills)
            *last = '\0';
        const int times = (int)word_cut_number(&word, '*', 1);
        const float semitones = word_cut_number(&word, '^', 0);
        track->note_steps = word_cut_number(&word, ':', track->note_steps);
        require(track->note_steps > 0, source, "needs a length above 0");
        const Word *phrase = words_find_phrase(track->words, source, &word);
        track->transposition += semitones;
        for (int i = 0; fills ? track->at_step < track->section->end_step : i < times; i++) {
            const float from_step = track->at_step;
            if (phrase)
                play(track, phrase);
            else
                play_word(track, &word);
            require(!fills || track->at_step > from_step, source, "takes no time, so cannot fill");
        }
        track->transposition -= semitones;
        require(track->is_harmony || track->at_step <= track->section->end_step, source,
                "runs past the end");
    }
}

void section_advance(Section *section, Tape *tape, const Words *words, const Word *source)
{
    section->start_step = section->end_step;
    section->chords.count = 0;
    Track track = {.tape = tape, .words = words, .section = section, .is_harmony = true};
    rewind_track(&track);
    play(&track, source);
    section->end_step = track.at_step;
    require(fmodf(track.at_step, tape->settings.bar) == 0, source,
            "starts a section that ends within a bar");
}

void section_play(Section *section, Tape *tape, const Words *words, const Word *source)
{
    Track track = {.tape = tape, .words = words, .section = section};
    rewind_track(&track);
    play(&track, source);
}
