# usage: cmake -DCARGO=COMMAND -DFOLDER=FOLDER -P cargo.cmake
# What cargo.sh does, for systems without a shell.
execute_process(COMMAND ${CARGO} OUTPUT_VARIABLE messages RESULT_VARIABLE failed)
if(failed OR NOT messages MATCHES ".*\"filenames\":\\[\"([^\n]*)\"\\],\"executable\"")
  message(FATAL_ERROR "cargo could not build the dungeon library")
endif()
string(REPLACE "\\\\" "/" files "${CMAKE_MATCH_1}")
string(REPLACE "\",\"" ";" files "${files}")
execute_process(COMMAND "${CMAKE_COMMAND}" -E copy ${files} "${FOLDER}" RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "cannot copy ${files}")
endif()
