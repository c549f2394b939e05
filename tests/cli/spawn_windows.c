#include "cli/program.h"

#include <windows.h>

/* Each word goes in quotes. Backslashes are doubled only where a quote follows them. */
static Buffer command_line(const char *const *words)
{
    Buffer line = {0};
    for (; *words; words++) {
        buffer_printf(&line, "%s\"", line.count > 0 ? " " : "");
        for (const char *c = *words; *c; c++) {
            const char next = c[strspn(c, "\\")];
            buffer_printf(&line, "%s%c", next == '"' || next == '\0' ? "\\" : "", *c);
        }
        buffer_printf(&line, "\"");
    }
    return line;
}

static HANDLE create_for_child(const char *path)
{
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ, &inherited, CREATE_ALWAYS, 0, NULL);
}

/* This runs the windowed program, as the one whose output is the more easily lost. */
int program_spawn(const char *const *words, const char *output_to, const char *errors_to)
{
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdOutput = create_for_child(output_to),
                          .hStdError = create_for_child(errors_to)};
    PROCESS_INFORMATION child;
    const Buffer line = command_line(words);
    assert_true(CreateProcessA(BUILD_DIR "/coindash.exe", line.items, NULL, NULL, TRUE, 0, NULL,
                               NULL, &start, &child));
    free(line.items);
    DWORD status;
    WaitForSingleObject(child.hProcess, INFINITE);
    assert_true(GetExitCodeProcess(child.hProcess, &status));
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    CloseHandle(start.hStdOutput);
    CloseHandle(start.hStdError);
    return (int)status;
}
