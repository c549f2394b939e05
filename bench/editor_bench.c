/* The editor on a full screen and on a level ten times the size, and My levels with 1,000 files.
 * Frames are the game's own, drawn in software at 1280 x 720. */
#include "app/app.h"
#include "bench.h"
#include "platform/system.h"
#include "progress/user_levels.h"
#include "screens/editor/editor.h"

#include <ftw.h>

enum { REPEATS = 200, FILES = 1000, FRAME_NS = 16666667, DRAG_FRAMES = 60, PROOF_FRAMES = 120 };
enum { SCREEN_COLUMNS = 32, SCREEN_ROWS = 17 };

static void report(const char *level, const char *what, double seconds)
{
    char *label = string_format("%s: %s", level, what);
    bench_report(label, seconds * 1000, "ms");
    free(label);
}

/* Pillars, pits and coins all over, and eight patrols for each screenful. */
static Document busy_level(int32_t columns, int32_t rows, uint64_t seed)
{
    Document document = document_blank();
    Level *level = &document.file.level;
    edit_resize(level, columns * TILE_SIZE, rows * TILE_SIZE);
    Random random = {seed};
    for (int32_t row = 1; row < rows - 1; row += 2)
        for (int32_t column = 1; column < columns - 1; column += 2)
            level->tiles.items[row * columns + column] = "###oo~.."[random_between(&random, 0, 7)];
    for (int32_t left = 8 * columns * rows / (SCREEN_COLUMNS * SCREEN_ROWS); left > 0; left--) {
        const int32_t x = 180 + 2 * TILE_SIZE * random_between(&random, 0, columns / 2 - 4);
        const Point ends[] = {{x, 60}, {x, level->height - 60}};
        level_add_path(level, (Thing){THING_PATROL, .speed = 160}, ends, COUNT_OF(ends));
    }
    document_commit(&document, &(Error){0});
    return document;
}

static void time_document(const char *name, Document *document)
{
    Level *level = &document->file.level;
    Point ends[] = {{60, 100}, {level->width - 60, level->height - 100}};
    const Stroke stroke = {{THING_WALL, .grid = TILE_SIZE}, {ends, 2, 2}};
    double stroking = 0, checking = 0, undoing = 0;
    for (int i = 0; i < REPEATS; i++) {
        const double start = bench_seconds();
        stroke_apply(level, &stroke);
        document_commit(document, &(Error){0});
        const double stroked = bench_seconds();
        free(level_check(level).items);
        const double checked = bench_seconds();
        document_undo(document);
        undoing += bench_seconds() - checked;
        checking += checked - stroked;
        stroking += stroked - start;
    }
    report(name, "a stroke from corner to corner", stroking / REPEATS);
    report(name, "an undo", undoing / REPEATS);
    report(name, "the live check", checking / REPEATS);
}

/* Gives the longer of this frame and `longest`. */
static double frame(App *app, double longest)
{
    const double start = bench_seconds();
    app_frame(app, FRAME_NS);
    return fmax(bench_seconds() - start, longest);
}

static double settle(App *app, int *frames)
{
    double longest = 0;
    *frames = 0;
    do {
        longest = frame(app, longest);
        ++*frames;
    } while (app->canvas->unfinished);
    return longest;
}

static void time_frames(const char *name, App *app, const Document *document)
{
    editor_open(&app->stack, &app->progress, &document->file, NULL);
    Editor *editor = (Editor *)stack_top(&app->stack);
    int frames;
    report(name, "the longest frame of opening", settle(app, &frames));

    double longest = 0;
    for (int i = 0; i <= DRAG_FRAMES; i++) {
        const int x = 400 + 10 * i, y = 120 + 6 * i;
        if (i == 0 || i == DRAG_FRAMES)
            SDL_PushEvent(
                &(SDL_Event){.button = {i ? SDL_MOUSEBUTTONUP : SDL_MOUSEBUTTONDOWN,
                                        .button = SDL_BUTTON_LEFT, .state = !i, .x = x, .y = y}});
        else
            SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = x, .y = y, .xrel = 1}});
        longest = frame(app, longest);
    }
    report(name, "the longest frame of a drag", longest);
    document_undo(&editor->document);
    report(name, "the longest frame of its undo", settle(app, &frames));

    proving_toggle(editor);
    longest = 0;
    for (int i = 0; i < PROOF_FRAMES && editor->proof.solver; i++)
        longest = frame(app, longest);
    report(name, "the longest frame of proving", longest);
    editor->screen.closed = true;
}

static void time_library(App *app)
{
    char *folder = user_levels_folder(&app->progress.store);
    for (int i = 0; i < FILES; i++) {
        Document document = busy_level(SCREEN_COLUMNS, SCREEN_ROWS, (uint64_t)i);
        char *path = string_format("%s%d.dash", folder, i);
        DISK.write(path, document.text, &(Error){0});
        free(path);
        document_free(&document);
    }
    free(folder);
    const double start = bench_seconds();
    library_open(&app->stack, &app->progress);
    report("My levels, 1,000 files", "listing them", bench_seconds() - start);
    int frames;
    report("My levels, 1,000 files", "the longest frame", settle(app, &frames));
    bench_report("My levels, 1,000 files: until every picture shows", frames, "frames");
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place)
{
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

int main(void)
{
    static const struct {
        const char *name;
        int32_t columns, rows;
    } SIZES[] = {{"one screen", SCREEN_COLUMNS, SCREEN_ROWS}, {"ten screens", 102, 54}};
    char home[] = "/tmp/coindash-bench-XXXXXX";
    if (!mkdtemp(home))
        return EXIT_FAILURE;
    setenv("XDG_DATA_HOME", home, 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    Error error;
    App *app = app_open((AppOptions){.width = PAGE_WIDTH, .height = PAGE_HEIGHT}, &error);
    if (app) {
        frame(app, 0); /* the first frame also starts sound and pads */
        for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
            Document document = busy_level(SIZES[i].columns, SIZES[i].rows, 1);
            time_document(SIZES[i].name, &document);
            time_frames(SIZES[i].name, app, &document);
            document_free(&document);
        }
        time_library(app);
        error = app->stack.failure;
        app_close(app);
    }
    nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    fputs(error.message, stderr);
    return error.message[0] ? EXIT_FAILURE : EXIT_SUCCESS;
}
