/* Reads scores into words. A statement starts at the left margin and indented lines carry it on. */
#include "score.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define ROW(name, value) {#name "=", offsetof(Settings, name)},
static const struct {
    const char *prefix;
    size_t offset;
} setting_rows[] = {SETTINGS(ROW)};

void require(bool good, const Word *word, const char *fault)
{
    if (good)
        return;
    Error error;
    error_set(&error, 0, "%s:%d: '%s' %s", word->path, word->line, word->text, fault);
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}

void words_read(Words *words, const char *path)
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

float word_cut_number(Word *word, char mark, float otherwise)
{
    char *suffix = strchr(word->text, mark), *end = NULL;
    if (!suffix)
        return otherwise;
    const float number = strtof(suffix + 1, &end);
    require(end > suffix + 1 && !*end && isfinite(number), word, "needs a number");
    *suffix = '\0';
    return number;
}

void word_set(Word word, Settings *settings)
{
    size_t row = 0;
    while (strncmp(word.text, setting_rows[row].prefix, strlen(setting_rows[row].prefix)) != 0)
        require(++row < COUNT_OF(setting_rows), &word, "is not a setting");
    const bool is_divisor = strstr(word.text, "_s=") || word.text[0] == 'q';
    const float value = word_cut_number(&word, '=', 0);
    require(value > 0 || !is_divisor, &word, "must be above 0");
    memcpy((char *)settings + setting_rows[row].offset, &value, sizeof value);
}

const Word *words_find_phrase(const Words *words, const Word *before, const Word *name)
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
