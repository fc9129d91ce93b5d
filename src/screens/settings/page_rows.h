/* page_rows.h: which settings are on each page, and in what words. */
#pragma once

#include "screens/settings/setting_rows.h"

extern const SettingRows PICTURE_ROWS;
extern const SettingRows SOUND_ROWS;
extern const SettingRows ASSIST_ROWS;
extern const SettingRows INSTRUMENT_ROWS;
extern const SettingRows KEYBOARD_ROWS;
extern const SettingRows PAD_ROWS;
extern const SettingRows WHEEL_ROWS;

/* How far wheels are made to turn, end to end. It ends with a negative. */
extern const float WHEEL_RANGES_DEG[];
