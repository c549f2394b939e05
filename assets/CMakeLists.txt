# Stages everything that the game loads in assets/ beside the executable.
set(staged ${PROJECT_BINARY_DIR}/assets)

file(GLOB_RECURSE copied CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.dash)
foreach(file IN LISTS copied)
  configure_file(${file} ${staged}/${file} COPYONLY)
endforeach()

add_subdirectory(sound ${PROJECT_BINARY_DIR}/synth) # keeps its build files out of the staged folder
