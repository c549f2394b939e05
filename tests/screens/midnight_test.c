/* A daily level as the day changes. */
#include "daily/daily.h"
#include "rig.h"

enum { DAY = 20822 };
static int32_t today;

/* This takes the place of the system's calendar. */
int32_t time_today(void)
{
    return today;
}

static void open_daily(Rig *rig)
{
    today = DAY;
    daily_open(&rig->app->stack, &rig->app->progress, DAY);
    rig_frame(rig, 0);
    rig_wait_for(rig, "play");
    rig_wait(rig, 0.5F);
    assert_int_equal(rig_world(rig)->tick, 0);
}

RIG_TEST(a_daily_left_waiting_past_midnight_is_late)
{
    open_daily(rig);
    today++;
    rig_win(rig);
    assert_true(rig_play(rig)->verdict.late);
}

RIG_TEST(a_daily_begun_before_midnight_is_in_time)
{
    open_daily(rig);
    const Run *run = &rig_play(rig)->source.file.run;
    Run part = *run; /* it borrows the first span, and then the rest */
    part.spans.count = 1;
    rig_perform(rig, &part);
    assert_true(rig_world(rig)->tick > 0);
    today++;
    part.spans.items++;
    part.spans.count = run->spans.count - 1;
    rig_perform(rig, &part);
    rig_wait_for(rig, "results");
    assert_int_equal(rig_world(rig)->phase, PHASE_WON);
    assert_false(rig_play(rig)->verdict.late);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(a_daily_left_waiting_past_midnight_is_late),
        rig_test(a_daily_begun_before_midnight_is_in_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
