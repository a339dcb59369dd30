# A user's project. WAY says how it gets the library, and FROM says from where.
cmake_minimum_required(VERSION 3.18)
project(consumer LANGUAGES C CXX)

if(WAY STREQUAL "package")
  find_package(dungeon 99 QUIET PATHS "${FROM}" NO_DEFAULT_PATH)
  if(dungeon_FOUND)
    message(FATAL_ERROR "the package claims to be a version that it is not")
  endif()
  find_package(dungeon 0.1 REQUIRED PATHS "${FROM}" NO_DEFAULT_PATH)
elseif(WAY STREQUAL "subdirectory")
  add_subdirectory("${FROM}" dungeon)
else()
  include(FetchContent)
  FetchContent_Declare(dungeon GIT_REPOSITORY "${FROM}" GIT_TAG main)
  FetchContent_MakeAvailable(dungeon)
endif()

add_executable(game main.cpp)
target_compile_features(game PRIVATE cxx_std_17)
target_link_libraries(game PRIVATE dungeon::dungeon)

include(ship.cmake) # from docs/linking.md

add_executable(static minimal.c)
target_link_libraries(static PRIVATE dungeon::static)
