cmake_minimum_required(VERSION 3.21)
project(roost VERSION 0.1.0 DESCRIPTION "Offroad racing game" LANGUAGES C CXX)
set(ROOST_RELEASE_DATE 2026-12-31)

option(ROOST_WERROR "Treat warnings as errors" OFF)
option(ROOST_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ROOST_FUZZ "Build the libFuzzer targets, under those sanitizers; needs Clang" OFF)
option(ROOST_TESTS "Build the tests" ON)
option(ROOST_PRECOMPILE "Build faster, with a header that clang's tools cannot read" ${ROOST_SANITIZE})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Assertions catch our own bugs and cost little, so they stay on in every kind of build.
string(REPLACE "-DNDEBUG" "" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

if(ROOST_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(ROOST_SANITIZE OR ROOST_FUZZ)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(third_party)

add_compile_options(-Wall -Wextra -Wshadow -Wformat=2 -Wvla -fno-math-errno -ffp-contract=off
    $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes> $<$<BOOL:${ROOST_WERROR}>:-Werror>)

# An assertion names its file from the top of the checkout, and not from wherever that lies.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

# `core` precompiles third_party/cglm_unchecked.h and the other targets reuse it. It is read first,
# so a file's own _GNU_SOURCE would come too late.
if(ROOST_PRECOMPILE)
    add_compile_definitions($<$<COMPILE_LANGUAGE:C>:_GNU_SOURCE=>)
endif()
function(share_cglm_header target)
    if(ROOST_PRECOMPILE AND target STREQUAL "core")
        target_precompile_headers(core PRIVATE ${PROJECT_SOURCE_DIR}/third_party/cglm_unchecked.h)
    elseif(ROOST_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM core)
    endif()
endfunction()

add_subdirectory(src)

if(NOT ROOST_SANITIZE AND NOT ROOST_FUZZ)
    add_subdirectory(tools/packaging)
endif()

if(ROOST_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
