/* The whole game, with no display, on a clock that only the test advances, and with a data folder
 * of its own. A test acts as a player would, through SDL's events, and reads the words on screen:
 *
 *     RIG_TEST(settings_open_from_the_title)
 *     {
 *         rig_choose(rig, "Settings");
 *         assert_screen(rig, "settings");
 *     }
 *
 * List it with rig_test(name), or with rig_test_by_each_hand(name) to run it by keys alone, by pad
 * alone, by mouse alone and by touch alone. A helper that cannot do its job fails the running test.
 */
#pragma once

#include "app/app.h"
#include "platform/system.h"
#include "progress/level_files.h"
#include "screens/play/play.h"
#include "support.h"

enum { RIG_FRAME_NS = 16666667, RIG_WIDTH = 640, RIG_HEIGHT = 360 };

/* For rig_drop_level: room to move; a win for its own run; a loss for whoever stands still. */
#define OPEN_FIELD "size: 4000 4000\nplayer: 2000 2000\ncoin: 50 50\n"
#define QUICK_WIN "size: 800 400\nplayer: 50 200\ncoin: 250 200\ninputs:\n120 R\n"
#define QUICK_LOSS \
    "rules: classic\nsize: 800 400\nplayer: 50 200\ncoin: 750 50\nbouncer: 50 200 0 1\n"

typedef enum { BY_KEYS, BY_PAD, BY_MOUSE, BY_TOUCH } Hand;

typedef struct {
    char *text;
    Vec2 centre, size; /* in pixels */
} Caption;

typedef struct {
    Uint16 vendor, product; /* as on USB */
} PadModel;

typedef struct {
    App *app;
    char *home; /* XDG_DATA_HOME, removed after the test */
    Hand hand;
    int64_t now_ns;
    LIST(Caption) captions; /* of the last picture */
    uint64_t captions_frame;
    SDL_Point mouse;
    SDL_Joystick *pad;
    PadModel pad_model; /* of the next that is plugged in */
    int rumbles;
    SDL_Surface *display; /* what the game draws on after rig_use_display */
} Rig;

#define RIG_TEST(name)             \
    static void name##_(Rig *rig); \
    static void name(void **state) \
    {                              \
        name##_(*state);           \
    }                              \
    static void name##_(Rig *rig)
#define rig_test(name) cmocka_unit_test_setup_teardown(name, rig_setup, rig_teardown)
#define rig_test_by(name, hand) \
    ((struct CMUnitTest){#name " " #hand, name, rig_setup, rig_teardown, &(Hand){hand}})
#define rig_test_by_each_hand(name)                                                     \
    rig_test_by(name, BY_KEYS), rig_test_by(name, BY_PAD), rig_test_by(name, BY_MOUSE), \
        rig_test_by(name, BY_TOUCH)

#define assert_screen(rig, screen) \
    assert_string_equal(stack_top(&(rig)->app->stack)->type->name, screen)
#define assert_shows(rig, part) assert_true(rig_shows(rig, part) || rig_print_captions(rig))

/* rig.c: the game's life, and what it shows. */
int rig_setup(void **state);
int rig_teardown(void **state);
/* Quits, and starts again on the same data folder. */
void rig_relaunch(Rig *rig);
/* Queues the change, as a window manager would. */
void rig_resize(const Rig *rig, int width, int height);
/* From now on the window is this many points, and each is `ratio` pixels wide. */
void rig_use_display(Rig *rig, int width, int height, int ratio);
void rig_frame(Rig *rig, int64_t elapsed_ns);
/* Lets time pass, in long frames. */
void rig_wait(Rig *rig, float seconds);
/* Lets time pass until this screen is on top. */
void rig_wait_for(Rig *rig, const char *screen);
bool rig_is_on(const Rig *rig, const char *screen);
/* Whether any line of the last picture contains this. */
bool rig_shows(const Rig *rig, const char *part);
/* Always false. */
bool rig_print_captions(const Rig *rig);
/* A hash of the window's pixels, once any painting that was put off is done. */
uint64_t rig_picture(Rig *rig);
/* The topmost screen of this name. */
Screen *rig_screen(const Rig *rig, const char *name);
/* The topmost play screen, and its world. */
Play *rig_play(const Rig *rig);
const World *rig_world(const Rig *rig);
Vec2 rig_player(const Rig *rig);
/* One of its ghosts, traced to the end of its run; NULL if that run is not being raced. */
const Trace *rig_ghost(const Rig *rig, RivalId id);
/* A level of the campaign, which has been read. */
LevelInPack rig_level(const Rig *rig, size_t world, size_t index);
/* A signed run of six hours among many drones, which takes a long time to verify. */
DashFile rig_endless_replay(void);
/* Writes a file in the rig's home. The caller frees the path. */
char *rig_write(const Rig *rig, const char *name, const char *text);

/* rig_layout.c */
/* Fails if any words of the top screen overlap or leave the window, at 1280 x 720 or at the rig's
 * own size, at which it leaves the window. */
void rig_assert_text_fits(Rig *rig);
/* Prints and counts such faults at the present size. */
int rig_count_text_faults(Rig *rig);

/* rig_devices.c: single events. Those that say "push" only queue; the rest run frames too. */
void rig_push_key(SDL_Scancode key, bool down, SDL_Keymod modifiers);
void rig_push_motion(Rig *rig, Vec2 pixel);
void rig_push_click(const Rig *rig, int button, bool down);
/* `type` is SDL_FINGERDOWN, SDL_FINGERMOTION or SDL_FINGERUP. */
void rig_push_finger(const Rig *rig, SDL_EventType type, int finger, Vec2 pixel);
void rig_push_text(const char *text);
void rig_push_window_event(SDL_WindowEventID what);
void rig_key(Rig *rig, SDL_Scancode key);
void rig_shortcut(Rig *rig, SDL_Keymod modifiers, SDL_Scancode key);
void rig_type(Rig *rig, const char *ascii);
void rig_click(Rig *rig, Vec2 pixel, int button);
void rig_finger(Rig *rig, SDL_EventType type, int finger, Vec2 pixel);
void rig_tap(Rig *rig, Vec2 pixel);
void rig_drop(Rig *rig, const char *path);
/* Drops a level that is written as for test_dash. */
void rig_drop_level(Rig *rig, const char *lines);
void rig_plug(Rig *rig);
void rig_unplug(Rig *rig);
void rig_button(Rig *rig, SDL_GameControllerButton button);
/* `x_axis` is that of the left stick or the right; `lean` is from -1 to 1 each way. */
void rig_stick(Rig *rig, SDL_GameControllerAxis x_axis, Vec2 lean);

/* rig_touch.c: what every screen owes to a player who has only fingers. */
/* Checks the top screen's targets on a phone, on a tablet and upright, and then leaves it by taps.
 */
void rig_assert_suits_touch(Rig *rig);

/* rig_hand.c: what a player means to do, done with the rig's hand alone. */
/* Whether the hand is the mouse or a finger. */
bool rig_points(const Rig *rig);
/* Clicks or taps. A tap that opens the loupe is followed by one on the same place in it. */
void rig_press(Rig *rig, Vec2 pixel);
/* The middle of the last line of the picture that is exactly these words. */
Vec2 rig_words(const Rig *rig, const char *words);
/* Presses a menu key, by keys or pad. */
void rig_nav(Rig *rig, Nav nav);
/* The top screen's widget that shows exactly these words. */
int rig_item(const Rig *rig, const char *label);
Box rig_item_pixels(const Rig *rig, int item);
void rig_focus(Rig *rig, int item);
void rig_choose_item(Rig *rig, int item);
void rig_choose(Rig *rig, const char *label);
/* Uses a prompt, by its key or with a click on its words. */
void rig_prompt(Rig *rig, Nav nav, const char *label);
void rig_pause(Rig *rig);
/* Plays a run's inputs on the usual keys or pad buttons, tick for tick, until the attempt ends. */
void rig_perform(Rig *rig, const Run *run);
/* Performs the level's own run, and waits for the results. */
void rig_win(Rig *rig);
