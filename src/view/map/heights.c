#include "view/map/heights.h"

#define SUN_SLOPE 1.1f
#define DIAGONAL_PX 1.4142f

/* A smaller prop is a bump, and its mesh is not worth walking. */
#define LEAST_MESH_PX 2.5f

static float turn(Vec3 from, Vec3 to, Vec3 point) {
    return (to.x - from.x) * (point.z - from.z) - (to.z - from.z) * (point.x - from.x);
}

/* X and Z become a pixel of the area, whose middle is a whole number. */
static Vec3 on_page(const Plan *plan, Vec3 place) {
    Vec2 point = plan_point(plan, place);
    return v3(point.x - plan->area.x - 0.5f, place.y, point.y - plan->area.y - 0.5f);
}

static void raise_to(const MapHeights *heights, int x, int y, float height_m) {
    if (x >= 0 && x < heights->width && y >= 0 && y < heights->height) {
        MapHeight *pixel = heights_at(heights, x, y);
        pixel->top_m = greater(pixel->top_m, height_m);
    }
}

static void add_triangle(const MapHeights *heights, Vec3 a, Vec3 b, Vec3 c) {
    float area = turn(a, b, c);
    Box bounds = box_grow(box_grow((Box){a, a}, b), c);
    for (int y = (int)ceilf(bounds.low.z); area != 0 && (float)y <= bounds.high.z; y++) {
        for (int x = (int)ceilf(bounds.low.x); (float)x <= bounds.high.x; x++) {
            Vec3 at = v3((float)x, 0, (float)y);
            Vec3 weights = v3_scale(v3(turn(b, c, at), turn(c, a, at), turn(a, b, at)), 1 / area);
            if (glms_vec3_min(weights) >= 0) {
                raise_to(heights, x, y, v3_dot(weights, v3(a.y, b.y, c.y)));
            }
        }
    }
}

static void add_mesh(const MapHeights *heights, const Plan *plan, const ModelMesh *mesh,
                     Mat4 transform) {
    for (int i = 0; i < mesh->index_count; i += 3) {
        Vec3 corners[3];
        for (int j = 0; j < COUNT_OF(corners); j++) {
            Vec3 position = mesh->vertices[mesh->indices[i + j]].position;
            corners[j] = on_page(plan, mat4_point(transform, position));
        }
        add_triangle(heights, corners[0], corners[1], corners[2]);
    }
}

static void add_prop(const MapHeights *heights, const MapSheet *sheet, const Prop *prop) {
    const Model *model = &sheet->subject->track->models[prop->model];
    Box bounds = box_transform(model->bounds, prop->transform);
    float size_px = v3_length(v3_flat(box_size(bounds))) * sheet->plan.px_per_m;
    if (!rect_holds(rect_inset(sheet->plan.area, -size_px),
                    plan_point(&sheet->plan, box_centre(bounds)))) {
        return;
    }
    if (size_px < LEAST_MESH_PX) {
        Vec3 middle = on_page(&sheet->plan, box_centre(bounds));
        raise_to(heights, (int)lroundf(middle.x), (int)lroundf(middle.z), bounds.high.y);
        return;
    }
    for (const ModelNode *node = model->nodes; node < model->nodes + model->node_count; node++) {
        for (int i = 0; !node->collision && i < node->mesh_count; i++) {
            add_mesh(heights, &sheet->plan, &model->meshes[node->meshes[i]],
                     glms_mat4_mul(prop->transform, node->to_model));
        }
    }
}

/* Each pixel is shaded by what stands, or is shaded, one step nearer to the sun. */
static void cast_shadows(const MapHeights *heights, const Plan *plan) {
    float fall_m = SUN_SLOPE * DIAGONAL_PX / plan->px_per_m;
    for (int y = 1; y < heights->height; y++) {
        for (int x = 1; x < heights->width; x++) {
            const MapHeight *nearer = heights_at(heights, x - 1, y - 1);
            heights_at(heights, x, y)->shadow_m = greater(nearer->top_m, nearer->shadow_m) - fall_m;
        }
    }
}

MapHeights heights_survey(Arena *arena, const MapSheet *sheet) {
    const Track *track = sheet->subject->track;
    Rect area = sheet->plan.area;
    MapHeights heights = {.width = (int)area.width, .height = (int)area.height};
    heights.pixels = ARENA_ARRAY(arena, MapHeight, heights.width * heights.height);
    for (int y = 0; y < heights.height; y++) {
        for (int x = 0; x < heights.width; x++) {
            Vec3 place =
                plan_place(&sheet->plan, v2(area.x + (float)x + 0.5f, area.y + (float)y + 0.5f));
            float land_m = height_field_height_m(&track->terrain.levels[0], place.x, place.z);
            *heights_at(&heights, x, y) = (MapHeight){land_m, land_m, land_m};
        }
    }
    for (int i = 0; i < track->prop_count; i++) {
        if (track->props[i].solid && !prop_is_loose(&track->props[i])) {
            add_prop(&heights, sheet, &track->props[i]);
        }
    }
    cast_shadows(&heights, &sheet->plan);
    return heights;
}
