# Builds the synthesiser and has it render each score into assets/sound/ beside the executable.
file(GLOB synth_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/synth/*.c)
add_executable(synth ${synth_sources})
target_link_libraries(synth PRIVATE base)
target_compile_options(synth PRIVATE -O2) # or debug builds would wait on it

set(rendered ${PROJECT_BINARY_DIR}/assets/sound)
set(instruments ${CMAKE_CURRENT_SOURCE_DIR}/instruments.txt)
file(GLOB scores CONFIGURE_DEPENDS *.score)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scores})

foreach(score IN LISTS scores)
  file(STRINGS ${score} waves REGEX "^(effect|music) ")
  list(TRANSFORM waves REPLACE "^[a-z]+ +([a-z0-9_]+).*" "${rendered}/\\1.wav")
  add_custom_command(OUTPUT ${waves}
                     COMMAND ${CMAKE_COMMAND} -E make_directory ${rendered}
                     COMMAND synth ${rendered} ${instruments} ${score}
                     DEPENDS synth ${instruments} ${score} VERBATIM)
  list(APPEND all_waves ${waves})
endforeach()
add_custom_target(sounds ALL DEPENDS ${all_waves})
