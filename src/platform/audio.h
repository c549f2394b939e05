/* Sound effects and music, played from the Ogg Vorbis files that the build renders out of
 * assets/sound/. Every function takes NULL for its Audio and then does nothing, so a game with no
 * sound device needs no checks of its own. */
#pragma once

#include "base/error.h"

typedef enum {
    SOUND_COIN,
    SOUND_DASH,
    SOUND_RECHARGE,
    SOUND_HIT,
    SOUND_FALL,
    SOUND_KEY,
    SOUND_EXIT_OPEN,
    SOUND_WIN,
    SOUND_LOSE,
    SOUND_CHAIN_END,
    SOUND_HANG,      /* the player is held up over a pit */
    SOUND_GIVE_BACK, /* a fall returns coins */
    SOUND_SPARK,
    SOUND_SPARK_BACK,
    SOUND_GLASS,
    SOUND_FLIP,
    SOUND_CRACK,   /* crumbling floor is stood on */
    SOUND_CRUMBLE, /* it drops away */
    SOUND_MEND,    /* it comes back */
    SOUND_CONVEYOR,
    SOUND_LAUNCH,
    SOUND_PORTAL,
    SOUND_ARM,    /* an arm begins a turn */
    SOUND_SHADOW, /* the shadow wakes */
    SOUND_WIND_UP,
    SOUND_CRASH,   /* a running drone meets a wall */
    SOUND_BOLT,    /* a turret fires */
    SOUND_SHOT,    /* the player fires */
    SOUND_DENT,    /* a shot meets armour */
    SOUND_KILL,    /* a shot destroys a drone */
    SOUND_WARNING, /* a wave is coming */
    SOUND_UPGRADE,
    SOUND_CUT,    /* a dash destroys a drone */
    SOUND_BRUTE,  /* one is coming */
    SOUND_STRIKE, /* a dash knocks its plates off */
    SOUND_BRUTE_DOWN,
    SOUND_MEDAL,
    SOUND_MOVE,
    SOUND_ACCEPT,
    SOUND_BACK,
    SOUND_REFUSE,
    SOUND_PAINT, /* a stroke in the editor */
    SOUND_COUNT
} Sound;

typedef enum {
    MUSIC_TITLE,
    MUSIC_NIGHT,
    MUSIC_DEEP,
    MUSIC_FIREFLIES,
    MUSIC_WORKS,
    MUSIC_CHASE,
    MUSIC_FOLDS,
    MUSIC_VAULT,
    MUSIC_SWARM,
    MUSIC_COUNT
} Music;

typedef struct Audio Audio;

/* Opens the sound device and loads the sounds; `assets_folder` ends in a slash. With no
 * device, gives NULL and an empty message. With a missing or damaged file, gives NULL and a message
 * that names it. */
Audio *audio_open(const char *assets_folder, Error *error);
void audio_close(Audio *audio);

/* `step` chooses a note, from 0, of a sound that has several: coins and dashes climb with a chain
 * and hold at their top, and a flip has two. Other sounds ignore it. Call this for every event:
 * repeats too close to tell apart are played once. */
void audio_play(Audio *audio, Sound sound, int step);
/* Loops a piece, without waiting. Asking for the one that is playing changes nothing. */
void audio_music(Audio *audio, Music music);
/* Held music is silent, and later goes on from where it was. */
void audio_hold_music(Audio *audio, bool held);
/* Each from 0 to 100, which is where both start. */
void audio_set_volumes(Audio *audio, int effects_percent, int music_percent);
