# Builds zlib as a static library, without its functions for files. scripts/libraries uses this.
cmake_minimum_required(VERSION 3.22)
project(zlib C)

add_library(z STATIC adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c
                     uncompr.c zutil.c)
install(TARGETS z)
install(FILES zconf.h zlib.h DESTINATION include)

file(STRINGS zlib.h line REGEX "define ZLIB_VERSION")
string(REGEX MATCH "[0-9.]+" VERSION "${line}")
set(INSTALL_LIB_DIR ${CMAKE_INSTALL_PREFIX}/lib)
set(INSTALL_INC_DIR ${CMAKE_INSTALL_PREFIX}/include)
configure_file(zlib.pc.cmakein zlib.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/zlib.pc DESTINATION lib/pkgconfig)
