# bench/NAME_bench.c is the program bench.NAME, and the target `benchmarks` builds them all.
add_custom_target(benchmarks)
file(GLOB benchmarks CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_bench.c)
foreach(file IN LISTS benchmarks)
  string(REGEX REPLACE "(.*)_bench.c" "bench.\\1" name ${file})
  add_executable(${name} ${file})
  target_link_libraries(${name} PRIVATE daily editor model $<TARGET_NAME_IF_EXISTS:cli>)
  target_compile_definitions(${name} PRIVATE _XOPEN_SOURCE=700 SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                             BUILD_DIR="${PROJECT_BINARY_DIR}")
  add_dependencies(benchmarks ${name})
endforeach()

# Chipmunk2D is only a yardstick for the crowd grid; the game never uses it.
find_library(CHIPMUNK chipmunk)
if(CHIPMUNK)
  target_link_libraries(bench.crowd PRIVATE ${CHIPMUNK})
  target_compile_definitions(bench.crowd PRIVATE HAVE_CHIPMUNK)
endif()

if(TARGET coindash)
  add_executable(bare_loop peers/bare_loop.c)
  target_link_libraries(bare_loop PRIVATE PkgConfig::SDL)
  add_dependencies(benchmarks bare_loop)
  add_dependencies(bench.screens sounds)
endif()

# The game looks for its assets beside the executable, and so does a benchmark that contains it.
file(CREATE_LINK ../assets ${CMAKE_CURRENT_BINARY_DIR}/assets SYMBOLIC)
