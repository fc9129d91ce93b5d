#include "view/hud/on_screen.h"

#include "render/viewpoint.h"

bool on_screen(const RenderCamera *camera, Rect view, Vec3 place, Vec2 *out) {
    Viewpoint viewpoint = viewpoint_of(camera, (PixelSize){(int)view.width, (int)view.height});
    Vec4 clip = glms_mat4_mulv(viewpoint.to_clip, glms_vec4(v3_sub(place, viewpoint.eye), 1));
    if (clip.w < VIEW_NEAR_M) {
        return false;
    }
    *out = v2(rect_centre(view).x + clip.x / clip.w * view.width / 2,
              rect_centre(view).y - clip.y / clip.w * view.height / 2);
    return rect_holds(view, *out);
}
