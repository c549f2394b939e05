/* The keys of the .dash format other than things, each with its reader and writer side by side.
 * Only format/ includes this. */
#pragma once

#include "format/dash.h"
#include "format/lines.h"

/* Rule values as the file gives them, kept aside until its mode is known. */
typedef struct {
    Rules values;
    bool given[RULE_COUNT];
} RuleChanges;

typedef struct {
    DashFile *file;
    int32_t version; /* it chooses the values of the rules that the file does not list */
    RuleChanges level_rules, run_rules;
    int32_t columns;             /* of the map */
    size_t tile_things;          /* tiles other than floor */
    bool is_tile[UINT8_MAX + 1]; /* for the characters met so far, to look each up only once */
    int player_line;
} Reading;

/* Whether all that follows this key is its value, with no comment. */
bool dash_key_is_text(Span key);
/* Whether it is a key that signs a run. Stored files may have such a word in the title above a
 * level, from before it was a key, and there it is still only a word. */
bool dash_key_signs(Span key);
bool is_tile_as_typed(char typed);

/* Notes that this line places the player, which only one may. */
bool reading_place_player(Reading *reading, const Line *line);

/* A writer gets its key's name, and writes nothing where there is nothing to say. */
#define DECLARE_KEY(name)                           \
    bool name##_read(Reading *reading, Line *line); \
    void name##_write(Buffer *out, const char *key, const DashFile *file)

/* level_keys.c */
DECLARE_KEY(version);
DECLARE_KEY(pack_key);
DECLARE_KEY(name);
DECLARE_KEY(author);
DECLARE_KEY(hint);
DECLARE_KEY(mode);
DECLARE_KEY(rule);
DECLARE_KEY(palette);
DECLARE_KEY(medals);
DECLARE_KEY(size);
DECLARE_KEY(map);
bool rule_changes_read(RuleChanges *changes, Line *line);
/* The values that differ from `unless`; all of them if that is NULL. */
void rules_write(Buffer *out, const char *key, const Rules *rules, const Rules *unless);

/* run_keys.c */
DECLARE_KEY(runner);
DECLARE_KEY(recorded);
DECLARE_KEY(split);
DECLARE_KEY(played);
DECLARE_KEY(outcome);
DECLARE_KEY(checks);
DECLARE_KEY(inputs);
