# NAME_fuzz.c is the libFuzzer program fuzz_NAME, linked to the other C files here. A build without
# ROOST_FUZZ only compiles them all, so that they keep up with what they call.
file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_fuzz.c)
file(GLOB helpers CONFIGURE_DEPENDS *.c)
list(FILTER helpers EXCLUDE REGEX "_fuzz\\.c$")

if(NOT ROOST_FUZZ)
    add_library(fuzz_sources OBJECT ${targets} ${helpers})
    target_link_libraries(fuzz_sources PRIVATE career test_support)
    set_property(TARGET fuzz_sources PROPERTY EXCLUDE_FROM_ALL ${ROOST_SANITIZE})
    return()
endif()

# What the harness does is no sign of progress. The gold linker warns of all ASan's symbols.
add_library(fuzz_helpers OBJECT ${helpers})
target_compile_options(fuzz_helpers PRIVATE -fno-sanitize=fuzzer-no-link -Qunused-arguments)
target_link_libraries(fuzz_helpers PUBLIC career test_support)
target_link_options(fuzz_helpers INTERFACE -fsanitize=fuzzer -fuse-ld=bfd
    LINKER:--wrap=cook_all,--wrap=fsync,--wrap=json_read)

foreach(source ${targets})
    string(REGEX REPLACE "(.*)_fuzz\\.c$" "fuzz_\\1" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE fuzz_helpers)
endforeach()
target_link_options(fuzz_network PRIVATE LINKER:--wrap=race_content_load)
