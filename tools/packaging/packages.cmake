# CPack's .deb and .tar.gz.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Roost developers <>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_FILE_NAME roost-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "offroad racing game")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Roost has three cars with long-travel suspension, four places to race them, a
championship, ghosts and replays. Up to sixteen cars race, with splitscreen
for four, or online with no account. It comes with a track editor and a
dedicated server, and needs OpenGL 4.5 to draw.]])

# dpkg-shlibdeps finds what is linked. SDL loads these three as it runs: OpenGL for a window, the
# same for no display, and news of controllers that are plugged in.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libudev1")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)

file(READ ${top}/LICENSE licence)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${top}/LICENSE)
execute_process(COMMAND date --utc --rfc-email --date ${ROOST_RELEASE_DATE}
    OUTPUT_VARIABLE release_time OUTPUT_STRIP_TRAILING_WHITESPACE)
configure_file(debian/copyright.in debian/copyright @ONLY)
configure_file(debian/changelog.in debian/changelog @ONLY)
configure_file(debian/additions.cmake.in debian/additions.cmake @ONLY)
set(CPACK_PRE_BUILD_SCRIPTS ${here}/debian/additions.cmake)

include(CPack)
