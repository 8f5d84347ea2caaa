fontbake_need_harfbuzz()
fontbake_add_library(shaping c_shaper.cpp face.cpp font_faces.cpp paragraph_cache.cpp paragraph_shaper.cpp shaper.cpp)
target_link_libraries(fontbake_shaping PUBLIC fontbake::core PRIVATE fontbake_dep::harfbuzz)
