#include "render/effects/marks.h"

int marks_oldest(const Marks *marks) {
    return int_max(marks->begun - MARK_MOST_STRIPS, 0);
}

void marks_erase_after(Marks *marks, float time_s) {
    int oldest = marks_oldest(marks);
    for (int number = oldest; number < marks->begun; number++) {
        const MarkNode *nodes = marks->nodes[number % MARK_MOST_STRIPS];
        int *count = &marks->strips[number % MARK_MOST_STRIPS].node_count;
        while (*count > 0 && nodes[*count - 1].laid_s > time_s) {
            --*count;
        }
    }

    /* In a full ring the places that this frees count as the oldest again, but they are empty. */
    while (marks->begun > oldest &&
           marks->strips[(marks->begun - 1) % MARK_MOST_STRIPS].node_count == 0) {
        marks->begun--;
    }
}

/* A pen that has stood for long enough finds that its strip has gone to another. */
static bool holds_strip(const Marks *marks, const MarkPen *pen) {
    return pen->down && pen->strip >= marks_oldest(marks) && pen->strip < marks->begun;
}

static void put_node(Marks *marks, const MarkPen *pen, const MarkNode *node) {
    MarkStrip *strip = &marks->strips[pen->strip % MARK_MOST_STRIPS];
    marks->nodes[pen->strip % MARK_MOST_STRIPS][pen->fixed_nodes] = *node;
    strip->node_count = pen->fixed_nodes + 1;

    /* The least ball that holds both the last ball and the node. */
    float distance_m = v3_distance(strip->centre, node->centre);
    float growth_m = (distance_m + v3_length(node->to_edge_m) - strip->radius_m) / 2;
    if (growth_m > 0) {
        strip->centre =
            v3_lerp(strip->centre, node->centre, growth_m / greater(distance_m, growth_m));
        strip->radius_m += growth_m;
    }
}

static void begin_strip(Marks *marks, MarkPen *pen, const MarkNode *node) {
    *pen = (MarkPen){.down = true, .strip = marks->begun++};
    marks->strips[pen->strip % MARK_MOST_STRIPS] =
        (MarkStrip){.centre = node->centre, .radius_m = v3_length(node->to_edge_m)};
    put_node(marks, pen, node);
    pen->fixed_nodes = 1;
}

void marks_draw_to(Marks *marks, MarkPen *pen, const MarkNode *node) {
    if (!holds_strip(marks, pen)) {
        begin_strip(marks, pen, node);
        return;
    }
    put_node(marks, pen, node);
    if (++pen->fixed_nodes == MARK_STRIP_NODES) {
        begin_strip(marks, pen, node);
    }
}

void marks_reach_to(Marks *marks, const MarkPen *pen, const MarkNode *node) {
    if (holds_strip(marks, pen)) {
        put_node(marks, pen, node);
    }
}
