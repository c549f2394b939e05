#include "platform/files.h"
#include "screens/screens.h"
#include "screens/shelf.h"

void drop_open(App *app, const char *path)
{
    Buffer text;
    DashFile file;
    Error error;
    if (!file_read(path, &text, &error) || !dash_read(&file, text.items, text.count, &error)) {
        app_tell(app, "%s", error_at(file_name(path), &error).message);
        audio_play(app->audio, SOUND_REFUSE, 0);
        free(text.items);
        return;
    }
    char *kept = shelf_add(app, file.level.name, text, &error);
    if (kept)
        app_tell(app, "It is in My levels as %s", file_name(kept));
    else
        app_tell(app, "It was not added to My levels: %s.", error.message);

    app_go_home(app); /* the editor is a home, so its work waits underneath */
    if (library_show(app, kept))
        dash_free(&file);
    else
        course_play_file(app, file);
    free(kept);
    free(text.items);
}
