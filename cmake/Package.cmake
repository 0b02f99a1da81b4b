# The Debian package: `cpack` in the build folder makes it there.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME vitrine)
set(CPACK_PACKAGE_CONTACT "The Vitrine project" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION
"Vitrine draws real-time effects, pictures, video and text on a display and
serves a control panel, an HTTP API and a video stream. Effects are plugins or
shader files. This package has the program, the bundled effects and the SDK for
writing more.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, where dpkg-shlibdeps cannot see it.
set(drawing libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri)
set(video_and_sound gstreamer1.0-plugins-base gstreamer1.0-plugins-good gstreamer1.0-plugins-bad
    gstreamer1.0-plugins-ugly gstreamer1.0-libav gstreamer1.0-alsa)
set(text fonts-dejavu-core fonts-noto-core fonts-noto-color-emoji)
set(loaded_at_run_time ${drawing} ${video_and_sound} ${text} glib-networking ca-certificates tzdata)
list(JOIN loaded_at_run_time ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
# apt installs these too, unless it is told not to. The CJK fonts take 90 MB.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, va-driver-all")
# A display machine needs no compiler: these are for building plugins, and for making videos.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake (>= 3.25), g++ | clang, make, libglm-dev, ffmpeg")

include(CPack)
