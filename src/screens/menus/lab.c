/* A playground for collision/: one shape to push about, and obstacles to meet.
 *
 * Boxes are solid, and circles only notice. An outline shows where the shape is trying to go, and
 * whatever that outline overlaps lights up. */
#include "collision/slide.h"
#include "render/xray.h"
#include "screens/screens.h"
#include "ui/shortcut.h"

static const Vec2 ARENA = {PAGE_WIDTH - 2 * UI_MARGIN, 550};
static const float KEY_SPEED = 300, MOUSE_SPEED = 1500, SIDE = 56, OBSTACLE_RADIUS = 44;
enum { ARENA_TOP = 90, SOLID = 1, MAX_OBSTACLES = 200 };

typedef enum { SHAPE_BOX, SHAPE_CIRCLE, SHAPE_POINT, SHAPE_COUNT } Shape;

typedef struct {
    Screen screen;
    LIST(GridItem) boxes;
    LIST(Circle) circles;
    Grid grid;
    Shape shape;
    Vec2 at, wanted;
    bool follows_mouse, undoes, blocked;
} Lab;

static void add_box(Lab *lab, Box box)
{
    LIST_PUSH(lab->boxes, (GridItem){box, SOLID, 0});
    grid_free(&lab->grid);
    lab->grid = grid_build(ARENA, lab->boxes.items, lab->boxes.count);
}

static void reset(Lab *lab)
{
    static const Box BOXES[] = {
        {300, 110, 260, 40}, {520, 150, 40, 150}, {760, 90, 1, 370}, {260, 390, 140, 80}};
    lab->boxes.count = lab->circles.count = 0;
    for (size_t i = 0; i < COUNT_OF(BOXES); i++)
        add_box(lab, BOXES[i]);
    LIST_PUSH(lab->circles, (Circle){{960, 170}, 70});
    LIST_PUSH(lab->circles, (Circle){{1010, 400}, OBSTACLE_RADIUS});
    lab->at = lab->wanted = (Vec2){140, 270};
}

/* Every shape moves as the box round it; a point, as a very small one. */
static Box bounds(const Lab *lab, Vec2 at)
{
    const float side = lab->shape == SHAPE_POINT ? 0.5F : SIDE;
    return box_around(at, side, side);
}

static bool meets_box(const Lab *lab, Box box)
{
    return lab->shape == SHAPE_BOX      ? box_overlaps(bounds(lab, lab->wanted), box)
           : lab->shape == SHAPE_CIRCLE ? circle_overlaps_box((Circle){lab->wanted, SIDE / 2}, box)
                                        : box_holds(box, lab->wanted);
}

static bool meets_circle(const Lab *lab, Circle circle)
{
    return lab->shape == SHAPE_BOX      ? circle_overlaps_box(circle, bounds(lab, lab->wanted))
           : lab->shape == SHAPE_CIRCLE ? circle_overlaps((Circle){lab->wanted, SIDE / 2}, circle)
                                        : circle_holds(circle, lab->wanted);
}

static View arena_view(Canvas *canvas)
{
    View view = canvas_page(canvas);
    view.origin = view_to_pixels(&view, (Vec2){UI_MARGIN, ARENA_TOP});
    return view;
}

/* True if the shape is on the move. */
static bool push_shape(Lab *lab, const Ui *ui, Vec2 pointer)
{
    const Heading keys = latch_take(&ui->devices->latch, &(Player){0}).move;
    lab->follows_mouse = heading_is_zero(keys) && (lab->follows_mouse || ui->input.pointer_moved);
    const Vec2 pushed = vec2_add(lab->at, vec2_scale(vec2_unit((Vec2){keys.x, keys.y}),
                                                     KEY_SPEED * seconds_of(ui->elapsed_ns)));
    lab->wanted = lab->follows_mouse ? pointer : pushed;

    const Vec2 way = vec2_sub(lab->wanted, lab->at), before = lab->at;
    const Vec2 move = vec2_scale(
        vec2_unit(way), min_of(vec2_length(way), MOUSE_SPEED * seconds_of(ui->elapsed_ns)));
    const Slide moved = slide(&(GridQuery){&lab->grid, SOLID, 0}, bounds(lab, lab->at), move);
    lab->blocked = moved.stopped_x || moved.stopped_y;
    if (!(lab->blocked && lab->undoes))
        lab->at = box_centre(moved.box);
    return !heading_is_zero(keys) || vec2_length(vec2_sub(lab->at, before)) > 0.01F;
}

static void draw_obstacle(const View *view, Box box, float radius, bool met)
{
    draw_rounded(view, box, radius, met ? 0xff6e2440 : COLOUR_RAISED);
    draw_border(view, box, radius, met ? 4 : 1, met ? COLOUR_DANGER : COLOUR_DIM);
}

/* Gives how many obstacles the outline overlaps. */
static int draw_arena(const Lab *lab, const View *view)
{
    const Box arena = {0, 0, ARENA.x, ARENA.y};
    view_clip(view, &arena);
    draw_box(view, arena, COLOUR_NIGHT);
    xray_draw_grid(view, &lab->grid);
    int overlaps = 0;
    for (const Circle *circle = lab->circles.items;
         circle < lab->circles.items + lab->circles.count; circle++) {
        draw_obstacle(view, circle_bounds(*circle), circle->radius, meets_circle(lab, *circle));
        overlaps += meets_circle(lab, *circle);
    }
    for (const GridItem *item = lab->boxes.items; item < lab->boxes.items + lab->boxes.count;
         item++) {
        draw_obstacle(view, item->box, 0, meets_box(lab, item->box));
        overlaps += meets_box(lab, item->box);
    }
    const float side = lab->shape == SHAPE_POINT ? 8 : SIDE,
                radius = lab->shape == SHAPE_BOX ? 0 : side / 2;
    draw_dots(view, lab->at, lab->wanted, 10, 2, COLOUR_DIM);
    draw_rounded(view, box_around(lab->at, side, side), radius, COLOUR_PLAYER);
    draw_border(view, box_around(lab->wanted, side, side), radius, 2, COLOUR_WHITE);
    view_clip(view, NULL);
    return overlaps;
}

static bool update(Screen *screen, Ui *ui)
{
    Lab *lab = (Lab *)screen;
    const View view = arena_view(ui->view.canvas);
    const Vec2 pointer = view_from_pixels(&view, ui->devices->pointer);
    const bool moving = push_shape(lab, ui, pointer);
    if (box_holds((Box){0, 0, ARENA.x, ARENA.y}, pointer) &&
        lab->boxes.count + lab->circles.count < MAX_OBSTACLES) {
        if (ui->input.clicked == SDL_BUTTON_LEFT)
            add_box(lab, box_around((Vec2){roundf(pointer.x), roundf(pointer.y)}, 100, 60));
        if (ui->input.clicked == SDL_BUTTON_RIGHT)
            LIST_PUSH(lab->circles, (Circle){pointer, OBSTACLE_RADIUS});
    }
    screen->closed = ui_nav_prompt(ui, NAV_BACK, "Back");
    if (ui_nav_prompt(ui, NAV_ACCEPT, "Shape"))
        lab->shape = (lab->shape + 1) % SHAPE_COUNT;
    if (ui_action_prompt(ui, ACTION_RESTART, "Reset"))
        reset(lab);
    ui_prompt(ui, key_cap_named("Click"), "Add a box");
    ui_prompt(ui, key_cap_named("Right click"), "Add a circle");
    if (ui_shortcut_prompt(ui, (Shortcut){.key = SDLK_TAB},
                           lab->undoes ? "At a wall: undo the move" : "At a wall: slide"))
        lab->undoes = !lab->undoes;
    return moving;
}

static void draw(const Screen *screen, const View *view)
{
    static const char *const SHAPES[SHAPE_COUNT] = {"Box", "Circle", "Point"};
    const Lab *lab = (const Lab *)screen;
    const View arena = arena_view(view->canvas);
    ui_draw_page(view, &screen->menu, "Collision lab");
    const int overlaps = draw_arena(lab, &arena);
    text_printf(view, (Vec2){PAGE_WIDTH - UI_MARGIN, 47}, STYLE(BODY, TEXT, RIGHT),
                lab->blocked ? "Blocked.  %s overlaps %d" : "%s overlaps %d", SHAPES[lab->shape],
                overlaps);
}

static void close_lab(Screen *screen)
{
    Lab *lab = (Lab *)screen;
    free(lab->boxes.items);
    free(lab->circles.items);
    grid_free(&lab->grid);
}

void lab_open(ScreenStack *stack)
{
    static const ScreenType LAB = {"lab", update, draw, .close = close_lab};
    reset(stack_push(stack, NULL, &LAB, sizeof(Lab)));
}
