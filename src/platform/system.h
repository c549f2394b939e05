/* All that the game asks of the operating system and SDL does not provide. Files and folders are
 * written once, in desktop/, on desktop/native.h; posix/ and windows/ each supply that and the rest
 * of this. Every returned path is the caller's to free. */
#pragma once

#include "base/storage.h"

extern const Storage DISK;
/* As DISK.read, but it also reads a pipe or a device, however long that takes. This is for the
 * command line; a window must never wait so. */
bool file_read_waiting(const char *path, Buffer *bytes, Error *error);

/* The same from any working directory, whether or not the file exists yet. */
char *file_full_path(const char *path);
/* Found from the executable, wherever it was built, installed or moved to. */
char *folder_of_assets(void);
/* NULL where the user has no home. */
char *folder_of_user_data(void);

/* Call this before anything is printed. */
void terminal_prepare(void);
bool file_is_standard_output(const char *path);
bool errors_go_to_terminal(void);
/* False only where there is certainly none. */
bool system_may_have_gpu(void);

/* From an arbitrary start. */
int64_t time_now_ns(void);
void time_sleep_ns(int64_t nanoseconds);
/* The UTC date, as days since 1970. */
int32_t time_today(void);
