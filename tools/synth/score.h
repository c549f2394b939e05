/* Scores as the synthesiser holds them: words.c cuts the text into words, and track.c plays them.
 */
#pragma once

#include "synth.h"

enum { MAX_CHORD = 8 };

typedef struct {
    char text[64]; /* empty at the end of a statement */
    const char *path;
    int line;
} Word;

typedef LIST(Word) Words;

typedef struct {
    float pitches[MAX_CHORD]; /* in semitones above the A at 440 Hz */
    int count;
    float at_step, steps;
} Chord;

/* A stretch of a tape that tracks start and end in. An effect is one section with no chords. */
typedef struct {
    float start_step, end_step;
    LIST(Chord) chords;
} Section;

void words_read(Words *words, const char *path);
/* The words that the latest `let` before `before` gave to a name, or NULL. Looking only backwards
 * means that a phrase cannot contain itself. */
const Word *words_find_phrase(const Words *words, const Word *before, const Word *name);
/* Cuts a suffix such as ":4" off a word, and gives its number. */
float word_cut_number(Word *word, char mark, float otherwise);
/* Applies a word such as "level=.5". */
void word_set(Word word, Settings *settings);
/* Unless all is `good`, ends the program with a message that names the word and its line. */
void require(bool good, const Word *word, const char *fault);

static inline bool is(const Word *word, const char *text)
{
    return strcmp(word->text, text) == 0;
}

/* Replaces a section by the next one, which has the chords in `source` and lasts as long. */
void section_advance(Section *section, Tape *tape, const Words *words, const Word *source);
void section_play(Section *section, Tape *tape, const Words *words, const Word *source);
