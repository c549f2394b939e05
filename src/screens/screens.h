/* Every screen, by the function that opens it on top of the stack. */
#pragma once

#include "progress/source.h"
#include "screens/stack.h"

/* menus/ */
void title_open(ScreenStack *stack, Progress *progress);
void modes_open(ScreenStack *stack, Progress *progress);
void levels_open(ScreenStack *stack, Progress *progress);
/* How the player stands in a pack or a world, which must outlive the screen, and the way on. */
void summary_open(ScreenStack *stack, Progress *progress, Pack *pack);
void ending_open(ScreenStack *stack, Progress *progress);
/* Where the player chooses a colour, a trail and a shape. */
void looks_open(ScreenStack *stack, Progress *progress);
void scores_open(ScreenStack *stack, Progress *progress);
void settings_open(ScreenStack *stack, Progress *progress);
void controls_open(ScreenStack *stack, Progress *progress);
void lab_open(ScreenStack *stack);
/* Plays the level of a day, which must not be after today. */
void daily_open(ScreenStack *stack, Progress *progress, int32_t day);
void calendar_open(ScreenStack *stack, Progress *progress);
void library_open(ScreenStack *stack, Progress *progress);
/* My levels, for moving levels into a pack, which must outlive the screen. */
void library_open_to_pick(ScreenStack *stack, Progress *progress, Pack *pack);
/* Takes over one of the player's packs, and gives where it is for as long as its screen is open. */
Pack *pack_open(ScreenStack *stack, Progress *progress, Pack pack);
/* If My levels is on top, turns it to this file, which may be NULL. False if it is not on top. */
bool library_show(ScreenStack *stack, const char *path);
/* Adds a file that was dropped on the window to My levels, and shows or plays it. False if it is
 * neither a level nor a pack. */
bool drop_open(ScreenStack *stack, Progress *progress, const char *path);
/* The same for text that was pasted, dropped or in a link: a code, among any words, or a level. */
bool drop_open_text(ScreenStack *stack, Progress *progress, const char *text);
/* The same for the clipboard's text. */
void drop_paste(Screen *screen, const Ui *ui);
/* Adds the pack that this text of a file is to My levels, and plays it from a level on. */
void drop_play_pack(ScreenStack *stack, Progress *progress, const char *path, Buffer text,
                    size_t index);

/* Asks whether to export everything or to import. */
void transfer_open(ScreenStack *stack, Progress *progress);
/* Asks whether to import an export, which is copied. */
void transfer_offer_import(ScreenStack *stack, Progress *progress, Buffer packed);

/* Saves the profile, and tells the player if that fails. */
void settings_save(ScreenStack *stack, Progress *progress);
void settings_set_fullscreen(ScreenStack *stack, Progress *progress, bool fullscreen);

/* play/ */
/* Takes over the source. */
void play_open(ScreenStack *stack, Progress *progress, PlaySource source);
/* A file from outside the game. `origin` names it in a refusal, and may be NULL. */
typedef struct {
    DashFile file;
    const char *origin;
} Replay;
/* Takes over the files. Each run is verified and joins the rivals of its level, and then the first
 * file's level is played: as a level of the campaign or a daily, if it has the content of one. */
void race_open(ScreenStack *stack, Progress *progress, const Replay *replays, size_t count);
void play_open_arena(ScreenStack *stack, Progress *progress, Mode mode, int64_t seed);
void play_open_in_pack(ScreenStack *stack, Progress *progress, LevelInPack level);
/* Plays a copy of the level with no records and no results screen. When the screen closes, the
 * latest attempt replaces `*run`. */
void play_open_trial(ScreenStack *stack, Progress *progress, const Level *level, Run *run);
/* The table of a level's runs, to choose whom to race and to watch any of them. */
void runs_open(ScreenStack *stack, Progress *progress, LevelInPack level);
/* Shows a copy of the run. */
void watch_open(ScreenStack *stack, const Level *level, const Run *run);
/* The same for the best run that is filed under a key. */
void watch_open_best(ScreenStack *stack, Store *store, RecordKey key, bool assisted);

/* editor/ */
/* Edits a copy of the file, or for NULL a new level. With no path it is saved in My levels. */
void editor_open(ScreenStack *stack, Progress *progress, const DashFile *file, const char *path);
/* The same for the level that is at this index of a file of several. */
void editor_open_in_file(ScreenStack *stack, Progress *progress, const DashFile *file,
                         const char *path, size_t index);
