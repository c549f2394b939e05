#include "support.h"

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
        cmocka_unit_test(a_levels_hash_follows_its_play_and_not_its_looks),
        cmocka_unit_test(a_copy_outlives_its_original),
        cmocka_unit_test(medals_above_bronze_need_the_time_and_no_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
