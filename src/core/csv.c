#include "core/csv.h"

#include "core/file.h"

#include <SDL_stdinc.h>

#include <string.h>

#define MOST_CELLS 64

typedef struct {
    char *cells[MOST_CELLS];
    int count; /* up to the last that is not empty */
    int line;
    bool comment;
} Row;

typedef struct {
    Row *rows;
    int count;
} Sheet;

static char *trim(char *cell) {
    const char *padding = " \t\"";
    cell += strspn(cell, padding);
    for (char *end = cell + strlen(cell); end > cell && strchr(padding, end[-1]); end--) {
        end[-1] = '\0';
    }
    return cell;
}

static char separator_of(const char *line) {
    if (strchr(line, ';')) {
        return ';';
    }
    const char *tab = strchr(line + strspn(line, "\t "), '\t');
    return tab && tab[strspn(tab, "\t ")] && tab[-1] != ',' ? '\t' : ',';
}

/* A spreadsheet's errors, such as #N/A and #DIV/0!, start with the same sign. */
static bool is_comment(const char *line) {
    line += line[0] == '"';
    if (line[0] != '#') {
        return false;
    }
    const char *end = line + 1 + strspn(line + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    bool is_error = strncmp(line, "#N/A", strlen("#N/A")) == 0 || *end == '!' || *end == '?';
    return !is_error;
}

static Row split_row(char *line, int number) {
    line += strspn(line, " ");
    Row row = {.line = number, .comment = is_comment(line)};
    line += row.comment ? strspn(line, "#") : 0;
    char separator = separator_of(line);
    bool quoted = false;
    int cells = 0;
    for (char *start = line, *letter = line; cells < MOST_CELLS; letter++) {
        bool last = *letter == '\0';
        quoted ^= *letter == '"';
        if (last || (*letter == separator && !quoted)) {
            *letter = '\0';
            row.cells[cells++] = trim(start);
            row.count = row.cells[cells - 1][0] ? cells : row.count;
            start = letter + 1;
        } else if (*letter == ',') {
            *letter = '.';
        }
        if (last) {
            break;
        }
    }
    return row;
}

static int find_cell(const Row *row, const char *name, int from) {
    for (int i = from; i < row->count; i++) {
        if (SDL_strcasecmp(row->cells[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

static bool names_every_column(const Row *row, FieldTable columns) {
    for (int i = 0; i < columns.count; i++) {
        if (find_cell(row, columns.fields[i].key, 0) < 0) {
            return false;
        }
    }
    return true;
}

static Sheet split_sheet(Arena *arena, char *text, FieldTable columns) {
    int most_rows = 1;
    for (const char *letter = text; *letter; letter++) {
        most_rows += *letter == '\n' || (*letter == '\r' && letter[1] != '\n');
    }
    Sheet sheet = {.rows = ARENA_ARRAY(arena, Row, most_rows)};
    for (int number = 1; *text; number++) {
        char *line = text;
        char *end = line + strcspn(line, "\r\n");
        text = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';

        Row row = split_row(line, number);
        if (row.count == 0) {
            continue;
        }
        /* NumPy writes its header as a comment. */
        if (!row.comment || (sheet.count == 0 && names_every_column(&row, columns))) {
            sheet.rows[sheet.count++] = row;
        }
    }
    return sheet;
}

/* The header is the first row that names the first column. Gives -1 if there is none. */
static int find_header(const Sheet *sheet, FieldTable columns) {
    for (int i = 0; i < sheet->count; i++) {
        const Row *row = &sheet->rows[i];
        if (find_cell(row, columns.fields[0].key, 0) >= 0) {
            bool followed = row->comment && i + 1 < sheet->count;
            return followed && names_every_column(row + 1, columns) ? i + 1 : i;
        }
    }
    return -1;
}

static bool place_columns(const Row *header, FieldTable columns, int *places, Error *error) {
    for (int i = 0; i < columns.count; i++) {
        const char *key = columns.fields[i].key;
        places[i] = header ? find_cell(header, key, 0) : i;
        if (header && (places[i] < 0 || find_cell(header, key, places[i] + 1) >= 0)) {
            return fail(error, "%d: the header must name the column %s, once", header->line, key);
        }
    }
    return true;
}

static bool read_row(const Row *row, FieldTable columns, const int *places, int width, void *record,
                     Error *error) {
    if (row->count > width) {
        return fail(error, "%d: has %d cells, not %d; write numbers with a decimal point",
                    row->line, row->count, width);
    }
    for (int i = 0; i < columns.count; i++) {
        const char *cell = places[i] < row->count ? row->cells[places[i]] : "";
        if (!field_parse(&columns.fields[i], record, cell, error)) {
            return fail_within(error, "%d: ", row->line);
        }
    }
    return true;
}

bool csv_load(Arena *arena, const char *path, FieldTable columns, size_t record_size,
              CsvRecords *out, Error *error) {
    char *text;
    if (!file_read_text(arena, path, &text, error)) {
        return false;
    }
    Sheet sheet = split_sheet(arena, text, columns);
    int first = find_header(&sheet, columns) + 1;
    const Row *header = first > 0 ? &sheet.rows[first - 1] : NULL;
    int *places = ARENA_ARRAY(arena, int, columns.count);
    if (!place_columns(header, columns, places, error)) {
        return fail_within(error, "%s:", path);
    }
    if (first == sheet.count) {
        return fail(error, "%s: has no rows of numbers", path);
    }

    CsvRecords records = {.count = sheet.count - first};
    records.items = arena_alloc(arena, (size_t)records.count, record_size);
    records.lines = ARENA_ARRAY(arena, int, records.count);
    for (int i = 0; i < records.count; i++) {
        const Row *row = &sheet.rows[first + i];
        void *record = (char *)records.items + (size_t)i * record_size;
        records.lines[i] = row->line;
        if (!read_row(row, columns, places, header ? header->count : columns.count, record,
                      error)) {
            return fail_within(error, "%s:", path);
        }
    }
    *out = records;
    return true;
}
