#include "render/stages/stage.h"

#include "render/channels.h"

static bool wants_all(const ViewJob *job) {
    return job->desc->channel == CHANNEL_FIRST_OFFERED;
}

bool job_wants(const ViewJob *job, const char *channel) {
    return job->desc->channel == channel_named(channel) || wants_all(job);
}

void job_offer(const ViewJob *job, const char *channel, Offer offer) {
    if (job_wants(job, channel)) {
        offer_pass_draw(job->offers, job->gpu, offer, job_channel_target(job));
        job_show_channel(job, channel);
    }
}

/* This and `toned` are free, as no finished picture is made. */
Target job_channel_target(const ViewJob *job) {
    return view_targets_smooth(job->targets);
}

Target job_offered_picture(const ViewJob *job) {
    return job->targets->toned.target;
}

void job_begin_offers(const ViewJob *job) {
    if (job->desc->channel >= CHANNEL_FIRST_OFFERED) {
        offer_pass_clear(job_channel_target(job));
        offer_pass_clear(job_offered_picture(job));
    }
}

void job_show_channel(const ViewJob *job, const char *channel) {
    PixelSize size = job->targets->size;
    ViewRect whole = {0, 0, size.width, size.height};
    target_copy(job_channel_target(job), job_offered_picture(job),
                wants_all(job) ? channel_cell(channel_named(channel), size) : whole);
    offer_pass_clear(job_channel_target(job));
    job_mark(job, "channel");
}
