file(GLOB sources CONFIGURE_DEPENDS text/*.cpp unicode/*.cpp c/*.cpp)
target_sources(fontbake_core PRIVATE ${sources} targets/target.cpp)

add_subdirectory(targets)
if(FONTBAKE_SHAPING)
  add_subdirectory(shaping)
endif()
