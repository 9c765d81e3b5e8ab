# Builds the C library with Cargo, as the target `labcade::labcade`. Installing it also writes a file for pkg-config.
cmake_minimum_required(VERSION 3.20)
file(STRINGS ../../Cargo.toml version_line REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(labcade VERSION ${version} LANGUAGES C)
include(GNUInstallDirs)

find_program(LABCADE_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(LABCADE_RUST_TARGET "" CACHE STRING "Rust's name for another machine to build for, such as thumbv6m-none-eabi")
set(LABCADE_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")

set(flags --locked --profile small --target-dir "${LABCADE_TARGET_DIR}")
if(LABCADE_RUST_TARGET)
  list(APPEND flags --target ${LABCADE_RUST_TARGET})
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "Set LABCADE_RUST_TARGET to Rust's name for the machine, such as thumbv6m-none-eabi.")
endif()
set(library "${LABCADE_TARGET_DIR}/${LABCADE_RUST_TARGET}/small/${CMAKE_STATIC_LIBRARY_PREFIX}labcade${CMAKE_STATIC_LIBRARY_SUFFIX}")

# Cargo knows what is out of date, so it always runs.
add_custom_target(labcade_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env "CARGO_PROFILE_SMALL_OPT_LEVEL=$<IF:$<CONFIG:MinSizeRel>,z,s>"
          "${LABCADE_CARGO}" build ${flags}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  BYPRODUCTS "${library}"
  VERBATIM)

# This flag leaves out the functions that a program never calls. Microsoft's linker does so by itself.
if(APPLE)
  set(drop_unused -Wl,-dead_strip)
elseif(NOT MSVC)
  set(drop_unused -Wl,--gc-sections)
endif()

add_library(labcade::labcade STATIC IMPORTED GLOBAL)
add_dependencies(labcade::labcade labcade_cargo)
set_target_properties(labcade::labcade PROPERTIES
  IMPORTED_LOCATION "${library}"
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include"
  INTERFACE_LINK_OPTIONS "${drop_unused}")

# The paths in labcade.pc start from its own folder, so they hold under any prefix.
file(RELATIVE_PATH pc_to_headers "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(labcade.pc.in labcade.pc @ONLY)
install(FILES "${library}" TYPE LIB)
install(FILES include/labcade.h TYPE INCLUDE)
install(FILES "${PROJECT_BINARY_DIR}/labcade.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
