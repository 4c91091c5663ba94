#include "games/battleship/flow.h"

void battleship_flow_load_career(battleship_t *game, game_io_t *io)
{
    uint8_t bytes[CAREER_BYTES_MAX];
    saves_record_t record;

    if (saves_exists(&io->saves, RECORDS_KEY_CAREER) &&
        !(saves_read(&io->saves, RECORDS_KEY_CAREER, bytes, sizeof bytes, &record) &&
          record.version == RECORDS_VERSION &&
          battleship_career_unpack(&game->career, bytes, record.size))) {
        ui_toast_show(&game->screens.toast, "The statistics cannot be read");
    }
}

static bool save_career(const career_t *career, game_io_t *io)
{
    uint8_t bytes[CAREER_BYTES_MAX];

    return saves_write(&io->saves, RECORDS_KEY_CAREER, RECORDS_VERSION, bytes,
                       battleship_career_pack(career, bytes));
}

void battleship_flow_reset_career(battleship_t *game, game_io_t *io)
{
    const career_t fresh = {.serial = game->career.serial};

    if (save_career(&fresh, io)) {
        game->career = fresh;
    }
}

void battleship_flow_save(const battleship_t *game, game_io_t *io)
{
    uint8_t bytes[PROGRESS_BYTES_MAX];

    saves_write(&io->saves, GAME_KEY_PROGRESS, RECORDS_VERSION, bytes,
                battleship_progress_pack(&game->progress, bytes));
}

static void remove_progress(game_io_t *io)
{
    saves_remove(&io->saves, GAME_KEY_PROGRESS, RECORDS_VERSION);
}

static void play(battleship_t *game, game_io_t *io)
{
    game->stage = STAGE_PLAYING;
    if (has_two_players(game)) {
        const int winner = battleship_match_winner(&game->progress.match);

        game->viewer = winner != NO_PLAYER ? winner : battleship_match_turn(&game->progress.match);
    } else {
        game->viewer = HUMAN_PLAYER;
        battleship_gun_start(&game->gun, game->progress.opponent, &game->career.habits,
                             random_next(&io->random));
    }
}

void battleship_flow_begin(battleship_t *game, game_io_t *io)
{
    saves_make_room(&io->saves);
    remove_progress(io);
    game->progress.serial = game->career.serial;
    game->progress.opponent = game->next_opponent;
    battleship_match_open(&game->progress.match, &io->random);
    play(game, io);
}

static bool load_progress(battleship_t *game, game_io_t *io)
{
    uint8_t bytes[PROGRESS_BYTES_MAX];
    saves_record_t record;

    return saves_read(&io->saves, GAME_KEY_PROGRESS, bytes, sizeof bytes, &record) &&
           record.version == RECORDS_VERSION &&
           battleship_progress_unpack(&game->progress, bytes, record.size);
}

bool battleship_flow_resume(battleship_t *game, game_io_t *io)
{
    if (!load_progress(game, io)) {
        ui_toast_show(&game->screens.toast, "The saved game cannot be read");
        return false;
    }
    /* A game that goes on may have the last one's serial, if either record came from a backup. */
    if ((game->result_is_unsaved || battleship_match_winner(&game->progress.match) != NO_PLAYER) &&
        battleship_career_has_game(&game->career, &game->progress)) {
        if (save_career(&game->career, io)) {
            remove_progress(io);
        }
        ui_toast_show(&game->screens.toast, "That game has ended");
        return false;
    }
    game->progress.serial = game->career.serial;
    play(game, io);
    return true;
}

void battleship_flow_lay_fleet(battleship_t *game, game_io_t *io)
{
    game->progress.match.fleets_laid += has_two_players(game) ? 1 : PLAYERS;
    battleship_flow_save(game, io);
}

void battleship_flow_finish(battleship_t *game, game_io_t *io)
{
    career_t *career = &game->career;
    const int best_before = career->best_shots;
    bool settled = true;

    if (game->stage == STAGE_ENDED) {
        return;
    }
    while (battleship_flow_think(game)) {
        /* The gun learns from its finished chart. It is nearly always ready by now. */
    }
    game->stage = STAGE_ENDED;

    if (!has_two_players(game)) {
        battleship_career_add_game(career, &game->progress);
        battleship_gun_learn(&game->gun, &career->habits);
        settled = save_career(career, io);
    }
    game->battle.new_best = career->best_shots != best_before;
    /* A result that could not be saved is counted again from its game, at the next start. */
    game->result_is_unsaved = !settled;
    if (settled) {
        remove_progress(io);
    }
}

void battleship_flow_count_saved_result(battleship_t *game, game_io_t *io)
{
    if (!io->plays_as_1_0 && load_progress(game, io) &&
        battleship_match_winner(&game->progress.match) != NO_PLAYER &&
        !battleship_career_has_game(&game->career, &game->progress)) {
        battleship_flow_resume(game, io);
        battleship_flow_finish(game, io);
    }
}

/* The index in the match of the first shot of the gun's that it has had no answer to. */
static int unheard_shot(const battleship_t *game)
{
    return battleship_cells_count(game->gun.chart.shots) * PLAYERS + COMPUTER_PLAYER;
}

bool battleship_flow_gun_is_ready(const battleship_t *game)
{
    return has_two_players(game) ||
           (game->gun.stage == GUN_READY && unheard_shot(game) >= game->progress.match.shot_count);
}

/* This is all that the gun is ever told, and a resumed game is told in the same way. */
bool battleship_flow_think(battleship_t *game)
{
    const match_t *match = &game->progress.match;

    if (game->stage == STAGE_MENUS || battleship_flow_gun_is_ready(game)) {
        return false;
    }
    if (unheard_shot(game) >= match->shot_count) {
        return battleship_gun_think(&game->gun);
    }
    const int cell = match->shots[unheard_shot(game)];

    battleship_gun_hear(
        &game->gun, cell,
        battleship_fleet_answer(&match->fleets[HUMAN_PLAYER], game->gun.chart.shots, cell));
    return true;
}
