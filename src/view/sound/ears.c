#include "view/sound/ears.h"

/* Rays go all round, rising so as to clear barriers and the slopes that throw sound at the sky.
 * The last goes straight up. */
#define RAY_REACH_M 32.0f
#define RAY_RISE 0.15f
#define RAYS_PER_S 60.0f

/* The mean nearness, as a rock or a post gives it, and as two walls do that are 20 m apart. */
#define OPEN_NEARNESS 0.06f
#define ENCLOSED_NEARNESS 0.45f
#define ENCLOSURE_LAG_S 0.25f

static void cast_next_ray(Ears *ears, const Ground *ground) {
    int ray = ears->next_ray;
    Vec3 round = v3_from_heading(2 * PI * (float)ray / (EARS_RAYS - 1));
    Vec3 direction = ray == EARS_RAYS - 1 ? V3_UP : v3_add_scaled(round, V3_UP, RAY_RISE);
    Vec3 from = ears->listener.pose.position;
    ears->nearness[ray] =
        1 - ground_cast_ray(ground, from, v3_add_scaled(from, direction, RAY_REACH_M));
    ears->next_ray = (ray + 1) % EARS_RAYS;
}

static void sound_out_walls(Ears *ears, const Ground *ground, float step_s) {
    ears->owed_rays = lesser(ears->owed_rays + step_s * RAYS_PER_S, EARS_RAYS);
    while (ears->owed_rays >= 1) {
        cast_next_ray(ears, ground);
        ears->owed_rays--;
    }
    float nearness = 0;
    int walls = 0;
    for (int ray = 0; ray < EARS_RAYS; ray++) {
        nearness += ears->nearness[ray];
        walls += ears->nearness[ray] > 0;
    }
    Listener *listener = &ears->listener;
    float share = lag_share(ENCLOSURE_LAG_S, step_s);
    float enclosure = smooth_ramp(OPEN_NEARNESS, ENCLOSED_NEARNESS, nearness / EARS_RAYS);
    float walls_m = RAY_REACH_M * (1 - nearness / (float)int_max(walls, 1));
    listener->enclosure = lerp(listener->enclosure, enclosure, share);
    listener->walls_m = lerp(listener->walls_m, walls_m, share);
}

/* A post stands still and hears the cars go by. From overhead, the ear stays with the car. */
void ears_follow(Ears *ears, const Camera *camera, const CameraSubject *subject, float step_s) {
    CameraKind kind = camera_kind_in_use(camera);
    Listener *listener = &ears->listener;
    listener->pose =
        kind == CAMERA_OVERHEAD ? subject->car->pose : camera_look(camera, subject, 1).pose;
    listener->velocity_mps = camera_stands_still(kind) ? v3(0, 0, 0) : subject->car->velocity_mps;
    listener->muffle = kind == CAMERA_COCKPIT ? 1 : 0;
    sound_out_walls(ears, subject->ground, step_s);
}
