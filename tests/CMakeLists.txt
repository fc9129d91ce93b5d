# tests/FOLDER/NAME_test.c is the cmocka program FOLDER_NAME, linked to src/FOLDER and to the other
# C files in tests/FOLDER and tests/support. tests/app/NAME_test.py is the unittest file app_NAME,
# which finds the game in the variable ROOST. Names that end in _gl need OpenGL, and are labelled gl.

# The system's own Python is the one that sees its numpy.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)

# It links a test in a quarter of the usual linker's time.
include(CheckLinkerFlag)
check_linker_flag(C -fuse-ld=gold HAS_GOLD)
add_link_options($<$<BOOL:${HAS_GOLD}>:-fuse-ld=gold>)

# No test sees the user's files. SDL is told to ignore every controller but one that does not
# exist, which leaves it only the virtual ones.
function(register_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set(home ${CMAKE_CURRENT_BINARY_DIR}/home)
    file(MAKE_DIRECTORY ${home}/cache) # or Mesa compiles every shader again for each test
    set_property(TEST ${name} PROPERTY ENVIRONMENT
        ROOST=$<TARGET_FILE:roost> PYTHONDONTWRITEBYTECODE=1
        XDG_CONFIG_HOME=${home}/config XDG_DATA_HOME=${home}/data XDG_CACHE_HOME=${home}/cache
        MESA_SHADER_CACHE_DIR=${home}/cache
        SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT=0xffff/0xffff SDL_JOYSTICK_HIDAPI=0)
    if(name MATCHES "_gl$")
        set_property(TEST ${name} PROPERTY LABELS gl)
    endif()

    # One test cooks the car, the clouds and the ground, and compiles the plainest shaders, for all.
    if(name MATCHES "_gl$" AND NOT name STREQUAL "app_window_gl")
        set_property(TEST ${name} PROPERTY DEPENDS app_window_gl)
    endif()
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC content ui lib::cmocka)
share_cglm_header(test_support)

file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c)
foreach(source ${test_sources})
    get_filename_component(folder ${source} DIRECTORY)
    string(REGEX REPLACE "/(.*)_test\\.c$" "_\\1" name ${source})

    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
    if(helpers AND NOT TARGET ${folder}_helpers)
        add_library(${folder}_helpers STATIC ${helpers})
        target_link_libraries(${folder}_helpers PUBLIC ${folder} test_support)
        share_cglm_header(${folder}_helpers)
    endif()

    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE $<TARGET_NAME_IF_EXISTS:${folder}_helpers> ${folder}
        test_support)
    share_cglm_header(${name})
    register_test(${name} ${name})
    if(name MATCHES "_gl$")
        target_link_libraries(${name} PRIVATE platform)
        # The sanitize preset does not run these.
        set_property(TARGET ${name} PROPERTY EXCLUDE_FROM_ALL ${ROOST_SANITIZE})
    endif()
endforeach()

# The online pages are tried against a real server.
target_link_libraries(screens_helpers PUBLIC session_helpers)

add_subdirectory(fuzz)

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} app/*_test.py)
if(NOT TARGET installed_roost)
    list(REMOVE_ITEM scripts app/installed_test.py)
endif()
foreach(script ${scripts})
    string(REGEX REPLACE "/(.*)_test\\.py$" "_\\1" name ${script})
    get_filename_component(module ${script} NAME_WE)
    register_test(${name} ${SYSTEM_PYTHON} -m unittest --verbose ${module})
    set_property(TEST ${name} PROPERTY WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/app)
endforeach()

# Where the system allows it no network of its own, ctest's summary must say so.
set_property(TEST session_lan PROPERTY SKIP_REGULAR_EXPRESSION "SKIPPED")

# These start first, in this order, so that no core is left to finish a long one alone. Those that
# wait for the clock alternate with those that work. session_races cooks the gorge for the rest, and
# the few that run beside it do not need it.
set(first_tests
    session_races app_check app_mix screens_front sim_impacts sim_laps
    app_races_gl view_wheel_blur_gl app_front_gl app_pictures_gl app_front_pads_gl app_channels_gl
    app_keys_gl render_scenery_gl app_online_gl view_split_gl app_editor_gl render_hardware_gl
    app_online app_video_gl app_viewer_gl render_response_gl app_startup_gl view_car_coat_gl
    session_pace session_prediction session_pines session_racecraft session_dunes session_server)
set(cost 1000)
foreach(name ${first_tests})
    set_property(TEST ${name} PROPERTY COST ${cost})
    math(EXPR cost "${cost} - 1")
endforeach()
