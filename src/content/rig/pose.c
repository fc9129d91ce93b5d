#include "content/rig/pose.h"

/* A node that is scaled to nothing at rest has no way back from the model's space. */
static Mat4 motion_of(const Model *model, const ClipChannel *channel, float time_s) {
    const ModelNode *node = &model->nodes[channel->node];
    Transform now = clip_sample(channel, &node->rest, time_s);
    Mat4 above = node->parent >= 0
                     ? model->nodes[node->parent].to_model
                     : glms_mat4_mul(node->to_model, glms_mat4_inv(transform_matrix(&node->rest)));
    Mat4 motion =
        glms_mat4_mul(glms_mat4_mul(above, transform_matrix(&now)), glms_mat4_inv(node->to_model));
    return isfinite(glms_mat4_trace(motion)) ? motion : glms_mat4_identity();
}

void model_pose(const Model *model, const ClipMoment *moments, int count, Mat4 *motions) {
    glms_mat4_identity_array(motions, (size_t)model->node_count);
    for (int i = count - 1; i >= 0; i--) {
        const Clip *clip = moments[i].clip;
        for (int j = 0; j < clip->channel_count; j++) {
            motions[clip->channels[j].node] =
                motion_of(model, &clip->channels[j], moments[i].time_s);
        }
    }
    for (int i = 0; i < model->node_count; i++) {
        if (model->nodes[i].parent >= 0) {
            motions[i] = glms_mat4_mul(motions[model->nodes[i].parent], motions[i]);
        }
    }
}
