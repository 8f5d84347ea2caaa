fontbake_add_test(runtime
  SOURCES reference.cpp font_test.cpp surface_test.cpp text_test.cpp ../support/allocations.cpp
  LIBRARIES fontbake::runtime)
if(FONTBAKE_SIMD)
  target_link_libraries(runtime_test PRIVATE hwy::hwy)
  target_compile_definitions(runtime_test PRIVATE FONTBAKE_SIMD)
endif()

if(WIN32)
  add_subdirectory(ddraw)
  add_subdirectory(gdi)
endif()
if(FONTBAKE_PS2)
  add_subdirectory(ps2)
endif()
