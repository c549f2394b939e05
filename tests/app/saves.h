/* What the tests of saving share: a profile on a real disk, in the working directory. */
#pragma once

#include "platform/bindings.h"
#include "platform/system.h"
#include "progress/store.h"
#include "support.h"

enum { EARLIER = 3 };

/* Such a test runs inside a folder whose profile has EARLIER records and one changed setting. */
#define store_test(name) cmocka_unit_test_setup_teardown(name, saves_set_up, scratch_leave)
int saves_set_up(void **folder);

bool open_store(Store *store, Error *error);
bool save_record(Store *store, int number, Error *error);
/* Opens the store afresh, and checks that it has exactly the first `count` records. */
void assert_records(size_t count, const char *complaint);
