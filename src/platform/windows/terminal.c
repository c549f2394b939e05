/* The standard streams and the command line, on Windows. The words of the command line are UTF-8
 * because packaging/windows/coindash.manifest asks for that. */
#include "platform/system.h"
#include "platform/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Windows' shells pass on `*.dash` as it was typed, so MinGW's start-up code is to expand it. */
int _dowildcard = 1; /* NOLINT: it is the C library's name */

enum { STREAM_BUFFER_BYTES = 1 << 16 };

static UINT shells_code_page;

static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(shells_code_page);
}

/* A windowed program starts with no console, and so with only those streams that were redirected.
 * If it was started from a terminal, the others go there. */
static void join_parents_console(void)
{
    const bool lacks_output = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_UNKNOWN;
    const bool lacks_errors = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN;
    const char *place = AttachConsole(ATTACH_PARENT_PROCESS) ? "CONOUT$" : "NUL";
    /* A console that is not open for reading too does not say that it is one. */
    if (lacks_output)
        (void)freopen(place, "w+", stdout);
    if (lacks_errors)
        (void)freopen(place, "w+", stderr);
}

void terminal_prepare(void)
{
    join_parents_console();
    /* In text mode, a level or a picture that went through a pipe would not come out the same. */
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Without a buffer, printf hands a console one byte at a time, which can break a letter up. */
    setvbuf(stdout, NULL, _IOFBF, STREAM_BUFFER_BYTES);
    setvbuf(stderr, NULL, _IOFBF, STREAM_BUFFER_BYTES);
    shells_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_code_page);
}

/* Windows has no such file, but the manual's pipelines are to work there too. */
bool file_is_standard_output(const char *path)
{
    return strcmp(path, "/dev/stdout") == 0;
}

/* _isatty would also say yes to NUL. */
bool errors_go_to_terminal(void)
{
    DWORD mode;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stderr)), &mode);
}
