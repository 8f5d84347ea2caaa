fontbake_add_test(baker
  SOURCES bake_test.cpp color_test.cpp exact_shape.cpp glyphs_test.cpp outline_test.cpp parts_test.cpp reference.cpp
    source_fonts_test.cpp
  LIBRARIES fontbake_baker fontbake::writers Freetype::Freetype)
