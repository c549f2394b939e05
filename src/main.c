#include "cli/cli.h"
#include "platform/system.h"

int main(int argc, char **argv)
{
    terminal_prepare();
    return (int)cli_run(argc - 1, argv + 1);
}
