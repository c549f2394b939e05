/* A world or a pack, played on one clock. */
#include "rig_editor.h"

#include "render/gap.h"

#define LEVEL(name, coin_x)                                                     \
    "coindash: 2\nname: " name "\nsize: 800 400\nplayer: 50 200\ncoin: " coin_x \
    " 200\ninputs:\n120 R\n"
#define TRIO LEVEL("One", "150") "pack: Trio\n" LEVEL("Two", "200") LEVEL("Three", "250")

static void start_pack_run(Rig *rig, const char *text)
{
    free(store_subfolder(&rig->app->progress.store, "levels"));
    free(rig_write(rig, "coindash/levels/trio.dash", text));
    static const char *const WAY[] = {"My levels", "Trio", "This pack", "Pack run", "Start"};
    for (size_t i = 0; i < COUNT_OF(WAY); i++) {
        rig_choose(rig, WAY[i]);
        rig_picture(rig);
    }
    rig_wait(rig, 0.1F);
}

/* Gives the ticks of the win. */
static int32_t win(Rig *rig, const char *name)
{
    assert_string_equal(rig_world(rig)->level->name, name);
    rig_perform(rig, &rig_play(rig)->source.file.run);
    assert_int_equal(rig_world(rig)->phase, PHASE_WON);
    return rig_world(rig)->tick;
}

static int32_t win_and_go_on(Rig *rig, const char *name)
{
    const int32_t ticks = win(rig, name);
    rig_wait(rig, 0.6F);
    return ticks;
}

/* Gives the ticks that were wasted. */
static int32_t go_the_wrong_way(Rig *rig)
{
    rig_push_key(SDL_SCANCODE_UP, true, KMOD_NONE);
    rig_wait(rig, 0.5F);
    rig_push_key(SDL_SCANCODE_UP, false, KMOD_NONE);
    rig_frame(rig, 0);
    return rig_world(rig)->tick;
}

static void assert_shows_time(const Rig *rig, int32_t ticks)
{
    assert_shows(rig, time_text(ticks).text);
}

RIG_TEST(a_pack_run_goes_from_level_to_level_and_then_is_the_ghost)
{
    start_pack_run(rig, TRIO);
    assert_shows(rig, "1/3");
    int32_t total = win_and_go_on(rig, "One");
    total += win_and_go_on(rig, "Two");
    total += win_and_go_on(rig, "Three");
    assert_screen(rig, "marathon");
    assert_shows(rig, "Your first time");
    assert_shows_time(rig, total);
    rig_assert_text_fits(rig);
    rig_wait(rig, 2);
    rig_choose(rig, "Run again");
    assert_int_equal(rig_play(rig)->owner.ghost.run->split.levels, 3);
}

RIG_TEST(a_run_that_ties_the_best_is_not_said_to_be_behind_it)
{
    start_pack_run(rig, TRIO);
    for (int run = 0; run < 2; run++) {
        if (run > 0) {
            rig_wait(rig, 2);
            rig_choose(rig, "Run again");
            rig_wait(rig, 0.1F);
        }
        win_and_go_on(rig, "One");
        win_and_go_on(rig, "Two");
        win_and_go_on(rig, "Three");
    }
    assert_shows(rig, "The same as your best");
}

RIG_TEST(a_retry_costs_its_time_and_one_after_the_win_is_ignored)
{
    start_pack_run(rig, TRIO);
    int32_t best = 0;
    for (int level = 0; level < 3; level++)
        best += win_and_go_on(rig, (const char *[]){"One", "Two", "Three"}[level]);
    rig_choose(rig, "Run again");
    rig_wait(rig, 0.1F);
    const int32_t wasted = go_the_wrong_way(rig);
    rig_push_key(SDL_SCANCODE_R, true, KMOD_NONE);
    rig_frame(rig, 0);
    rig_push_key(SDL_SCANCODE_R, false, KMOD_NONE);
    const int32_t first = win(rig, "One");
    rig_key(rig, SDL_SCANCODE_R);
    rig_wait(rig, 0.6F);
    assert_shows(rig, gap_text((Gap){true, first + wasted, first}).text);
    win_and_go_on(rig, "Two");
    win_and_go_on(rig, "Three");
    assert_shows_time(rig, best + wasted);
    assert_shows(rig, "behind your best");
}

RIG_TEST(a_key_held_through_the_exit_does_not_start_the_next_clock)
{
    start_pack_run(rig, TRIO);
    rig_push_key(SDL_SCANCODE_RIGHT, true, KMOD_NONE);
    rig_wait(rig, 1.2F);
    assert_string_equal(rig_world(rig)->level->name, "Two");
    assert_int_equal(rig_world(rig)->tick, 0);
    rig_push_key(SDL_SCANCODE_RIGHT, false, KMOD_NONE);
    rig_wait(rig, 0.1F);
    assert_true(go_the_wrong_way(rig) >= TICKS_PER_SECOND / 2 - 1);
}

RIG_TEST(a_run_waits_at_its_splits_and_is_not_left_by_accident)
{
    start_pack_run(rig, TRIO);
    const int32_t first = win_and_go_on(rig, "One");
    rig_pause(rig);
    assert_false(rig_shows(rig, "Practice"));
    rig_choose(rig, "Splits");
    assert_shows(rig, "1 of 3 won");
    assert_shows_time(rig, first);
    rig_prompt(rig, NAV_BACK, "Back");
    rig_choose(rig, "Keep it");
    rig_choose(rig, "Go on");
    assert_string_equal(rig_world(rig)->level->name, "Two");
}

RIG_TEST(a_world_offers_its_run_once_its_finale_is_won)
{
    Progress *progress = &rig->app->progress;
    levels_open(&rig->app->stack, progress);
    rig_picture(rig);
    assert_false(rig_shows(rig, "World run"));
    const RecordKey finale = progress->worlds.items[0].levels.items[6].place;
    profile_add_win(&progress->store.profile, (Win){finale, finale, 1, MEDAL_BRONZE});
    rig_picture(rig);
    rig_choose(rig, "World run");
    assert_shows(rig, "Clocking In");
    assert_false(rig_shows(rig, "Whole campaign"));
    for (size_t world = 1; world < progress->worlds.count; world++) {
        const RecordKey place = progress->worlds.items[world].levels.items[6].place;
        profile_add_win(&progress->store.profile, (Win){place, place, 1, MEDAL_BRONZE});
    }
    rig_picture(rig);
    rig_choose(rig, "Whole campaign");
    rig_assert_text_fits(rig);
    rig_choose(rig, "Start");
    assert_shows(rig, "1/84");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_pack_run_goes_from_level_to_level_and_then_is_the_ghost),
        rig_test(a_run_that_ties_the_best_is_not_said_to_be_behind_it),
        rig_test(a_retry_costs_its_time_and_one_after_the_win_is_ignored),
        rig_test_by_each_hand(a_world_offers_its_run_once_its_finale_is_won),
        rig_test(a_key_held_through_the_exit_does_not_start_the_next_clock),
        rig_test(a_run_waits_at_its_splits_and_is_not_left_by_accident),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
