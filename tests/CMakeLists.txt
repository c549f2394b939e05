# Built by scripts/determinism and scripts/fuzz, with compilers and flags of their own.
add_executable(fingerprint EXCLUDE_FROM_ALL determinism/fingerprint.c)
target_link_libraries(fingerprint PRIVATE daily model)
foreach(name code dash export profile)
  add_executable(fuzz.${name} EXCLUDE_FROM_ALL fuzz/${name}_fuzz.c)
  target_link_libraries(fuzz.${name} PRIVATE progress -fsanitize=fuzzer)
endforeach()

pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND)
  message(STATUS "cmocka is missing, so the tests are left out")
  return()
endif()

# The game looks for its assets beside the executable, and so do the tests that contain it.
if(WIN32) # where few users may make a link
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
else()
  file(CREATE_LINK ../assets ${CMAKE_CURRENT_BINARY_DIR}/assets SYMBOLIC)
endif()

add_library(support STATIC support.c judge.c)
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC format play PkgConfig::CMOCKA)
target_compile_definitions(support PUBLIC _GNU_SOURCE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                          BUILD_DIR="${PROJECT_BINARY_DIR}")

if(WIN32)
  target_sources(support PRIVATE windows/posix.c)
  target_include_directories(support PUBLIC windows)
  # A test may put a function of its own in the place of one of SDL's, which is linked statically.
  target_link_options(support PUBLIC -Wl,--allow-multiple-definition)
endif()

# tests/FOLDER/NAME_test.c is the test FOLDER.NAME of the library src/FOLDER. The other C files
# of a folder are shared by its tests.
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
list(FILTER tests EXCLUDE REGEX ${other_systems})
foreach(file IN LISTS tests)
  string(REGEX MATCH "(.*)/(.*)_test.c" match ${file})
  set(folder ${CMAKE_MATCH_1})
  set(name ${folder}.${CMAKE_MATCH_2})
  if(NOT TARGET ${folder})
    continue()
  endif()
  set(libraries support ${folder})
  if(folder STREQUAL "screens") # a screen is tested inside the whole game
    list(APPEND libraries app)
  endif()
  if(folder STREQUAL "daily") # the bot proves the levels, which are made without it
    list(APPEND libraries bot)
  endif()
  file(GLOB shared CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.c)
  list(FILTER shared EXCLUDE REGEX "_test\\.c$|${other_systems}")
  if(shared AND NOT TARGET ${folder}.shared)
    add_library(${folder}.shared OBJECT ${shared})
    target_link_libraries(${folder}.shared PRIVATE ${libraries})
  endif()
  add_executable(${name} ${file})
  target_link_libraries(${name} PRIVATE ${libraries})
  if(shared)
    target_link_libraries(${name} PRIVATE ${folder}.shared)
  endif()
  if(TARGET coindash AND folder MATCHES "cli|screens")
    add_dependencies(${name} coindash sounds)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endforeach()

if(TARGET coindash AND NOT WIN32)
  add_subdirectory(window)
  if(COINDASH_python3)
    add_test(NAME synth.score COMMAND ${COINDASH_python3} ${CMAKE_CURRENT_SOURCE_DIR}/synth/score_test.py
                                      $<TARGET_FILE:synth>)
  endif()
endif()
