/* The folder behind "My levels". Every returned path is the caller's to free. */
#pragma once

#include "screens/app.h"

/* NULL where the user has no home. */
char *shelf_folder(const App *app);
/* A path in it that no file has, made from the letters and digits of a level's name. */
char *shelf_new_path(const App *app, const char *name, Error *error);
/* Adds a file's text as it is, unless a file there has the same. Gives the path of either. */
char *shelf_add(const App *app, const char *name, Buffer text, Error *error);
