/* The player's hands, as the Input of each tick. Play and practice share it. */
#pragma once

#include "render/camera.h"
#include "ui/thumbs.h"

/* Call each update: while a button of the mouse is down, the blaster aims at the pointer. */
void steering_aim(const Ui *ui, const Camera *camera, const Player *player);
ThumbUses steering_thumb_uses(const World *world);
Input steering_take(Latch *latch, const World *world, const Player *player);
