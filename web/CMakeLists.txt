# The game for a browser: coindash.js and coindash.wasm, which scripts/web makes into a site.
if(NOT EMSCRIPTEN)
  # Nothing builds this. It puts the files into compile_commands.json, for clang-tidy.
  file(GLOB sources CONFIGURE_DEPENDS main.c ${PROJECT_SOURCE_DIR}/src/platform/web/*.c)
  add_library(web OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(web PRIVATE app)
  return()
endif()

# Everything is built for size, except the code that runs for every drone in every frame.
set(for_speed -O2 -finline-functions)
target_compile_options(collision PRIVATE ${for_speed})
target_compile_options(sim PRIVATE ${for_speed})
foreach(name atlas batch canvas scene sprites)
  set_property(SOURCE ${PROJECT_SOURCE_DIR}/src/render/${name}.c TARGET_DIRECTORY render
               PROPERTY COMPILE_OPTIONS ${for_speed})
endforeach()

set(bridge ${PROJECT_SOURCE_DIR}/src/platform/web/bridge.js)
add_executable(coindash main.c)
target_link_libraries(coindash PRIVATE app)
set_target_properties(coindash PROPERTIES LINK_DEPENDS ${bridge})
target_link_options(coindash PRIVATE
  --no-entry --js-library=${bridge} -Wl,--wrap=SDL_SetTextInputRect
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_malloc -sEXPORTED_RUNTIME_METHODS=allocateUTF8
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm)
