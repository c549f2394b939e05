/* What decodes and mixes sound: SDL_mixer in desktop/, and the browser in web/. Only audio.c, which
 * decides what is heard, uses this. */
#pragma once

#include "platform/audio.h"

#include <stdint.h>

enum { SPEAKER_MAX_NOTES = 11, SPEAKER_MAX_VOICES = 3, SPEAKER_FADE_IN_MS = 250 };

typedef struct Speaker Speaker;

/* NULL where there is no sound device. */
Speaker *speaker_open(void);
void speaker_close(Speaker *speaker);

/* The file is cut into `notes` of equal length. */
bool speaker_load_effect(Speaker *speaker, Sound sound, const char *path, uint32_t notes,
                         Error *error);
bool speaker_load_piece(Speaker *speaker, Music music, const char *path, Error *error);

/* Stops whatever the channel was playing. There are SPEAKER_MAX_VOICES channels for each sound. */
void speaker_play(Speaker *speaker, Sound sound, int note, int channel);
void speaker_loop(Speaker *speaker, Music music);
void speaker_hold(Speaker *speaker, bool held);
void speaker_set_volumes(Speaker *speaker, int effects_percent, int music_percent);
