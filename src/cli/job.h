/* One level of a file that a command was given. A command's work is written for one level, and is
 * done once for each level of a pack. */
#pragma once

#include "cli/cli.h"

typedef struct {
    const Arguments *arguments;
    const char *path;
    DashFile file;
    Part part;
    size_t number; /* in its pack, from 1; 0 for a file of one level */
    bool has_printed;
    Buffer new_text; /* of a level in a pack, once it is saved */
} Job;

typedef struct {
    Status (*run)(Job *job, void *context);
    void *context;
    bool takes_any_weight; /* it is given even a level that is too heavy to play */
} Work;

/* Does the work on each level of the file, or on the one that --level names, and gives the worst
 * status. A level that cannot be read is reported, and does not stop the rest. With -o, a
 * pack is then written whole, and differs only in the levels that were saved. */
Status jobs_run(const Arguments *arguments, const char *path, Work work);

/* What a command that shows one level was given. All zero is nothing. */
typedef struct {
    DashFile file; /* the level of --level, or else the first */
    size_t index;  /* its place in the file */
    Buffer text;   /* of the whole file */
    bool is_pack;
} Pick;
/* False after a message, and then there is nothing to free. Unless the command goes on to the other
 * levels by itself, it says so if it had to choose among several. */
bool pick_load(Pick *pick, const Arguments *arguments, bool goes_on);
void pick_free(Pick *pick);

/* As cli_report, but it also names the level, in a pack. */
Status job_report(const Job *job, Status status, const Error *error);
/* Prints one line of the result. In a pack, the lines are indented under the level's name. */
void job_print(Job *job, const char *format, ...) PRINTF_LIKE(2);
/* Writes the job's file to -o: at once, or with the rest of its pack. */
Status job_save(Job *job);
