/* test_canvas.h: one canvas for a group of tests, made and destroyed by cmocka's group fixtures. */
#pragma once

#include "ui/canvas.h"

extern Canvas *test_canvas;

int create_test_canvas(void **state);
int destroy_test_canvas(void **state);
