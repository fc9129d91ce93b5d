#include "app/race_players.h"

/* A race that is given up sooner than this has not taught the controls. */
#define TAUGHT_S 30.0f

RaceScreen race_players_seat(Game *game, int count) {
    const InputFrame *input = game_poll(game);
    Seats seats = seats_create(count, input);
    if (count > 0 && game->front.seats.count == count) {
        seats_update(&game->front.seats, input, false);
        seats = game->front.seats;
    }
    RaceScreen screen = race_screen_create(&game->settings, game->input, seats);
    screen.offers.hints = !game->career.profile.hints_seen;
    return screen;
}

void race_players_update(Game *game, const Run *run, const RaceScreen *screen) {
    const SessionDesc *desc = &run->session->desc;
    if (game->front.seats.count > 0 && desc->players >= game->front.seats.count) {
        game->front.seats = screen->seats;
    }
    game->career.profile.hints_seen |=
        desc->players > 0 && !desc->autopilot && run->current.time_s > TAUGHT_S;
    race_screen_feed_back(screen, game->input);
    game->mood = screen->phase == PHASE_RESULTS ? MUSIC_MENU : MUSIC_RACE;
}

void race_players_release(Game *game) {
    input_feed_back(game->input, (DeviceFeedback[MOST_CONTROLLERS]){0});
}
