cmake_minimum_required(VERSION 3.22)
project(coindash VERSION 1.0.0 LANGUAGES C)

option(COINDASH_STRICT "Stop on a warning" OFF)
option(COINDASH_CORE_ONLY "Build only the libraries that need no SDL" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds differently, and a replay must play the same on every CPU.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion
                    $<$<BOOL:${COINDASH_STRICT}>:-Werror>)
# Whole constants are enums here, and newer Clangs warn whenever one meets a float.
add_compile_options($<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-float-conversion>)
# The x87's long registers round differently too, so 32-bit x86 must not use them.
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  include(CheckCCompilerFlag)
  check_c_compiler_flag("-msse2 -mfpmath=sse" HAS_SSE_MATHS)
  if(HAS_SSE_MATHS)
    add_compile_options(-msse2 -mfpmath=sse)
  endif()
endif()

# Files for one family of systems are in a folder of its name, or end in its name.
if(WIN32)
  set(other_systems "(^|[/_])(posix|web)(/|_test\\.c$|\\.c$)")
  enable_language(RC)
  # Without its manifest, a program takes neither its arguments nor its paths for UTF-8.
  configure_file(packaging/windows/coindash.rc.in coindash.rc)
  add_library(resources OBJECT ${PROJECT_BINARY_DIR}/coindash.rc)
  link_libraries(resources)
  add_link_options(-Wl,--stack,8388608) # as much as Linux and macOS give
elseif(EMSCRIPTEN)
  set(other_systems "/(desktop|posix|windows)/")
else()
  set(other_systems "(^|[/_])(windows|web)(/|_test\\.c$|\\.c$)")
endif()

# Each folder of src/ is one library. It links exactly the libraries whose headers it includes, all
# of which come before it here; scripts/layers.py checks that.
function(coindash_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX ${other_systems})
  add_library(${folder} STATIC ${sources})
  target_include_directories(${folder} PUBLIC src)
  target_link_libraries(${folder} PUBLIC ${ARGN})
endfunction()

# Only src/code uses zlib, so the rules, the solver and the generator cross-compile without it.
find_package(PkgConfig REQUIRED)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)

coindash_library(base m)
coindash_library(collision base)
coindash_library(sim base collision)
coindash_library(format base sim)
coindash_library(code base format PkgConfig::ZLIB)
coindash_library(play base collision sim)
coindash_library(bot base collision play sim)
coindash_library(model base bot play sim)
coindash_library(daily base format sim)
coindash_library(editor base collision format play sim)
coindash_library(progress base code format play sim)

if(NOT COINDASH_CORE_ONLY)
  if(EMSCRIPTEN)
    include(web/libraries/link.cmake)
  else()
    pkg_check_modules(SDL REQUIRED IMPORTED_TARGET
                      sdl2>=2.26 SDL2_ttf>=2.20 SDL2_image>=2.6 SDL2_mixer>=2.6)
  endif()
  # Some of SDL's dependencies ask for an older POSIX than platform/ needs.
  set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_COMPILE_OPTIONS -D_XOPEN_SOURCE=700)
  if(WIN32) # the game has a main of its own, and each program says whether it is windowed
    set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_COMPILE_OPTIONS -DSDL_MAIN_HANDLED)
    set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_LINK_OPTIONS)
  endif()
  # SDL.h would bring in every vector instruction, which takes longer to read than most files take to
  # compile. Under MinGW, only the include guard of <intrin.h> keeps them out.
  set_property(TARGET PkgConfig::SDL APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS
               SDL_DISABLE_IMMINTRIN_H $<$<BOOL:${MINGW}>:__INTRIN_H_>)
  coindash_library(platform base collision play PkgConfig::SDL)
  coindash_library(render base collision platform play sim PkgConfig::SDL)
  coindash_library(ui platform play render PkgConfig::SDL)
  coindash_library(screens base bot code collision daily editor model platform play progress render sim ui PkgConfig::SDL)
  coindash_library(app platform progress screens ui PkgConfig::SDL)
  add_subdirectory(web)
  if(EMSCRIPTEN) # a page has no command line, and is neither installed nor tested from here
    return()
  endif()
  coindash_library(cli app base bot code daily format model platform play progress render sim PkgConfig::SDL)

  include(GNUInstallDirs)
  # Under the prefix ~/.local, share/coindash is also where the player's own files are.
  file(RELATIVE_PATH installed_assets ${CMAKE_INSTALL_FULL_BINDIR}
       ${CMAKE_INSTALL_FULL_DATADIR}/coindash/assets)
  target_compile_definitions(platform PRIVATE INSTALLED_ASSETS="${installed_assets}")
  target_compile_definitions(cli PRIVATE VERSION="${PROJECT_VERSION}")

  add_executable(coindash WIN32 src/main.c)
  target_link_libraries(coindash PRIVATE cli)
  # On Windows a shell does not wait for a windowed program, and any other opens a console when it is
  # clicked. So there is one of each, and for the word `coindash` a shell takes the .com.
  if(WIN32)
    add_executable(console src/main.c)
    target_link_libraries(console PRIVATE cli)
    set_target_properties(console PROPERTIES OUTPUT_NAME coindash.com SUFFIX "")
  endif()
  add_subdirectory(assets staging) # keeps its build files out of the folder that is installed
  add_dependencies(coindash sounds)
endif()

add_subdirectory(bench EXCLUDE_FROM_ALL)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()

if(TARGET coindash)
  add_subdirectory(packaging)
endif()
