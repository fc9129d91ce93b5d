#include "ui/paragraph.h"

#include <stdio.h>
#include <string.h>

#define LONGEST_LINE 512

static bool fits(Canvas *canvas, TextStyle style, float width_px, const char *text, int length) {
    char line[LONGEST_LINE];
    snprintf(line, sizeof line, "%.*s", length, text);
    return length < LONGEST_LINE && text_width_px(canvas, style, line) <= width_px;
}

static int next_word_end(const char *text, int from) {
    from += (int)strspn(text + from, " ");
    return from + (int)strcspn(text + from, " \n");
}

static int next_letter_end(const char *text, int from) {
    return from + text_letter_size(text + from);
}

/* In bytes. It is at least a letter, unless the line is empty. */
static int line_length(Canvas *canvas, TextStyle style, float width_px, const char *text) {
    int whole = (int)strcspn(text, "\n");
    int length = 0;
    while (length < whole && fits(canvas, style, width_px, text, next_word_end(text, length))) {
        length = next_word_end(text, length);
    }
    if (length == 0 && whole > 0) {
        do {
            length = next_letter_end(text, length);
        } while (length < whole &&
                 fits(canvas, style, width_px, text, next_letter_end(text, length)));
    }
    return length;
}

static const char *next_line(const char *end) {
    return end + (*end == '\n' ? 1 : strspn(end, " "));
}

int paragraph_line_count(Canvas *canvas, TextStyle style, float width_px, const char *text) {
    int count = 0;
    for (style.most_width_px = 0; *text; count++) {
        text = next_line(text + line_length(canvas, style, width_px, text));
    }
    return count;
}

/* The last line that there is room for ends in an ellipsis if any other follows it. */
static void write_last_line(const char *text, char line[LONGEST_LINE]) {
    int length = (int)strcspn(text, "\n");
    bool goes_on = text[length + strspn(text + length, "\n ")] != '\0';
    snprintf(line, LONGEST_LINE, "%.*s%s", length, text, goes_on ? "…" : "");
}

float paragraph_draw(Canvas *canvas, TextStyle style, Rect box, const char *text) {
    float pitch_px = PARAGRAPH_LEADING * style.size_px;
    int most_lines = int_max((int)(box.height / pitch_px), 1);
    int count = 0;
    for (style.most_width_px = 0; *text && count < most_lines; count++) {
        char line[LONGEST_LINE];
        if (count == most_lines - 1) {
            write_last_line(text, line);
        } else {
            int length = line_length(canvas, style, box.width, text);
            snprintf(line, sizeof line, "%.*s", length, text);
            text = next_line(text + length);
        }
        Rect row = {box.x, box.y + pitch_px * (float)count, box.width, pitch_px};
        text_draw(canvas, text_within(style, box.width), text_anchor(style.align, row), line);
    }
    return pitch_px * (float)count;
}
