fontbake_add_test(gdi
  SOURCES dc_test.cpp pixels_test.cpp threads_test.cpp c_test.cpp ../../support/allocations.cpp
  LIBRARIES fontbake::gdi ddraw dxguid)

# gdi.hpp must compile before and after windows.h, under each macro that changes Windows' declarations.
foreach(order BEFORE AFTER)
  foreach(macro STRICT NO_STRICT UNICODE)
    set(unit gdi_header_${order}_${macro})
    add_library(${unit} OBJECT header_order.cpp)
    target_compile_definitions(${unit} PRIVATE WINDOWS_${order} ${macro})
    target_link_libraries(${unit} PRIVATE fontbake::gdi)
    fontbake_set_warnings(${unit})
    add_dependencies(gdi_test ${unit})
  endforeach()
endforeach()
