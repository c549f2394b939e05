# Stands in for pkg-config, which is told nothing about the static SDL_ttf and SDL_image.
add_library(PkgConfig::SDL INTERFACE IMPORTED)
find_path(SDL_HEADERS SDL_ttf.h PATH_SUFFIXES SDL2 REQUIRED)
target_include_directories(PkgConfig::SDL INTERFACE ${SDL_HEADERS})
foreach(name SDL2_ttf SDL2_image SDL2 freetype)
  find_library(${name}_FILE ${name} REQUIRED)
  target_link_libraries(PkgConfig::SDL INTERFACE ${${name}_FILE})
endforeach()
