/* synth FOLDER SCORE...: reads the scores in order and writes each sound that they describe into
 * the folder. */
#include "score.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Vorbis cuts sound into blocks at multiples of this many frames. A loop of such a length is cut in
 * the same places each time round. */
enum { LOOP_GRAIN = 256 };

#define DEFAULT(name, value) .name = (value),
static const Settings defaults = {SETTINGS(DEFAULT)};

static bool starts(const Word *word, const char *statement)
{
    return is(word, "") && is(word + 1, statement);
}

static bool starts_sound(const Word *word)
{
    return starts(word, "effect") || starts(word, "music");
}

/* Goes through a sound's statements, and gives its length in steps. A tape that has no frames yet
 * is only measured. */
static float run_statements(Tape *tape, const Words *words, const Word *word)
{
    Section section = {.end_step = tape->settings.steps};
    for (; word->path && !starts_sound(word); word++) {
        if (starts(word, "section"))
            section_advance(&section, tape, words, word + 2);
        else if (starts(word, "play") && tape->frames)
            section_play(&section, tape, words, word + 2);
    }
    free(section.chords.items);
    return section.end_step;
}

/* Renders from an `effect` or `music` statement up to the next one. */
static void render(const Words *words, const Word *head, const char *folder)
{
    Tape tape = {.settings = defaults, .loops = is(head, "music")};
    const Settings *settings = &tape.settings;
    const Word *name = head + 1, *word = name + 1;
    for (; !is(word, ""); word++)
        word_set(*word, &tape.settings);
    require(settings->bpm > 0 && settings->bar > 0 && settings->echo_steps > 0, head,
            "needs bpm, bar and echo_steps above 0");
    require(settings->peak <= 1, name, "would clip: peak is at most 1");
    const float steps = run_statements(&tape, words, word);
    require(steps >= 1, name, "needs steps or a section");
    tape.count = (size_t)lround(steps * frames_per_step(settings));
    if (tape.loops)
        tape.count -= tape.count % LOOP_GRAIN;
    tape.frames = memory_new(tape.count, sizeof *tape.frames);
    run_statements(&tape, words, word);
    char *path = string_format("%s/%s.ogg", folder, name->text);
    require(tape_write(&tape, path), name, "cannot be written");
    free(path);
    tape_free(&tape);
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: synth FOLDER SCORE...\n", stderr);
        return 2;
    }
    Words words = {0};
    for (int i = 2; i < argc; i++)
        words_read(&words, argv[i]);
    for (int i = 0; i < 3; i++) /* end marks, as many as any reader looks ahead */
        LIST_PUSH(words, (Word){0});
    for (const Word *word = words.items; word->path; word++) {
        if (starts_sound(word))
            render(&words, word + 1, argv[1]);
        else if (is(word, ""))
            require(starts(word, "let") || starts(word, "play") || starts(word, "section"),
                    word + 1, "is not a statement");
    }
    free(words.items);
    return EXIT_SUCCESS;
}
