/* Sound through the browser, which decodes and mixes on threads of its own, so a long frame cannot
 * make it stutter. The page fetches each file later, and is silent until it has it. */
#include "platform/speaker.h"

#include "platform/web/page.h"

struct Speaker {
    char unused; /* the page holds all the state */
};

Speaker *speaker_open(void)
{
    static Speaker speaker;
    return &speaker;
}

void speaker_close(Speaker *speaker)
{
    speaker_hold(speaker, true);
}

bool speaker_load_effect(Speaker *speaker, Sound sound, const char *path, uint32_t notes,
                         Error *error)
{
    (void)speaker, (void)error;
    page_sound_name_effect((int)sound, path, notes);
    return true;
}

bool speaker_load_piece(Speaker *speaker, Music music, const char *path, Error *error)
{
    (void)speaker, (void)error;
    page_sound_name_piece((int)music, path);
    return true;
}

void speaker_play(Speaker *speaker, Sound sound, int note, int channel)
{
    (void)speaker;
    page_sound_play((int)sound, note, channel);
}

void speaker_loop(Speaker *speaker, Music music)
{
    (void)speaker;
    page_sound_loop((int)music, SPEAKER_FADE_IN_MS);
}

void speaker_hold(Speaker *speaker, bool held)
{
    (void)speaker;
    page_sound_hold(held);
}

void speaker_set_volumes(Speaker *speaker, int effects_percent, int music_percent)
{
    (void)speaker;
    page_sound_set_volumes(effects_percent, music_percent);
}
