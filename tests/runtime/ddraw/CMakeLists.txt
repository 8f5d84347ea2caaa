fontbake_add_test(ddraw
  SOURCES offscreen_test.cpp screen_test.cpp stage.cpp wrapper.c wrapper_test.cpp c_test.cpp
    ../../support/allocations.cpp
  LIBRARIES fontbake::ddraw)

foreach(order WINDOWS_FIRST WINDOWS_LAST)
  foreach(strings UNICODE ANSI_STRINGS)
    set(unit ddraw_header_${order}_${strings})
    add_library(${unit} OBJECT header_order.cpp)
    target_compile_definitions(${unit} PRIVATE ${order} ${strings})
    target_link_libraries(${unit} PRIVATE fontbake::ddraw)
    fontbake_set_warnings(${unit})
    add_dependencies(ddraw_test ${unit})
  endforeach()
endforeach()
