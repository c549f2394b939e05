#include "rig_editor.h"

Editor *rig_editor(const Rig *rig)
{
    return (Editor *)rig_screen(rig, "editor");
}

/* The editor tests a run against the real clock, so a busy machine may need more than a frame. */
void rig_let_review_end(Rig *rig)
{
    enum { MAX_FRAMES = 30 };
    for (int i = 0; i < MAX_FRAMES && rig_is_on(rig, "editor"); i++) {
        if (rig_editor(rig)->review.judgement.done)
            return;
        rig_frame(rig, 0);
    }
}

void rig_edit(Rig *rig, const char *text)
{
    char *path = rig_write(rig, "level.dash", text);
    DashFile file = test_dash_file(path);
    editor_open(&rig->app->stack, &rig->app->progress, &file, path);
    rig_frame(rig, RIG_FRAME_NS);
    rig_let_review_end(rig);
    dash_free(&file);
    free(path);
}

Vec2 rig_tile(const Rig *rig, int column, int row)
{
    return view_to_pixels(
        &rig_editor(rig)->board.camera.view,
        (Vec2){((float)column + 0.5F) * TILE_SIZE, ((float)row + 0.5F) * TILE_SIZE});
}

void rig_click_tile(Rig *rig, int column, int row)
{
    rig_click(rig, rig_tile(rig, column, row), SDL_BUTTON_LEFT);
    rig_let_review_end(rig);
}

void rig_drag(Rig *rig, Vec2 from, Vec2 to, int button)
{
    rig_push_motion(rig, from);
    rig_push_click(rig, button, true);
    rig_frame(rig, RIG_FRAME_NS);
    rig_push_motion(rig, vec2_between(from, to, 0.5F));
    rig_frame(rig, RIG_FRAME_NS);
    rig_push_motion(rig, to);
    rig_push_click(rig, button, false);
    rig_frame(rig, RIG_FRAME_NS);
    rig_frame(rig, 0);
    rig_let_review_end(rig);
}

void rig_click_words(Rig *rig, const char *words)
{
    for (size_t i = rig->captions.count; i-- > 0;) {
        if (strcmp(rig->captions.items[i].text, words) == 0) {
            rig_click(rig, rig->captions.items[i].centre, SDL_BUTTON_LEFT);
            return;
        }
    }
    rig_print_captions(rig);
    fail_msg("nothing says \"%s\"", words);
}

char *rig_read(const Rig *rig, const char *name)
{
    char *path = string_format("%s%s", rig->home, name);
    const Buffer text = test_read(path);
    free(path);
    return text.items;
}

size_t rig_count_files(const Rig *rig, const char *folder)
{
    char *path = store_subfolder(&rig->app->progress.store, folder);
    Paths paths = dash_list(&DISK, path);
    const size_t count = paths.count;
    paths_free(&paths);
    free(path);
    return count;
}
