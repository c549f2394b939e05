/* The lengths of the campaign's codes, and how long ranking takes for more and more replays. */
#include "cli/cli.h"
#include "code/code.h"
#include "progress/user_levels.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static int by_size(const void *a, const void *b)
{
    const size_t left = *(const size_t *)a, right = *(const size_t *)b;
    return (left > right) - (left < right);
}

/* Each is as the game shares it: written afresh, without the file's comments. */
static void measure_codes(Paths paths, bool one_screen, bool with_run)
{
    LIST(size_t) lengths = {0};
    for (size_t i = 0; i < paths.count; i++) {
        DashFile file;
        if (!dash_load(&DISK, paths.items[i], &file, &(Error){0}))
            exit(EXIT_FAILURE);
        const DashFile bare = {.level = file.level, .run = file.run};
        const Buffer text = with_run ? dash_write(&bare) : dash_write_level(&bare);
        char *code = code_of_text(span_of(text), &(Error){0});
        if (one_screen == (file.level.width <= 1280 && file.level.height <= 720))
            LIST_PUSH(lengths, strlen(code));
        free(code);
        free(text.items);
        dash_free(&file);
    }
    if (lengths.count > 0) {
        qsort(lengths.items, lengths.count, sizeof *lengths.items, by_size);
        printf("Codes of %zu levels %s, %s: median %zu, longest %zu characters\n", lengths.count,
               one_screen ? "of one screen" : "that scroll", with_run ? "with runs" : "alone",
               lengths.items[lengths.count / 2], lengths.items[lengths.count - 1]);
    }
    free(lengths.items);
}

/* The real command, on files that go round the campaign. It reads and plays every one afresh. */
static void measure_ranking(Paths paths, size_t count)
{
    LIST(char *) words = {0};
    LIST_PUSH(words, "rank");
    for (size_t i = 0; i < count; i++)
        LIST_PUSH(words, paths.items[i % paths.count]);
    const int terminal = dup(STDOUT_FILENO), nowhere = open("/dev/null", O_WRONLY);
    fflush(stdout);
    dup2(nowhere, STDOUT_FILENO);
    const int64_t start_ns = time_now_ns();
    const clock_t start = clock();
    if (cli_run((int)words.count, words.items) != STATUS_OK)
        exit(EXIT_FAILURE);
    dup2(terminal, STDOUT_FILENO);
    printf("Ranking %5zu campaign replays: %5.2f s by the clock, %5.2f s of CPU\n", count,
           (double)(time_now_ns() - start_ns) / 1e9, (double)(clock() - start) / CLOCKS_PER_SEC);
    close(terminal);
    close(nowhere);
    free(words.items);
}

int main(void)
{
    Paths paths = user_levels_list(&DISK, SOURCE_DIR "/assets/levels/campaign/");
    if (paths.count == 0)
        return EXIT_FAILURE;
    for (int kind = 0; kind < 4; kind++)
        measure_codes(paths, kind < 2, kind % 2 == 0);
    for (size_t count = 2500; count <= 20000; count *= 2)
        measure_ranking(paths, count);
    paths_free(&paths);
    return 0;
}
