/* The user's home, processes, clocks, the terminal and the GPU, on Linux, macOS and the BSDs. */
#include "platform/system.h"

#include "platform/desktop/native.h"
#include "play/clock.h"

#include <errno.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define DATA_IN_HOME "/Library/Application Support"
#else
#define DATA_IN_HOME "/.local/share"
#endif

/* The XDG rules say to ignore a path that is empty or relative. */
static const char *absolute_setting(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : NULL;
}

char *native_data_home(void)
{
    const char *chosen = absolute_setting("XDG_DATA_HOME"), *home = absolute_setting("HOME");
    if (chosen)
        return string_format("%s", chosen);
    return home ? string_format("%s" DATA_IN_HOME, home) : NULL;
}

long native_process_id(void)
{
    return getpid();
}

bool native_process_has_ended(long id)
{
    return kill((pid_t)id, 0) != 0 && errno == ESRCH; /* 0 sends no signal */
}

void terminal_prepare(void)
{
    /* The streams are bytes already, and the shell has expanded the arguments. */
}

bool file_is_standard_output(const char *path)
{
    struct stat file, output;
    return stat(path, &file) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
           file.st_dev == output.st_dev && file.st_ino == output.st_ino;
}

bool errors_go_to_terminal(void)
{
    return isatty(STDERR_FILENO);
}

bool system_may_have_gpu(void)
{
    static const char *const DEVICES[] = {"/dev/dri/renderD*", "/dev/nvidiactl", "/dev/dxg"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(DEVICES); i++) {
        glob_t paths;
        found |= glob(DEVICES[i], 0, NULL, &paths) == 0;
        globfree(&paths);
    }
    return found;
}

int64_t time_now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

void time_sleep_ns(int64_t nanoseconds)
{
    nanosleep(&(struct timespec){nanoseconds / NANOSECONDS_PER_SECOND,
                                 nanoseconds % NANOSECONDS_PER_SECOND},
              NULL);
}
