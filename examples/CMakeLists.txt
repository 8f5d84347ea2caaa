add_executable(surface_example surface.cpp)
target_link_libraries(surface_example PRIVATE fontbake::runtime)
fontbake_set_warnings(surface_example)

if(WIN32)
  add_subdirectory(ddraw)
  add_subdirectory(gdi)
endif()
