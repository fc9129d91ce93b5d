/* editor_activity.c: the track editor in the window. A test drive is a race that runs inside it, so
 * that the view, the history and the scene are all still there afterwards. */

#include "app/loading.h"
#include "content/scatter/place.h"
#include "core/clock.h"
#include "core/cook.h"
#include "render/ground/land_pictures.h"
#include "screens/editor/editor_screen.h"

#include <string.h>

typedef struct {
    Game *game;
    const char *track; /* as the plan had it */
    Workshop workshop;
    EditorScreen screen;

    Arena scene_arena;
    Scene *scene; /* of the workshop's `shown`; or null */
    RaceFrame frame;
    int furnished_revision;
    Mat4 furnished_place; /* of what was carried then; zero if nothing was */

    Arena race_arena;
    void *race;      /* RACE_ACTIVITY's own, during a test drive */
    bool has_driven; /* if not, the last frame was spent on loading */
} EditorRun;

/* On the worker, so that making the scene only reads these from the cache. */
static void cook_scene(const Track *track) {
    Arena scratch = {0};
    LandPictures pictures;
    Scattered *placed;
    Error told_later;
    land_pictures_cook(&scratch, track, &pictures, &told_later);
    scatter_place(&scratch, track, false, &placed, &told_later);
    arena_free(&scratch);
}

static void drop_scene(EditorRun *editor) {
    if (editor->scene) {
        scene_destroy(editor->scene);
        editor->scene = NULL;
    }
    arena_free(&editor->scene_arena);
}

/* A track that cannot be drawn can still be edited. */
static void make_scene(EditorRun *editor) {
    const Workshop *workshop = &editor->workshop;
    const Draft *shown = workshop->shown;
    drop_scene(editor);
    if (!shown) {
        return;
    }
    Error error;
    Watch *outer = watch_record(workshop->watch);
    editor->scene = scene_create(&editor->scene_arena, editor->game->display.renderer,
                                 &shown->track, shown->track.daytime, NULL, 0, &error);
    watch_record(outer);
    if (!editor->scene) {
        editor_screen_say(&editor->screen, true, "%s", error.message);
    }
    bool is_current = strcmp(shown->track_text, workshop_sketch(workshop)->text) == 0;
    editor->furnished_revision = is_current ? workshop->revision : -1;
    editor->furnished_place = glms_mat4_zero();
}

static void furnish_scene(EditorRun *editor) {
    const Workshop *workshop = &editor->workshop;
    const Thing *carried = editor_screen_carried(&editor->screen);
    Mat4 place = carried ? thing_transform(carried) : glms_mat4_zero();
    bool same = workshop->revision == editor->furnished_revision;
    for (int i = 0; i < COUNT_OF(place.col); i++) {
        same &= glms_vec4_eqv(place.col[i], editor->furnished_place.col[i]);
    }
    if (!same) {
        Arena scratch = {0};
        Track track = sketch_furnish(&scratch, workshop_sketch(workshop), workshop->shown, carried);
        scene_restand(editor->scene, &track);
        arena_free(&scratch);
        editor->furnished_revision = workshop->revision;
        editor->furnished_place = place;
    }
}

static bool read_workshop(void *context, Error *error) {
    EditorRun *editor = context;
    const Game *game = editor->game;
    TrackName track = {game->plan.track, .from_menu = game->home != &EDITOR_ACTIVITY};
    WorkshopDesc desc = {game->career.library, track, game->plan.line_up.players[0].car,
                         cook_scene};
    return workshop_open(&editor->workshop, &desc, error);
}

static bool show_workshop(void *context, Error *error) {
    (void)error;
    EditorRun *editor = context;
    editor_screen_open(&editor->screen, &editor->workshop);
    make_scene(editor);
    return true;
}

static bool open_editor(Game *game, void *self, Error *error) {
    EditorRun *editor = self;
    editor->game = game;
    editor->track = game->plan.track;
    editor->frame.mode = MODE_FREE_ROAM;
    LoadingJob job = {game->plan.track, "Editor", read_workshop, show_workshop, editor};
    game->front.seats.count = 0; /* a test drive has one player, whoever raced last */
    bool opened = loading_open(game, &job, error);
    cook_set_drafting(true);
    return opened;
}

static void end_drive(Game *game, EditorRun *editor, bool so_far, Error *error) {
    if (!RACE_ACTIVITY.close(game, editor->race, so_far, error)) {
        editor_screen_say(&editor->screen, true, "%s", error->message);
    }
    game->plan.track_text = NULL;
    game->pace = 1;
    editor->race = NULL;
    arena_free(&editor->race_arena);
    editor->screen.flight.take++;
    renderer_rehearse(game->display.renderer);
}

static void begin_drive(Game *game, EditorRun *editor) {
    const Document *document = &editor->workshop.document;
    game->plan = (RacePlan){
        .track = document->home.found,
        .mode = MODE_FREE_ROAM,
        .damage = game->plan.damage,
        .laps = 1,
        .players = 1,
        .line_up.players[0] = game->plan.line_up.players[0],
        .track_text = document->text.chars,
    };
    editor->race = arena_alloc(&editor->race_arena, 1, RACE_ACTIVITY.size);
    gui_open(&game->gui, 0);
    Error error;
    if (!RACE_ACTIVITY.open(game, editor->race, &error)) {
        end_drive(game, editor, false, &error);
    } else {
        game->announcement = announcement_of(EDITOR_DRIVE_KEY " goes back to the editor", false);
    }
}

static bool asks_to_go_back(const Desk *desk) {
    bool asks = false;
    for (const DeskEvent *event = desk->events; event < desk->events + desk->event_count; event++) {
        asks |=
            event->kind == DESK_KEY && !event->repeat && strcmp(event->text, EDITOR_DRIVE_KEY) == 0;
    }
    return asks;
}

/* The race would leave for another activity, but only quitting may. */
static void update_drive(Game *game, EditorRun *editor, const InputFrame *input, double elapsed_s) {
    Error error;
    bool ran = RACE_ACTIVITY.update(game, editor->race, input, elapsed_s, &error);
    bool left = game->leaving && game->next;
    if (left) {
        game->leaving = false;
        game->next = NULL;
    }
    if (!ran || left || asks_to_go_back(input_desk(game->input))) {
        end_drive(game, editor, ran, &error);
        game->announcement = (Announcement){0};
    }
}

static bool update_editor(Game *game, void *self, const InputFrame *input, double elapsed_s,
                          Error *error) {
    (void)error;
    EditorRun *editor = self;
    EditorScreen *screen = &editor->screen;
    if (editor->race) {
        update_drive(game, editor, input, editor->has_driven ? elapsed_s : 0);
        editor->has_driven = true;
        return true;
    }
    game->mood = MUSIC_MENU;
    if (editor_screen_update(screen, &game->gui, input_desk(game->input), clock_wall_s())) {
        make_scene(editor);
    }
    input_set_typing(game->input, screen->row.typing);
    editor->frame.time_s += (float)fmin(elapsed_s, RUN_LONGEST_FRAME_S);
    if (screen->request == EDITOR_DRIVES) {
        editor->has_driven = false;
        begin_drive(game, editor);
    } else if (screen->request == EDITOR_LEAVES) {
        game_go_home(game, &EDITOR_ACTIVITY);
    }
    screen->request = EDITOR_STAYS;
    return true;
}

static void draw_editor(Game *game, void *self, PixelSize size) {
    EditorRun *editor = self;
    if (editor->race) {
        RACE_ACTIVITY.draw(game, editor->race, size);
        return;
    }
    if (editor->scene) {
        RenderCamera camera = flight_camera(&editor->screen.flight);
        furnish_scene(editor);
        scene_set_time_h(editor->scene, &editor->frame, workshop_sketch(&editor->workshop)->time_h);
        scene_update(editor->scene, &editor->frame);
        scene_draw(editor->scene, 0, &camera, (ViewRect){0, 0, size.width, size.height});
    }
    editor_screen_draw(&editor->screen, &game->gui);
}

static bool close_editor(Game *game, void *self, bool so_far, Error *error) {
    EditorRun *editor = self;
    if (editor->race) {
        so_far = RACE_ACTIVITY.close(game, editor->race, so_far, error);
    }
    game->plan.track_text = NULL;
    game->plan.track = editor->track;
    input_set_typing(game->input, false);
    arena_free(&editor->race_arena);
    drop_scene(editor);
    workshop_close(&editor->workshop);
    cook_set_drafting(false);
    return so_far;
}

const Activity EDITOR_ACTIVITY = {sizeof(EditorRun), open_editor, update_editor, draw_editor,
                                  close_editor};
