fontbake_add_test(effects SOURCES effects_test.cpp LIBRARIES fontbake_cli)
