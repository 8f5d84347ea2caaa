# CPack runs this on the staged files, before it packs them.
if(CPACK_FONTBAKE_MISSING_LICENSES)
  list(REMOVE_DUPLICATES CPACK_FONTBAKE_MISSING_LICENSES)
  list(JOIN CPACK_FONTBAKE_MISSING_LICENSES ", " variables)
  message(FATAL_ERROR "A package carries the licences of what it contains, and some were not found. Configure with "
    "each of these set to the licence's file: ${variables}")
endif()

# Debian's policy asks for a `copyright` file, and for compressed man pages.
if(CPACK_GENERATOR STREQUAL DEB)
  set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
  file(COPY_FILE "${share}/doc/fontbake/LICENSE" "${share}/doc/fontbake/copyright")
  file(GLOB pages "${share}/man/man1/*.1")
  foreach(page IN LISTS pages)
    execute_process(COMMAND gzip -9n "${page}" COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
endif()
