# One folder that runs where it is.
install(TARGETS coindash console DESTINATION .)
install(DIRECTORY ${PROJECT_BINARY_DIR}/assets DESTINATION .)
install(FILES windows/README.txt DESTINATION .)
install_licences(licences coindash.txt font.txt)

set(COINDASH_LINKED_LICENCES "" CACHE PATH "A folder of the licences of what is linked statically")
if(COINDASH_LINKED_LICENCES)
  install(DIRECTORY ${COINDASH_LINKED_LICENCES}/ DESTINATION licences)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_SYSTEM_NAME windows-x64)
