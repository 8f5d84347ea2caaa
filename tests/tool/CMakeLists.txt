add_subdirectory(atlas)
add_subdirectory(baker)
add_subdirectory(commands)
add_subdirectory(sheet)
