# Somebody else's project. LABCADE is the path of a checkout, and SOURCE is the file to build.
cmake_minimum_required(VERSION 3.20)
project(outside C)

add_subdirectory("${LABCADE}/core/ffi" labcade)
add_executable(outside ${SOURCE})
target_link_libraries(outside labcade::labcade)
