/* The editor under a hand that knows nothing: any press, at any moment of any gesture. */
#include "rig_editor.h"

enum { EVENTS = 900 };

static void push_random_key(Random *random)
{
    static const SDL_Scancode OTHERS[] = {
        SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB,  SDL_SCANCODE_SPACE,
        SDL_SCANCODE_DELETE, SDL_SCANCODE_LEFT,   SDL_SCANCODE_DOWN, SDL_SCANCODE_BACKSPACE,
        SDL_SCANCODE_S,      SDL_SCANCODE_C,      SDL_SCANCODE_A,    SDL_SCANCODE_V};
    const SDL_Scancode key =
        random_between(random, 0, 1)
            ? (SDL_Scancode)random_between(random, SDL_SCANCODE_A, SDL_SCANCODE_0)
            : OTHERS[random_between(random, 0, COUNT_OF(OTHERS) - 1)];
    rig_push_key(key, true, random_between(random, 0, 3) ? KMOD_NONE : KMOD_LCTRL);
    rig_push_key(key, false, KMOD_NONE);
}

static void push_random_event(Rig *rig, Random *random)
{
    const int choice = random_between(random, 0, 19);
    const int button = choice % 4 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
    const float x = RIG_WIDTH * random_unit(random), y = RIG_HEIGHT * random_unit(random);
    if (choice % 2)
        rig_push_motion(rig, (Vec2){x, y});
    if (choice < 9)
        rig_push_click(rig, button, !(rig->app->devices.buttons & (uint32_t)SDL_BUTTON(button)));
    else if (choice < 15)
        push_random_key(random);
    else if (choice == 15)
        rig_push_text("3");
    else if (choice == 16)
        SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = x < y ? 1 : -1}});
}

RIG_TEST(whatever_is_pressed_undo_leads_back_to_the_start)
{
    Random random = {1};
    rig_edit(rig, SMALL_LEVEL);
    Editor *editor = rig_editor(rig);
    char *start = string_format("%s", editor->document.text.items);
    for (int i = 0; i < EVENTS; i++) {
        /* Trials and questions are left at once, and a lost file makes Esc ask first. */
        stack_go_home(&rig->app->stack);
        editor->disk.lost = true;
        push_random_event(rig, &random);
        rig_frame(rig, RIG_FRAME_NS);
    }
    gesture_end(editor);
    typing_end(editor, TYPING_DONE);
    assert_true(editor->document.history.done > 20);
    while (document_undo(&editor->document))
        continue;
    assert_string_equal(editor->document.text.items, start);
    free(start);
}

int main(void)
{
    const struct CMUnitTest tests[] = {rig_test(whatever_is_pressed_undo_leads_back_to_the_start)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
