fontbake_add_test(baker
  SOURCES bake_test.cpp glyphs_test.cpp parts_test.cpp reference.cpp source_fonts_test.cpp
  LIBRARIES fontbake_baker Freetype::Freetype)
