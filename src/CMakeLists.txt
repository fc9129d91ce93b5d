# Each folder is a static library. docs/architecture.md says which may include which.

function(add_folder name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/app/main\\.c$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${ARGN})
    share_cglm_header(${name})
endfunction()

add_folder(core lib::cglm lib::cjson lib::sdl)
add_folder(physics core lib::bullet)
add_folder(content core lib::assimp lib::meshoptimizer lib::stb)
add_folder(settings core)
add_folder(sim physics content)
add_folder(ai sim)
add_folder(controls sim settings)
add_folder(replay sim lib::zstd)
add_folder(net sim lib::enet)
add_folder(session ai controls replay net)
add_folder(career session)
add_folder(editor session)
add_folder(platform settings)
add_folder(render content lib::glad)
add_folder(audio content lib::openal)
add_folder(ui core lib::freetype)
add_folder(view session render audio ui)
add_folder(screens view platform career editor)
add_folder(app screens)

# The shared header is compiled for C alone.
file(GLOB cpp_sources CONFIGURE_DEPENDS physics/*.cpp)
set_source_files_properties(${cpp_sources} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

set_source_files_properties(app/help.c PROPERTIES COMPILE_DEFINITIONS
    "ROOST_VERSION=\"${PROJECT_VERSION}\";ROOST_RELEASE_DATE=\"${ROOST_RELEASE_DATE}\"")

# What is built here reads the checkout in place. tools/packaging makes the program to be installed.
set_source_files_properties(core/folders.c PROPERTIES COMPILE_DEFINITIONS
    "ROOST_DATA_DIR=\"${PROJECT_SOURCE_DIR}\";ROOST_FONT_DIR=\"${PROJECT_BINARY_DIR}/fonts\"")

# The pro's ghost is cached, and any change to the code that drives it must outdate it.
file(GLOB_RECURSE driving_code CONFIGURE_DEPENDS
     ai/*.[ch] physics/*.[ch] physics/*.cpp sim/*.[ch] session/session.c session/ghost/*.[ch])
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${driving_code})
foreach(path IN LISTS driving_code)
    file(MD5 ${path} digest)
    string(MD5 driving_digest "${driving_digest}${digest}")
endforeach()
set_source_files_properties(session/ghost/pro_ghost.c PROPERTIES COMPILE_DEFINITIONS
    "DRIVING_CODE_DIGEST=\"${driving_digest}\"")

add_executable(roost app/main.c)
share_cglm_header(roost)
target_link_libraries(roost PRIVATE app)
set_target_properties(roost PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
