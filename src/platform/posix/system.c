/* Folders, clocks, the terminal and the GPU, on Linux, macOS and the BSDs. */
#include "platform/system.h"

#include "base/day.h"
#include "play/clock.h"

#include <SDL.h>
#include <glob.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

char *folder_of_assets(void)
{
    char *base = SDL_GetBasePath();
    char *built = string_format("%sassets/", base ? base : "");
    char *installed = string_format("%s" INSTALLED_ASSETS "/", base ? base : "");
    SDL_free(base);
    const bool is_installed = DISK.stamp(built) == 0 && DISK.stamp(installed) != 0;
    free(is_installed ? built : installed);
    return is_installed ? installed : built;
}

char *folder_of_user_data(void)
{
    /* The XDG rules say to ignore a path that is empty or relative, but SDL would use it. */
    static const char *const NAMES[] = {"XDG_DATA_HOME", "HOME"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const char *value = getenv(NAMES[i]);
        if (value && value[0] != '/')
            unsetenv(NAMES[i]);
    }
    char *found = SDL_GetPrefPath(NULL, "coindash");
    char *folder = found ? string_format("%s", found) : NULL;
    SDL_free(found);
    return folder;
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

int32_t time_today(void)
{
    return (int32_t)(time(NULL) / SECONDS_PER_DAY);
}

void time_sleep_ns(int64_t nanoseconds)
{
    nanosleep(&(struct timespec){nanoseconds / NANOSECONDS_PER_SECOND,
                                 nanoseconds % NANOSECONDS_PER_SECOND},
              NULL);
}
