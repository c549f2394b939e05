#include "cli/program.h"

#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int scratch_enter(void **state)
{
    char *folder = string_format("%s/scratch-XXXXXX", BUILD_DIR);
    *state = folder;
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *facts, int type, struct FTW *place)
{
    (void)facts, (void)type, (void)place;
    return remove(path);
}

int scratch_leave(void **state)
{
    const int failed = nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return failed;
}

void scratch_write(const char *name, const char *text)
{
    FILE *stream = fopen(name, "wb");
    assert_true(stream && fputs(text, stream) >= 0 && fclose(stream) == 0);
}

static void collect(const char *path, char *into, size_t size)
{
    const Buffer text = test_read(path);
    snprintf(into, size, "%s", text.items);
    free(text.items);
}

Result program_run(const char *const *words, const char *errors_to)
{
    const int fresh = O_WRONLY | O_CREAT | O_TRUNC | O_NOCTTY;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "out", fresh, 0600);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, errors_to ? errors_to : "err", fresh,
                                     0600);
    /* With no environment there is no display and no home, which these commands must not need. */
    char *const environment[] = {NULL};
    pid_t child;
    assert_int_equal(
        posix_spawn(&child, BUILD_DIR "/coindash", &files, NULL, (char *const *)words, environment),
        0);
    posix_spawn_file_actions_destroy(&files);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);

    Result result = {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1};
    collect("out", result.out, sizeof result.out);
    if (!errors_to)
        collect("err", result.err, sizeof result.err);
    return result;
}
