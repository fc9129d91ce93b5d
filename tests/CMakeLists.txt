# tests/FOLDER/NAME_test.c is the cmocka program FOLDER_NAME, linked to src/FOLDER and to the other
# C files in tests/FOLDER and tests/support. Names that end in _gl need OpenGL, and are labelled gl.

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC core lib::cmocka)

file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
foreach(source ${test_sources})
    get_filename_component(folder ${source} DIRECTORY)
    string(REGEX REPLACE "/(.*)_test\\.c$" "_\\1" name ${source})

    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
    if(helpers AND NOT TARGET ${folder}_helpers)
        add_library(${folder}_helpers STATIC ${helpers})
        target_link_libraries(${folder}_helpers PUBLIC ${folder} test_support)
    endif()

    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE $<TARGET_NAME_IF_EXISTS:${folder}_helpers> ${folder}
        test_support)
    add_test(NAME ${name} COMMAND ${name})
    if(name MATCHES "_gl$")
        target_link_libraries(${name} PRIVATE platform)
        set_tests_properties(${name} PROPERTIES LABELS gl)
    endif()
endforeach()
