add_subdirectory(baker)
add_subdirectory(commands)
