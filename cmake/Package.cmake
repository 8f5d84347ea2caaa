# CPack: a .zip for Windows; elsewhere a .tar.gz, and a .deb on Debian and its kin.
set(CPACK_PACKAGE_VENDOR fontbake)
set(CPACK_PACKAGE_CONTACT "The fontbake project")
set(CPACK_PACKAGE_DESCRIPTION "The fontbake command turns TTF and other fonts into bitmap fonts. Its libraries
draw them into memory, as quads, or on the PlayStation 2.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
string(TOLOWER fontbake-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(EXISTS /etc/debian_version AND NOT CMAKE_CROSSCOMPILING)
  set(CPACK_GENERATOR TGZ DEB)
else()
  set(CPACK_GENERATOR TGZ)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ${FONTBAKE_BUILD_TOOL})
if(FONTBAKE_BUILD_TOOL AND FONTBAKE_HARFBUZZ_LIBRARY)
  # It is loaded at run time, where dpkg-shlibdeps does not see it.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libharfbuzz0b, libharfbuzz-subset0")
endif()
# Only a game's build needs these; an artist can do without.
set(for_games "")
foreach(name highway pugixml)
  if(${name}_for_pc MATCHES ^REQUIRES)
    list(APPEND for_games ${fontbake_${name}_PACKAGE})
  endif()
endforeach()
list(JOIN for_games ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)

set(CPACK_FONTBAKE_MISSING_LICENSES "${missing_licenses}")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/PreparePackage.cmake)
include(CPack)
