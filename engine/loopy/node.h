/* How sides are stored, and the graphs that are on their way to being stored. Private to
 * engine/loopy. */
#ifndef ENGINE_LOOPY_NODE_H
#define ENGINE_LOOPY_NODE_H

#include "engine/loopy/loopy.h"

typedef VECTOR(Side) Sides;

typedef struct SideList {
    const Side *items;
    size_t count;
} SideList;

typedef enum SideKind {
    SIDE_SHORT,
    SIDE_STOPPER, /* canonical, and equal to no short game */
    SIDE_ROUGH,   /* a graph with an alternating cycle, whose endless plays are Left's */
} SideKind;

/* Trees that differ within this depth nearly always have different hashes. */
enum { HASH_DEPTH = 4 };

/* A node never moves. */
typedef struct SideNode {
    SideKind kind;
    Game game;
    bool has_options; /* a short game's are made on demand */
    SideList options[2];
    uint64_t hashes[HASH_DEPTH];
    Side negative;   /* 0 until it is known */
    Side next_alike; /* on a cycle, and with the same deepest hash; 0 at the end */
} SideNode;

/* What is known of pairs of sides, by whether Left moves first: see survival.c. */
typedef struct Survivals {
    WordMap known[2];
} Survivals;

typedef struct SideStore {
    VECTOR(SideNode *) nodes;
    WordMap by_game, by_hash, sums;
    Table by_options;
    Survivals survivals;
    uint64_t searches;
} SideStore;

SideStore *side_store(Engine *engine);

static inline SideNode *side_node(Engine *engine, Side side)
{
    return side_store(engine)->nodes.items[side];
}

static inline SideKind side_kind(Engine *engine, Side side)
{
    return side_node(engine, side)->kind;
}

static inline uint64_t side_pair(Side first, Side second)
{
    return (uint64_t)first << 32 | second;
}

Side side_of_game(Engine *engine, Game g);
bool side_is_number(Engine *engine, Side side);
/* Requires a stopper. */
Side side_negate(Engine *engine, Side side);
/* A stopper as a game, which is its own onside and offside. */
Loopy loopy_of_stopper(Engine *engine, Side stopper);
/* Fails as bad input, and gives 0, unless g is a stopper. */
Side loopy_to_stopper(Engine *engine, Loopy g);

/* A graph in engine->scratch. A move leads to a stored side, or to the draft's own vertex i, which
 * is written DRAFTED + i. */
#define DRAFTED ((Side)1 << 31)

typedef struct DraftVertex {
    Sides options[2];
} DraftVertex;

typedef struct Draft {
    VECTOR(DraftVertex) vertices;
    Survivals survivals; /* whoever compares its vertices ends with draft_forget */
} Draft;

/* Adds a vertex with no moves, and returns its index. */
uint32_t draft_add_vertex(Engine *engine, Draft *draft);
void draft_add_move(Engine *engine, Draft *draft, size_t from, Player player, Side to);
void draft_forget(Engine *engine, Draft *draft);

/* The index of the vertex that `made` has under this key. If there is none, one is added. */
uint32_t draft_vertex_for(Engine *engine, Draft *draft, WordMap *made, uint64_t key, bool *is_new);

/* In no fixed order. The draft may be NULL for a stored side. */
SideList side_options(Engine *engine, const Draft *draft, Side side, Player player);

/* Where a move leads, once each of the draft's vertices has been given a side. */
static inline Side side_found(const Side *sides, Side target)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a drafted target has a side. */
    return target >= DRAFTED ? sides[target - DRAFTED] : target;
}

/* components.c */

/* Sets the side of each vertex of a block: a strongly connected draft. */
typedef void BlockSolver(Engine *engine, Draft *block, Side *sides);
/* Solves the draft's blocks from the last to the first, and puts the sides that it has found in
 * place of the moves that leave a block. */
void draft_solve_blocks(Engine *engine, const Draft *draft, BlockSolver *solve, Side *sides);
/* For each vertex v and player p, entry 2v + p numbers the block of "p is to move at v" in the
 * graph of alternate moves. NULL if that graph has no cycle, so that every vertex is a stopper. */
const uint32_t *draft_alternating_blocks(Engine *engine, const Draft *draft);

/* intern.c */

/* For a block with no dominated or reversible option. */
BlockSolver intern_block;
/* Stores the vertices whose side is DRAFTED as they are, and sets those sides. */
void intern_rough(Engine *engine, const Draft *draft, Side *sides);

/* survival.c */

/* Whether Left, playing high - low, can always go on moving. */
bool left_survives(Engine *engine, Draft *draft, Side low, Side high, bool moves_first);

/* Requires that `low` is a stopper. */
static inline bool stopper_at_most(Engine *engine, Draft *draft, Side low, Side high)
{
    return left_survives(engine, draft, low, high, false);
}

/* order.c: for any stored sides. */
bool side_at_most(Engine *engine, Side low, Side high);

/* sides.c: the onside of each vertex, in engine->scratch. */
const Side *draft_onsides(Engine *engine, const Draft *draft);

/* sum.c: the onside of the sum. */
Side side_add(Engine *engine, Side g, Side h);

/* listing.c */

/* The sides that are not short and can be reached from one, each with its options in print order.
 */
typedef struct Listing {
    Draft draft; /* vertex 0 is the root, unless that is short */
    Sides sides; /* of each vertex */
} Listing;
Listing side_listing(Engine *engine, Side root);

#endif
