#include "render/viewpoint.h"

#define ORTHOGRAPHIC_FAR_M 8000.0f

/* From the camera's own axes, in which +X is to the left and +Z is ahead. */
static Mat4 projection(const Viewpoint *viewpoint) {
    Mat4 matrix = {0};
    matrix.m00 = -1 / viewpoint->half_size.x;
    matrix.m11 = 1 / viewpoint->half_size.y;
    if (viewpoint->orthographic) {
        matrix.m22 = -1 / ORTHOGRAPHIC_FAR_M;
        matrix.m32 = 1;
        matrix.m33 = 1;
    } else {
        matrix.m32 = VIEW_NEAR_M;
        matrix.m23 = 1;
    }
    return matrix;
}

static void find_planes(Viewpoint *viewpoint) {
    Mat4 rows = glms_mat4_transpose(viewpoint->to_clip);
    Vec4 planes[VIEW_SIDES] = {
        glms_vec4_add(rows.col[3], rows.col[0]), glms_vec4_sub(rows.col[3], rows.col[0]),
        glms_vec4_add(rows.col[3], rows.col[1]), glms_vec4_sub(rows.col[3], rows.col[1]),
        glms_vec4_sub(rows.col[3], rows.col[2]),
    };
    for (int i = 0; i < VIEW_SIDES; i++) {
        Vec4 plane = glms_vec4_divs(planes[i], v3_length(glms_vec3(planes[i])));
        plane.w -= v3_dot(glms_vec3(plane), viewpoint->eye);
        viewpoint->planes[i] = plane;
    }
}

Viewpoint viewpoint_of(const RenderCamera *camera, PixelSize size) {
    bool orthographic = camera->ortho_height_m > 0;
    float half_height = orthographic ? camera->ortho_height_m / 2 : tanf(camera->fov_rad / 2);
    Viewpoint viewpoint = {
        .eye = camera->pose.position,
        .axes = axes_of(camera->pose.rotation),
        .half_size = v2(half_height * (float)size.width / (float)size.height, half_height),
        .orthographic = orthographic,
        .size = size,
        .camera = *camera,
    };
    Mat4 to_camera = glms_mat4_transpose(glms_quat_mat4(camera->pose.rotation));
    viewpoint.to_clip = glms_mat4_mul(projection(&viewpoint), to_camera);
    find_planes(&viewpoint);
    return viewpoint;
}

Viewpoint viewpoint_shifted(const Viewpoint *viewpoint, Vec2 pixels) {
    PixelSize size = viewpoint->size;
    Vec3 shift = v3(2 * pixels.x / (float)size.width, 2 * pixels.y / (float)size.height, 0);
    Viewpoint shifted = *viewpoint;
    shifted.to_clip = glms_mat4_mul(glms_translate_make(shift), viewpoint->to_clip);
    return shifted;
}

bool viewpoint_sees_sphere(const Viewpoint *viewpoint, Vec3 centre, float radius_m) {
    for (int i = 0; i < VIEW_SIDES; i++) {
        Vec4 plane = viewpoint->planes[i];
        if (v3_dot(glms_vec3(plane), centre) + plane.w < -radius_m) {
            return false;
        }
    }
    return true;
}

bool viewpoint_sees_shadow(const Viewpoint *viewpoint, Vec3 centre, float radius_m, Vec3 to_light) {
    for (int i = 0; i < VIEW_SIDES; i++) {
        Vec3 inwards = glms_vec3(viewpoint->planes[i]);
        bool outside = v3_dot(inwards, centre) + viewpoint->planes[i].w < -radius_m;
        if (outside && v3_dot(inwards, to_light) >= 0) {
            return false;
        }
    }
    return true;
}

bool viewpoint_sees_box(const Viewpoint *viewpoint, const Box *box) {
    for (int i = 0; i < VIEW_SIDES; i++) {
        Vec4 plane = viewpoint->planes[i];
        Vec3 innermost =
            v3(plane.x > 0 ? box->high.x : box->low.x, plane.y > 0 ? box->high.y : box->low.y,
               plane.z > 0 ? box->high.z : box->low.z);
        if (v3_dot(glms_vec3(plane), innermost) + plane.w < 0) {
            return false;
        }
    }
    return true;
}

bool viewpoint_hides(const Viewpoint *viewpoint, Vec3 centre) {
    if (!viewpoint->hides_subject) {
        return false;
    }
    Pose pose = viewpoint->camera.subject_pose;
    Vec3 local =
        glms_quat_rotatev(glms_quat_conjugate(pose.rotation), v3_sub(centre, pose.position));
    return box_overlaps(&viewpoint->camera.subject_bounds, &(Box){local, local});
}

float viewpoint_pixel_m(const Viewpoint *viewpoint, Vec3 place) {
    float spread = viewpoint->orthographic ? 1 : v3_distance(place, viewpoint->eye);
    return spread * 2 * viewpoint->half_size.y / (float)viewpoint->size.height;
}
