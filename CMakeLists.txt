# For add_subdirectory and FetchContent: has cargo build dungeon::dungeon and dungeon::static.
cmake_minimum_required(VERSION 3.18)
project(dungeon LANGUAGES C)

set(DUNGEON_RUST_TARGET "" CACHE STRING "The Rust target, if it cannot be derived from the C compiler")
find_program(DUNGEON_CARGO cargo HINTS ENV CARGO_HOME "$ENV{HOME}/.cargo" PATH_SUFFIXES bin REQUIRED)
get_filename_component(cargo_folder "${DUNGEON_CARGO}" DIRECTORY)
find_program(DUNGEON_RUSTC rustc HINTS "${cargo_folder}" REQUIRED)

execute_process(COMMAND "${DUNGEON_RUSTC}" -vV OUTPUT_VARIABLE host)
string(REGEX REPLACE ".*host: ([^\n]*).*" "\\1" host "${host}")
set(target "${DUNGEON_RUST_TARGET}")
if(NOT target)
  include("${CMAKE_CURRENT_LIST_DIR}/packaging/rust-target.cmake")
  dungeon_rust_target(target "${host}")
endif()

# What makes the C compiler link for the game's platform.
separate_arguments(cc_flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
list(FILTER cc_flags INCLUDE REGEX "^(-m32|-m64|-fuse-ld=.*|--target=.*|--sysroot=.*)$")
if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
  list(APPEND cc_flags "--target=${CMAKE_C_COMPILER_TARGET}")
endif()
if(CMAKE_SYSROOT)
  list(APPEND cc_flags "--sysroot=${CMAKE_SYSROOT}")
endif()
set(link_flags "")
if((CMAKE_CROSSCOMPILING OR CMAKE_SYSROOT OR NOT target STREQUAL host) AND NOT target MATCHES "msvc$")
  list(TRANSFORM cc_flags PREPEND "-Clink-arg=" OUTPUT_VARIABLE link_flags)
  list(APPEND link_flags "-Clinker=${CMAKE_C_COMPILER}")
endif()
if(ANDROID)
  list(APPEND link_flags "-Clink-arg=-Wl,-z,max-page-size=16384")
endif()

set(out "${PROJECT_BINARY_DIR}/cargo/${target}/release")
file(MAKE_DIRECTORY "${out}")
set(shared "${out}/libdungeon${CMAKE_SHARED_LIBRARY_SUFFIX}")
set(static "${out}/${CMAKE_STATIC_LIBRARY_PREFIX}dungeon${CMAKE_STATIC_LIBRARY_SUFFIX}")
set(import_library "")
set(soname "")
set(seal "")
if(WIN32)
  set(shared "${out}/dungeon.dll")
  if(MSVC)
    set(import_library "${out}/dungeon.dll.lib")
  else()
    set(import_library "${out}/libdungeon.dll.a")
  endif()
elseif(APPLE)
  set(soname "@rpath/libdungeon.dylib")
  list(APPEND link_flags "-Clink-arg=-Wl,-install_name,${soname}")
else()
  set(soname libdungeon.so)
  list(APPEND link_flags "-Clink-arg=-Wl,-soname,${soname}")
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(JOIN cc_flags " " cc_flags)
    set(seal COMMAND "${CMAKE_COMMAND}" -E env "CC=${CMAKE_C_COMPILER} ${cc_flags}" "AR=${CMAKE_AR}"
      "OBJCOPY=${CMAKE_OBJCOPY}" sh "${PROJECT_SOURCE_DIR}/packaging/seal.sh" "${static}" "${out}/sealed.a")
    set(static "${out}/sealed.a")
  endif()
endif()

# The crate needs the same system libraries as an empty one: those of Rust's standard library.
file(WRITE "${PROJECT_BINARY_DIR}/empty.rs" "")
execute_process(
  COMMAND "${DUNGEON_RUSTC}" --target "${target}" --crate-type staticlib empty.rs -o empty.a
    --print native-static-libs=system-libs
  WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" RESULT_VARIABLE failed ERROR_VARIABLE why)
if(failed)
  message(FATAL_ERROR "rustc cannot build for ${target}. Try `rustup target add ${target}`.\n${why}")
endif()
file(REMOVE "${PROJECT_BINARY_DIR}/empty.a")
file(READ "${PROJECT_BINARY_DIR}/system-libs" system_libs)
separate_arguments(system_libs NATIVE_COMMAND "${system_libs}")
list(FILTER system_libs EXCLUDE REGEX "^(-lgcc_s|-lc|/defaultlib:.*)$")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)
# The header is committed, so this build does without cbindgen.
add_custom_command(OUTPUT "${shared}" "${static}" ${import_library}
  COMMAND "${DUNGEON_CARGO}" rustc --release --locked --lib --no-default-features --target "${target}"
    --target-dir "${PROJECT_BINARY_DIR}/cargo" -- -Cstrip=symbols ${link_flags}
  ${seal}
  DEPENDS ${sources} Cargo.toml Cargo.lock build.rs
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)
add_custom_target(dungeon_cargo DEPENDS "${shared}" "${static}")

add_library(dungeon::dungeon SHARED IMPORTED GLOBAL)
set_target_properties(dungeon::dungeon PROPERTIES
  IMPORTED_LOCATION "${shared}" IMPORTED_IMPLIB "${import_library}" IMPORTED_SONAME "${soname}")
add_library(dungeon::static STATIC IMPORTED GLOBAL)
set_target_properties(dungeon::static PROPERTIES
  IMPORTED_LOCATION "${static}" INTERFACE_LINK_LIBRARIES "${system_libs}")
foreach(library dungeon::dungeon dungeon::static)
  target_include_directories(${library} INTERFACE "${PROJECT_SOURCE_DIR}/include")
  add_dependencies(${library} dungeon_cargo)
endforeach()
