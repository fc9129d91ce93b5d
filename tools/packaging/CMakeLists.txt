# What `cmake --install` puts where, and the packages of it. docs/installing.md is the manual.

include(GNUInstallDirs)
set(data_dir ${CMAKE_INSTALL_DATADIR}/roost)
set(doc_dir ${CMAKE_INSTALL_DOCDIR})
set(desktop_dir ${CMAKE_INSTALL_DATAROOTDIR})
set(top ${PROJECT_SOURCE_DIR})
set(here ${CMAKE_CURRENT_BINARY_DIR})

# The program

if(IS_ABSOLUTE ${CMAKE_INSTALL_BINDIR} OR IS_ABSOLUTE ${data_dir})
    set(way_to_data ${CMAKE_INSTALL_FULL_DATADIR}/roost)
else()
    file(RELATIVE_PATH way_to_data /${CMAKE_INSTALL_BINDIR} /${data_dir})
endif()

# It differs from build/roost only in its own folders.c, which the linker takes before core's.
add_executable(installed_roost ${top}/src/app/main.c ${top}/src/core/folders.c)
target_compile_definitions(installed_roost PRIVATE
    ROOST_DATA_DIR="${way_to_data}" ROOST_FONT_DIR="${way_to_data}/fonts")
target_link_libraries(installed_roost PRIVATE app)
set_target_properties(installed_roost PROPERTIES OUTPUT_NAME roost)
add_custom_command(TARGET installed_roost POST_BUILD
    COMMAND installed_roost manual > roost.6 BYPRODUCTS roost.6 VERBATIM)

# Or building only the game would leave an older one to be installed.
add_dependencies(roost installed_roost)

install(TARGETS installed_roost)
install(FILES ${here}/roost.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

# Its data. The credits page reads the licence.

install(DIRECTORY ${top}/assets ${top}/shaders ${PROJECT_BINARY_DIR}/fonts DESTINATION ${data_dir})
install(FILES ${top}/LICENSE DESTINATION ${data_dir})

# The desktop and systemd

set(app_id local.roost.roost)
configure_file(metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
install(FILES ${here}/${app_id}.metainfo.xml DESTINATION ${desktop_dir}/metainfo)
install(FILES roost.desktop DESTINATION ${desktop_dir}/applications)

set(icon_dir ${desktop_dir}/icons/hicolor)
foreach(size 16 24 32 48 64 128 256)
    install(FILES ${top}/assets/icon/${size}.png
        DESTINATION ${icon_dir}/${size}x${size}/apps RENAME roost.png)
endforeach()

# It is under lib/ even where libraries are not.
install(FILES ${top}/docs/hosting/roost-server.service DESTINATION lib/systemd/system)

# The documents lie as in the checkout, so that their links hold.

install(FILES ${top}/README.md ${top}/LICENSE DESTINATION ${doc_dir})
install(DIRECTORY ${top}/docs DESTINATION ${doc_dir})
install(FILES ${top}/third_party/README.md DESTINATION ${doc_dir}/third_party)

# The terms of what is compiled in or copied, from where Debian and Ubuntu keep them.
foreach(package libbullet-dev libcglm-dev libstb-dev python3-glad fonts-roboto-unhinted)
    install(FILES /usr/share/doc/${package}/copyright
        DESTINATION ${doc_dir}/third_party RENAME ${package}.txt OPTIONAL)
endforeach()
install(FILES /usr/share/common-licenses/Apache-2.0
    DESTINATION ${doc_dir}/third_party RENAME Apache-2.0.txt OPTIONAL)

include(packages.cmake)
