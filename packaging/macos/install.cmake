# An app bundle. The build folder keeps a plain program, as the scripts and the tests expect.
set(bundle "Coin Dash.app")
configure_file(macos/Info.plist.in Info.plist)
install(TARGETS coindash DESTINATION ${bundle}/Contents/MacOS)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${bundle}/Contents)
install(FILES macos/coindash.icns DESTINATION ${bundle}/Contents/Resources)
install(DIRECTORY ${PROJECT_BINARY_DIR}/assets DESTINATION ${bundle}/Contents/Resources)
install_licences(${bundle}/Contents/Resources/licences coindash.txt font.txt)

if(CMAKE_HOST_APPLE) # it takes Apple's own tools
  target_link_options(coindash PRIVATE -Wl,-headerpad_max_install_names)
  find_library(COINDASH_SDL3 SDL3 HINTS ${SDL_LIBRARY_DIRS} DOC "SDL3, where SDL2 is sdl2-compat")
  configure_file(macos/embed.cmake.in embed.cmake @ONLY)
  install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/embed.cmake)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES OFF) # stripping would break the signature
