/* A player for Cinque in plain C. It looks at every stretch of five points that one side could
 * still fill, and plays where the most promising ones cross. */
#include <cinque/plugin.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An instance serves one game. Several may run at once, so nothing here is global. */
typedef struct greedy {
    int size;
    uint32_t rule;
    int32_t stones[CINQUE_MAX_SIZE][CINQUE_MAX_SIZE];
} greedy;

#define FREE 0
#define OUTSIDE (-1)

static int32_t stone_at(const greedy* self, cinque_point from, cinque_point step, int distance) {
    const int x = from.x + step.x * distance;
    const int y = from.y + step.y * distance;
    return x < 0 || y < 0 || x >= self->size || y >= self->size ? OUTSIDE : self->stones[y][x];
}

/* How many stones `colour` has in the stretch that begins `first` steps from `point`, or -1 if it
 * can never win there. */
static int stones_in_stretch(const greedy* self, cinque_point point, cinque_point step, int first,
                             int32_t colour) {
    int count = 0;
    for (int distance = first; distance < first + 5; ++distance) {
        const int32_t stone = stone_at(self, point, step, distance);
        if (stone != FREE && stone != colour) {
            return -1;
        }
        count += stone == colour;
    }
    const int makes_six = stone_at(self, point, step, first - 1) == colour ||
                          stone_at(self, point, step, first + 5) == colour;
    return self->rule == CINQUE_STANDARD && makes_six ? -1 : count;
}

/* The sum of `values`, by its count of stones, for each stretch through `point`. */
static int64_t worth(const greedy* self, cinque_point point, int32_t colour,
                     const int64_t* values) {
    static const cinque_point steps[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    int64_t sum = 0;
    for (int direction = 0; direction < 4; ++direction) {
        for (int first = -4; first <= 0; ++first) {
            const int count = stones_in_stretch(self, point, steps[direction], first, colour);
            sum += count < 0 ? 0 : values[count];
        }
    }
    return sum;
}

static int32_t choose_move(void* instance, const cinque_request* request, const cinque_host* host,
                           cinque_point* move) {
    static const int64_t attack[] = {2, 12, 90, 1200, 100000000};
    static const int64_t defence[] = {1, 8, 70, 600, 1000000};
    greedy* self = instance;
    (void)host; /* It answers at once, and has nothing to log or report. */

    self->size = request->board_size;
    self->rule = request->rule;
    memset(self->stones, FREE, sizeof self->stones);
    for (uint32_t index = 0; index < request->stone_count; ++index) {
        const cinque_stone stone = request->stones[index];
        self->stones[stone.point.y][stone.point.x] = stone.colour;
    }

    const int32_t other = request->to_move == CINQUE_BLACK ? CINQUE_WHITE : CINQUE_BLACK;
    const int centre = self->size / 2;
    uint64_t chance = request->seed + request->stone_count;
    int64_t best = INT64_MIN;
    for (int index = 0; index < self->size * self->size; ++index) {
        const cinque_point point = {index % self->size, index / self->size};
        if (self->stones[point.y][point.x] != FREE) {
            continue;
        }
        /* Among equals it prefers the centre, and then leaves it to the seed. */
        chance = chance * 6364136223846793005U + 1442695040888963407U;
        const int64_t lines =
            worth(self, point, request->to_move, attack) + worth(self, point, other, defence);
        const int distance = abs(point.x - centre) + abs(point.y - centre);
        const int64_t score = (lines * 32 - distance) * 16 + (int64_t)(chance >> 60);
        if (score > best) {
            best = score;
            *move = point;
        }
    }
    return CINQUE_OK;
}

static int32_t create(const cinque_setup* setup, const cinque_host* host, void** instance) {
    (void)setup;
#ifdef _WIN32
    /* Here a plugin may have its own stdout, whose buffer would be lost in a crash. */
    setvbuf(stdout, NULL, _IONBF, 0);
#endif
    *instance = malloc(sizeof(greedy));
    if (*instance == NULL) {
        host->fail(host->context, "out of memory");
        return CINQUE_FAILED;
    }
    return CINQUE_OK;
}

static void destroy(void* instance) {
    free(instance);
}

static const cinque_player player = {
    .struct_size = sizeof(cinque_player),
    .flags = CINQUE_REPEATABLE,
    .sizes = CINQUE_ALL_SIZES,
    .rules = CINQUE_FREESTYLE | CINQUE_STANDARD,
    .id = "greedy",
    .name = "Greedy",
    .description = "Plays where the most promising lines cross.",
};

static const cinque_player* const players[] = {&player, NULL};

const cinque_plugin cinque_plugin_entry = {
    .abi_version = CINQUE_ABI_VERSION,
    .struct_size = sizeof(cinque_plugin),
    .name = "Greedy",
    .author = "",
    .version = "1.0",
    .players = players,
    .create = create,
    .destroy = destroy,
    .choose_move = choose_move,
};
