#include "content/bridge/bay.h"
#include "content/road_spans.h"
#include "content/track/parts.h"
#include "core/asset_path.h"
#include "core/folders.h"

#define DEFAULT_KIT "scenery/trestle.glb"
#define BAY_M 6.0f

/* Each bay is a mesh of its own, which takes about a third of a megabyte. */
#define MOST_BRIDGED_M 3000.0f

typedef struct {
    char kit[FIELD_TEXT_SIZE];
    char surface[FIELD_TEXT_SIZE];
    float least_depth_m;
    float least_length_m;
} BridgesEntry;

#define ROW(...) FIELD_ROW(BridgesEntry, __VA_ARGS__)

static const Field BRIDGES_FIELDS[] = {
    {"kit", ROW(kit, FIELD_TEXT, "", 0, 0, "a model of its parts")},
    {"surface", ROW(surface, FIELD_TEXT, "wood", 0, 0, "what the deck drives as")},
    {"least_depth_m", ROW(least_depth_m, FIELD_FLOAT, "8", 2, 1000, "of a hollow to be bridged")},
    {"least_length_m", ROW(least_length_m, FIELD_FLOAT, "12", 1, 1000, "of its deep part")},
};

static bool read_entry(const TrackReader *reader, const cJSON *bridges, BridgesEntry *entry,
                       Error *error) {
    JsonLayout layout = {
        .path = reader->path, .place = "bridges.", .table = FIELD_TABLE(BRIDGES_FIELDS)};
    fields_set_presets(layout.table, entry);
    return !bridges || json_read(bridges, &layout, entry, error);
}

/* Makes them further nodes of a model that has one, with meshes that are only points. */
static void add_solids(Arena *arena, const Bay *bay, Model *model) {
    ModelNode *nodes = ARENA_ARRAY(arena, ModelNode, 1 + bay->solid_count);
    ModelMesh *meshes = ARENA_ARRAY(arena, ModelMesh, 1 + bay->solid_count);
    nodes[0] = model->nodes[0];
    meshes[0] = model->meshes[0];
    for (int i = 1; i <= bay->solid_count; i++) {
        const BaySolid *solid = &bay->solids[i - 1];
        meshes[i].vertices = ARENA_ARRAY(arena, ModelVertex, solid->count);
        meshes[i].vertex_count = solid->count;
        meshes[i].bounds = box_empty();
        for (int j = 0; j < solid->count; j++) {
            meshes[i].vertices[j].position = solid->points[j];
            meshes[i].bounds = box_grow(meshes[i].bounds, solid->points[j]);
        }
        nodes[i] = nodes[0];
        nodes[i].name = "collision";
        nodes[i].meshes = arena_copy(arena, &i, sizeof i);
        nodes[i].collision = true;
    }
    model->nodes = nodes;
    model->meshes = meshes;
    model->node_count = model->mesh_count = 1 + bay->solid_count;
}

/* Adds what has been laid out as a prop, and empties the bay. */
static void add_prop(const TrackReader *reader, const Kit *kit, Bay *bay) {
    if (bay->piece_count > 0) {
        Random random = random_seeded((uint64_t)reader->track->prop_count, 0);
        Model model = kit_join(reader->arena, kit, bay->pieces, bay->piece_count, &random);
        add_solids(reader->arena, bay, &model);
        track_add_prop(reader, (Prop){.model = track_add_model(reader, &model),
                                      .transform = glms_mat4_identity(),
                                      .solid = bay->solid_count > 0});
    }
    bay->piece_count = 0;
    bay->solid_count = 0;
}

/* A deck and the trestle under it are separate props, as one is often in view without the other. */
static void build_bridge(const TrackReader *reader, const Kit *kit, RoadSpan span) {
    const Road *road = &reader->track->road;
    bool endless = road->closed && span.last - span.first + 1 == road->count;
    float length_m = (float)(span.last - span.first + endless) * road->spacing_m;
    Bridge bridge = {
        .road = road,
        .land = &reader->track->terrain.levels[0],
        .start_m = (float)span.first * road->spacing_m,
        .bay_count = (int)ceilf(length_m / BAY_M),
        .endless = endless,
    };
    bridge.bay_m = length_m / (float)bridge.bay_count;

    Bay *bay = ARENA_NEW(reader->scratch, Bay);
    for (int i = 0; i < bridge.bay_count; i++) {
        if (road->samples[road_index(road, span.first)].making == ROAD_LAID) {
            bay_lay_deck(&bridge, i, bay);
            add_prop(reader, kit, bay);
        }
        bay_raise_trestle(&bridge, i, bay);
        add_prop(reader, kit, bay);
    }
}

/* A module is its own deck, so a span is built in parts where it goes on to one or off it. */
static void build_span(const TrackReader *reader, const Kit *kit, RoadSpan span) {
    const Road *road = &reader->track->road;
    int first = span.first;
    for (int i = first + 1; i <= span.last; i++) {
        if (i == span.last || road->samples[road_index(road, i)].making !=
                                  road->samples[road_index(road, first)].making) {
            build_bridge(reader, kit, (RoadSpan){first, i});
            first = i;
        }
    }
}

static float spans_length_m(const Road *road, RoadSpans spans) {
    int count = 0;
    for (int i = 0; i < spans.count; i++) {
        count += spans.list[i].last - spans.list[i].first + 1;
    }
    return (float)count * road->spacing_m;
}

static void put_road_on_spans(Road *road, RoadSpans spans, int surface) {
    for (int i = 0; i < spans.count; i++) {
        for (int j = spans.list[i].first; j <= spans.list[i].last; j++) {
            RoadSample *sample = &road->samples[road_index(road, j)];
            sample->support = ROAD_ON_BRIDGE;
            sample->surface = sample->making == ROAD_LAID ? surface : sample->surface;
            sample->looseness = 0;
        }
    }
}

static bool build_bridges(const TrackReader *reader, const BridgesEntry *entry, RoadSpans spans,
                          Error *error) {
    Track *track = reader->track;
    int surface;
    if (!surfaces_find(track->surfaces, entry->surface, &surface, error)) {
        return fail_within(error, "%s: bridges.surface: ", reader->path);
    }
    float length_m = spans_length_m(&track->road, spans);
    if (length_m > MOST_BRIDGED_M) {
        return fail(error,
                    "%s: bridges: %.0f m of the road has no ground under it, and %.0f m is the "
                    "most; bring it down to the land, or raise bridges.least_depth_m",
                    reader->path, length_m, MOST_BRIDGED_M);
    }
    Kit kit;
    const char *path = arena_printf(reader->scratch, "%s/" DEFAULT_KIT, folder_of_assets());
    if ((entry->kit[0] &&
         !asset_path_resolve(reader->scratch, reader->path, entry->kit, &path, error)) ||
        !kit_load(reader->arena, path, &kit, error)) {
        return fail_within(error, "%s: bridges.kit: ", reader->path);
    }
    put_road_on_spans(&track->road, spans, surface);
    track->road_mesh = road_mesh_build(reader->arena, &track->road);
    for (int i = 0; i < spans.count; i++) {
        build_span(reader, &kit, spans.list[i]);
    }
    return true;
}

bool track_read_terrain_and_bridges(const TrackReader *reader, const cJSON *terrain,
                                    const cJSON *bridges, Error *error) {
    BridgesEntry entry;
    if (!read_entry(reader, bridges, &entry, error)) {
        return false;
    }
    Track *track = reader->track;
    track->road.least_span_depth_m = entry.least_depth_m;
    track->road.least_span_length_m = entry.least_length_m;
    if (!track_read_terrain(reader, terrain, error)) {
        return false;
    }
    RoadSpans spans = road_spans_find(reader->scratch, &track->road, &track->terrain.levels[0]);
    return spans.count == 0 || build_bridges(reader, &entry, spans, error);
}
