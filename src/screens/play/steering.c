#include "screens/play/steering.h"

void steering_aim(const Ui *ui, const Camera *camera, const Player *player)
{
    const bool firing = ui->devices->buttons || ui->input.clicked;
    const Vec2 pixel = view_to_pixels(&camera->view, box_centre(player->box));
    ui->devices->latch.pointer = firing ? vec2_sub(ui->devices->pointer, pixel) : (Vec2){0, 0};
}

ThumbUses steering_thumb_uses(const World *world)
{
    return (ThumbUses){.dashes = world->rules.dash_length > 0, .aims = world_has_blaster(world)};
}

Input steering_take(Latch *latch, const World *world, const Player *player)
{
    const Input input = latch_take(latch, player);
    if (world_has_blaster(world))
        return input;
    return (Input){.move = input.move, .dash = input.dash}; /* or a click would start the clock */
}
