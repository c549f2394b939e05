# Stages everything that the game loads in assets/ beside the executable.
set(staged ${PROJECT_BINARY_DIR}/assets)

file(GLOB_RECURSE copied CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.dash)
# A level that has been renamed must not stay in the campaign under its old name too.
file(GLOB_RECURSE stale RELATIVE ${staged} ${staged}/levels/*.dash)
list(REMOVE_ITEM stale ${copied})
foreach(file IN LISTS stale)
  file(REMOVE ${staged}/${file})
endforeach()
foreach(file IN LISTS copied)
  configure_file(${file} ${staged}/${file} COPYONLY)
endforeach()

# A build for another system cannot run its own synthesiser.
set(COINDASH_SOUNDS "" CACHE PATH "Another build's assets/sound, to use instead of rendering them")
if(COINDASH_SOUNDS)
  add_custom_target(sounds ALL COMMAND ${CMAKE_COMMAND} -E rm -rf ${staged}/sound
                    COMMAND ${CMAKE_COMMAND} -E copy_directory ${COINDASH_SOUNDS} ${staged}/sound VERBATIM)
else()
  add_subdirectory(sound ${PROJECT_BINARY_DIR}/synth) # keeps its build files out of the staged folder
endif()

set(font_folders)
foreach(root /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts)
  file(GLOB below LIST_DIRECTORIES true ${root}/* ${root}/*/*)
  list(APPEND font_folders ${root} ${below})
endforeach()
find_file(COINDASH_FONT NAMES Play-Bold.ttf DejaVuSans-Bold.ttf PATHS ${font_folders} NO_DEFAULT_PATH
          NO_CMAKE_FIND_ROOT_PATH DOC "The TrueType font to stage with the game")
if(NOT COINDASH_FONT)
  message(FATAL_ERROR "No font found: install Play or DejaVu Sans, or pass -DCOINDASH_FONT=FILE")
endif()
configure_file(${COINDASH_FONT} ${staged}/font.ttf COPYONLY)
