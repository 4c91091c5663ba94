/* Turns a list of named openings into the engine's tables of moves and names. The engine may take
 * either side of any line, so a judge vets every move. */
#include "games/chess/engine/book.h"
#include "games/chess/notation/san.h"
#include "tools/chess/player.h"

#include <string.h>

enum { MAX_ENTRIES = 2048, LINE_SIZE = 512, WORST_ALLOWED_CP = -90 };

static const char heading[] = "/* Made by `make chess-book` from tools/chess/openings.txt. */\n";

typedef struct {
    book_entry_t entries[MAX_ENTRIES];
    int count;
    FILE *names;
    char family[BOOK_NAME_BYTES]; /* the last name that was written whole */
} book_t;

/* Returns true if the move is new to the book. */
static bool add_move(book_t *book, const chess_position_t *position, chess_move_t move)
{
    const book_entry_t entry = {(uint32_t)position->key, move, 1};
    for (int i = 0; i < book->count; i++) {
        if (book->entries[i].key == entry.key && book->entries[i].move == move) {
            book->entries[i].lines++;
            return false;
        }
    }
    if (book->count == MAX_ENTRIES) {
        lab_fail("the book has more than %d moves", MAX_ENTRIES);
    }
    book->entries[book->count++] = entry;
    return true;
}

/* "Sicilian, Dragon" is written as ", Dragon" while it follows "Sicilian". */
static void add_name(book_t *book, const chess_position_t *position, const char *name)
{
    const size_t length = strlen(book->family);

    if (strlen(name) >= BOOK_NAME_BYTES || strpbrk(name, "\"\\") != NULL) {
        lab_fail("%s: the name is too long, or has a quotation mark or a backslash", name);
    }
    if (strncmp(name, book->family, length) == 0 && name[length] == ',') {
        name += length;
    } else {
        snprintf(book->family, sizeof book->family, "%s", name);
    }
    fprintf(book->names, "NAMED(0x%08x, \"%s\")\n", (unsigned)(uint32_t)position->key, name);
}

static void add_opening(book_t *book, player_t *judge, const char *limit, const char *name,
                        char *moves)
{
    const bool is_played = name[0] != '=';
    chess_position_t position;
    chess_position_start(&position);

    for (const char *word = strtok(moves, " \t\r\n"); word != NULL;
         word = strtok(NULL, " \t\r\n")) {
        chess_move_t move = CHESS_NO_MOVE;
        if (strcmp(word, "|") == 0) {
            add_name(book, &position, name + strspn(name, "= "));
            continue;
        }
        if (chess_san_parse(&position, word, &move) != CHESS_SAN_OK) {
            lab_fail("%s: %s is not a legal move", name, word);
        }
        const bool is_new = is_played && add_move(book, &position, move);
        chess_play(&position, move);
        if (is_new) {
            player_ask(judge, &position, limit);
            const int score = -player_await(judge, &position).score;
            if (score < WORST_ALLOWED_CP) {
                lab_fail("%s: the judge scores %s at %d centipawns", name, word, score);
            }
        }
    }
}

static void write_book(const book_t *book, const char *path)
{
    enum { ENTRIES_PER_LINE = 4 };
    FILE *file = lab_open(path, "w");
    fputs(heading, file);
    for (int i = 0; i < book->count; i++) {
        const book_entry_t *entry = &book->entries[i];
        fprintf(file, "{0x%08x, %5d, %2d},%c", (unsigned)entry->key, entry->move, entry->lines,
                (i + 1) % ENTRIES_PER_LINE == 0 || i + 1 == book->count ? '\n' : ' ');
    }
    lab_close(file, path);
}

static void run(const lab_command_t *given)
{
    const char *path = lab_text(given, "--openings");
    FILE *file = lab_open(path, "r");
    char line[LINE_SIZE];
    book_t book = {.names = lab_open(lab_text(given, "--names"), "w")};
    player_t judge;

    fputs(heading, book.names);
    player_start(&judge, lab_text(given, "--judge"), "");
    for (int number = 1; fgets(line, sizeof line, file) != NULL; number++) {
        line[strcspn(line, "#\r\n")] = '\0';
        char *colon = strchr(line, ':');
        if (colon != NULL) {
            *colon = '\0';
            add_opening(&book, &judge, lab_text(given, "--limit"), line, colon + 1);
        } else if (line[strspn(line, " \t")] != '\0') {
            lab_fail("%s:%d: not NAME: MOVES", path, number);
        }
    }
    player_end(&judge);
    lab_close(file, path);
    lab_close(book.names, lab_text(given, "--names"));
    write_book(&book, lab_text(given, "--out"));
    printf("%d moves\n", book.count);
}

const lab_command_t lab_book = {
    "book",
    "make the opening book",
    run,
    {{"--openings", NULL, "lines of NAME: MOVES"},
     {"--out", NULL, "the table, as in games/chess/engine/book_entries.inc"},
     {"--names", "games/chess/engine/book_names.inc", "the table of the openings' names"},
     {"--judge", LAB_STOCKFISH, "a UCI engine that vets each move"},
     {"--limit", "depth 11", "its search"}}};
