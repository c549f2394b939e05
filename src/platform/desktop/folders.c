/* Where the game's assets and the player's files are. */
#include "platform/desktop/native.h"
#include "platform/system.h"

#include <SDL.h>

/* In a macOS bundle, SDL's base path is the folder Resources. */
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

static void make_with_parents(const char *folder)
{
    for (const char *slash = folder; (slash = strchr(slash + 1, '/'));) {
        char *parent = string_format("%.*s/", (int)(slash - folder), folder);
        native_make_folder(parent);
        free(parent);
    }
}

char *folder_of_user_data(void)
{
    char *home = native_data_home();
    if (!home)
        return NULL;
    char *folder = string_format("%s%scoindash/", home, file_name(home)[0] ? "/" : "");
    free(home);
    make_with_parents(folder);
    if (native_facts(folder).kind == ENTRY_FOLDER)
        return folder;
    free(folder);
    return NULL;
}
