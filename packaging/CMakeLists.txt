# What `cmake --install` and `cpack` give. The game looks for its assets relative to itself, so an
# installed tree can be moved.
set(share ${CMAKE_INSTALL_DATAROOTDIR})

install(TARGETS coindash)
install(DIRECTORY ${PROJECT_BINARY_DIR}/assets DESTINATION ${CMAKE_INSTALL_DATADIR}/coindash)
install(FILES coindash.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES coindash.desktop coindash-open.desktop DESTINATION ${share}/applications)
install(FILES invalid.coindash.coindash.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES coindash.xml DESTINATION ${share}/mime/packages)
install(FILES coindash.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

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
if(font_licence)
  install(FILES ${font_licence} DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME font-licence)
else()
  install(CODE [[message(WARNING "The font has no licence with it: set COINDASH_FONT_LICENCE")]])
endif()

if(BUILD_TESTING)
  add_test(NAME install.manual COMMAND ${PROJECT_SOURCE_DIR}/tests/install/manual.sh
                                       $<TARGET_FILE:coindash> ${CMAKE_CURRENT_SOURCE_DIR}/coindash.6)
endif()

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git/" "/build[^/]*/")
# A .deb must name an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Coin Dash authors <authors@coindash.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade time trial about collecting coins")
set(CPACK_PACKAGE_DESCRIPTION "Take every coin, touch nothing, reach the exit, then beat your ghost.
Each coin recharges the dash, so a good route is one chain of dashes.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
