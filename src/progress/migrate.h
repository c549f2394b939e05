/* Version 1 kept a fastest time and a best medal for each place, and did not say which level had
 * been there or whether the run was clean. Its ghost says both, so the ghost's run becomes the
 * record. No file is moved or changed, which leaves nothing that a kill could cut short. */
#pragma once

#include "progress/ghosts.h"

/* Adds each win of `from` that names no level, with a record for it. */
void migrate_wins(Profile *into, const Profile *from, const Ghosts *ghosts);
