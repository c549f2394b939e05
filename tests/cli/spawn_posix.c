#include "cli/program.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

int program_spawn(const char *const *words, const char *output_to, const char *errors_to)
{
    const int fresh = O_WRONLY | O_CREAT | O_TRUNC | O_NOCTTY;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output_to, fresh, 0600);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, errors_to, fresh, 0600);
    /* With no environment there is no display and no home, which these commands must not need. */
    char *const environment[] = {NULL};
    pid_t child;
    assert_int_equal(
        posix_spawn(&child, BUILD_DIR "/coindash", &files, NULL, (char *const *)words, environment),
        0);
    posix_spawn_file_actions_destroy(&files);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
