#include "screens/menus/vault.h"

#include "progress/rewards.h"
#include "render/backdrop.h"
#include "render/look_art.h"

enum { DOORWAY, DOOR }; /* the frames of SPRITE_VAULT */
enum { VAULT_WIDTH = 400, DOOR_RADIUS = 156, RING_RADIUS = 176, DOOR_TRAVEL = 372 };
enum { HEAP_FOOT = 404, HEAP_ROWS = 7, ROW_RISE = 21, HANDFUL_STEP = 40, HANDFUL_WIDTH = 72 };
enum { FALLING_COINS = 28, FIREWORKS = 5, FIREWORK_SPARKS = 14 };
static const Vec2 CENTRE = {PAGE_WIDTH / 2.0F, 212};
static const Colour GILDING = 0xffffdc78;

/* From 0 before `start` to 1 after `end`, easing at both. */
static float eased(const Vault *vault, float start, float end)
{
    const float share = clamp((vault->seconds - start) / (end - start), 0, 1);
    return share * share * (3 - 2 * share);
}

/* From 0 to 1, and always the same for the same numbers. */
static float scatter(int first, int second)
{
    return random_unit(&(Random){hash_int(hash_int(0, first), second)});
}

bool vault_is_all_gold(const Vault *vault)
{
    return totals_with_medal(&vault->totals, MEDAL_GOLD) == vault->totals.levels;
}

float vault_poured(const Vault *vault)
{
    return eased(vault, VAULT_FILLS, VAULT_FULL);
}

/* The wheel spins to unlock the door, which then rolls aside. */
static void draw_door(const Vault *vault, const View *view)
{
    const float travel = DOOR_TRAVEL * eased(vault, VAULT_ROLLS, VAULT_FILLS);
    const float angle = travel / DOOR_RADIUS - PI * eased(vault, 0.2F, VAULT_ROLLS);
    const bool rumbles = vault->display.shake && travel > 0 && travel < DOOR_TRAVEL;
    const Vec2 at = {CENTRE.x + travel, CENTRE.y + (rumbles ? 1.5F * sinf(travel) : 0)};
    const bool gilded = vault_is_all_gold(vault);
    sprite_draw_tinted(view, SPRITE_VAULT, DOOR, at, VAULT_WIDTH, COLOUR_WHITE);
    sprite_draw_turned(view, SPRITE_WHEEL, at, 160, (Vec2){cosf(angle), sinf(angle)},
                       gilded ? GILDING : COLOUR_WHITE);
}

/* The medal of each world's finale takes its place on the arch as the coins pour. */
static void draw_arch(const Vault *vault, const View *view)
{
    const float count = (float)vault->finales.count;
    for (size_t i = 0; i < vault->finales.count; i++) {
        const float share = ((float)i + 0.5F) / count, angle = PI * (0.88F + 1.24F * share);
        const Vec2 at = vec2_add(CENTRE, vec2_scale((Vec2){cosf(angle), sinf(angle)}, RING_RADIUS));
        draw_rounded(view, box_around(at, 30, 30), 15, COLOUR_NIGHT);
        if (vault->finales.items[i] != MEDAL_NONE && vault_poured(vault) > share)
            sprite_draw_sized(view, SPRITE_MEDAL, (int)vault->finales.items[i], at, 54,
                              COLOUR_WHITE);
    }
}

/* In rows. The heap's area goes by the share of the levels that are won. */
static float heap_height(const Vault *vault)
{
    const float won = (float)vault->totals.wins / (float)vault->totals.levels;
    return HEAP_ROWS * sqrtf(won * vault_poured(vault));
}

/* With every gold, the heap runs out along the whole wall. */
static void draw_heap(const Vault *vault, const View *view)
{
    enum { COLUMNS = PAGE_WIDTH / HANDFUL_STEP / 2 };
    const float height = heap_height(vault);
    const float spill = vault_is_all_gold(vault) ? COLUMNS * vault_poured(vault) : 0;
    for (int row = (int)ceilf(height) - 1; row >= 0; row--) {
        const float reach = max_of(1.05F * (height - (float)row), row == 0 ? spill : 0);
        for (int column = -COLUMNS; column <= COLUMNS; column++) {
            const float aside = (float)column + 0.5F * (float)(row % 2);
            const Vec2 at = {CENTRE.x + HANDFUL_STEP * aside + 12 * scatter(column, row) - 6,
                             HEAP_FOOT - ROW_RISE * (float)row + 12 * scatter(row, column + 99)};
            if (abs_of(aside) <= reach)
                sprite_draw_sized(view, SPRITE_HOARD, 0, at, HANDFUL_WIDTH, COLOUR_WHITE);
        }
    }
}

static void draw_falling_coins(const Vault *vault, const View *view)
{
    const float fall_seconds = 0.9F;
    const bool everywhere = vault_is_all_gold(vault);
    const float end = everywhere ? VAULT_STILL - 2 : VAULT_FULL - 0.5F;
    const float top = everywhere ? view_window(view).y - 20 : CENTRE.y - 110;
    for (int i = 0; vault->totals.wins > 0 && i < FALLING_COINS; i++) {
        const float falls =
            (vault->seconds - VAULT_FILLS) / fall_seconds - (float)i / FALLING_COINS;
        const float share = falls - floorf(falls);
        if (falls < 0 || vault->seconds - share * fall_seconds > end)
            continue;
        const float aside = scatter(i, (int)falls) - 0.5F;
        const Vec2 at = {CENTRE.x + aside * (everywhere ? PAGE_WIDTH : 130 + 150 * share),
                         top + (HEAP_FOOT - top) * share * share};
        const int spin = vault->display.reduce_flashing ? 0 : i + (int)(12 * share);
        sprite_draw_sized(view, SPRITE_COIN, spin, at, 48, COLOUR_WHITE);
    }
}

/* How high a figure is in its jump for joy. Jumps die away before the picture comes to rest. */
static float hop(const Vault *vault, float phase)
{
    const float joy =
        eased(vault, VAULT_FULL - 1, VAULT_FULL) - eased(vault, VAULT_STILL - 3, VAULT_STILL);
    return 22 * joy * abs_of(sinf(4.5F * vault->seconds + phase));
}

/* The player runs up while the door opens, and then rides the heap. */
static void draw_player(const Vault *vault, const View *view)
{
    const float way = eased(vault, 0, VAULT_FILLS);
    const float stride = way < 1 ? 6 * abs_of(sinf(12 * vault->seconds)) : 0;
    const Vec2 at = {CENTRE.x - (1 - way) * (CENTRE.x + 60),
                     HEAP_FOOT - 16 - ROW_RISE * heap_height(vault) - stride - hop(vault, 0)};
    Look look = vault->display.look;
    if (vault_is_all_gold(vault) && vault->seconds >= VAULT_FULL)
        look.choices[LOOK_SHAPE] = LOOK_CHOICES - 1; /* the crown */
    look_draw(view, look, vault_poured(vault) > 0 ? EYES_HAPPY : EYES_OPEN, at, 128);
}

/* Figures in the other shapes and colours come up from behind the heap to cheer. */
static void draw_crowd(const Vault *vault, const View *view)
{
    static const float PLACES[] = {-550, -455, -360, 360, 455, 550};
    const float risen = eased(vault, VAULT_FULL, VAULT_FULL + 0.6F);
    for (int32_t i = 0; risen > 0 && i < (int32_t)COUNT_OF(PLACES); i++) {
        const Look look = {
            {[LOOK_COLOUR] = (i + 1) % LOOK_CHOICES, [LOOK_SHAPE] = (i + 1) % (LOOK_CHOICES - 1)}};
        look_draw(view, look, EYES_HAPPY,
                  (Vec2){CENTRE.x + PLACES[i], HEAP_FOOT + 4 - 42 * risen - hop(vault, (float)i)},
                  88);
    }
}

static void draw_fireworks(const Vault *vault, const View *view)
{
    const float burst_seconds = 1.5F;
    for (int i = 0; i < FIREWORKS; i++) {
        const float bursts = (vault->seconds - VAULT_FULL) / burst_seconds - (float)i / FIREWORKS;
        const float share = bursts - floorf(bursts), left = 1 - share;
        if (bursts < 0 || vault->seconds + left * burst_seconds > VAULT_STILL)
            continue;
        const int round = (int)bursts;
        const Vec2 middle = {440 + 780 * scatter(i, round), 50 + 200 * scatter(round, i + 99)};
        const Colour colour = look_colour((Look){{[LOOK_COLOUR] = (i + round) % LOOK_CHOICES}});
        for (int spark = 0; spark < FIREWORK_SPARKS; spark++) {
            const float angle = 2 * PI * (float)spark / FIREWORK_SPARKS;
            const float radius = 110 * (1 - left * left * left);
            const Vec2 at = {middle.x + radius * cosf(angle),
                             middle.y + radius * sinf(angle) + 40 * share * share};
            sprite_draw_stretched(view, SPRITE_GLINT, 0, box_around(at, 22, 22),
                                  colour_faded(colour, 2 * left));
        }
    }
}

void vault_draw(const Vault *vault, const View *view)
{
    const bool all_gold = vault_is_all_gold(vault);
    backdrop_draw(view, vault->hall, view_window(view));
    sprite_draw_tinted(view, SPRITE_VAULT, DOORWAY, CENTRE, VAULT_WIDTH, COLOUR_WHITE);
    draw_arch(vault, view);
    draw_door(vault, view);
    if (all_gold && !vault->display.reduce_flashing)
        draw_fireworks(vault, view);
    draw_falling_coins(vault, view);
    if (all_gold)
        draw_crowd(vault, view);
    draw_heap(vault, view);
    draw_player(vault, view);
}
