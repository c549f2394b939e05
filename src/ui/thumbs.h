/* The controls of play on a touch screen. A stick floats to wherever a thumb lands in the left half
 * of the window. The whole right half is the dash button, unless there is a blaster: then it is a
 * second stick, which aims and fires, and dash has only its button. Their pictures keep to margins
 * that are taken from the level's part of the window, so they hide none of it. */
#pragma once

#include "ui/ui.h"

typedef struct {
    bool dashes, aims;
} ThumbUses;

/* Call first in each update of play. A tap on Retry or Pause becomes a press of that action. */
void thumbs_read(Ui *ui, ThumbUses uses);
/* Puts the controls in some pixels of the window, beside the level or under it, and gives the
 * pixels that are left for the level. The view must start at the window's corner. */
Box thumbs_lay_out(Ui *ui, ThumbUses uses, Box pixels);
