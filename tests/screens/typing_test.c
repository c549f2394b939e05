/* Text fields and shortcuts, on layouts of other scripts too. */
#include "platform/clipboard.h"
#include "rig_editor.h"

static const TextField *field_of(const Rig *rig)
{
    return &rig_editor(rig)->field;
}

#define assert_typed(rig, whole) assert_string_equal(field_of(rig)->text.items, whole)

static void assert_clipboard(const char *expected)
{
    char *text = clipboard_paste();
    assert_string_equal(text, expected);
    free(text);
}

static void type_name(Rig *rig, const char *text)
{
    rig_choose(rig, "Editor");
    rig_wait(rig, 0.2F);
    rig_click_words(rig, "My level");
    rig_push_text(text);
    rig_frame(rig, 0);
}

static void push_key(SDL_Keysym key, bool down, bool repeat)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down,
                                       .repeat = repeat,
                                       .keysym = key}});
}

/* As X11 sends it: the keycode is a Cyrillic letter's, and that letter is typed as well. */
static void russian_shortcut(Rig *rig, SDL_Scancode position, int repeats)
{
    const SDL_Keysym key = {.scancode = position, .sym = 0x43c, .mod = KMOD_LCTRL};
    for (int press = 0; press <= repeats; press++) {
        push_key(key, true, press > 0);
        rig_push_text("м");
    }
    push_key(key, false, false);
    while (SDL_HasEvent(SDL_KEYUP))
        rig_frame(rig, RIG_FRAME_NS);
}

RIG_TEST(shortcuts_work_in_a_field_on_a_russian_layout_and_type_nothing)
{
    type_name(rig, "old");
    assert_true(clipboard_copy("Ёж", &(Error){0}));
    russian_shortcut(rig, SDL_SCANCODE_A, 0);
    russian_shortcut(rig, SDL_SCANCODE_V, 0);
    assert_typed(rig, "Ёж");
    russian_shortcut(rig, SDL_SCANCODE_S, 0);
    assert_edited(rig, "name: Ёж\n");
    assert_int_equal(rig_count_files(rig, "levels"), 1);
}

RIG_TEST(a_held_undo_repeats_on_a_russian_layout)
{
    rig_choose(rig, "Editor");
    for (int column = 5; column < 9; column++)
        rig_click_tile(rig, column, 3);
    russian_shortcut(rig, SDL_SCANCODE_Z, 2);
    assert_int_equal(rig_editor(rig)->document.history.done, 1);
}

RIG_TEST(keys_select_copy_and_cut_with_ctrl_or_cmd)
{
    type_name(rig, "one twö three");
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_LEFT);
    rig_key(rig, SDL_SCANCODE_LEFT);
    for (int press = 0; press < 3; press++)
        rig_shortcut(rig, KMOD_LSHIFT, SDL_SCANCODE_LEFT);
    rig_shortcut(rig, KMOD_LGUI, SDL_SCANCODE_X);
    assert_typed(rig, "one  three");
    assert_clipboard("twö");
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_C); /* with no selection */
    rig_key(rig, SDL_SCANCODE_HOME);
    rig_shortcut(rig, KMOD_LGUI, SDL_SCANCODE_V);
    assert_typed(rig, "twöone  three");
    rig_shortcut(rig, KMOD_LSHIFT, SDL_SCANCODE_END);
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_C);
    assert_clipboard("one  three");
    rig_key(rig, SDL_SCANCODE_BACKSPACE);
    rig_key(rig, SDL_SCANCODE_BACKSPACE);
    assert_typed(rig, "tw");
}

/* A share of the way along some words on the screen. */
static Vec2 along(const Rig *rig, const char *words, float share)
{
    for (size_t i = 0; i < rig->captions.count; i++) {
        const Caption *caption = &rig->captions.items[i];
        if (strcmp(caption->text, words) == 0)
            return (Vec2){caption->centre.x + (share - 0.5F) * caption->size.x, caption->centre.y};
    }
    fail_msg("nothing says \"%s\"", words);
    return (Vec2){0, 0};
}

RIG_TEST(a_click_places_the_caret_and_a_drag_selects)
{
    type_name(rig, "éééééééé");
    rig_press(rig, along(rig, "éééééééé", 0.25F));
    assert_int_equal(field_of(rig)->caret, 4);
    const Vec2 from = along(rig, "éééééééé", 0.5F), to = along(rig, "éééééééé", 0.875F);
    if (rig->hand == BY_TOUCH) {
        rig_finger(rig, SDL_FINGERDOWN, 0, from);
        rig_finger(rig, SDL_FINGERUP, 0, to);
        rig_wait(rig, 0.2F);
    } else {
        rig_drag(rig, from, to, SDL_BUTTON_LEFT);
    }
    rig_type(rig, "x");
    assert_typed(rig, "ééééxé");
}

static void compose(Rig *rig, const char *text)
{
    SDL_Event event = {.edit = {.type = SDL_TEXTEDITING}};
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    SDL_PushEvent(&event);
    rig_frame(rig, RIG_FRAME_NS);
}

RIG_TEST(a_composition_shows_at_the_caret_and_is_not_typed_until_it_is_chosen)
{
    type_name(rig, "ab");
    rig_key(rig, SDL_SCANCODE_LEFT);
    compose(rig, "neko");
    assert_shows(rig, "anekob");
    rig_key(rig, SDL_SCANCODE_BACKSPACE);
    rig_key(rig, SDL_SCANCODE_RETURN);
    assert_typed(rig, "ab");
    rig_push_text("猫");
    rig_frame(rig, 0);
    assert_typed(rig, "a猫b");
    assert_false(rig_shows(rig, "neko"));
}

RIG_TEST(random_editing_keeps_the_caret_in_sight_and_between_characters)
{
    static const SDL_Scancode KEYS[] = {
        SDL_SCANCODE_LEFT,      SDL_SCANCODE_RIGHT,  SDL_SCANCODE_HOME, SDL_SCANCODE_END,
        SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_DELETE, SDL_SCANCODE_X,    SDL_SCANCODE_V};
    static const SDL_Keymod MODIFIERS[] = {KMOD_NONE, KMOD_LSHIFT, KMOD_LCTRL};
    static const char *const TEXTS[] = {"", "é", "WWWW WWWWWW WWWW WWWWWWWW", "猫 猫猫"};
    Random random = {1};
    type_name(rig, "a");
    SDL_RenderSetViewport(rig->app->window.renderer, &(SDL_Rect){0, 0, 8, 8});
    const TextField *field = field_of(rig);
    for (int step = 0; step < 600; step++) {
        const int32_t act = random_between(&random, 0, 3), pick = random_between(&random, 0, 23);
        if (act == 0)
            compose(rig, TEXTS[pick % 4]);
        else if (act == 1)
            rig_push_text(TEXTS[1 + pick % 3]);
        else
            rig_shortcut(rig, MODIFIERS[pick % 3], KEYS[pick / 3]);
        rig_frame(rig, 0);
        const char *text = field->text.items;
        for (size_t at = 0, size; at < field->text.count; at += size)
            assert_true((size = utf8_character_size(text + at, field->text.count - at)) > 0);
        assert_true(SDL_max(field->caret, field->anchor) <= field->text.count);
        assert_true((text[field->caret] & 0xc0) != 0x80 && (text[field->anchor] & 0xc0) != 0x80);
        if (field->composition[0])
            continue;
        assert_true(field->first <= field->caret && (text[field->first] & 0xc0) != 0x80);
        assert_true(text_caret_x(&rig_editor(rig)->screen.view, STYLE(SMALL, TEXT, LEFT),
                                 text + field->first, field->caret - field->first) < field->box.w);
    }
}

RIG_TEST(escape_works_from_the_caps_lock_key)
{
    const SDL_Keysym key = {.scancode = SDL_SCANCODE_CAPSLOCK, .sym = SDLK_ESCAPE};
    rig_drop_level(rig, OPEN_FIELD);
    for (int press = 0; press < 2; press++) {
        push_key(key, true, false);
        push_key(key, false, false);
        rig_wait(rig, 0.2F);
        assert_screen(rig, press == 0 ? "pause" : "play");
    }
}

RIG_TEST(alt_with_the_keypads_enter_is_fullscreen_and_chooses_nothing)
{
    rig_shortcut(rig, KMOD_LALT, SDL_SCANCODE_KP_ENTER);
    assert_screen(rig, "title");
    assert_true(rig->app->fullscreen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(shortcuts_work_in_a_field_on_a_russian_layout_and_type_nothing),
        rig_test(a_held_undo_repeats_on_a_russian_layout),
        rig_test(keys_select_copy_and_cut_with_ctrl_or_cmd),
        rig_test_by(a_click_places_the_caret_and_a_drag_selects, BY_MOUSE),
        rig_test_by(a_click_places_the_caret_and_a_drag_selects, BY_TOUCH),
        rig_test(a_composition_shows_at_the_caret_and_is_not_typed_until_it_is_chosen),
        rig_test(random_editing_keeps_the_caret_in_sight_and_between_characters),
        rig_test(escape_works_from_the_caps_lock_key),
        rig_test(alt_with_the_keypads_enter_is_fullscreen_and_chooses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
