# How scripts/web has the libraries built: small, and with only what the game uses in a browser.
set(flags "-Oz -flto -DNDEBUG -DSDL_LEAN_AND_MEAN=1 -DSDL_HAVE_BLIT_N=1")
if(CMAKE_SOURCE_DIR MATCHES "freetype$")
  string(APPEND flags " -I\"${CMAKE_CURRENT_LIST_DIR}\" -DFT_CONFIG_MODULES_H='<freetype_modules.h>'"
                      " -DFT_CONFIG_OPTIONS_H='<freetype_options.h>'")
endif()
set(CMAKE_C_FLAGS_RELEASE "${flags}" CACHE STRING "")

foreach(part SDL_AUDIO SDL_HAPTIC SDL_HIDAPI SDL_POWER SDL_SENSOR SDL_FILESYSTEM SDL_MISC SDL_LOADSO
             SDL_DUMMYVIDEO SDL_OFFSCREEN SDL_OPENGL SDL_SYSTEM_ICONV SDL2IMAGE_PNG
             SDL2IMAGE_BACKEND_STB)
  set(${part} OFF CACHE BOOL "")
endforeach()

# SDL would take minutes to try each function of the C library, but it ships a list of the answers.
set(answers ${CMAKE_SOURCE_DIR}/include/SDL_config_emscripten.h)
if(EXISTS ${answers})
  file(STRINGS ${answers} lines REGEX "^#define HAVE_[A-Z0-9_]+ 1")
  list(FILTER lines EXCLUDE REGEX "ICONV")
  list(TRANSFORM lines REPLACE "^#define ([A-Z0-9_]+).*" "\\1")
  foreach(name IN LISTS lines)
    set(${name} 1 CACHE INTERNAL "")
  endforeach()
endif()
