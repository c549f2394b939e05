/* Whether a screen's words can all be read. */
#include "rig.h"

typedef LIST(Caption) Captions;

static void hear_text(void *listener, const char *text, SDL_Rect place)
{
    Captions *captions = listener;
    const Box box = {(float)place.x, (float)place.y, (float)place.w, (float)place.h};
    if (text[strspn(text, " ")])
        LIST_PUSH(*captions, (Caption){string_format("%s", text), box_centre(box), {box.w, box.h}});
}

/* The screens below an overlay show their own words round and under it, so it is drawn alone. */
static Captions captions_of_top(const Rig *rig)
{
    Canvas *canvas = rig->app->canvas;
    const Screen *top = stack_top(&rig->app->stack);
    void (*const on_text)(void *, const char *, SDL_Rect) = canvas->on_text;
    void *const listener = canvas->listener;
    Captions captions = {0};
    canvas->on_text = hear_text;
    canvas->listener = &captions;
    top->type->draw(top, &top->view);
    canvas->on_text = on_text;
    canvas->listener = listener;
    return captions;
}

/* A line's box has room above and below its letters, and a little at each end. */
static Box ink_of(const Caption *caption)
{
    return box_around(caption->centre, caption->size.x - 0.15F * caption->size.y - 1,
                      0.65F * caption->size.y);
}

int rig_count_text_faults(Rig *rig)
{
    rig_picture(rig);
    Captions captions = captions_of_top(rig);
    const Box window = {0, 0, (float)rig->app->canvas->width, (float)rig->app->canvas->height};
    int faults = 0;
    for (const Caption *one = captions.items; one < captions.items + captions.count; one++) {
        if (!box_covers(window, ink_of(one))) {
            print_error("\"%s\" leaves the window\n", one->text);
            faults++;
        }
        for (const Caption *other = captions.items; other < one; other++) {
            if (box_overlaps(ink_of(one), ink_of(other))) {
                print_error("\"%s\" overlaps \"%s\"\n", one->text, other->text);
                faults++;
            }
        }
    }
    while (captions.count > 0)
        free(captions.items[--captions.count].text);
    free(captions.items);
    return faults;
}

void rig_assert_text_fits(Rig *rig)
{
    static const SDL_Point SIZES[] = {{1280, 720}, {RIG_WIDTH, RIG_HEIGHT}};
    stack_top(&rig->app->stack)->menu.age += 1; /* it has slid into place */
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        rig_resize(rig, SIZES[i].x, SIZES[i].y);
        if (rig_count_text_faults(rig) > 0)
            fail_msg("on the %s screen at %dx%d", stack_top(&rig->app->stack)->type->name,
                     SIZES[i].x, SIZES[i].y);
        assert_int_equal(rig->app->canvas->width, SIZES[i].x);
    }
}
