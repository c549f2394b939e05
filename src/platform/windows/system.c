/* The user's home, processes, clocks and the GPU, on Windows. */
#include "platform/system.h"

#include "platform/desktop/native.h"
#include "platform/windows/wide.h"
#include "play/clock.h"

#include <stdlib.h>

#ifndef CREATE_WAITABLE_TIMER_HIGH_RESOLUTION /* older MinGW headers lack it */
#define CREATE_WAITABLE_TIMER_HIGH_RESOLUTION 2
#endif

enum { NANOSECONDS_PER_TIMER_UNIT = 100 };

char *native_data_home(void)
{
    const wchar_t *folder = _wgetenv(L"APPDATA");
    return folder && folder[0] ? narrow_path(folder) : NULL;
}

long native_process_id(void)
{
    return (long)GetCurrentProcessId();
}

bool native_process_has_ended(long id)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, (DWORD)id);
    if (!process) /* any other error means that it is there, and someone else's */
        return GetLastError() == ERROR_INVALID_PARAMETER;
    const bool ended = WaitForSingleObject(process, 0) == WAIT_OBJECT_0;
    CloseHandle(process);
    return ended;
}

bool system_may_have_gpu(void)
{
    return true;
}

int64_t time_now_ns(void)
{
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    /* Multiplying first would overflow once the computer had been on for a quarter of an hour. */
    return now.QuadPart / rate.QuadPart * NANOSECONDS_PER_SECOND +
           now.QuadPart % rate.QuadPart * NANOSECONDS_PER_SECOND / rate.QuadPart;
}

/* Sleep counts whole milliseconds and can be 15 of them late, which is most of a frame. */
void time_sleep_ns(int64_t nanoseconds)
{
    HANDLE timer =
        CreateWaitableTimerExW(NULL, NULL, CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, TIMER_ALL_ACCESS);
    const LARGE_INTEGER from_now = {.QuadPart = -nanoseconds / NANOSECONDS_PER_TIMER_UNIT};
    if (SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE))
        WaitForSingleObject(timer, INFINITE);
    CloseHandle(timer);
}
