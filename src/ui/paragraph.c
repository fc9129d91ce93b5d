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
    do {
        from++;
    } while (text_continues_letter(text[from]));
    return from;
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

float paragraph_draw(Canvas *canvas, TextStyle style, Rect box, const char *text) {
    static const float ACROSS[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5f, [ALIGN_RIGHT] = 1};
    float pitch_px = PARAGRAPH_LEADING * style.size_px;
    int most_lines = int_max((int)(box.height / pitch_px), 1);
    int count = 0;
    for (; *text && count < most_lines; count++) {
        style.most_width_px = 0;
        int length = count == most_lines - 1 ? (int)strcspn(text, "\n")
                                             : line_length(canvas, style, box.width, text);
        char line[LONGEST_LINE];
        snprintf(line, sizeof line, "%.*s", length, text);
        style.most_width_px = box.width;
        Vec2 at =
            v2(box.x + ACROSS[style.align] * box.width, box.y + pitch_px * ((float)count + 0.5f));
        text_draw(canvas, style, at, line);
        text = next_line(text + length);
    }
    return pitch_px * (float)count;
}
