# Makes the imported target NAME from a header and a library, for those that bring no CMake package that works
# everywhere. It looks under CMAKE_PREFIX_PATH too.
#
#   find_plain_library(NAME HEADER file [FOLDER below-include] LIBRARY name [REQUIRED])
function(find_plain_library name)
    cmake_parse_arguments(PARSE_ARGV 1 wanted "REQUIRED" "HEADER;FOLDER;LIBRARY" "")
    if(wanted_REQUIRED)
        set(required REQUIRED)
    endif()
    find_path(${name}_INCLUDE_DIR NAMES ${wanted_HEADER} ${required} PATH_SUFFIXES ${wanted_FOLDER})
    find_library(${name}_LIBRARY NAMES ${wanted_LIBRARY} ${required})
    if(${name}_INCLUDE_DIR AND ${name}_LIBRARY)
        add_library(${name} UNKNOWN IMPORTED)
        set_target_properties(${name} PROPERTIES
            IMPORTED_LOCATION "${${name}_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIR}")
    endif()
endfunction()
