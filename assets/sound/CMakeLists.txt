# Builds the synthesiser and has it render each score into assets/sound/ beside the executable.
pkg_check_modules(VORBIS REQUIRED IMPORTED_TARGET vorbisenc vorbis ogg)
file(GLOB synth_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/synth/*.c)
add_executable(synth ${synth_sources})
target_link_libraries(synth PRIVATE base PkgConfig::VORBIS)
# Debug and sanitized builds would otherwise wait minutes for their music.
target_compile_options(synth PRIVATE -O2 -fno-sanitize=all)

set(rendered ${PROJECT_BINARY_DIR}/assets/sound)
set(instruments ${CMAKE_CURRENT_SOURCE_DIR}/instruments.txt)
file(GLOB scores CONFIGURE_DEPENDS *.score)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scores})

foreach(score IN LISTS scores)
  file(STRINGS ${score} files REGEX "^(effect|music) ")
  list(TRANSFORM files REPLACE "^[a-z]+ +([a-z0-9_]+).*" "${rendered}/\\1.ogg")
  add_custom_command(OUTPUT ${files}
                     COMMAND ${CMAKE_COMMAND} -E make_directory ${rendered}
                     COMMAND synth ${rendered} ${instruments} ${score}
                     DEPENDS synth ${instruments} ${score} VERBATIM)
  list(APPEND all_files ${files})
endforeach()
add_custom_target(sounds ALL DEPENDS ${all_files})

# The whole folder is installed, so what an earlier build left there must go.
file(GLOB stale ${rendered}/*)
list(REMOVE_ITEM stale ${all_files})
if(stale)
  file(REMOVE ${stale})
endif()
