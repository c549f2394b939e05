#include "sim/check.h"
#include "support.h"

static void assert_faults(const char *lines, const char *expected)
{
    DashFile file = test_dash(lines);
    const Faults faults = level_check(&file.level);
    Buffer text = {0};
    buffer_append(&text, "", 0);
    for (size_t i = 0; i < faults.count; i++) {
        char *sentence = fault_sentence(&faults.items[i]);
        buffer_printf(&text, "%d %s;", faults.items[i].line, sentence);
        free(sentence);
    }
    assert_string_equal(text.items, expected);
    free(text.items);
    free(faults.items);
    dash_free(&file);
}

TEST(each_fault_is_found_with_its_line)
{
    static const char *const CASES[][2] = {
        {"map:\nP1Ao~~E", ""},
        {"map:\nP.", "0 The level has no coin and no exit;"},
        {"map:\nP#o\n##1\nE..",
         "3 The coin cannot be reached;4 The key cannot be reached;5 The exit cannot be reached;"},
        {"coin: 60 20\nmap:\nP#", "2 The coin is inside a wall;"},
        {"coin: 75 20\nmap:\nP.", "2 The coin is outside the level;"},
        {"player: 25 20\nmap:\n.#o", "2 The player is inside a wall;"},
        {"player: 20 20\nmap:\n~.o", "2 The player starts over a pit;"},
        {"player: 5 20\nmap:\n..o", "2 The player is outside the level;"},
        {"bouncer: 100 20 1 0\nmap:\nPoA", "2 The bouncer is inside a door;"},
        {"charger: 100 20\nturret: 100 20 1 0 9\nmap:\nPo#",
         "2 The charger is inside a wall;3 The turret is inside a wall;"},
        {"patrol: 9  20 20  100 20  101 20\nmap:\nPo#", "2 The patrol is inside a wall;"},
        {"loop: 9  20 20  20 99\nmap:\nPo", "2 The loop is outside the level;"},
        {"gate: 9 20  100 0  100 40\npatrol: 9  20 20  140 20\nmap:\nPo.A", ""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_faults(CASES[i][0], CASES[i][1]);
}

TEST(the_terminal_says_what_the_screen_does_and_where)
{
    for (FaultKind kind = FAULT_OUT_OF_REACH; kind < FAULT_KIND_COUNT; kind++) {
        const Fault fault = {.kind = kind, .thing = THING_KEY, .box = {50, 90, 20, 20}};
        char *plain = fault_sentence(&fault);
        assert_memory_equal(plain, "The key ", strlen("The key "));
        char *placed = string_format("the key at 60 100 %s", plain + strlen("The key "));
        const Error error = fault_error(&fault);
        assert_string_equal(error.message, placed);
        free(plain);
        free(placed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_is_found_with_its_line),
        cmocka_unit_test(the_terminal_says_what_the_screen_does_and_where),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
