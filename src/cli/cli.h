/* The command line. cli.c holds the tables of commands and options, which also give the help. */
#pragma once

#include "platform/system.h"
#include "progress/level_files.h"

typedef enum {
    STATUS_OK,
    STATUS_NO,    /* a negative answer: a false claim, a faulty level, no run found */
    STATUS_ERROR, /* bad usage, or a file that cannot be read or written */
} Status;

typedef enum {
    OPTION_OUT,
    OPTION_SEED,
    OPTION_DATE,
    OPTION_RECORD,
    OPTION_TICK,
    OPTION_WINDOW,
    OPTION_FULLSCREEN,
    OPTION_ROUTE,
    OPTION_PERSON,
    OPTION_MARGIN,
    OPTION_SLACK,
    OPTION_MEDALS,
    OPTION_GRADE,
    OPTION_LEVEL,
    OPTION_NO_RUN,
    OPTION_JSON,
    OPTION_COUNT
} Option;

typedef struct {
    LIST(const char *) files;
    const char *options[OPTION_COUNT]; /* NULL where not given; "" for a switch that is */
} Arguments;

Status cli_run(int count, char *const *words);

/* Whether a FILE is a code, or a link, that was given in place of a file. */
bool cli_is_code(const char *file);
/* Prints "FILE:LINE: message" on standard error, made safe for a terminal, and gives `status`. */
Status cli_report(Status status, const char *path, const Error *error);
/* Writes to the file of -o, and says what was kept of the old one, or what went wrong. */
Status cli_write(const Arguments *arguments, Buffer bytes);
Status cli_usage(const char *format, ...) PRINTF_LIKE(1);
/* Leaves `number` as it is where the option was not given. False after a usage message. */
bool cli_number(const Arguments *arguments, Option option, int64_t min, int64_t max,
                int64_t *number);
/* The same for the day of --date. */
bool cli_day(const Arguments *arguments, int32_t *day);
/* The size that --window gives, or the usual one. False after a usage message. */
bool cli_size(const Arguments *arguments, int *width, int *height);

/* A percentage on standard error, for work that has run a while and only on a terminal. */
typedef struct {
    const char *label;
    uint64_t next_ms; /* start at zero */
    bool shown;
} Meter;
/* Fits the Progress type, with a Meter as its context. */
void meter_show(void *meter, float done);
void meter_clear(Meter *meter);

Status command_menu(const Arguments *arguments);
Status command_play(const Arguments *arguments);
Status command_open(const Arguments *arguments);
Status command_watch(const Arguments *arguments);
Status command_edit(const Arguments *arguments);
Status command_lab(const Arguments *arguments);
Status command_screenshot(const Arguments *arguments);
Status command_verify(const Arguments *arguments);
Status command_check(const Arguments *arguments);
Status command_share(const Arguments *arguments);
Status command_rank(const Arguments *arguments);
Status command_export(const Arguments *arguments);
Status command_import(const Arguments *arguments);
Status command_solve(const Arguments *arguments);
Status command_rate(const Arguments *arguments);
Status command_generate(const Arguments *arguments);
