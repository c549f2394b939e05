/* Sharing from the results, My levels and the editor, and opening what was shared. */
#include "base/day.h"
#include "code/code.h"
#include "platform/clipboard.h"
#include "play/playback.h"
#include "progress/user_levels.h"
#include "rig.h"
#include "screens/share.h"

#define NAMED "coindash: 2\nname: Lane\n" QUICK_WIN

static DashFile copied_level(void)
{
    char *code = clipboard_paste();
    assert_memory_equal(code, "coinDASH1", 9);
    Buffer text = {code, strlen(code), strlen(code) + 1};
    assert_true(codes_unpack(&text, &(Error){0}));
    const DashFile file = test_dash(text.items);
    free(text.items);
    return file;
}

static void assert_copied(const char *runner, bool has_run)
{
    DashFile file = copied_level();
    assert_string_equal(file.run.runner.text, runner);
    assert_int_equal(file.run.ticks > 0, has_run);
    Error error;
    free(run_verify(&file.level, &file.run, NULL, NULL, &error));
    assert_string_equal(error.message, "");
    dash_free(&file);
}

static void paste(Rig *rig, const char *text)
{
    assert_true(clipboard_copy(text, &(Error){0}));
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_V);
}

static void win_and_share(Rig *rig)
{
    rig_drop_level(rig, "name: Lane\n" QUICK_WIN);
    rig_win(rig);
    rig_choose(rig, "Share");
    assert_screen(rig, "share");
}

RIG_TEST(a_name_is_asked_for_once_and_can_be_left_out_or_changed)
{
    win_and_share(rig);
    rig_choose(rig, "Copy the level only");
    assert_copied("", false);
    rig_choose(rig, "Copy the code, with my run");
    rig_choose(rig, "Done");
    assert_shows(rig, "The code is copied");
    rig_assert_text_fits(rig);
    assert_copied("", true);

    rig_relaunch(rig);
    win_and_share(rig);
    rig_choose(rig, "Copy the code, with my run");
    assert_screen(rig, "share");
    rig_choose(rig, "Add my name");
    if (rig->hand == BY_KEYS)
        rig_type(rig, "Z");
    else
        rig_choose(rig, "Z");
    rig_choose(rig, "Done");
    rig_choose(rig, "Copy the code, with my run");
    assert_copied("Z", true);
    rig_choose(rig, "Back");
    assert_screen(rig, "results");
}

RIG_TEST(a_saved_replay_shows_its_runner_time_and_date_and_can_be_watched)
{
    win_and_share(rig);
    const TimeText time = time_text(rig_world(rig)->tick);
    rig_choose(rig, "Save replay");
    rig_type(rig, "A; %s");
    rig_key(rig, SDL_SCANCODE_RETURN);
    assert_shows(rig, "Saved in My levels as lane-2.dash");
    rig_relaunch(rig);
    assert_string_equal(app_settings(rig->app)->runner.text, "A; %s");
    rig_choose(rig, "My levels");
    rig_picture(rig);
    assert_shows(rig, "A; %s");
    assert_shows(rig, time.text);
    assert_shows(rig, day_to_date(time_today()).text);
    rig_key(rig, SDL_SCANCODE_RIGHT);
    rig_key(rig, SDL_SCANCODE_RETURN);
    rig_choose(rig, "Share");
    rig_choose(rig, "Copy the code, with the run");
    assert_copied("A; %s", true);
    rig_choose(rig, "Back");
    rig_key(rig, SDL_SCANCODE_RETURN);
    rig_choose(rig, "Watch its run");
    assert_screen(rig, "watch");
}

RIG_TEST(the_editor_shares_edits_that_are_not_saved)
{
    rig_choose(rig, "Editor");
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_E);
    rig_choose(rig, "Copy the code");
    assert_copied("", false);
    rig_key(rig, SDL_SCANCODE_ESCAPE);
    assert_screen(rig, "editor");
}

RIG_TEST(a_daily_gives_a_line_of_date_time_and_medal)
{
    PlaySource source = source_of_file(test_dash(NAMED));
    source.kind = SOURCE_DAILY;
    source.number = 20822;
    Run run = run_record(&source.file.level, &source.file.run);
    share_open_run(stack_top(&rig->app->stack), &source, &run, &(Verdict){.medal = MEDAL_GOLD});
    rig_frame(rig, 0);
    rig_choose(rig, "Copy my result");
    char *line = clipboard_paste();
    assert_string_equal(line, "Coin Dash daily 2027-01-04: 0.66, gold");
    free(line);
    /* A daily's top medal is for an estimate, which the bot may well beat. */
    share_open_run(stack_top(&rig->app->stack), &source, &run, &(Verdict){.medal = MEDAL_BOT});
    rig_frame(rig, 0);
    rig_choose(rig, "Copy my result");
    line = clipboard_paste();
    assert_string_equal(line, "Coin Dash daily 2027-01-04: 0.66, top medal");
    free(line);
    run_free(&run);
    dash_free(&source.file);
}

RIG_TEST(a_paste_opens_a_code_among_words_and_refuses_anything_else)
{
    char *code = code_of_text(span_of_string("coindash: 2\nname: Field\n" OPEN_FIELD), &(Error){0});
    char *message = string_format("Look: <https://example.org/#%s>!", code);
    paste(rig, "Nothing here");
    assert_shows(rig, "There is no code or level in that.");
    code[strlen(code) - 1] = '\0';
    paste(rig, code);
    assert_shows(rig, "cut short or altered");
    assert_screen(rig, "title");

    rig_choose(rig, "My levels");
    paste(rig, message);
    assert_screen(rig, "play");
    rig_relaunch(rig);
    paste(rig, message);
    rig_wait_for(rig, "play");
    assert_string_equal(rig_play(rig)->source.file.level.name, "Field");
    assert_shows(rig, "It is in My levels as field.dash");
    free(message);
    free(code);
}

/* The code of the first level's own run, as a friend's that began so many ticks late. */
static char *friends_code(const Rig *rig, const char *name, int32_t delay)
{
    const DashFile *level = &rig_level(rig, 0, 0).pack->levels.items[0].file;
    Run inputs = {.rules = level->level.rules};
    run_append(&inputs, (Input){.fire = true}, delay);
    for (size_t i = 0; i < level->run.spans.count; i++)
        run_append(&inputs, level->run.spans.items[i].input, level->run.spans.items[i].ticks);
    Run run = run_record(&level->level, &inputs);
    run.runner = runner_named(name, strlen(name));
    run.day = 20822;
    const Buffer text = dash_write(&(DashFile){.level = level->level, .run = run});
    char *code = code_of_text(span_of(text), &(Error){0});
    free(text.items);
    run_free(&run);
    run_free(&inputs);
    return code;
}

RIG_TEST(a_chat_with_two_replays_goes_into_their_campaign_level_against_both)
{
    char *ann = friends_code(rig, "Ann", 60), *bo = friends_code(rig, "Bo", 120);
    char *chat = string_format("Ann: %s\nBo: too slow, %s\n", ann, bo);
    rig_choose(rig, "My levels");
    paste(rig, chat);
    rig_wait_for(rig, "play");
    assert_int_equal(rig_play(rig)->source.kind, SOURCE_CAMPAIGN);
    rig_perform(rig, &rig_level(rig, 0, 0).pack->levels.items[0].file.run);
    rig_wait_for(rig, "results");
    rig_picture(rig);
    assert_shows(rig, "Ann");
    assert_shows(rig, "Bo");
    assert_shows(rig, "0.50");
    free(chat);
    free(ann);
    free(bo);
}

RIG_TEST(a_file_that_holds_a_code_is_a_level_in_my_levels_and_its_words_outlive_a_save)
{
    char *code = code_of_text(span_of_string(NAMED), &(Error){0});
    char *words = string_format("From Ann:\n%s\n", code);
    const Buffer text = {.items = words, .count = strlen(words)};
    char *path = user_levels_add(&rig->app->progress.store, "message", text, &(Error){0});
    rig_choose(rig, "My levels");
    rig_picture(rig);
    assert_shows(rig, "Lane");
    rig_key(rig, SDL_SCANCODE_RETURN);
    rig_choose(rig, "Edit");
    rig_shortcut(rig, KMOD_LCTRL, SDL_SCANCODE_S);
    DashFile saved = test_dash_file(path);
    assert_string_equal(saved.level.name, "Lane");
    char *folder = folder_of(path);
    Paths files = DISK.list(folder);
    assert_int_equal(files.count, 2);
    const Buffer old = test_read(files.items[1]);
    assert_string_equal(old.items, words);
    free(old.items);
    paths_free(&files);
    free(folder);
    dash_free(&saved);
    free(path);
    free(words);
    free(code);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test_by_each_hand(a_name_is_asked_for_once_and_can_be_left_out_or_changed),
        rig_test(a_saved_replay_shows_its_runner_time_and_date_and_can_be_watched),
        rig_test(the_editor_shares_edits_that_are_not_saved),
        rig_test(a_daily_gives_a_line_of_date_time_and_medal),
        rig_test(a_paste_opens_a_code_among_words_and_refuses_anything_else),
        rig_test(a_chat_with_two_replays_goes_into_their_campaign_level_against_both),
        rig_test(a_file_that_holds_a_code_is_a_level_in_my_levels_and_its_words_outlive_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
