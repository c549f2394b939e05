/* What the game asks of the web page. bridge.js passes each call on to a module of web/page/, where
 * it is explained. Text is UTF-8, and whatever is returned is the caller's to free. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Marks a function that the page calls. web/page/types.d.ts lists them. */
#define PAGE_CALLS __attribute__((used))

/* files.js */
void page_file_read(const char *path, char *into); /* which has room for page_file_size bytes */
bool page_file_write(const char *path, const char *bytes, size_t size);
void page_file_remove(const char *path);
bool page_file_rename(const char *from, const char *to);
uint32_t page_file_stamp(const char *path);
int32_t page_file_size(const char *path);
char *page_folder_list(const char *folder); /* names, with slashes between them */

/* locks.js */
int page_lock_take(const char *path);
void page_lock_release(int lock);

/* sound.js */
void page_sound_name_effect(int sound, const char *path, uint32_t notes);
void page_sound_name_piece(int music, const char *path);
void page_sound_play(int sound, int note, int channel);
void page_sound_loop(int music, int fade_in_ms);
void page_sound_hold(bool held);
void page_sound_set_volumes(int effects_percent, int music_percent);

/* exchange.js */
char *page_link_prefix(void);
void page_copy(const char *text);
char *page_paste(void);
void page_download(const char *name, const char *bytes, size_t size);
void page_pick_file(void);

/* display.js, keyboard.js and words.js. Places are in the canvas's pixels. */
void page_set_fullscreen(bool fullscreen);
void page_place_keyboard(int x, int y, int width, int height);
void page_set_typing(bool typing);
void page_begin_words(const char *screen, const char *notice);
void page_add_words(const char *text, float x, float y, bool focused);
void page_fail(const char *message);
