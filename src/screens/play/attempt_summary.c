/* The words and figures at the top of the results: how an attempt went. */
#include "render/art.h"
#include "screens/play/play.h"
#include "screens/play/race_report.h"
#include "screens/tables.h"

static const TextStyle CENTRED = {TEXT_SMALL, COLOUR_DIM, ALIGN_CENTRE,
                                  RESULTS_WIDTH - 2 * UI_PADDING};

static void draw_greeting(const View *view, Vec2 at, const Play *play)
{
    const TextStyle style = {TEXT_BODY, COLOUR_TEXT, ALIGN_CENTRE, 0};
    const Verdict *verdict = &play->verdict;
    const char *greeting = race_is_lost(&play->lineup, &play->roster.latest)
                               ? (verdict->assisted ? "You finish, with assists." : "You finish.")
                           : verdict->needed_easy ? "You win, thanks to Easy."
                           : verdict->assisted    ? "You win, with assists."
                                                  : "You win!";
    if (play->source.kind == SOURCE_DAILY && !verdict->late)
        text_printf(view, at, style, "%s Daily streak: %d", greeting,
                    daily_streak(screen_profile(&play->screen), (int32_t)play->source.number));
    else
        text_draw(view, at, style, greeting);
}

/* A clean run ranks above any with a hit, so the faster of the two is not always the best. */
static void draw_gap_to_best(const View *view, Vec2 at, const Play *play)
{
    const Verdict *verdict = &play->verdict;
    const int32_t best = verdict->before.ticks, ticks = play->attempt.world->tick;
    const TextStyle style = {TEXT_BODY, verdict->is_best ? COLOUR_GOOD : COLOUR_DIM, ALIGN_CENTRE,
                             0};
    if (best == 0)
        text_draw(view, at, style, verdict->first_win ? "First win" : "New best");
    else if (verdict->is_best && ticks >= best)
        text_draw(view, at, style, "New best: your first without a hit");
    else if (!verdict->is_best && ticks <= best && play->attempt.world->player.hits > 0 &&
             !verdict->before.hit)
        text_draw(view, at, style, "Your best without a hit still stands");
    else if (ticks == best)
        text_draw(view, at, style, "The same as your best");
    else
        text_printf(view, at, style, verdict->is_best ? "New best, by %s" : "%s behind your best",
                    time_gap_text(ticks, best).text);
}

static void draw_medals(const View *view, Vec2 at, const Play *play)
{
    at.y += 22;
    const World *world = play->attempt.world;
    const int32_t *times = world->level->medal_ticks;
    const Medal earned = play->verdict.medal;
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        const Vec2 place = {at.x + 104 * ((float)medal - 2.5F), at.y};
        if (medal == earned)
            sprite_draw_sized(view, SPRITE_GLOW, 0, place, 130, colour_faded(COLOUR_WHITE, 0.3F));
        sprite_draw_sized(view, SPRITE_MEDAL, (int)medal, place, medal == earned ? 76 : 56,
                          colour_faded(COLOUR_WHITE, medal <= earned ? 1 : 0.25F));
        text_draw(view, (Vec2){place.x, at.y + 50}, CENTRED,
                  medal == MEDAL_BRONZE ? "Any win" : time_text(times[medal]).text);
    }
    const Vec2 line = {at.x, at.y + 84};
    const TextStyle style = {TEXT_SMALL, COLOUR_TEXT, ALIGN_CENTRE, 0};
    const bool is_bots_time = play->source.kind != SOURCE_DAILY; /* a daily's is an estimate */
    if (world->player.hits > 0)
        text_draw(view, line, style, "Better medals need a run without a hit");
    else if (earned == MEDAL_BOT)
        text_draw(view, line, style,
                  is_bots_time ? "You beat the bot" : "You earned the top medal");
    else if (earned == MEDAL_GOLD && !is_bots_time)
        text_printf(view, line, style, "%s away from the top medal",
                    time_gap_text(world->tick, times[MEDAL_BOT]).text);
    else
        text_printf(view, line, style,
                    earned == MEDAL_GOLD     ? "%s away from beating the bot"
                    : earned == MEDAL_SILVER ? "%s away from gold"
                                             : "%s away from silver",
                    time_gap_text(world->tick, times[earned + 1]).text);
}

static void draw_win(const View *view, Vec2 top, const Play *play)
{
    draw_greeting(view, (Vec2){top.x, top.y + 38}, play);
    text_draw_digits(view, (Vec2){top.x, top.y + 94}, STYLE(HUGE, TEXT, CENTRE),
                     time_text(play->attempt.world->tick).text);
    draw_gap_to_best(view, (Vec2){top.x, top.y + 150}, play);
}

static void draw_chain(const View *view, Vec2 top, const Play *play)
{
    const World *world = play->attempt.world;
    const float y = world->phase == PHASE_WON ? top.y - 12 : top.y + 4; /* a win has room above */
    text_printf(view, (Vec2){top.x, y}, STYLE(SMALL, COIN, CENTRE), "Longest chain: %d dashes",
                world->player.longest_chain);
}

static void draw_loss(const View *view, Vec2 top, const Play *play)
{
    const World *world = play->attempt.world;
    const TextStyle heading = {TEXT_HEADING, COLOUR_TEXT, ALIGN_CENTRE, 0};
    if (world_is_endless(world))
        text_printf(view, (Vec2){top.x, top.y + 46}, heading, "%lld points",
                    (long long)world->player.score);
    else
        text_draw(view, (Vec2){top.x, top.y + 46}, heading, "Game over");
    text_draw(view, (Vec2){top.x, top.y + 88}, STYLE(BODY, DANGER, CENTRE),
              damage_sentence(world->player.last_damage));
}

static void draw_scores(const View *view, Vec2 top, const Play *play)
{
    scores_draw(view, (Box){top.x - 212, top.y, 424, 310},
                swarm_scores(screen_profile(&play->screen), SWARM_SCORING, play->verdict.assisted),
                play->verdict.place);
}

static void draw_coins(const View *view, Vec2 top, const Play *play)
{
    const World *world = play->attempt.world;
    text_printf(view, (Vec2){top.x, top.y + 8}, CENTRED, "%d of %d coins in %s", world->coins,
                world_coin_total(world), time_text(world->tick).text);
}

/* The summary is a column of sections. */
float attempt_summary_draw(const View *view, Vec2 top, const Play *play)
{
    const World *world = play->attempt.world;
    const bool won = world->phase == PHASE_WON;
    const struct {
        bool shown;
        float height;
        void (*draw)(const View *view, Vec2 top, const Play *play);
    } sections[] = {
        {won, 196, draw_win},
        {won && world->player.longest_chain > 1, 20, draw_chain},
        {won && world->level->medal_ticks[MEDAL_SILVER] > 0, 140, draw_medals},
        {!won, 116, draw_loss},
        {world_is_endless(world) && world->player.longest_chain > 1, 20, draw_chain},
        {!won && play->source.kind == SOURCE_SWARM, 324, draw_scores},
        {!won && !world_is_endless(world), 44, draw_coins},
    };
    float height = 0;
    for (size_t i = 0; i < COUNT_OF(sections); i++) {
        if (sections[i].shown && view)
            sections[i].draw(view, (Vec2){top.x, top.y + height}, play);
        height += sections[i].shown ? sections[i].height : 0;
    }
    return height;
}
