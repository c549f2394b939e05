/* synth FOLDER SCORE...: reads the scores in order and writes each sound that they describe into
 * the folder. A statement starts at the left margin and indented lines carry it on. */
#include "synth.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_CHORD = 8 };

typedef struct {
    char text[64]; /* empty at the end of a statement */
    const char *path;
    int line;
} Word;

/* One `play` statement, part way through. */
typedef struct {
    Tape *tape;
    Settings voice;
    float at_step, note_steps;
} Track;

typedef LIST(Word) Words;

#define DEFAULT(name, value) .name = (value),
#define ROW(name, value) {#name "=", offsetof(Settings, name)},
static const Settings defaults = {SETTINGS(DEFAULT)};
static const struct {
    const char *prefix;
    size_t offset;
} setting_rows[] = {SETTINGS(ROW)};

static void require(bool good, const Word *word, const char *fault)
{
    if (good)
        return;
    Error error;
    error_set(&error, 0, "%s:%d: '%s' %s", word->path, word->line, word->text, fault);
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

static bool is(const Word *word, const char *text)
{
    return strcmp(word->text, text) == 0;
}

static void read_words(Words *words, const char *path)
{
    Word word = {.path = path};
    FILE *file = fopen(path, "r");
    require(file, &(Word){"score", path, 0}, "cannot be opened");
    for (char line[1024]; fgets(line, sizeof line, file);) {
        word.line++;
        line[strcspn(line, ";\r\n")] = '\0';
        if (line[0] > ' ')
            LIST_PUSH(*words, (Word){"", path, word.line});
        int used = 0;
        for (const char *at = line; sscanf(at, "%63s%n", word.text, &used) == 1; at += used)
            LIST_PUSH(*words, word);
    }
    fclose(file);
}

/* Cuts a suffix such as ":4" off a word, and gives its number. */
static float cut_number(Word *word, char mark, float otherwise)
{
    char *suffix = strchr(word->text, mark), *end = NULL;
    if (!suffix)
        return otherwise;
    const float number = strtof(suffix + 1, &end);
    require(end > suffix + 1 && !*end && isfinite(number), word, "needs a number");
    *suffix = '\0';
    return number;
}

static void set(Settings *settings, Word word)
{
    size_t row = 0;
    while (strncmp(word.text, setting_rows[row].prefix, strlen(setting_rows[row].prefix)) != 0)
        require(++row < COUNT_OF(setting_rows), &word, "is not a setting");
    const bool is_divisor = strstr(word.text, "_s=") || word.text[0] == 'q';
    const float value = cut_number(&word, '=', 0);
    require(value > 0 || !is_divisor, &word, "must be above 0");
    memcpy((char *)settings + setting_rows[row].offset, &value, sizeof value);
}

/* A note, or several joined by '+': together, or in turn if the voice has `arp`. */
static void play_chord(Track *track, const Word *word)
{
    static const char letters[] = "c d ef g a b";
    float hz[MAX_CHORD];
    int count = 0;
    for (const char *at = word->text; count == 0 || *at++; at++) {
        const char *letter = *at ? strchr(letters, *at++) : NULL;
        const int accidental = (*at == '#') - (*at == 'b');
        at += accidental != 0;
        require(letter && *at >= '0' && *at <= '8' && strchr("+", at[1]) && count < MAX_CHORD, word,
                "is neither a note nor a name given by let");
        const int from_a4 = (int)(letter - letters) - 9 + accidental + 12 * (*at - '4');
        hz[count++] = 440 * exp2f(((float)from_a4 + track->voice.shift) / 12);
    }
    const float arp = fmaxf(track->voice.arp, 0);
    for (int i = 0; arp > 0 ? (float)i * arp < track->note_steps : i < count; i++)
        voice_play(track->tape, &track->voice, hz[i % count], track->at_step + (float)i * arp,
                   arp > 0 ? arp : track->note_steps);
}

static void play_drums(Track *track, const char *pattern)
{
    for (; *pattern; pattern++, track->at_step++) {
        Settings hit = track->voice;
        hit.level *= *pattern == 'o' ? 0.45F : 1;
        if (*pattern != '.')
            voice_play(track->tape, &hit, hit.hz, track->at_step, 1);
    }
}

/* The words that the latest `let` before `before` gave to a name, or NULL. Looking only backwards
 * means that a phrase cannot contain itself. */
static const Word *find_phrase(const Words *words, const Word *before, const Word *name)
{
    const Word *found = NULL;
    for (const Word *word = words->items, *open = NULL; word < before; word++) {
        if (is(word, "") && open)
            found = open;
        if (is(word, "") && is(word + 1, "let") && is(word + 2, name->text))
            open = word + 3;
    }
    return found;
}

static void play(Track *track, const Words *words, const Word *source)
{
    for (; !is(source, ""); source++) {
        Word word = *source;
        const int times = (int)cut_number(&word, '*', 1);
        const float shift = cut_number(&word, '^', 0);
        track->note_steps = cut_number(&word, ':', track->note_steps);
        require(track->note_steps > 0, source, "needs a length above 0");
        const Word *phrase = find_phrase(words, source, &word);
        track->voice.shift += shift;
        for (int i = 0; i < times; i++) {
            if (phrase) {
                play(track, words, phrase);
            } else if (strchr(word.text, '=')) {
                set(&track->voice, word);
            } else if (is(&word, "|")) {
                require(fmodf(track->at_step, STEPS_PER_BAR) == 0, source, "is not at a bar's end");
            } else if (!word.text[strspn(word.text, "xo.")]) {
                play_drums(track, word.text);
            } else {
                if (!is(&word, "-"))
                    play_chord(track, &word);
                track->at_step += track->note_steps;
            }
        }
        track->voice.shift -= shift;
        require(track->at_step <= track->tape->settings.steps, source, "runs past the end");
    }
}

static bool starts_sound(const Word *word)
{
    return is(word, "") && (is(word + 1, "effect") || is(word + 1, "music"));
}

/* Renders from an `effect` or `music` statement up to the next one. */
static void render(const Words *words, const Word *head, const char *folder)
{
    Tape tape = {.settings = defaults, .loops = is(head, "music")};
    const Settings *settings = &tape.settings;
    const Word *name = head + 1, *word = name + 1;
    for (; !is(word, ""); word++)
        set(&tape.settings, *word);
    require(settings->steps >= 1 && settings->bpm > 0 && settings->echo_steps > 0, head,
            "needs steps, bpm and echo_steps above 0");
    require(settings->peak <= 1, name, "would clip: peak is at most 1");
    tape.count = (size_t)lround(settings->steps * frames_per_step(settings));
    tape.frames = memory_new(tape.count, sizeof *tape.frames);
    for (; word->path && !starts_sound(word); word++)
        if (is(word, "") && is(word + 1, "play"))
            play(&(Track){.tape = &tape, .voice = *settings, .note_steps = 1}, words, word + 2);
    char *path = string_format("%s/%s.wav", folder, name->text);
    require(tape_write(&tape, path), name, "cannot be written");
    free(path);
    free(tape.frames);
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: synth FOLDER SCORE...\n", stderr);
        return 2;
    }
    Words words = {0};
    for (int i = 2; i < argc; i++)
        read_words(&words, argv[i]);
    for (int i = 0; i < 3; i++) /* end marks, as many as any reader looks ahead */
        LIST_PUSH(words, (Word){0});
    for (const Word *word = words.items; word->path; word++) {
        if (starts_sound(word))
            render(&words, word + 1, argv[1]);
        else if (is(word, ""))
            require(is(word + 1, "let") || is(word + 1, "play"), word + 1, "is not a statement");
    }
    free(words.items);
    return EXIT_SUCCESS;
}
