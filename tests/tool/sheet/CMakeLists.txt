fontbake_add_test(sheet SOURCES sheet_test.cpp LIBRARIES fontbake_cli)
