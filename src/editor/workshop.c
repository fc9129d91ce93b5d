#include "editor/workshop.h"

#include <string.h>

#define SCENERY_FOLDER "scenery"
#define MODULES_FOLDER SCENERY_FOLDER "/modules"

const Sketch *workshop_sketch(const Workshop *workshop) {
    return workshop->trial.root ? &workshop->trial : &workshop->settled;
}

SketchDesc workshop_sketch_desc(Workshop *workshop) {
    return (SketchDesc){workshop->document.home.path, &workshop->surfaces, &workshop->module_shelf,
                        .shown = workshop->shown};
}

Editing workshop_editing(const Workshop *workshop, Arena *arena) {
    return (Editing){arena, workshop->settled.text, &workshop->settled.things};
}

static void read_sketch(Workshop *workshop, Sketch *sketch, const char *text) {
    SketchDesc desc = workshop_sketch_desc(workshop);
    desc.lender = sketch == &workshop->trial ? &workshop->settled : NULL;
    sketch_read(sketch, &desc, text);
    workshop->revision++;
}

static void settle(Workshop *workshop) {
    sketch_free(&workshop->trial);
    read_sketch(workshop, &workshop->settled, workshop->document.text.chars);
}

void workshop_try(Workshop *workshop, const char *text) {
    if (!text) {
        sketch_free(&workshop->trial);
        workshop->revision++;
    } else if (strcmp(text, workshop_sketch(workshop)->text) != 0) {
        read_sketch(workshop, &workshop->trial, text);
    }
}

void workshop_change(Workshop *workshop, const char *text, const char *label) {
    document_change(&workshop->document, text, label);
    settle(workshop);
}

const char *workshop_go(Workshop *workshop, HistoryWay way) {
    const char *label = document_go(&workshop->document, way);
    settle(workshop);
    return label;
}

/* Surfaces point into the workshop's own arena, as drafts that were made with them live on. */
static bool read_stock(Workshop *workshop, Error *error) {
    const Library *library = &workshop->desc.library;
    const char *path = workshop->document.home.path;
    arena_free(&workshop->stock_arena);
    arena_free(&workshop->module_shelf.arena);
    workshop->module_shelf = (ModelShelf){0};
    shared_shelf_release(workshop->shelf);
    workshop->shelf = shared_shelf_create();
    workshop->edition++;

    Watch *outer = watch_record(workshop->watch);
    Arena *arena = &workshop->stock_arena;
    workshop->props = palette_list(arena, library, path, SCENERY_FOLDER, MODULES_FOLDER);
    workshop->modules = palette_list(arena, library, path, MODULES_FOLDER, "");
    watch_note_file(path);
    bool read = library_surfaces(&workshop->arena, library, path, &workshop->surfaces, error);
    watch_record(outer);
    return read;
}

uint64_t workshop_land_key(const Workshop *workshop) {
    return workshop_sketch(workshop)->land_key + (uint64_t)workshop->edition;
}

static bool is_wanted(const Workshop *workshop, const Draft *draft) {
    return draft->desc.land_key == workshop_land_key(workshop) &&
           strcmp(draft->desc.text, workshop_sketch(workshop)->text) == 0 &&
           (!workshop->carried[0] ||
            (draft->desc.carried && strcmp(draft->desc.carried, workshop->carried) == 0) ||
            draft_find_model(draft, workshop->carried));
}

static bool lacks_model(const Draft *shown, const char *name) {
    return name && name[0] && !draft_find_model(shown, name);
}

static bool shown_lacks_a_model(const Workshop *workshop) {
    const Things *things = &workshop_sketch(workshop)->things;
    bool lacks = lacks_model(workshop->shown, workshop->carried);
    for (ThingKind kind = THING_MODULE; kind <= THING_PROP; kind++) {
        for (int i = 0; !lacks && i < things->counts[kind]; i++) {
            lacks = lacks_model(workshop->shown, things->of_kind[kind][i].model_name);
        }
    }
    return lacks;
}

static void start_draft(Workshop *workshop) {
    const Draft *shown = workshop->shown;
    bool may_show =
        !shown || shown->track_key != workshop_land_key(workshop) || shown_lacks_a_model(workshop);
    DraftDesc desc = {
        .path = workshop->document.home.path,
        .text = workshop_sketch(workshop)->text,
        .carried = workshop->carried[0] ? workshop->carried : NULL,
        .surfaces = &workshop->surfaces,
        .car = &workshop->car,
        .shelf = workshop->shelf,
        .land_key = workshop_land_key(workshop),
        .prepare = may_show ? workshop->desc.prepare : NULL,
    };
    if (shown && shown_lacks_a_model(workshop)) {
        desc.stand_in_text = shown->track_text;
        desc.stand_in_key = shown->track_key;
    }
    Watch *outer = watch_record(workshop->watch);
    workshop->building = draft_start(&desc);
    watch_record(outer);
}

static void take_draft(Workshop *workshop) {
    draft_finish(workshop->building);
    if (workshop->latest != workshop->shown) {
        draft_destroy(workshop->latest);
    }
    workshop->latest = workshop->building;
    workshop->building = NULL;
}

/* Not for a draft from the middle of a drag, or of an edit that has been undone. */
static bool should_show_latest(const Workshop *workshop) {
    const Draft *latest = workshop->latest;
    const Draft *shown = workshop->shown;
    if (!latest || !latest->stands || latest->desc.land_key != workshop_land_key(workshop)) {
        return false;
    }
    bool differs = !shown || shown->track_key != latest->track_key;
    for (const NamedModel *named = latest->models; !differs && named; named = named->next) {
        differs = named->model >= 0 && lacks_model(shown, named->name);
    }
    return differs;
}

static void show_latest(Workshop *workshop) {
    draft_destroy(workshop->shown);
    workshop->shown = workshop->latest;
    settle(workshop);
}

bool workshop_open(Workshop *workshop, const WorkshopDesc *desc, Error *error) {
    *workshop = (Workshop){.desc = *desc, .watch = watch_create()};
    const char *car;
    if (!library_find(&workshop->arena, &desc->library, "car", desc->car, &car, error) ||
        !car_load(&workshop->arena, car, &workshop->car, error) ||
        !document_open(&workshop->document, &desc->library, desc->track, error) ||
        !read_stock(workshop, error)) {
        return false;
    }
    settle(workshop);
    start_draft(workshop);
    take_draft(workshop);
    if (should_show_latest(workshop)) {
        show_latest(workshop);
    }
    return true;
}

void workshop_close(Workshop *workshop) {
    draft_destroy(workshop->building);
    if (workshop->latest != workshop->shown) {
        draft_destroy(workshop->latest);
    }
    draft_destroy(workshop->shown);
    sketch_free(&workshop->trial);
    sketch_free(&workshop->settled);
    shared_shelf_release(workshop->shelf);
    watch_destroy(workshop->watch);
    document_close(&workshop->document);
    arena_free(&workshop->module_shelf.arena);
    arena_free(&workshop->stock_arena);
    arena_free(&workshop->arena);
}

static void renew_stock(Workshop *workshop) {
    Error error;
    workshop->stock_trouble = read_stock(workshop, &error) ? (Error){0} : error;
}

bool workshop_save(Workshop *workshop, Error *error) {
    bool moves = workshop->document.home.borrowed;
    bool saved = document_save(&workshop->document, error);
    if (saved) {
        workshop->file_trouble.message[0] = '\0';
        watch_accept(workshop->watch, workshop->document.home.path);
    }
    if (saved && moves) {
        renew_stock(workshop);
    }
    settle(workshop);
    return saved;
}

static FileNews follow_files(Workshop *workshop, const char *changed) {
    if (watch_change_count(workshop->watch) > 1 ||
        strcmp(changed, workshop->document.home.path) != 0) {
        renew_stock(workshop);
    }
    Error error;
    FileNews news = document_follow_file(&workshop->document, &error);
    workshop->file_trouble = news == FILE_UNREADABLE ? error : (Error){0};
    settle(workshop);
    return news;
}

WorkshopNews workshop_update(Workshop *workshop, double now_s, bool dragging) {
    WorkshopNews news = {0};
    const char *changed = dragging ? NULL : watch_poll(workshop->watch, now_s);
    if (changed) {
        news.file = follow_files(workshop, changed);
    }
    if (workshop->building && draft_is_done(workshop->building)) {
        take_draft(workshop);
    }
    if (!dragging && should_show_latest(workshop)) {
        show_latest(workshop);
        news.new_scene = true;
    }
    if (!workshop->building && !is_wanted(workshop, workshop->latest)) {
        start_draft(workshop);
    }
    return news;
}

bool workshop_is_behind(const Workshop *workshop) {
    return !is_wanted(workshop, workshop->latest) || should_show_latest(workshop);
}

/* An older draft's would name things by indices that may have moved. */
static const Problem *first_current_problem(const Workshop *workshop) {
    const Sketch *sketch = workshop_sketch(workshop);
    bool current = !sketch->fault && strcmp(workshop->latest->desc.text, sketch->text) == 0;
    return current ? workshop->latest->problems.first : NULL;
}

bool workshop_can_drive(const Workshop *workshop) {
    bool can = !workshop->stock_trouble.message[0] && !workshop_sketch(workshop)->fault;
    for (const Problem *found = first_current_problem(workshop); found; found = found->next) {
        can &= found->kind != PROBLEM_FAULT;
    }
    return can;
}

int workshop_problems(const Workshop *workshop, Problem *out, int most) {
    const char *fault = workshop_sketch(workshop)->fault;
    const char *own[] = {workshop->file_trouble.message, workshop->stock_trouble.message,
                         fault ? fault : ""};
    int count = 0;
    for (int i = 0; i < COUNT_OF(own) && count < most; i++) {
        out[count] = (Problem){PROBLEM_FAULT, .message = own[i]};
        count += own[i][0] != '\0';
    }
    const ProblemKind kinds[] = {PROBLEM_FAULT, PROBLEM_WARNING};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        for (const Problem *problem = first_current_problem(workshop); problem && count < most;
             problem = problem->next) {
            out[count] = *problem;
            count += problem->kind == kinds[i];
        }
    }
    return count;
}
