# Compiles for an Arm Mac with Zig. SDL's and zlib's functions are left unresolved.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_C_COMPILER zig cc -target aarch64-macos)
set(CMAKE_C_FLAGS_INIT "-g0 -fno-sanitize=undefined")
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,-undefined,dynamic_lookup)
set(CMAKE_C_CREATE_STATIC_LIBRARY "zig ar rcs --format=darwin <TARGET> <OBJECTS>")
set(CMAKE_INSTALL_NAME_TOOL true) # CMake insists on one, and never needs it here
