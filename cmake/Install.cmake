# What `cmake --install` gives. Nothing in it names the prefix, so the installed tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(generated ${PROJECT_BINARY_DIR}/package)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fontbake)
set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/fontbake)

# Installs fontbake::<name>, and `pc_name`.pc. The archives are static, so all that they need is public.
function(fontbake_install_library name pc_name pc_description)
  if(NOT TARGET fontbake_${name})
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "REQUIRES;LIBS")
  install(TARGETS fontbake_${name} EXPORT fontbake INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  list(TRANSFORM arg_LIBS PREPEND -l REGEX "^[^-/]")
  string(JOIN " " pc_libs -lfontbake_${name} ${arg_LIBS})
  string(JOIN ", " pc_requires ${arg_REQUIRES})
  file(RELATIVE_PATH pc_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  string(REGEX REPLACE "/$" "" pc_prefix ${pc_prefix})
  file(RELATIVE_PATH pc_includedir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  file(RELATIVE_PATH pc_libdir ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fontbake.pc.in ${generated}/${pc_name}.pc @ONLY)
  install(FILES ${generated}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# A dependency that we compiled is installed beside our libraries; the system's is looked for again by the game.
# Sets <name>_for_pc to arguments of fontbake_install_library.
function(fontbake_install_dependency name cmake_package pc_package)
  if(NOT TARGET fontbake_${name})
    return()
  endif()
  set_target_properties(fontbake_${name} PROPERTIES EXPORT_NAME private_${name})
  install(TARGETS fontbake_${name} EXPORT fontbake)
  get_target_property(type fontbake_${name} TYPE)
  if(type STREQUAL STATIC_LIBRARY)
    set(${name}_for_pc LIBS fontbake_${name} PARENT_SCOPE)
    return()
  endif()
  set(${name}_for_pc REQUIRES ${pc_package} PARENT_SCOPE)
  if(cmake_package)
    set(find_dependencies "${find_dependencies}find_dependency(${cmake_package} CONFIG)\n" PARENT_SCOPE)
  endif()
endfunction()

set(find_dependencies "")
fontbake_install_dependency(highway "hwy 1.0.3" libhwy)
fontbake_install_dependency(pugixml "pugixml 1.11" pugixml)
fontbake_install_dependency(harfbuzz "" harfbuzz)

# What a C compiler does not link by itself.
set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_libraries "" ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_libraries EXCLUDE REGEX "^gcc")
list(REMOVE_DUPLICATES cxx_libraries)

fontbake_install_library(core fontbake-core "Loads bitmap fonts and lays text out" ${pugixml_for_pc} LIBS ${cxx_libraries})
fontbake_install_library(runtime fontbake "Draws bitmap fonts into memory, or as quads"
  ${highway_for_pc} REQUIRES fontbake-core)
fontbake_install_library(shaping fontbake-shaping "Shapes Arabic, Hindi, Thai and other scripts"
  ${harfbuzz_for_pc} REQUIRES fontbake-core)
fontbake_install_library(ps2 fontbake-ps2 "Draws bitmap fonts on the PlayStation 2" REQUIRES fontbake-core)
fontbake_install_library(gdi fontbake-gdi "Draws bitmap fonts with GDI" REQUIRES fontbake LIBS gdi32 msimg32 user32)
fontbake_install_library(ddraw fontbake-ddraw "Draws bitmap fonts with DirectDraw" REQUIRES fontbake LIBS ddraw dxguid gdi32)
# save.hpp, layers.hpp and checksum.hpp declare the writers, which only the tool links.
install(DIRECTORY include/ TYPE INCLUDE PATTERN save.hpp EXCLUDE PATTERN layers.hpp EXCLUDE PATTERN checksum.hpp EXCLUDE)

if(FONTBAKE_BUILD_TOOL)
  install(TARGETS fontbake EXPORT fontbake)
  install(FILES docs/manifest.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/fontbake)
endif()

# The tool writes these from its own option tables.
if(FONTBAKE_BUILD_TOOL AND UNIX AND (CMAKE_CROSSCOMPILING_EMULATOR OR NOT CMAKE_CROSSCOMPILING))
  add_custom_command(OUTPUT ${generated}/fontbake.1 ${generated}/fontbake.bash
    COMMAND fontbake generate man > ${generated}/fontbake.1
    COMMAND fontbake generate bash > ${generated}/fontbake.bash
    DEPENDS fontbake VERBATIM)
  add_custom_target(fontbake_manual ALL DEPENDS ${generated}/fontbake.1 ${generated}/fontbake.bash)
  install(FILES ${generated}/fontbake.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${generated}/fontbake.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
    RENAME fontbake)
endif()

install(EXPORT fontbake NAMESPACE fontbake:: FILE fontbake-targets.cmake DESTINATION ${package_folder})
configure_file(cmake/fontbake-config.cmake.in ${generated}/fontbake-config.cmake @ONLY)
write_basic_package_version_file(${generated}/fontbake-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${generated}/fontbake-config.cmake ${generated}/fontbake-config-version.cmake
  cmake/AddFont.cmake cmake/StampFont.cmake DESTINATION ${package_folder})

install(FILES CHANGELOG.md LICENSE README.md DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder})

if(MINGW)
  # Its C runtime and its threads are linked in.
  fontbake_add_license(mingw-w64 /usr/share/doc/mingw-w64-common/copyright)
endif()
fontbake_add_license(unicode ${PROJECT_SOURCE_DIR}/runtime/unicode/Unicode-LICENSE.txt)
get_property(licensed GLOBAL PROPERTY FONTBAKE_LICENSED)
set(missing_licenses "")
foreach(name IN LISTS licensed)
  get_property(files GLOBAL PROPERTY FONTBAKE_LICENSES_${name})
  string(MAKE_C_IDENTIFIER FONTBAKE_LICENSE_${name} override)
  string(TOUPPER ${override} override)
  if(DEFINED ${override})
    set(files ${${override}})
  endif()
  foreach(file IN LISTS files)
    if(EXISTS ${file})
      file(REAL_PATH ${file} file)
      install(FILES ${file} DESTINATION ${doc_folder}/licenses/${name})
    else()
      list(APPEND missing_licenses ${override})
    endif()
  endforeach()
endforeach()
