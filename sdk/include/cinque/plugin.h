/* The interface between Cinque and a plugin. This header is the specification.
 *
 * A plugin is a shared library that exports one constant, cinque_plugin_entry.
 *
 * Strings    are UTF-8 and end with a zero byte.
 * Memory     stays with whoever allocated it. What the host passes is valid until the call returns;
 *            what cinque_plugin_entry points to, until the library is unloaded.
 * Exceptions never leave a plugin.
 * Growth     happens at the end of a structure. Set struct_size to its sizeof, and read a field of
 *            a later release only if the struct_size that you were given covers it. A host takes
 *            an option of a type that it does not know as text, and passes its value unchecked. It
 *            ignores sizes and rules that it does not know, and skips a player that has no others.
 * Threads    One instance gets one call at a time, not always from the same thread. Several
 *            instances may be called at once, so they share nothing that changes.
 */
#ifndef CINQUE_PLUGIN_H
#define CINQUE_PLUGIN_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef _WIN32
#define CINQUE_EXPORT __declspec(dllexport)
#else
#define CINQUE_EXPORT __attribute__((visibility("default")))
#endif

#define CINQUE_ABI_VERSION 1

/* ---- The position ---- */

#define CINQUE_MIN_SIZE 5
#define CINQUE_MAX_SIZE 26

#define CINQUE_BLACK 1
#define CINQUE_WHITE 2

#define CINQUE_FREESTYLE 1U /* Five or more in a row win. */
#define CINQUE_STANDARD 2U  /* Exactly five win; a longer line is legal and wins for nobody. */

/* x counts from the left and y from the bottom, both from 0: h8 is {7, 7}. */
typedef struct cinque_point {
    int32_t x;
    int32_t y;
} cinque_point;

typedef struct cinque_stone {
    cinque_point point;
    int32_t colour; /* CINQUE_BLACK or CINQUE_WHITE */
} cinque_stone;

/* ---- What the host asks ---- */

#define CINQUE_NO_LIMIT (-1)

/* The whole question, every time: after Undo it does not follow from the one before. Nobody has
 * won yet and a point is free. With no limit at all, a player that searches may go on until
 * should_stop says so. */
typedef struct cinque_request {
    uint32_t struct_size;
    int32_t board_size;
    uint32_t rule;
    int32_t to_move;            /* Do not infer it: a set-up position need not alternate. */
    const cinque_stone* stones; /* In the order played. */
    uint32_t stone_count;
    uint32_t lines;       /* How many of the best lines to report; at least 1. */
    uint64_t seed;        /* The same for a whole game; the only source of chance. */
    int64_t move_time_ms; /* Each limit is CINQUE_NO_LIMIT or at least 0. */
    int64_t time_left_ms; /* For the rest of the game. */
    int64_t increment_ms; /* Added to the time left after each move; 0 if there is none. */
    int64_t nodes;        /* In the player's own unit of work. */
    int64_t memory_bytes;
    /* Free points that the answer must not be, so that the host learns the best of the others. At
     * least one free point is not among them. See CINQUE_HEEDS_EXCLUDED. Not in 1.0. */
    const cinque_point* excluded;
    uint32_t excluded_count;
} cinque_request;

/* Progress of a search, seen from the side to move. */
typedef struct cinque_report {
    uint32_t struct_size;
    uint32_t rank; /* 1 for the best line. */
    int32_t depth;
    int32_t score; /* In the player's own unit; more is better. */
    int64_t nodes;
    int32_t win_permille; /* The chance of winning, 0 to 1000, or -1 if unknown. */
    int32_t proven;       /* N: wins in N own moves, the five included. -N: loses in N. Else 0. */
    const cinque_point* line;
    uint32_t line_length;
} cinque_report;

/* Pass context as each function's first argument. Any of the plugin's threads may call them,
 * until the call that received the host returns. */
typedef struct cinque_host {
    uint32_t struct_size;
    void* context;
    /* Not 0 when the best move so far is wanted now. Cheap: ask every few milliseconds. */
    int32_t (*should_stop)(void* context);
    /* A line for the author's log. */
    void (*log)(void* context, const char* text);
    void (*report)(void* context, const cinque_report* report);
    /* Tells the user why the running call is about to return a failure. */
    void (*fail)(void* context, const char* reason);
} cinque_host;

typedef struct cinque_option_value {
    const char* id;
    const char* value; /* Checked against the type and range, if the host knows the type. */
} cinque_option_value;

typedef struct cinque_setup {
    uint32_t struct_size;
    uint32_t option_count;
    const cinque_option_value* options; /* One for each declared option, in that order. */
    const char* player_id;
    const char* folder; /* Where the plugin's file is, for its data files. */
} cinque_setup;

/* ---- What a plugin declares ---- */

#define CINQUE_OPTION_SWITCH 1U  /* "true" or "false" */
#define CINQUE_OPTION_INTEGER 2U /* Decimal digits, from minimum to maximum. */
#define CINQUE_OPTION_CHOICE 3U  /* One of choices. */
#define CINQUE_OPTION_TEXT 4U    /* One line. */

/* An id is made of a to z, 0 to 9, '-' and '_'. The option id "name" is the host's. */
typedef struct cinque_option {
    uint32_t struct_size;
    uint32_t type;
    const char* id;
    const char* description;
    const char* default_value;
    int64_t minimum;
    int64_t maximum;
    const char* const* choices; /* Ends with NULL; NULL for the other types. */
    const char* label;          /* Shown in place of the id; may be NULL. Not in 1.0. */
} cinque_option;

/* A step of a player's strength: values for some of its options. The window lists each level as
 * an opponent of its own. The plugin sees only the options, so it also plays in an older host. */
typedef struct cinque_level {
    uint32_t struct_size;
    uint32_t option_count; /* At least 1. */
    const cinque_option_value* options;
    const char* name;        /* Follows the player's name: "3" is shown as "Master 3". */
    const char* description; /* One short line; may be NULL. */
} cinque_level;

#define CINQUE_SIZE(size) (1U << (size))
#define CINQUE_ALL_SIZES (CINQUE_SIZE(CINQUE_MAX_SIZE + 1) - CINQUE_SIZE(CINQUE_MIN_SIZE))

/* Thinks for as long as the limits allow, keeps to them, and heeds should_stop. */
#define CINQUE_USES_CLOCK 1U
/* Answers one request with one move, every time, unless a time limit or should_stop cuts in. */
#define CINQUE_REPEATABLE 2U
/* Neither plays an excluded point nor starts a reported line with one. Not in 1.0. */
#define CINQUE_HEEDS_EXCLUDED 4U
/* Has decide_swap2. For any other player the host makes the opening's decisions. Not in 1.0. */
#define CINQUE_DECIDES_SWAP2 8U

typedef struct cinque_player {
    uint32_t struct_size;
    uint32_t flags;
    uint32_t sizes; /* CINQUE_SIZE bits. */
    uint32_t rules; /* CINQUE_FREESTYLE, CINQUE_STANDARD or both. */
    const char* id; /* Typed on the command line. */
    const char* name;
    const char* description;
    const cinque_option* const* options; /* Ends with NULL; may itself be NULL. */
    const cinque_level* const* levels;   /* The same, and the weakest first. Not in 1.0. */
} cinque_player;

#define CINQUE_MAX_SWAP2_POINTS 3

#define CINQUE_OK 0
#define CINQUE_FAILED 1

typedef struct cinque_plugin {
    uint32_t abi_version; /* CINQUE_ABI_VERSION */
    uint32_t struct_size;
    const char* name;
    const char* author;
    const char* version;
    const cinque_player* const* players; /* Ends with NULL. */

    /* Makes an instance, which serves one game, and returns CINQUE_OK or CINQUE_FAILED. A player
     * with no state may leave *instance NULL. */
    int32_t (*create)(const cinque_setup* setup, const cinque_host* host, void** instance);
    /* Called once for each create that succeeded. */
    void (*destroy)(void* instance);
    /* Writes a free point to *move and returns CINQUE_OK, also when stopped, or CINQUE_FAILED. */
    int32_t (*choose_move)(void* instance, const cinque_request* request, const cinque_host* host,
                           cinque_point* move);
    /* Makes a decision of the Swap2 opening, within the limits of one move. Writes up to
     * CINQUE_MAX_SWAP2_POINTS free points to points and their number to *count, and returns as
     * choose_move does. The stones alternate from Black, and the count says what is decided:
     *
     *   With 0 stones   3 points open the game.
     *   With 3 stones   0 take Black. 1 takes White and is its move. 2 hand the choice back.
     *   With 5 stones   0 take Black. 1 takes White and is its move.
     *
     * Called only for a player with CINQUE_DECIDES_SWAP2; may be NULL otherwise. Not in 1.0. */
    int32_t (*decide_swap2)(void* instance, const cinque_request* request, const cinque_host* host,
                            cinque_point* points, uint32_t* count);
} cinque_plugin;

CINQUE_EXPORT extern const cinque_plugin cinque_plugin_entry;

#ifdef __cplusplus
}
#endif

#endif
