#include "screens/screens.h"

void drop_open(App *app, const char *path)
{
    DashFile file;
    Error error;
    if (!dash_load(&file, path, &error)) {
        app_tell(app, "%s", error_at(file_name(path), &error).message);
        audio_play(app->audio, SOUND_REFUSE, 0);
        return;
    }
    app_go_home(app);
    course_play_file(app, file);
}
