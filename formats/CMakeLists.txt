# A game links only the readers. A file whose name ends in _write.cpp belongs to the writers, which only the tool links.
file(GLOB_RECURSE readers CONFIGURE_DEPENDS *.cpp)
set(writers ${readers})
list(FILTER readers EXCLUDE REGEX "_write[.]cpp$")
list(FILTER writers INCLUDE REGEX "_write[.]cpp$")
target_sources(fontbake_core PRIVATE ${readers})

# file.cpp includes windows.h, whose macros would reach the later files of a unity build.
set_source_files_properties(file.cpp DIRECTORY ../font PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(FONTBAKE_READ_PNG)
  fontbake_need_stb()
  target_link_libraries(fontbake_core PRIVATE $<BUILD_INTERFACE:fontbake_dep::stb>)
  target_compile_definitions(fontbake_core PRIVATE FONTBAKE_READ_PNG)
endif()

if(FONTBAKE_READ_XML)
  fontbake_need_pugixml()
  target_link_libraries(fontbake_core PRIVATE fontbake_dep::pugixml)
  target_compile_definitions(fontbake_core PRIVATE FONTBAKE_READ_XML)
endif()

if(FONTBAKE_READ_JSON)
  fontbake_need_json()
  target_link_libraries(fontbake_core PRIVATE $<BUILD_INTERFACE:fontbake_dep::json>)
  target_compile_definitions(fontbake_core PRIVATE FONTBAKE_READ_JSON)
endif()

if(FONTBAKE_BUILD_TOOL)
  fontbake_need_deflate()
  fontbake_add_library(writers ${writers})
  target_link_libraries(fontbake_writers
    PUBLIC fontbake::core PRIVATE fontbake_dep::stb fontbake_dep::deflate fontbake_dep::json fontbake_dep::pugixml)
endif()

if(NOT MSVC)
  # These files compile stb as static functions, and call only a few of them.
  set_source_files_properties(images/png_tga_read.cpp images/png_tga_write.cpp DIRECTORY . ../font
    PROPERTIES COMPILE_OPTIONS -Wno-unused-function)
endif()
