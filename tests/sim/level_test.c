#include "sim/check.h"
#include "support.h"

static void assert_faults(const char *lines, const char *expected)
{
    DashFile file = test_dash(lines);
    const Faults faults = level_check(&file.level);
    Buffer text = {0};
    buffer_append(&text, "", 0);
    for (size_t i = 0; i < faults.count; i++)
        buffer_printf(&text, "%d %s %s;", faults.items[i].line, faults.items[i].subject,
                      faults.items[i].problem);
    assert_string_equal(text.items, expected);
    free(text.items);
    free(faults.items);
    dash_free(&file);
}

TEST(each_fault_is_found_with_its_line)
{
    static const char *const CASES[][2] = {
        {"map:\nP1Ao~~E", ""},
        {"map:\nP.", "0 level has no coin and no exit;"},
        {"map:\nP#o\n##1\nE..",
         "3 coin cannot be reached;4 key cannot be reached;5 exit cannot be reached;"},
        {"coin: 60 20\nmap:\nP#", "2 coin is inside a wall;"},
        {"coin: 75 20\nmap:\nP.", "2 coin is outside the level;"},
        {"player: 25 20\nmap:\n.#o", "2 player is inside a wall;"},
        {"player: 20 20\nmap:\n~.o", "2 player starts over a pit;"},
        {"player: 5 20\nmap:\n..o", "2 player is outside the level;"},
        {"bouncer: 100 20 1 0\nmap:\nPoA", "2 bouncer is inside a door;"},
        {"charger: 100 20\nturret: 100 20 1 0 9\nmap:\nPo#",
         "2 charger is inside a wall;3 turret is inside a wall;"},
        {"patrol: 9  20 20  100 20  101 20\nmap:\nPo#", "2 patrol is inside a wall;"},
        {"loop: 9  20 20  20 99\nmap:\nPo", "2 loop is outside the level;"},
        {"gate: 9 20  100 0  100 40\npatrol: 9  20 20  140 20\nmap:\nPo.A", ""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_faults(CASES[i][0], CASES[i][1]);
}

static uint64_t hash_of(const char *lines)
{
    DashFile file = test_dash(lines);
    const uint64_t hash = level_hash(&file.level);
    dash_free(&file);
    return hash;
}

TEST(a_levels_hash_follows_its_play_and_not_its_looks)
{
    const uint64_t hash = hash_of("loop: 9  1 2  3 4\nmap:\nPo");
    assert_int_equal(hash,
                     hash_of("name: N\npalette: 3\nmedals: 3 2 1\nloop: 9  1 2  3 4\nmap:\nPo"));
    assert_int_not_equal(hash, hash_of("loop: 9  1 2  3 5\nmap:\nPo"));
    assert_int_not_equal(hash, hash_of("loop: 9  1 2  3 4 phase 1\nmap:\nPo"));
    assert_int_not_equal(hash, hash_of("loop: 9  1 2  3 4\nmap:\noP"));
}

TEST(a_copy_outlives_its_original)
{
    DashFile file = test_dash("name: Twin\nloop: 9  1 2  3 4\nmap:\nPo");
    const uint64_t hash = level_hash(&file.level);
    Level copy = level_copy(&file.level);
    dash_free(&file);
    assert_int_equal(level_hash(&copy), hash);
    assert_string_equal(copy.name, "Twin");
    assert_int_equal(copy.compiled.drones.count, 1);
    level_free(&copy);
}

TEST(medals_above_bronze_need_the_time_and_no_hit)
{
    DashFile file = test_dash("medals: 300 200 100\nmap:\nPo");
    assert_int_equal(level_medal(&file.level, 301, 0), MEDAL_BRONZE);
    assert_int_equal(level_medal(&file.level, 300, 0), MEDAL_SILVER);
    assert_int_equal(level_medal(&file.level, 200, 0), MEDAL_GOLD);
    assert_int_equal(level_medal(&file.level, 100, 0), MEDAL_BOT);
    assert_int_equal(level_medal(&file.level, 100, 1), MEDAL_BRONZE);
    dash_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_is_found_with_its_line),
        cmocka_unit_test(a_levels_hash_follows_its_play_and_not_its_looks),
        cmocka_unit_test(a_copy_outlives_its_original),
        cmocka_unit_test(medals_above_bronze_need_the_time_and_no_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
