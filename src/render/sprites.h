/* The pictures in assets/sprites/. Each is an SVG strip of frames, turned into pixels at exactly
 * the size that it is shown. */
#pragma once

#include "render/canvas.h"

/* Name, file, the side of a frame in units, frames. */
// clang-format off
#define SPRITE_TABLE(SPRITE)                                                                       \
    SPRITE(PLAYER,    "player",      64, 3) /* charged, spent, hit */                              \
    SPRITE(PLAYER_CAT, "looks/cat", 64, 3)                                                         \
    SPRITE(PLAYER_SPROUT, "looks/sprout", 64, 3)                                                   \
    SPRITE(PLAYER_ROBOT, "looks/robot", 64, 3)                                                     \
    SPRITE(PLAYER_COMET, "looks/comet", 64, 3)                                                     \
    SPRITE(PLAYER_CROWN, "looks/crown", 64, 3)                                                     \
    SPRITE(TRAILS,    "looks/trails", 24, 5)                                                       \
    SPRITE(DASH,      "player-dash", 64, 4) /* a frame for each 45 degrees */                      \
    SPRITE(EYES,      "eyes",        32, 4) /* open, blinking, hurt, happy */                      \
    SPRITE(FOOT,      "foot",        16, 1)                                                        \
    SPRITE(GHOST,     "ghost",       48, 1)                                                        \
    SPRITE(SHIELD,    "shield",      64, 1)                                                        \
    SPRITE(COIN,      "coin",        40, 8)                                                        \
    SPRITE(KEY,       "key",         48, 3) /* a frame for each lock, as are the next two */       \
    SPRITE(LOCK,      "lock",        40, 3)                                                        \
    SPRITE(DOOR,      "door",        40, 3)                                                        \
    SPRITE(EXIT,      "exit",        96, 5) /* closed, then open */                                \
    SPRITE(PATROL,    "patrol",      56, 4)                                                        \
    SPRITE(LOOP,      "loop",        56, 4)                                                        \
    SPRITE(BOUNCER,   "bouncer",     56, 2)                                                        \
    SPRITE(CHARGER,   "charger",     56, 6) /* asleep, four ways, dazed */                         \
    SPRITE(TURRET,    "turret",      56, 4) /* right, down, left, up */                            \
    SPRITE(BOLT,      "bolt",        32, 1)                                                        \
    SPRITE(POST,      "post",        32, 1)                                                        \
    SPRITE(WARNING,   "warning",     48, 1)                                                        \
    SPRITE(FALLER,    "faller",      32, 1)                                                        \
    SPRITE(FOLLOWER,  "follower",    32, 2)                                                        \
    SPRITE(ARMOURED,  "armoured",    48, 3) /* a frame for each hit taken */                       \
    SPRITE(FLOCKER,   "flocker",     16, 1)                                                        \
    SPRITE(BRUTE,     "brute",      112, 4) /* stalking, angry, resting, struck */                 \
    SPRITE(PLATE,     "plate",       32, 1)                                                        \
    SPRITE(CHEVRON,   "chevron",     48, 1)                                                        \
    SPRITE(SHOT,      "shot",        24, 1)                                                        \
    SPRITE(CROSSHAIR, "crosshair",   32, 1)                                                        \
    SPRITE(GLOW,      "glow",        64, 1)                                                        \
    SPRITE(WINGS,     "wings",       48, 4)                                                        \
    SPRITE(SPARK,     "spark",       48, 2) /* ready, taken */                                     \
    SPRITE(GLASS,     "glass",       40, 2) /* whole, broken */                                    \
    SPRITE(FLIP_WALL, "flip-wall",   40, 4) /* on and off, for each set, as is the next */         \
    SPRITE(FLIP_FLOOR, "flip-floor", 40, 4)                                                        \
    SPRITE(CRUMBLE,   "crumble",     40, 8) /* whole, 3 cracking, gone, 3 coming back */           \
    SPRITE(CONVEYOR,  "conveyor",    40, 4) /* right, down, left, up */                            \
    SPRITE(LAUNCHER,  "launcher",    56, 1)                                                        \
    SPRITE(PORTAL,    "portal",      64, 8)                                                        \
    SPRITE(PIPS,      "pips",        24, 5) /* from one to five */                                 \
    SPRITE(HUB,       "hub",         40, 1)                                                        \
    SPRITE(BEAD,      "bead",        24, 1)                                                        \
    SPRITE(SHADOW,    "shadow",      64, 5) /* four awake, then asleep */                          \
    SPRITE(AIM,       "aim",         24, 1)                                                        \
    SPRITE(DIAL,      "dial",        64, 16) /* from a sixteenth full to full */                   \
    SPRITE(SHARD,     "shard",       16, 3)                                                        \
    SPRITE(GLINT,     "glint",       16, 1)                                                        \
    SPRITE(RING,      "ring",        64, 1)                                                        \
    SPRITE(HEART,     "heart",       32, 2) /* full, empty */                                      \
    SPRITE(MEDAL,     "medal",       64, 5) /* a frame for each Medal */                           \
    SPRITE(PADLOCK,   "padlock",     32, 1)                                                        \
    SPRITE(TICK,      "tick",        24, 1)                                                        \
    SPRITE(ARROW,     "arrow",       24, 4) /* right, down, left, up */                            \
    SPRITE(MODE,      "mode",        64, 6) /* a frame for each Icon */                            \
    SPRITE(TOOL,      "tool",        32, 8) /* a frame for each of the editor's tools */           \
    SPRITE(LOGO,      "logo",       480, 1)                                                        \
    SPRITE(VAULT,     "vault",      400, 2) /* the doorway, the door */                            \
    SPRITE(WHEEL,     "wheel",      160, 1)                                                        \
    SPRITE(HOARD,     "hoard",      128, 1)                                                        \
    SPRITE(NIGHT_SHIFT, "worlds/night-shift", 320, 4) /* a frame for each Pattern, as are the rest */\
    SPRITE(THE_DEEP, "worlds/the-deep", 320, 4)                                                    \
    SPRITE(FIREFLIES, "worlds/fireflies", 320, 4)                                                  \
    SPRITE(LOCKWORKS, "worlds/lockworks", 320, 4)                                                  \
    SPRITE(GLASSHOUSE, "worlds/glasshouse", 320, 4)                                                \
    SPRITE(CROSSFIRE, "worlds/crossfire", 320, 4)                                                  \
    SPRITE(FREIGHT_YARD, "worlds/freight-yard", 320, 4)                                            \
    SPRITE(SWITCHBACK, "worlds/switchback", 320, 4)                                                \
    SPRITE(BULL_RUN, "worlds/bull-run", 320, 4)                                                    \
    SPRITE(LANDSLIDE, "worlds/landslide", 320, 4)                                                  \
    SPRITE(FOLDED_CITY, "worlds/folded-city", 320, 4)                                              \
    SPRITE(THE_VAULT, "worlds/the-vault", 320, 4)                                                  \
    SPRITE(CONTRAST, "worlds/contrast", 320, 4)
// clang-format on

typedef enum {
#define SPRITE_NAME(name, ...) SPRITE_##name,
    SPRITE_TABLE(SPRITE_NAME)
#undef SPRITE_NAME
} Sprite;

static const float PI = 3.14159265F;

typedef enum { ICON_CAMPAIGN, ICON_CLASSIC, ICON_DAILY, ICON_SWARM, ICON_EDITOR, ICON_LEVELS } Icon;

bool sprites_load(Canvas *canvas, const char *assets_folder, Error *error);
/* The whole strip, with frames `width` pixels wide, for the caller to free. */
SDL_Surface *sprite_render(const Canvas *canvas, Sprite sprite, int width);

/* At its own size. Frames wrap round, so a count of time animates. */
void sprite_draw(const View *view, Sprite sprite, int frame, Vec2 centre);
/* Sharp at any width, and multiplied by a colour. Each new width costs a rendering. */
void sprite_draw_sized(const View *view, Sprite sprite, int frame, Vec2 centre, float width,
                       Colour colour);
/* Stretched from its own size, for what grows or shrinks as it plays. */
void sprite_draw_stretched(const View *view, Sprite sprite, int frame, Box box, Colour colour);

/* Without a GPU, multiplying by a colour costs five times as much as a plain copy. So these keep a
 * picture for each colour as well as each width: give them only a few of either. */
void sprite_draw_tinted(const View *view, Sprite sprite, int frame, Vec2 centre, float width,
                        Colour colour);
/* For art that is drawn in COLOUR_PLAYER: that colour becomes another, and white stays white. */
typedef struct {
    Colour colour;
    Colour tint; /* which then multiplies it */
} Dye;
void sprite_draw_dyed(const View *view, Sprite sprite, int frame, Vec2 centre, float width,
                      Dye dye);
/* For a sprite of one frame that points right: turned to point along `way`. */
void sprite_draw_turned(const View *view, Sprite sprite, Vec2 centre, float width, Vec2 way,
                        Colour colour);
/* Fills a box to the pixel, so that tiles meet with no seam. The picture is moved along by `roll`,
 * in units, and what leaves at one side comes back at the other. */
void sprite_draw_tile(const View *view, Sprite sprite, int frame, Box box, Vec2 roll,
                      Colour colour);
/* A ring whose arc shows a share from 0 to 1. */
void sprite_draw_dial(const View *view, Vec2 centre, float width, float share, Colour colour);
