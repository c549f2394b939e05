#include "ui/thumbs.h"

/* All sizes here are in points. */
enum { RADIUS = 38, KNOB = 20, DEAD_ZONE = 7, DASH_REACH = 52, WORDS = 13 };
enum { SIDE_MARGIN = 92, MIN_BAND = 130, MAX_BAND = 300 };
static const float LEVEL_SHAPE = 1280.0F / 680;

/* The left hand's margin and the right hand's. */
typedef struct {
    Box field, left, right;
} Margins;

/* Whichever of two margins at the sides or a band below leaves a level of one screen larger. */
static Margins margins_of(Box area)
{
    const float band = clamp(area.h - area.w / LEVEL_SHAPE, MIN_BAND, MAX_BAND);
    const Box between = {area.x + SIDE_MARGIN, area.y, max_of(area.w - 2 * SIDE_MARGIN, 1), area.h};
    if (min_of(between.w, between.h * LEVEL_SHAPE) >= min_of(area.w, (area.h - band) * LEVEL_SHAPE))
        return (Margins){.field = between,
                         .left = {area.x, area.y, SIDE_MARGIN, area.h},
                         .right = {between.x + between.w, area.y, SIDE_MARGIN, area.h}};
    const Box left = {area.x, area.y + area.h - band, area.w / 2, band};
    return (Margins){.field = {area.x, area.y, area.w, area.h - band},
                     .left = left,
                     .right = box_moved(left, (Vec2){left.w, 0})};
}

static Box scaled(Box box, float factor)
{
    return (Box){box.x * factor, box.y * factor, box.w * factor, box.h * factor};
}

/* Levels are made for keys, and a thumb on glass cannot feel a straight line. */
static Vec2 nearest_of_eight(Vec2 way)
{
    const float least = 0.383F * vec2_length(way); /* the sine of half of 45 degrees */
    return (Vec2){(float)((way.x > least) - (way.x < -least)),
                  (float)((way.y > least) - (way.y < -least))};
}

/* The stick's centre trails a thumb that goes past its rim, so that turning back is always quick.
 */
static Vec2 lean_of(Devices *devices, FingerJob job)
{
    Finger *finger = fingers_find(&devices->fingers, job);
    if (!finger || finger->lifted)
        return (Vec2){0, 0};
    const Vec2 lean = vec2_sub(finger->at, finger->from);
    const float points = vec2_length(lean) / devices->pixels_per_point;
    if (points > RADIUS)
        finger->from = vec2_between(finger->at, finger->from, RADIUS / points);
    return points > DEAD_ZONE ? vec2_unit(lean) : (Vec2){0, 0};
}

static FingerJob job_at(const Ui *ui, ThumbUses uses, Vec2 pixel)
{
    const Devices *devices = ui->devices;
    if (pixel.x < devices->window.x / 2 || (!uses.dashes && !uses.aims))
        return FINGER_MOVES;
    return !uses.aims || box_holds(ui->menu->thumbs.dash, pixel) ? FINGER_DASHES : FINGER_AIMS;
}

void thumbs_read(Ui *ui, ThumbUses uses)
{
    Devices *devices = ui->devices;
    ui->menu->thumbs.used = true;
    if (devices->by_touch && ui->input.clicked) {
        const bool retry = box_holds(ui->menu->thumbs.retry, devices->pointer),
                   pause = box_holds(ui->menu->thumbs.pause, devices->pointer);
        if (ui_consume(ui, retry || pause))
            ui->input.action = retry ? ACTION_RESTART : ACTION_PAUSE;
    }
    Thumbs thumbs = {0};
    for (size_t i = 0; i < MAX_FINGERS && !ui->covered; i++) {
        Finger *finger = &devices->fingers.items[i];
        if (finger->landed && finger->job == FINGER_IDLE) {
            finger->job = job_at(ui, uses, finger->from);
            devices->by_touch = true;
            if (finger->job == FINGER_DASHES) {
                devices->latch.pressed |= 1U << ACTION_DASH;
                ui->input.action = ACTION_DASH;
            }
        }
        if (finger->job == FINGER_DASHES && !finger->lifted)
            thumbs.held = 1U << ACTION_DASH;
    }
    if (!ui->covered) {
        const Vec2 move = lean_of(devices, FINGER_MOVES);
        thumbs.sticks[STICK_LEFT] = uses.aims ? move : nearest_of_eight(move);
        thumbs.sticks[STICK_RIGHT] = lean_of(devices, FINGER_AIMS);
    }
    devices_set_thumbs(devices, thumbs, ui->bindings);
}

static void add_disc(Ui *ui, Vec2 centre, float radius, Colour fill, Colour rim)
{
    const float point = ui_point(ui);
    const Box box = scaled(box_around(centre, 2 * radius, 2 * radius), point);
    ui_box(ui, box, radius * point, fill);
    ui_border(ui, box, radius * point, 2 * point, rim);
}

static void add_words(Ui *ui, Vec2 centre, Colour colour, const char *words)
{
    const float point = ui_point(ui);
    ui_text(ui, vec2_scale(centre, point), (TextStyle){WORDS * point, colour, ALIGN_CENTRE, 0},
            words);
}

/* It is shown as near to the thumb as `room` allows, and at `rest` while there is none. */
static void add_stick(Ui *ui, Stick stick, Box room, Vec2 rest, const char *words)
{
    Devices *devices = ui->devices;
    const Finger *finger =
        fingers_find(&devices->fingers, stick == STICK_LEFT ? FINGER_MOVES : FINGER_AIMS);
    const Vec2 wanted = finger ? vec2_scale(finger->from, 1 / devices->pixels_per_point) : rest;
    const Vec2 centre = box_nearest_point(box_inflate(room, -RADIUS - 4), wanted);
    const Vec2 lean = vec2_scale(vec2_unit(devices->thumbs.sticks[stick]), RADIUS - KNOB);
    add_disc(ui, centre, RADIUS, COLOUR_PANEL, finger ? COLOUR_PLAYER : COLOUR_LIT);
    add_disc(ui, vec2_add(centre, lean), KNOB, finger ? COLOUR_PLAYER : COLOUR_LIT,
             finger ? COLOUR_PLAYER : COLOUR_DIM);
    if (!finger)
        add_words(ui, (Vec2){centre.x, centre.y + RADIUS + WORDS}, COLOUR_DIM, words);
}

static void add_dash_button(Ui *ui, Vec2 centre)
{
    const bool held = ui->devices->thumbs.held;
    add_disc(ui, centre, RADIUS, held ? COLOUR_PLAYER : COLOUR_LIT, COLOUR_PLAYER);
    add_words(ui, centre, held ? COLOUR_NIGHT : COLOUR_TEXT, "Dash");
    add_words(ui, (Vec2){centre.x, centre.y + RADIUS + WORDS}, COLOUR_DIM, "Hold to chain");
    ui->menu->thumbs.dash =
        scaled(box_around(centre, 2 * DASH_REACH, 2 * DASH_REACH), ui->devices->pixels_per_point);
}

/* At the top of a margin, against the edge that is nearer to the middle of the window. Gives its
 * pixels. */
static Box add_small_button(Ui *ui, Box margin, Align side, const char *label)
{
    const float width = SIDE_MARGIN - 16, point = ui_point(ui);
    const Box box = {side == ALIGN_LEFT ? margin.x + 8 : margin.x + margin.w - width - 8,
                     margin.y + 8, width, THUMB_POINTS};
    ui_box(ui, scaled(box, point), 8 * point, COLOUR_RAISED);
    add_words(ui, box_centre(box), COLOUR_TEXT, label);
    const Box pixels = scaled(box, ui->devices->pixels_per_point);
    LIST_PUSH(ui->menu->targets, (Target){.pixels = pixels});
    return pixels;
}

Box thumbs_lay_out(Ui *ui, ThumbUses uses, Box pixels)
{
    const float density = ui->devices->pixels_per_point;
    const Margins margins = margins_of(scaled(pixels, 1 / density));
    const Box exact = scaled(margins.field, density);
    const Box field = {roundf(exact.x), roundf(exact.y), roundf(exact.w), roundf(exact.h)};
    const Box left = margins.left, right = margins.right;
    ui_box(ui, scaled(left, ui_point(ui)), 0, COLOUR_NIGHT);
    ui_box(ui, scaled(right, ui_point(ui)), 0, COLOUR_NIGHT);
    if (ui->covered)
        return field;
    ui->menu->thumbs.retry = add_small_button(ui, left, ALIGN_RIGHT, "Retry");
    ui->menu->thumbs.pause = add_small_button(ui, right, ALIGN_LEFT, "Pause");

    /* Thumbs rest a little in from the lower corners. With a blaster, dash is above the stick. */
    const float inset = min_of(left.w / 2, 110), low = left.y + left.h - RADIUS - 2 * WORDS - 8;
    const Vec2 rest = {right.x + right.w - inset, uses.aims ? low : max_of(low - 30, right.y + 50)};
    const float apart = 2 * RADIUS + 40;
    const bool stacked = right.h > THUMB_POINTS + 2 * apart;
    add_stick(ui, STICK_LEFT, left, (Vec2){left.x + inset, rest.y}, "Drag to move");
    if (uses.aims) /* its picture stays put, or it could slide under the dash button */
        add_stick(ui, STICK_RIGHT, box_around(rest, 2 * RADIUS + 8, 2 * RADIUS + 8), rest,
                  "Drag to fire");
    if (uses.dashes && uses.aims)
        add_dash_button(ui, vec2_sub(rest, stacked ? (Vec2){0, apart} : (Vec2){apart, 0}));
    else if (uses.dashes)
        add_dash_button(ui, rest);
    return field;
}
