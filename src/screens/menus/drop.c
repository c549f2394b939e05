/* A file that is dropped on the window. */
#include "progress/level_files.h"
#include "progress/user_levels.h"
#include "screens/screens.h"

bool drop_open(ScreenStack *stack, Progress *progress, const char *path)
{
    const Store *store = &progress->store;
    Buffer text;
    DashFile file;
    Error error;
    if (!store->storage->read(path, &text, &error) || !dash_admit(&file, text, &error)) {
        stack_tell(stack, "%s", error_at(file_name(path), &error).message);
        free(text.items);
        return false;
    }
    char *kept = user_levels_add(store, file.level.name, text, &error);
    if (kept)
        stack_tell(stack, "It is in My levels as %s", file_name(kept));
    else
        stack_tell(stack, "It was not added to My levels: %s.", error.message);

    stack_go_home(stack); /* the editor is a home, so its work waits underneath */
    if (library_show(stack, kept))
        dash_free(&file);
    else
        play_open(stack, progress, source_of_file(file));
    free(kept);
    free(text.items);
    return true;
}
