/* folders.h: where the game's own files are, whatever the working folder. No final slash. */
#pragma once

const char *folder_of_assets(void);
const char *folder_of_shaders(void);

/* Holds RobotoCondensed-Medium.ttf and RobotoCondensed-BoldItalic.ttf. */
const char *folder_of_fonts(void);
