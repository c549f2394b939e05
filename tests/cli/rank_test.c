/* What `rank` makes of honest replays, and of each kind that a cheat could send. */
#include "play/playback.h"
#include "program.h"

#define LANE "name: Lane\nmap:\nP.......o\n"
#define GUARDED "name: Guarded\nrule: hearts 1\npatrol: 0  140 20  140 21\nmap:\nP.....o\n.......\n"
#define FIRST_LEVEL SOURCE_DIR "/assets/levels/campaign/01-night-shift/1-clocking-in.dash"

static void save(const char *name, const DashFile *file)
{
    const Buffer text = dash_write(file);
    test_write(name, text.items, text.count);
    free(text.items);
}

/* A level with typed inputs, as a true recording. */
static DashFile recorded(const char *lines)
{
    DashFile file = test_dash(lines);
    Run run = run_record(&file.level, &file.run);
    run.runner = file.run.runner;
    run_free(&file.run);
    file.run = run;
    return file;
}

static void record(const char *name, const char *lines)
{
    DashFile file = recorded(lines);
    save(name, &file);
    dash_free(&file);
}

TEST(each_level_has_a_table_with_the_fastest_first_and_ties_sharing_a_place)
{
    record("slow.dash", LANE "runner: Cy\ninputs:\n1 R\n60 -\n200 R\n");
    record("ann.dash", LANE "runner: Ann\ninputs:\n200 R\n");
    record("zoe.dash", "name: Renamed\nmedals: 9000 9000 9000\nmap:\nP.......o\nrunner: Zoë\n"
                       "inputs:\n1 DR\n200 R\n");
    record("di.dash", LANE "runner: Di\ninputs:\n99 R\n1 - move 100 1\n99 R\n");
    record("fast.dash", LANE "inputs:\n1 RX\n200 R\n");
    record("other.dash", "name: Lane\nmap:\nP.o\ninputs:\n99 R\n");
    const Result result =
        COINDASH("rank", "slow.dash", "other.dash", "ann.dash", "di.dash", "zoe.dash", "fast.dash");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, "level-fa99eccd6012a863: Lane\n"
                                    "            1      0.81  -                     fast.dash\n"
                                    "            2      1.12  Ann                   ann.dash\n"
                                    "            2      1.12  Di                    di.dash\n"
                                    "            4      1.13  Zoë                   zoe.dash\n"
                                    "            5      1.62  Cy                    slow.dash\n"
                                    "\n"
                                    "level-3edb20e288025ca3: Lane\n"
                                    "            1      0.20  -                     other.dash\n");
}

TEST(false_assisted_and_unfinished_runs_are_set_apart)
{
    record("fair.dash", LANE "inputs:\n200 R\n");
    record("slowed.dash", LANE "played: pace 50\ninputs:\n1 RX\n200 R\n");
    record("short.dash", LANE "inputs:\n9 R\n");
    assert_int_equal(COINDASH("rank", "fair.dash", "slowed.dash", "short.dash").status, 0);

    record("speedy.dash", LANE "played: speed 900\ninputs:\n200 R\n");
    DashFile liar = recorded(LANE "inputs:\n200 R\n");
    liar.run.claim.ticks = 12;
    save("liar.dash", &liar);
    dash_free(&liar);
    const Result result =
        COINDASH("rank", "liar.dash", "speedy.dash", "short.dash", "slowed.dash", "fair.dash");
    assert_int_equal(result.status, 1);
    assert_string_equal(
        strchr(result.out, '\n') + 1,
        "            1      1.12  -                     fair.dash\n"
        "  Set apart:\n"
        "     assisted      0.81  -                     slowed.dash  (pace 50)\n"
        "   unfinished         -  -                     short.dash  (it ends with no win)\n"
        "  other rules         -  -                     speedy.dash  (speed 900)\n"
        "        false         -  -                     liar.dash  (it is not as claimed in second "
        "2)\n");
}

TEST(a_win_that_needed_easy_is_assisted_even_if_later_inputs_win_without_it)
{
    record("easy.dash", GUARDED "played: hearts 5\ninputs:\n400 R\n");
    assert_contains(COINDASH("rank", "easy.dash").out, "assisted");
    scratch_write("padded.dash", "coindash: 2\nrule: hearts 99, safe_ticks 20\n"
                                 "patrol: 0  140 20  140 21\nmap:\nP.....o\n.......\n"
                                 "played: safe_ticks 10000\ninputs:\n180 R\n30 D\n200 R\n60 U\n");
    const Result result = COINDASH("rank", "padded.dash");
    assert_contains(result.out, "assisted");
}

TEST(the_rules_of_version_1_count_only_where_they_change_nothing)
{
    scratch_write("plain.dash", "coindash: 1\n" LANE "inputs:\n200 R\n");
    assert_null(strstr(COINDASH("rank", "plain.dash").out, "Set apart"));
    /* It takes the coin in a dash that ends in the pit, and keeps it through the fall. */
    scratch_write("fall.dash",
                  "coindash: 1\nmap:\nEP~~~~~~\ncoin: 130 20\ninputs:\n1 RX\n60 -\n99 L\n");
    assert_contains(COINDASH("verify", "fall.dash").out, "result: won");
    assert_contains(COINDASH("rank", "fall.dash").out, "other rules");
}

TEST(only_the_true_level_is_called_the_campaigns_and_copied_inputs_are_marked)
{
    DashFile file = test_dash_file(FIRST_LEVEL);
    level_set_text(&file.level.name, "Mine", 4);
    save("stolen.dash", &file);
    dash_free(&file);
    record("forged.dash", "name: Clocking In\nmap:\nP.o\ninputs:\n99 R\n");
    record("copy.dash", "name: Clocking In\nmap:\nP.o\ninputs:\n50 -\n300 R\n");
    const Result result = COINDASH("rank", "forged.dash", "copy.dash", "stolen.dash");
    assert_memory_equal(result.out, "campaign 1-1: Clocking In\n", 26);
    assert_contains(result.out, "stolen.dash  (the bot's inputs)\n\nlevel-");
    assert_contains(result.out, "copy.dash  (inputs that another run has too)");
}

TEST(a_daily_is_known_by_its_content)
{
    assert_int_equal(COINDASH("generate", "--date", "2027-01-04", "-o", "daily.dash").status, 0);
    assert_memory_equal(COINDASH("rank", "daily.dash").out, "daily 2027-01-04: ", 18);
}

TEST(a_bad_file_stops_nothing_and_no_name_is_obeyed)
{
#ifdef _WIN32 /* where a file's name cannot hold a quote */
    skip();
#endif
    scratch_write("evil \"1\".dash", "coindash: 2\nname: a\\\"\xc2\x9b"
                                     "31m\nrunner: \"},\t\\\n"
                                     "recorded: 2027-01-04\nmap:\nP.o\ninputs:\n99 R\n");
    scratch_write("broken.dash", "coindash: 2\nmap:\n");
    const Result result = COINDASH("rank", "--json", "broken.dash", "gone.dash", "evil \"1\".dash");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "broken.dash:");
    assert_contains(result.err, "gone.dash:");
    assert_string_equal(
        result.out,
        "{\"levels\": [\n"
        "  {\"key\": \"level-3edb20e288025ca3\", \"title\": \"level-3edb20e288025ca3\", \"name\": "
        "\"a\\\\\\\"??31m\",\n"
        "   \"runs\": [\n"
        "    {\"grade\": \"fair\", \"place\": 1, \"time\": \"0.20\", \"ticks\": 24, \"hits\": 0, "
        "\"bot\": false, \"twin\": false, \"runner\": \"\\\"},?\\\\\", \"recorded\": "
        "\"2027-01-04\", \"file\": \"evil \\\"1\\\".dash\", \"level_in_file\": 1}],\n"
        "   \"set_apart\": []}\n"
        "]}\n");
    assert_null(strpbrk(COINDASH("rank", "evil \"1\".dash").out, "\t\x9b"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_has_a_table_with_the_fastest_first_and_ties_sharing_a_place),
        cmocka_unit_test(false_assisted_and_unfinished_runs_are_set_apart),
        cmocka_unit_test(a_win_that_needed_easy_is_assisted_even_if_later_inputs_win_without_it),
        cmocka_unit_test(the_rules_of_version_1_count_only_where_they_change_nothing),
        cmocka_unit_test(only_the_true_level_is_called_the_campaigns_and_copied_inputs_are_marked),
        cmocka_unit_test(a_daily_is_known_by_its_content),
        cmocka_unit_test(a_bad_file_stops_nothing_and_no_name_is_obeyed),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
