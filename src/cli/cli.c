#include "cli/cli.h"

#include "base/day.h"
#include "format/lines.h"
#include "platform/window.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    const char *value; /* NULL for a switch */
    const char *help;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_OUT] = {"-o", "OUT", "the file to write"},
    [OPTION_SEED] = {"--seed", "N",
                     "the first Classic layout, the Swarm game, or the level to generate"},
    [OPTION_DATE] = {"--date", "YYYY-MM-DD", "the day of a daily level"},
    [OPTION_RECORD] = {"--record", "FILE", "write the latest attempt as a replay"},
    [OPTION_TICK] = {"--tick", "N", "the moment to draw; there are 120 ticks a second"},
    [OPTION_WINDOW] = {"--window", "WxH", "the size of the window or picture"},
    [OPTION_FULLSCREEN] = {"--fullscreen", NULL, "fill the screen"},
    [OPTION_ROUTE] = {"--route", NULL, "draw the way that the file's run goes"},
    [OPTION_PERSON] = {"--person", NULL, "write the run that is played at a person's pace"},
    [OPTION_MARGIN] = {"--margin", "N", "stay this many pixels further from every hazard"},
    [OPTION_SLACK] = {"--slack", NULL, "print the widest margin, up to 40, won at a person's pace"},
    [OPTION_MEDALS] = {"--medals", NULL, "replace the medal times that the file has"},
    [OPTION_GRADE] = {"--grade", "new|practised|expert", "how good the model player is"},
    [OPTION_LEVEL] = {"--level", "N", "which level of a pack, from 1"},
    [OPTION_NO_RUN] = {"--no-run", NULL, "leave the run out of the code"},
    [OPTION_JSON] = {"--json", NULL, "print the tables as JSON"},
};

#define WITH(option) (1U << OPTION_##option)
#define WINDOWED (WITH(WINDOW) | WITH(FULLSCREEN))

typedef struct {
    const char *name, *files;
    size_t min_files, max_files;
    unsigned options, needed;
    Status (*run)(const Arguments *arguments);
    const char *help;
} Command;

static const Command COMMANDS[] = {
    {"", "", 0, 0, WINDOWED | WITH(RECORD), 0, command_menu, "open the game"},
    {"play", "classic|swarm|daily|FILE...", 1, INT_MAX,
     WINDOWED | WITH(SEED) | WITH(DATE) | WITH(RECORD) | WITH(LEVEL), 0, command_play,
     "go straight into play; replays join their levels' rivals, and are raced"},
    {"open", "FILE", 1, 1, WINDOWED, 0, command_open,
     "open the game as if the file were dropped on it"},
    {"watch", "FILE", 1, 1, WINDOWED | WITH(LEVEL), 0, command_watch, "show a replay"},
    {"edit", "[FILE]", 0, 1, WINDOWED | WITH(LEVEL), 0, command_edit,
     "open the level editor; a file that does not exist starts a new level"},
    {"lab", "", 0, 0, WINDOWED, 0, command_lab, "try out the collision module"},
    {"screenshot", "FILE", 1, 1, WITH(TICK) | WITH(WINDOW) | WITH(ROUTE) | WITH(LEVEL), WITH(OUT),
     command_screenshot, "draw one moment as a PNG, with no display"},
    {"verify", "FILE", 1, 1, WITH(LEVEL), 0, command_verify,
     "play a file's inputs with no window, and test its claim"},
    {"check", "FILE...", 1, INT_MAX, 0, 0, command_check, "report what is wrong with levels"},
    {"share", "FILE", 1, 1, WITH(NO_RUN) | WITH(LEVEL), 0, command_share,
     "print a file as a code: one line that fits in a message"},
    {"rank", "FILE...", 1, INT_MAX, WITH(JSON), 0, command_rank,
     "verify replays, and print a table of times for each level"},
    {"export", "", 0, 0, 0, WITH(OUT), command_export,
     "write your records, ghosts, rivals, levels and unsaved edits as one file"},
    {"import", "FILE", 1, 1, 0, 0, command_import, "merge an export with what you have"},
    {"solve", "FILE", 1, 1, WITH(PERSON) | WITH(MARGIN) | WITH(SLACK) | WITH(MEDALS) | WITH(LEVEL),
     WITH(OUT), command_solve, "find a run that wins without a hit, and write it with medal times"},
    {"rate", "FILE", 1, 1, WITH(GRADE) | WITH(LEVEL) | WITH(OUT), 0, command_rate,
     "say how hard the model player finds a level; -o writes a typical try"},
    {"generate", "", 0, 0, WITH(DATE) | WITH(SEED), WITH(OUT), command_generate,
     "write a day's level, today's unless told, with its proving run"},
};

static void print_option(const char *before, int option, const char *after)
{
    const char *value = OPTIONS[option].value;
    printf("%s%s%s%s%s", before, OPTIONS[option].name, value ? " " : "", value ? value : "", after);
}

static Status print_help(void)
{
    printf("Coin Dash: take every coin, touch nothing, beat your ghost.\n\nUsage:\n");
    for (const Command *command = COMMANDS; command < COMMANDS + COUNT_OF(COMMANDS); command++) {
        printf("  coindash%s%s%s%s", command->name[0] ? " " : "", command->name,
               command->files[0] ? " " : "", command->files);
        for (int option = 0; option < OPTION_COUNT; option++)
            if (command->needed & 1U << option)
                print_option(" ", option, "");
            else if (command->options & 1U << option)
                print_option(" [", option, "]");
        printf("\n      %s\n", command->help);
    }
    printf("  coindash --help | --version\n\nOptions:\n");
    for (int option = 0; option < OPTION_COUNT; option++)
        printf("  %-14s%s\n", OPTIONS[option].name, OPTIONS[option].help);
    printf("\nA FILE may hold a code, or be one.\n"
           "Exit status: 0 for success, 1 for a negative answer, 2 for bad usage or a bad file.\n");
    return STATUS_OK;
}

bool cli_number(const Arguments *arguments, Option option, int64_t min, int64_t max,
                int64_t *number)
{
    const char *text = arguments->options[option];
    Error error;
    Line line = {.value = {text, text ? strlen(text) : 0}, .error = &error};
    if (!text ||
        (line_number(&line, OPTIONS[option].name, min, max, number) && line_is_done(&line)))
        return true;
    cli_usage("%s", error.message);
    return false;
}

bool cli_day(const Arguments *arguments, int32_t *day)
{
    const char *date = arguments->options[OPTION_DATE];
    if (!date || day_from_date(date, day))
        return true;
    cli_usage("--date needs a real day as YYYY-MM-DD, not '%s'", date);
    return false;
}

bool cli_size(const Arguments *arguments, int *width, int *height)
{
    const char *text =
        arguments->options[OPTION_WINDOW] ? arguments->options[OPTION_WINDOW] : "1280x720";
    char *end;
    const long w = strtol(text, &end, 10);
    const long h = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || w < WINDOW_MIN_WIDTH || h < WINDOW_MIN_HEIGHT || w > WINDOW_MAX_SIDE ||
        h > WINDOW_MAX_SIDE) {
        cli_usage("--window must be from %dx%d to %dx%d, not '%s'", WINDOW_MIN_WIDTH,
                  WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE, WINDOW_MAX_SIDE, text);
        return false;
    }
    *width = (int)w;
    *height = (int)h;
    return true;
}

/* `--name VALUE` or `--name=VALUE`. Moves `words` past a value that is a word of its own. */
static Status read_option(const Command *command, char *const **words, char *const *end,
                          Arguments *arguments)
{
    const char *word = **words;
    const Span name = {word, strcspn(word, "=")};
    Error error;
    const int option = line_choose(&(Line){.error = &error}, name, "option", NAMES_OF(OPTIONS));
    if (option < 0)
        return cli_usage("%s", error.message);
    if (!((command->options | command->needed) & 1U << option))
        return cli_usage("%s does not go with this command", OPTIONS[option].name);
    const bool joined = word[name.size] == '=';
    if (!OPTIONS[option].value && joined)
        return cli_usage("%s takes no value", OPTIONS[option].name);
    if (OPTIONS[option].value && !joined && ++*words == end)
        return cli_usage("%s needs %s", OPTIONS[option].name, OPTIONS[option].value);
    arguments->options[option] = joined                  ? word + name.size + 1
                                 : OPTIONS[option].value ? **words
                                                         : "";
    return STATUS_OK;
}

static Status read_arguments(const Command *command, char *const *words, char *const *end,
                             Arguments *arguments)
{
    for (bool only_files = false; words < end; words++) {
        if (only_files || (*words)[0] != '-')
            LIST_PUSH(arguments->files, *words);
        else if (strcmp(*words, "--") == 0)
            only_files = true;
        else if (read_option(command, &words, end, arguments) != STATUS_OK)
            return STATUS_ERROR;
    }
    if (arguments->files.count < command->min_files)
        return cli_usage("%s needs %s", command->name, command->files);
    if (arguments->files.count > command->max_files)
        return cli_usage("'%s' is one argument too many",
                         arguments->files.items[command->max_files]);
    for (int option = 0; option < OPTION_COUNT; option++)
        if (command->needed & 1U << option && !arguments->options[option])
            return cli_usage("%s needs %s %s", command->name, OPTIONS[option].name,
                             OPTIONS[option].value);
    return STATUS_OK;
}

Status cli_run(int count, char *const *words)
{
    for (int i = 0; i < count && strcmp(words[i], "--") != 0; i++) {
        if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0)
            return print_help();
        if (strcmp(words[i], "--version") == 0)
            return puts("coindash " VERSION) < 0 ? STATUS_ERROR : STATUS_OK;
    }
    const bool named = count > 0 && words[0][0] != '-';
    const Span name = {named ? words[0] : "", named ? strlen(words[0]) : 0};
    Error error;
    const int found = line_choose(&(Line){.error = &error}, name, "command", NAMES_OF(COMMANDS));
    if (found < 0)
        return cli_usage("%s", error.message);

    Arguments arguments = {0};
    Status status = read_arguments(&COMMANDS[found], words + named, words + count, &arguments);
    if (status == STATUS_OK)
        status = COMMANDS[found].run(&arguments);
    free(arguments.files.items);
    if (fflush(stdout) != 0 || ferror(stdout))
        return cli_report(STATUS_ERROR, "coindash", &(Error){.message = "cannot write the output"});
    return status;
}
