#include "screens/level_card.h"

#include "render/backdrop.h"
#include "screens/tables.h"

enum { CAPTION_HEIGHT = 32 };

void level_card_draw(const View *view, Box box, LevelInPack level, const Profile *profile,
                     bool open)
{
    const Level *shown = &level.pack->levels.items[level.index].file.level;
    const Box picture = {box.x + 6, box.y + 6, box.w - 12, box.h - CAPTION_HEIGHT - 8};
    thumbnail_draw(view, shown, picture, open ? COLOUR_WHITE : 0xff505068);
    if (!open)
        sprite_draw(view, SPRITE_PADLOCK, 0, box_centre(picture));
    const float y = box.y + box.h - CAPTION_HEIGHT / 2.0F - 2;
    const float taken = standing_draw(view, (Vec2){box.x + box.w - 6, y},
                                      pack_standing(level.pack, level.index, profile));
    char *title = pack_level_title(level.pack, level.index);
    text_draw(
        view, (Vec2){box.x + 12, y},
        (TextStyle){TEXT_SMALL, open ? COLOUR_TEXT : COLOUR_DIM, ALIGN_LEFT, box.w - taken - 22},
        title);
    free(title);
}

float medal_times_draw(const View *view, Vec2 right, const Level *level)
{
    for (Medal medal = MEDAL_BOT; medal > MEDAL_BRONZE; medal--) {
        right.x -= text_draw(view, right, STYLE(SMALL, TEXT, RIGHT),
                             time_text(level->medal_ticks[medal]).text);
        sprite_draw_sized(view, SPRITE_MEDAL, (int)medal, (Vec2){right.x - 19, right.y}, 34,
                          COLOUR_WHITE);
        right.x -= 52;
    }
    return right.x;
}

char *world_goal_text(const Progress *progress, Pack *world)
{
    for (LevelInPack level = {world, 0}; level.index < world->levels.count; level.index++) {
        const Requirement goal = campaign_requirement(progress, level);
        if (requirement_is_met(goal))
            continue;
        if (goal.world != world)
            return string_format("Wins in %s to open this world: %d of %d", goal.world->name,
                                 goal.earned, goal.needed);
        if (goal.medal == MEDAL_BRONZE)
            return string_format("Wins to open the finale: %d of %d", goal.earned, goal.needed);
        return string_format(goal.medal == MEDAL_SILVER
                                 ? "Silver medals to open an expert level: %d of %d"
                                 : "Gold medals to open the last expert level: %d of %d",
                             goal.earned, goal.needed);
    }
    return NULL;
}
