/* The second part of the ending: the vault opens, and the player's coins pour in. The picture
 * depends only on what is in the struct, so setting the time skips to any moment. */
#pragma once

#include "progress/campaign.h"
#include "ui/ui.h"

/* When each thing happens, in seconds. */
static const float VAULT_ROLLS = 1.2F, VAULT_FILLS = 2.8F, VAULT_FULL = 7, VAULT_STILL = 16;

typedef struct {
    const Level *hall;
    Totals totals; /* the whole campaign's */
    LIST(Medal) finales;
    Display display;
    float seconds;
} Vault;

bool vault_is_all_gold(const Vault *vault);
/* How much of the player's hoard has poured in, from 0 to 1. */
float vault_poured(const Vault *vault);
void vault_draw(const Vault *vault, const View *view);
