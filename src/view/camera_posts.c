#include "view/camera_posts.h"

#include "view/blinds.h"

typedef struct {
    float spacing_m;
    float setback_m;
    float height_m;
    float side; /* 1 is the outside of a bend, and -1 the inside */
    float framed_m;
    float least_fov_deg;
    float most_fov_deg;
} Posts;

static const Posts TRACKSIDE_POSTS = {80, 3, 3.5f, 1, 9, 0, 55};
static const Posts KERB_POSTS = {64, 0.8f, 0.7f, -1, 5, 16, 60};

/* Shares of the spacing, from a whole number of them. */
#define STRETCH_LEAD 0.25f
#define POST_LAG 0.4f

#define SIGHTINGS 16
#define SIGHTED_HEIGHT_M 1.0f

/* Where a post may stand, best first. Each is a share of its row's own figure. */
static const struct {
    float side;
    float setback;
    float height;
} STANCES[] = {{1, 1, 1}, {1, 0.3f, 1}, {-1, 1, 1}, {-1, 0.3f, 1}, {1, 0.3f, 2}, {-1, 0.3f, 2}};

static const Posts *posts_of(CameraKind kind) {
    return kind == CAMERA_KERB ? &KERB_POSTS : &TRACKSIDE_POSTS;
}

int camera_post_for(CameraKind kind, const CameraSubject *subject) {
    float distance_m = subject->start_m + subject->car->progress_m;
    return (int)floorf(distance_m / posts_of(kind)->spacing_m + STRETCH_LEAD);
}

static Vec3 eye_in_stance(const Posts *posts, const CameraSubject *subject, int post, int stance) {
    RoadSample road = road_sample_at(subject->road, posts->spacing_m * ((float)post + POST_LAG));
    Vec3 over_road = v3_add_scaled(road.centre, V3_UP, STANCES[stance].height * posts->height_m);
    float aside_m = copysignf(road.half_width_m + STANCES[stance].setback * posts->setback_m,
                              -STANCES[stance].side * posts->side * road.curvature_ipm);
    Vec3 eye = v3_add_scaled(over_road, road.left, aside_m);
    return v3_lerp(over_road, eye, camera_clear_share(subject->ground, over_road, eye));
}

static int count_seen(const CameraSubject *subject, Vec3 eye, const Vec3 places[SIGHTINGS]) {
    bool seen[SIGHTINGS];
    for (int i = 0; i < SIGHTINGS; i++) {
        seen[i] = ground_cast_ray(subject->ground, eye, places[i]) == 1;
    }
    if (subject->track) {
        blinds_hide(subject->track, eye, places, seen, SIGHTINGS);
    }
    int count = 0;
    for (int i = 0; i < SIGHTINGS; i++) {
        count += seen[i];
    }
    return count;
}

Vec3 camera_post_eye(CameraKind kind, const CameraSubject *subject, int post) {
    const Posts *posts = posts_of(kind);

    /* A car may take any line, so these lie to the left and the right by turns. */
    Vec3 places[SIGHTINGS];
    for (int i = 0; i < SIGHTINGS; i++) {
        float along = (float)post - STRETCH_LEAD + (float)i / (SIGHTINGS - 1);
        RoadSample road = road_sample_at(subject->road, posts->spacing_m * along);
        places[i] = road_point(&road, road.half_width_m * (i % 2 ? 0.5f : -0.5f));
        places[i].y += SIGHTED_HEIGHT_M;
    }

    Vec3 best = {0};
    int most_seen = -1;
    for (int stance = 0; stance < COUNT_OF(STANCES) && most_seen < SIGHTINGS; stance++) {
        Vec3 eye = eye_in_stance(posts, subject, post, stance);
        int seen = count_seen(subject, eye, places);
        best = seen > most_seen ? eye : best;
        most_seen = int_max(seen, most_seen);
    }
    return best;
}

float camera_post_fov_deg(CameraKind kind, float distance_m) {
    const Posts *posts = posts_of(kind);
    return clamp(degrees(2 * atan2f(posts->framed_m / 2, distance_m)), posts->least_fov_deg,
                 posts->most_fov_deg);
}
