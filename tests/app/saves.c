#include "app/saves.h"

#include <stdio.h>

bool open_store(Store *store, Error *error)
{
    return store_open(store, &DISK, string_format("./"), DEFAULT_BINDINGS, error);
}

bool save_record(Store *store, int number, Error *error)
{
    Record record = {.ticks = 1000 + number};
    snprintf(record.key.text, sizeof record.key, "level-%d", number);
    profile_add_record(&store->profile, record);
    return store_save(store, error);
}

void assert_records(size_t count, const char *complaint)
{
    Store store;
    Error error = {0};
    assert_int_equal(open_store(&store, &error), complaint[0] == '\0');
    assert_contains(error.message, complaint);
    assert_int_equal(store.profile.settings.music, 10);
    assert_int_equal(store.profile.records.count, count);
    for (size_t i = 0; i < count; i++) {
        const Record *record = &store.profile.records.items[i];
        assert_int_equal(record->ticks - 1000,
                         strtol(record->key.text + strlen("level-"), NULL, 10));
    }
    store_close(&store);
}

int saves_set_up(void **folder)
{
    Store store;
    Error error;
    assert_true(scratch_enter(folder) == 0 && open_store(&store, &error));
    store.profile.settings.music = 10;
    for (int i = 0; i < EARLIER; i++)
        assert_true(save_record(&store, i, &error));
    store_close(&store);
    return 0;
}
