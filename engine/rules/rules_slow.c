#include "engine/rules/rules_slow.h"

/* Returns the copy, to make a move in. */
static char *add_copy(SlowBoards *out, const char *board)
{
    SlowBoard copy = {{0}};
    memcpy(copy.text, board, strlen(board));
    VECTOR_PUSH(out, copy);
    return out->items[out->count - 1].text;
}

void slow_nim(const char *board, Player player, SlowBoards *out)
{
    (void)player;
    for (size_t i = 0; board[i]; i++)
        for (char size = '0'; size < board[i]; size++)
            add_copy(out, board)[i] = size;
}

void slow_versionb(const char *board, Player player, SlowBoards *out)
{
    (void)player;
    if (!board[strspn(board, "0")])
        return;
    for (char *pile = add_copy(out, board); *pile; pile++)
        *pile -= *pile > '0';
    for (size_t i = 0; board[i]; i++)
        if (board[i] > '0')
            add_copy(out, board)[i]--;
}

void slow_wythoff(const char *board, Player player, SlowBoards *out)
{
    slow_nim(board, player, out);
    for (char a = board[0], b = board[1]; a > '0' && b > '0';)
        add_copy(out, (char[]){--a, --b, '\0'});
}

void slow_kayles(const char *board, Player player, SlowBoards *out)
{
    (void)player;
    for (size_t i = 0; board[i]; i++)
        for (int taken = 1; taken <= 2; taken++)
            for (int left = board[i] - '0' - taken, part = 0; 2 * part <= left; part++) {
                char *after = add_copy(out, board);
                after[i] = (char)('0' + left - part);
                after[strlen(board)] = (char)(part ? '0' + part : '\0');
            }
}

static bool may_cut(char colour, Player player)
{
    return colour != "RB"[player];
}

void slow_stalk(const char *board, Player player, SlowBoards *out)
{
    for (size_t i = 0; board[i]; i++)
        if (may_cut(board[i], player))
            add_copy(out, board)[i] = '\0';
}

static void add_rewrites(const char *board, const char *from, const char *to, SlowBoards *out)
{
    for (const char *at = board; (at = strstr(at, from)); at++)
        memcpy(add_copy(out, board) + (at - board), to, strlen(from));
}

void slow_toads_and_frogs(const char *board, Player player, SlowBoards *out)
{
    add_rewrites(board, player == PLAYER_LEFT ? "T." : ".F", player == PLAYER_LEFT ? ".T" : "F.",
                 out);
    add_rewrites(board, player == PLAYER_LEFT ? "TF." : ".TF",
                 player == PLAYER_LEFT ? ".FT" : "FT.", out);
}

/* The bars between rows are walls, so a step is an offset in the string. */
static int row_stride(const char *board)
{
    return (int)strcspn(board, "|") + 1;
}

static bool holds(const char *board, int cell, char piece)
{
    return cell >= 0 && cell < (int)strlen(board) && board[cell] == piece;
}

void slow_domineering(const char *board, Player player, SlowBoards *out)
{
    int step = player == PLAYER_LEFT ? row_stride(board) : 1;
    for (int cell = 0; board[cell]; cell++)
        if (board[cell] == '.' && holds(board, cell + step, '.')) {
            char *after = add_copy(out, board);
            after[cell] = after[cell + step] = '#';
        }
}

void slow_clobber(const char *board, Player player, SlowBoards *out)
{
    const int steps[] = {1, -1, row_stride(board), -row_stride(board)};
    for (int cell = 0; board[cell]; cell++)
        for (size_t i = 0; i < COUNT_OF(steps); i++)
            if (board[cell] == "xo"[player] && holds(board, cell + steps[i], "ox"[player])) {
                char *after = add_copy(out, board);
                after[cell] = '.';
                after[cell + steps[i]] = board[cell];
            }
}

void slow_cram(const char *board, Player player, SlowBoards *out)
{
    slow_domineering(board, player, out);
    slow_domineering(board, player_opponent(player), out);
}

void slow_konane(const char *board, Player player, SlowBoards *out)
{
    const int steps[] = {1, -1, row_stride(board), -row_stride(board)};
    for (int cell = 0; board[cell]; cell++)
        for (size_t i = 0; i < COUNT_OF(steps) && board[cell] == "xo"[player]; i++) {
            char now[SLOW_BOARD_BYTES] = {0};
            memcpy(now, board, strlen(board) + 1);
            for (int at = cell, step = steps[i];
                 holds(now, at + step, "ox"[player]) && holds(now, at + 2 * step, '.');
                 at += 2 * step) {
                now[at + 2 * step] = now[at];
                now[at] = now[at + step] = '.';
                add_copy(out, now);
            }
        }
}

/* Air spreads from empty cells into stones, and on through stones of one colour. */
static bool all_stones_breathe(const char *board)
{
    const int steps[] = {1, -1, row_stride(board), -row_stride(board)};
    int length = (int)strlen(board), airless = 0;
    bool has_air[SLOW_BOARD_BYTES] = {0};
    for (int round = 0; round < length; round++)
        for (int cell = 0; cell < length; cell++)
            for (size_t i = 0; i < COUNT_OF(steps); i++)
                has_air[cell] |=
                    holds(board, cell + steps[i], '.') ||
                    (holds(board, cell + steps[i], board[cell]) && has_air[cell + steps[i]]);
    for (int cell = 0; cell < length; cell++)
        airless += strchr("xo", board[cell]) && !has_air[cell];
    return !airless;
}

void slow_nogo(const char *board, Player player, SlowBoards *out)
{
    for (int cell = 0; board[cell]; cell++)
        if (board[cell] == '.') {
            char *after = add_copy(out, board);
            after[cell] = "xo"[player];
            out->count -= !all_stones_breathe(after);
        }
}

void slow_toppling_dominoes(const char *board, Player player, SlowBoards *out)
{
    for (size_t i = 0; board[i]; i++)
        if (board[i] == "LR"[player] || board[i] == 'G') {
            add_copy(out, board)[i] = '\0';
            add_copy(out, board + i + 1);
        }
}

void slow_mock_turtles(const char *board, Player player, SlowBoards *out)
{
    (void)player;
    for (unsigned set = 1; set < 1U << strlen(board); set++)
        if (__builtin_popcount(set) <= 3 && board[31 - __builtin_clz(set)] == 'H') {
            char *after = add_copy(out, board);
            for (size_t i = 0; board[i]; i++)
                after[i] = "TH"[(board[i] == 'H') ^ (set >> i & 1)];
        }
}

/* Adds the board with `piece` on each empty cell that a queen at `from` can reach. */
static void add_queen_reach(const char *board, int from, char piece, SlowBoards *out)
{
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++) {
            int step = down * row_stride(board) + across;
            for (int cell = from + step; step && holds(board, cell, '.'); cell += step)
                add_copy(out, board)[cell] = piece;
        }
}

void slow_amazons(const char *board, Player player, SlowBoards *out)
{
    for (int from = 0; board[from]; from++) {
        if (board[from] != "xo"[player])
            continue;
        SlowBoards moved = {0};
        add_queen_reach(board, from, '*', &moved);
        for (size_t i = 0; i < moved.count; i++) {
            char *after = moved.items[i].text;
            int to = (int)strcspn(after, "*");
            after[from] = '.';
            after[to] = board[from];
            add_queen_reach(after, to, '#', out);
        }
        VECTOR_FREE(&moved);
    }
}

void slow_hackenbush(const char *board, Player player, SlowBoards *out)
{
    for (const char *cut = board; *cut; cut += 3) {
        if (!may_cut(cut[2], player))
            continue;
        bool standing[10] = {true};
        for (size_t round = 0; round < COUNT_OF(standing); round++)
            for (const char *edge = board; *edge; edge += 3)
                if (edge != cut && (standing[edge[0] - '0'] || standing[edge[1] - '0']))
                    standing[edge[0] - '0'] = standing[edge[1] - '0'] = true;
        char *after = add_copy(out, "");
        for (const char *edge = board; *edge; edge += 3)
            if (edge != cut && standing[edge[0] - '0'])
                after = (char *)memcpy(after, edge, 3) + 3;
    }
}

static void add_paintings(const char *board, char colour, char forbidden, SlowBoards *out)
{
    for (int vertex = 0; board[vertex] != ':'; vertex++) {
        bool allowed = board[vertex] == '.';
        for (const char *edge = board + strcspn(board, ":") + 1; *edge; edge += 2)
            for (int end = 0; end < 2; end++)
                if (edge[end] - '1' == vertex && board[edge[1 - end] - '1'] == forbidden)
                    allowed = false;
        if (allowed)
            add_copy(out, board)[vertex] = colour;
    }
}

void slow_col(const char *board, Player player, SlowBoards *out)
{
    add_paintings(board, "BR"[player], "BR"[player], out);
}

void slow_snort(const char *board, Player player, SlowBoards *out)
{
    add_paintings(board, "BR"[player], "RB"[player], out);
}

Game slow_value(SlowSolver *solver, const char *board)
{
    const TableEntry *known = table_find(&solver->values, text_of(board));
    if (known)
        return (Game)known->number;
    VECTOR(Game) sides[2] = {{0}};
    for (Player player = PLAYER_LEFT; player <= PLAYER_RIGHT; player++) {
        SlowBoards options = {0};
        solver->rules(board, player, &options);
        for (size_t i = 0; i < options.count; i++)
            VECTOR_PUSH(&sides[player], slow_value(solver, options.items[i].text));
        VECTOR_FREE(&options);
    }
    Game value = game_from_options(solver->engine, (GameList){sides[0].items, sides[0].count},
                                   (GameList){sides[1].items, sides[1].count});
    VECTOR_FREE(&sides[0]);
    VECTOR_FREE(&sides[1]);
    table_add(&solver->values, text_of(board), NULL)->number = value;
    return value;
}

bool slow_wins(SlowSolver *solver, const char *board, Player first, bool misere)
{
    const TableEntry *known = table_find(&solver->wins[misere][first], text_of(board));
    if (known)
        return known->number;
    SlowBoards options = {0};
    solver->rules(board, first, &options);
    bool wins = misere && !options.count;
    for (size_t i = 0; i < options.count && !wins; i++)
        wins = !slow_wins(solver, options.items[i].text, player_opponent(first), misere);
    VECTOR_FREE(&options);
    table_add(&solver->wins[misere][first], text_of(board), NULL)->number = wins;
    return wins;
}

void slow_solver_free(SlowSolver *solver)
{
    table_free(&solver->values);
    for (int misere = 0; misere < 2; misere++) {
        table_free(&solver->wins[misere][PLAYER_LEFT]);
        table_free(&solver->wins[misere][PLAYER_RIGHT]);
    }
}
