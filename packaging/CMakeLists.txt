# What `cmake --install` and `cpack` give. The game looks for its assets relative to itself, so an
# installed tree can be moved.

# The font's licence must go wherever the font does.
set(COINDASH_FONT_LICENCE "" CACHE FILEPATH "The font's licence, if it is not a system package's")
set(licences_of_Play-Bold /usr/share/doc/fonts-play/copyright)
set(licences_of_DejaVuSans-Bold /usr/share/doc/fonts-dejavu-core/copyright
    /usr/share/licenses/dejavu-sans-fonts/LICENSE /usr/share/licenses/ttf-dejavu/LICENSE)
cmake_path(GET COINDASH_FONT STEM font)
foreach(file IN LISTS licences_of_${font} COINDASH_FONT_LICENCE)
  if(EXISTS ${file})
    set(font_licence ${file})
  endif()
endforeach()

function(install_licences folder games_name fonts_name)
  install(FILES ../LICENSE DESTINATION ${folder} RENAME ${games_name})
  if(font_licence)
    install(FILES ${font_licence} DESTINATION ${folder} RENAME ${fonts_name})
  else()
    install(CODE [[message(WARNING "The font has no licence with it: set COINDASH_FONT_LICENCE")]])
  endif()
endfunction()

if(BUILD_TESTING AND NOT WIN32)
  add_test(NAME install.manual COMMAND ${PROJECT_SOURCE_DIR}/tests/install/manual.sh
                                       $<TARGET_FILE:coindash> ${CMAKE_CURRENT_SOURCE_DIR}/coindash.6)
endif()

set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git/" "/build[^/]*/")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade time trial about collecting coins")
set(CPACK_PACKAGE_DESCRIPTION "Take every coin, touch nothing, reach the exit, then beat your ghost.
Each coin recharges the dash, so a good route is one chain of dashes.")
if(WIN32)
  include(windows/install.cmake)
elseif(APPLE)
  include(macos/install.cmake)
else()
  include(unix.cmake)
endif()
include(CPack)
