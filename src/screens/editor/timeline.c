/* The time slider, which shows the level at any moment of the run that is drawn. */
#include "screens/editor/editor.h"

enum { MIN_TICKS = 16 * TICKS_PER_SECOND, SEEK_BUDGET_NS = 3000000, TIME_WIDTH = 70 };

static int32_t length_of(const Editor *editor)
{
    return SDL_max(proving_shown_run(editor)->ticks, MIN_TICKS);
}

void timeline_restart(Editor *editor)
{
    Timeline *timeline = &editor->timeline;
    const Level *level = editor_level(editor);
    const Run *run = proving_shown_run(editor);
    free(timeline->world);
    timeline->world = world_new(level, run->ticks > 0 ? &run->rules : &level->rules);
    timeline->cursor = (RunCursor){0};
    timeline->tick = SDL_min(timeline->tick, length_of(editor));
}

/* Past the end of the run the player stands unharmed, and the hazards go on. */
static void step(Timeline *timeline, const Run *run)
{
    World *world = timeline->world;
    RunCursor *cursor = &timeline->cursor;
    if (cursor->span < run->spans.count && world->phase == PHASE_PLAYING) {
        world_step(world, cursor_next_input(run, cursor), NULL);
        return;
    }
    cursor->span = run->spans.count;
    world->rules.clock_waits = world->rules.damage = world->rules.knock_length = 0;
    world->phase = PHASE_PLAYING;
    world_step(world, (Input){0}, NULL);
    world->phase = PHASE_PLAYING;
}

bool timeline_advance(Editor *editor, int64_t elapsed_ns)
{
    Timeline *timeline = &editor->timeline;
    if (timeline->running)
        timeline->tick =
            (timeline->tick + clock_advance(&timeline->clock, elapsed_ns, 100)) % length_of(editor);
    timeline->effects.seconds = (float)timeline->tick / TICKS_PER_SECOND;
    if (timeline->world->tick > timeline->tick)
        timeline_restart(editor);
    const bool behind = timeline->world->tick < timeline->tick;
    for (const int64_t end = time_now_ns() + SEEK_BUDGET_NS;
         timeline->world->tick < timeline->tick && time_now_ns() < end;)
        step(timeline, proving_shown_run(editor));
    return behind || timeline->running;
}

void timeline_update(Editor *editor, Ui *ui, Box row)
{
    Timeline *timeline = &editor->timeline;
    const char *help = "Shows the level at any moment, with the player on the run that is drawn.";
    if (button_in_row(editor, ui, &row, ALIGN_LEFT,
                      (Button){"Time", {.key = SDLK_SPACE}, help, .lit = timeline->running})) {
        timeline->running = !timeline->running;
        timeline->tick *= timeline->running; /* stopping goes back to the start, to edit there */
    }
    const Box digits = row_cut(&row, ALIGN_RIGHT, TIME_WIDTH);
    const Box track = {row.x + 12, box_centre(row).y - 3, row.w - 24, 6};
    const float length = (float)length_of(editor);
    timeline->dragging = ui_grabbed(ui, row) || (timeline->dragging && ui->devices->buttons);
    if (timeline->dragging) {
        timeline->tick = (int32_t)(clamp((ui_pointer(ui).x - track.x) / track.w, 0, 1) * length);
        timeline->running = false;
    }
    if (box_holds(row, ui_pointer(ui)))
        editor->help = help;
    ui_slider_track(ui, track, (float)timeline->tick / length);
    timeline->digits = (Vec2){digits.x, box_centre(digits).y};
}
