#include "ui/kerning.h"

/* The table is read as the OpenType specification lays it out: records of big-endian 16-bit words,
 * with offsets in bytes from the start of the record that holds them. These name the words. */
enum {
    GPOS_FEATURES = 3,
    GPOS_LOOKUPS
};
enum {
    FEATURE_LOOKUP_COUNT = 1,
    FEATURE_LOOKUPS
};
enum {
    LOOKUP_TYPE,
    LOOKUP_SUBTABLE_COUNT = 2,
    LOOKUP_SUBTABLES
};
enum {
    EXTENSION_TYPE = 1,
    EXTENSION_OFFSET
};
enum {
    PAIRS_FORMAT,
    PAIRS_COVERAGE,
    PAIRS_LEFT_VALUES,
    PAIRS_RIGHT_VALUES
};
enum {
    LISTED_SETS = 5
};
enum {
    CLASSED_LEFT = 4,
    CLASSED_RIGHT,
    CLASSED_RIGHT_COUNT = 7,
    CLASSED_VALUES
};
enum {
    RANGE_FIRST,
    RANGE_LAST,
    RANGE_VALUE,
    RANGE_WORDS
};

#define WORD_BYTES 2
#define FEATURE_RECORD_WORDS 3
#define TAG_KERN 0x6b65726eu
#define TYPE_PAIRS 2
#define TYPE_EXTENSION 9
#define FORMAT_LISTED 1
#define VALUE_X_ADVANCE 4

/* A place in the table. */
typedef struct {
    Bytes table;
    size_t at;
} Record;

static unsigned word(Record record, size_t index) {
    size_t at = record.at + index * WORD_BYTES;
    if (at + WORD_BYTES > record.table.size) {
        return 0;
    }
    return (unsigned)record.table.data[at] << 8 | record.table.data[at + 1];
}

static uint32_t long_word(Record record, size_t index) {
    return word(record, index) << 16 | word(record, index + 1);
}

static Record skip(Record record, size_t words) {
    return (Record){record.table, record.at + words * WORD_BYTES};
}

static Record follow(Record record, size_t index) {
    return (Record){record.table, record.at + word(record, index)};
}

/* Searches a counted, sorted list whose entries cover the glyphs from their first word to their
 * word `last`. Returns the entry's index, or -1. */
static int find_entry(Record list, size_t entry_words, size_t last, unsigned glyph) {
    size_t low = 0;
    size_t high = word(list, 0);
    while (low < high) {
        size_t middle = (low + high) / 2;
        Record entry = skip(list, 1 + middle * entry_words);
        if (glyph < word(entry, 0)) {
            high = middle;
        } else if (glyph > word(entry, last)) {
            low = middle + 1;
        } else {
            return (int)middle;
        }
    }
    return -1;
}

/* For coverage and class tables made of ranges. */
static bool find_range(Record ranges, unsigned glyph, Record *out) {
    int index = find_entry(skip(ranges, 1), RANGE_WORDS, RANGE_LAST, glyph);
    if (index < 0) {
        return false;
    }
    *out = skip(ranges, 2 + (size_t)index * RANGE_WORDS);
    return true;
}

static int coverage_index(Record coverage, unsigned glyph) {
    if (word(coverage, 0) == FORMAT_LISTED) {
        return find_entry(skip(coverage, 1), 1, 0, glyph);
    }
    Record range;
    if (!find_range(coverage, glyph, &range)) {
        return -1;
    }
    return (int)(word(range, RANGE_VALUE) + glyph - word(range, RANGE_FIRST));
}

static size_t glyph_class(Record classes, unsigned glyph) {
    if (word(classes, 0) == FORMAT_LISTED) {
        unsigned first = word(classes, 1);
        Record list = skip(classes, 2);
        return glyph >= first && glyph - first < word(list, 0) ? word(list, 1 + glyph - first) : 0;
    }
    Record range;
    return find_range(classes, glyph, &range) ? word(range, RANGE_VALUE) : 0;
}

static bool find_pair(Record pairs, unsigned left, unsigned right, int *out) {
    int covered = coverage_index(follow(pairs, PAIRS_COVERAGE), left);
    if (covered < 0) {
        return false;
    }
    if (word(pairs, PAIRS_FORMAT) == FORMAT_LISTED) {
        Record set = follow(pairs, LISTED_SETS + (size_t)covered);
        int index = find_entry(set, 2, 0, right);
        if (index < 0) {
            return false;
        }
        *out = (int16_t)word(set, 2 + (size_t)index * 2);
        return true;
    }
    size_t row = glyph_class(follow(pairs, CLASSED_LEFT), left);
    size_t column = glyph_class(follow(pairs, CLASSED_RIGHT), right);
    *out = (int16_t)word(pairs, CLASSED_VALUES + row * word(pairs, CLASSED_RIGHT_COUNT) + column);
    return true;
}

/* Keeps the subtables that change only the left glyph's advance, as plain kerning does. */
static void add_lookup(Kerning *kerning, Record lookup) {
    for (size_t i = 0; i < word(lookup, LOOKUP_SUBTABLE_COUNT); i++) {
        unsigned type = word(lookup, LOOKUP_TYPE);
        Record pairs = follow(lookup, LOOKUP_SUBTABLES + i);
        if (type == TYPE_EXTENSION) {
            type = word(pairs, EXTENSION_TYPE);
            pairs.at += long_word(pairs, EXTENSION_OFFSET);
        }
        if (type == TYPE_PAIRS && word(pairs, PAIRS_LEFT_VALUES) == VALUE_X_ADVANCE &&
            word(pairs, PAIRS_RIGHT_VALUES) == 0 &&
            kerning->subtable_count < KERNING_MOST_SUBTABLES) {
            kerning->subtables[kerning->subtable_count++] = pairs.at;
        }
    }
}

Kerning kerning_of(Bytes gpos) {
    Kerning kerning = {.table = gpos};
    Record features = follow((Record){gpos, 0}, GPOS_FEATURES);
    Record lookups = follow((Record){gpos, 0}, GPOS_LOOKUPS);
    for (size_t i = 0; i < word(features, 0); i++) {
        size_t entry = 1 + i * FEATURE_RECORD_WORDS;
        if (long_word(features, entry) == TAG_KERN) {
            Record feature = follow(features, entry + 2);
            for (size_t j = 0; j < word(feature, FEATURE_LOOKUP_COUNT); j++) {
                add_lookup(&kerning, follow(lookups, 1 + word(feature, FEATURE_LOOKUPS + j)));
            }
            break;
        }
    }
    return kerning;
}

int kerning_between(const Kerning *kerning, unsigned left_glyph, unsigned right_glyph) {
    for (int i = 0; i < kerning->subtable_count; i++) {
        Record pairs = {kerning->table, kerning->subtables[i]};
        int adjustment;
        if (find_pair(pairs, left_glyph, right_glyph, &adjustment)) {
            return adjustment;
        }
    }
    return 0;
}
