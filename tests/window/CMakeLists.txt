# tests/window/NAME_test.py is the test window.NAME, which drives the real game on an X server.
foreach(program python3 Xvfb xdotool openbox setxkbmap wmctrl xprop xwininfo)
  find_program(COINDASH_${program} ${program})
  if(NOT COINDASH_${program})
    message(STATUS "${program} is missing, so the tests of the real window are left out")
    return()
  endif()
endforeach()

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.py)
foreach(file IN LISTS tests)
  string(REGEX REPLACE "(.*)_test.py" "window.\\1" name ${file})
  add_test(NAME ${name} COMMAND ${COINDASH_python3} -B -m unittest -v ${file}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS window
                                          ENVIRONMENT COINDASH=$<TARGET_FILE:coindash>)
endforeach()
