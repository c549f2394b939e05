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
        {"arm: 100 20 50 240\nshadow: 100 20 60\nmap:\nP=#\n[]o\n()%\n>R*\n@+.", ""},
        {"map:\nPo#@+", "3 The air coin cannot be reached;3 The air spark cannot be reached;"},
        {"arm: 500 20 50 240\nmap:\nPo", "2 The arm is outside the level;"},
        {"portal: 60 20  140 20\nmap:\nP.o#", "2 The portal is inside a wall;"},
        {"portal: 60 20  145 20\nmap:\nP.o.#", ""},
        {"portal: 60 20  400 20\nmap:\nP.o", "2 The portal is outside the level;"},
        {"launcher: 60 20 0 1\nmap:\nPRo\n...",
         "4 The launcher lies on top of another;2 The launcher lies on top of another;"},
        {"map:\nPoR#", "3 The launcher points straight into a wall;"},
        {"crumble: 80 0 40 40\nmap:\nPo~", "2 The crumble has a pit in its place;"},
        {"conveyor: 80 0 40 40 1 0\nmap:\nPo#", "2 The conveyor is inside a wall;"},
        {"flip_wall: 200 0 40 40\nmap:\nPo", "2 The flip wall is outside the level;"},
        {"bouncer: 100 20 1 0\nmap:\nPo=", "2 The bouncer is inside glass;"},
        {"player: 20 20\nmap:\n).o", "2 The player starts over a pit;"},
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
