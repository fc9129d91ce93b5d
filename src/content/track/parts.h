/* parts.h: the readers that track_load calls in turn, one for each part of track.json. */
#pragma once

#include "content/modelled/route.h"
#include "content/track.h"
#include "content/track/keys.h"
#include "core/json.h"

#define TRACK_MOST_COORDINATE_M ROAD_MOST_COORDINATE_M

typedef struct {
    Arena *arena;   /* for what the track keeps */
    Arena *scratch; /* for what is needed only while reading */
    const char *path;
    Track *track;
    struct ModelShelf *shelf;  /* or null */
    struct NamedModel **named; /* while the props are read, the models that they have named */
    bool reversed;             /* the road will be turned round once it has been read */
    bool has_height_map;
    bool bare; /* `path` is that of a model, and there is no track.json */
} TrackReader;

/* Each takes the value of its own key, which is null where the file has none. */
bool track_read_sky(const TrackReader *reader, const cJSON *sky, Error *error);
bool track_read_grade(const TrackReader *reader, const cJSON *grade, Error *error);
bool track_read_water(const TrackReader *reader, const cJSON *water, Error *error);
bool track_read_modules(const TrackReader *reader, const cJSON *list, Error *error);
bool track_read_road(const TrackReader *reader, const cJSON *road, Error *error);
bool track_read_terrain(const TrackReader *reader, const cJSON *terrain, Error *error);
bool track_read_props(const TrackReader *reader, const cJSON *props, Error *error);
bool track_read_lights(const TrackReader *reader, const cJSON *lights, Error *error);
bool track_read_markings(const TrackReader *reader, const cJSON *list, Error *error);
bool track_read_shelters(const TrackReader *reader, const cJSON *list, Error *error);
bool track_read_scatter(const TrackReader *reader, const cJSON *scatter, Error *error);

/* Makes ground of the track's model and its modules, and turns `route` from the file's points, of
 * which there may be none, into the way over that. `usual` is a point with no keys. */
bool track_read_modelled(const TrackReader *reader, bool closed_given, RoadPoint usual,
                         Route *route, Error *error);

/* From the whole file, once the road has been read. */
struct TrackCard;
bool track_read_card(const TrackReader *reader, const cJSON *root, struct TrackCard *out,
                     Error *error);

/* Calls track_read_terrain: `bridges` says which hollows carving leaves open, and the bridges then
 * stand on the carved land. */
bool track_read_terrain_and_bridges(const TrackReader *reader, const cJSON *terrain,
                                    const cJSON *bridges, Error *error);

/* The index of the model in a file, which is loaded if the track does not have it yet. Each of
 * these three may move the track's list. */
bool track_find_model(const TrackReader *reader, const char *path, int *out, Error *error);

/* For a model that is made and not read. Gives its index. */
int track_add_model(const TrackReader *reader, const Model *model);

void track_add_prop(const TrackReader *reader, Prop prop);

/* Says what each prop is made of, once all have been added. */
bool track_read_substances(const TrackReader *reader, Error *error);
