# Layout and Text join Font and its readers in the core library, which lies under every target.
target_sources(fontbake_core PRIVATE distance_field.cpp draw_call.cpp target.cpp text.cpp typesetter.cpp
  box/box.cpp box/box_typesetter.cpp box/break_rules.cpp box/layout.cpp box/line_breaker.cpp box/markup.cpp
  c/c_text.cpp c/load_any.cpp c/load_pair.cpp)
target_include_directories(fontbake_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

add_subdirectory(targets)
