/* A node's word in the memo table holds a result for each mover, a flag for each that says it is
 * known, and a flag that is set while the node is on the stack. To meet that flag is to find a
 * cycle. Right's result is only ever a truth, so it needs one bit. */
#include "engine/rules/walk.h"

enum { RESULT_BITS = 32, PROBE_STEPS = 14, NODE_STEPS = 40, BYTES_PER_STEP = 16 };
enum { CYCLE_NODES_SHOWN = 6, CYCLE_NODE_BYTES = 64 };

static const uint64_t on_stack = (uint64_t)1 << 63;

static uint64_t known_for(Player mover)
{
    return (uint64_t)1 << (61 + mover);
}

static uint32_t result_for(uint64_t word, Player mover)
{
    return mover == PLAYER_LEFT ? (uint32_t)word : word >> RESULT_BITS & 1;
}

/* The frame's children are those from `first_child` to the end of the list. */
typedef struct WalkFrame {
    size_t entry, first_child, next_child, first_result;
    Player mover;
} WalkFrame;

typedef struct WalkStack {
    const Walk *walk;
    Engine *engine;
    bool stops_at_win, alternates;
    VECTOR(WalkFrame) frames;
    VECTOR(uint32_t) results;
    Boards children;
    size_t held;
} WalkStack;

static TableEntry *probe(Engine *engine, const Table *memo, Text node)
{
    bool paid = engine_spend(engine, PROBE_STEPS + node.length / BYTES_PER_STEP);
    return paid ? table_find(memo, node) : NULL;
}

static bool recall(Engine *engine, const Table *memo, Text node, Player mover, uint32_t *result)
{
    const TableEntry *entry = probe(engine, memo, node);
    if (!entry || !(entry->number & known_for(mover)))
        return false;
    *result = result_for(entry->number, mover);
    return true;
}

bool walk_recall(Engine *engine, const Table *memo, Text node, uint32_t *result)
{
    return recall(engine, memo, node, PLAYER_LEFT, result);
}

static void add_cycle_node(const WalkStack *stack, size_t entry, Buffer *out)
{
    Buffer node = {0};
    stack->walk->describe(stack->walk->context, stack->walk->memo->entries.items[entry].key, &node);
    buffer_add_text(out, text_clip(buffer_text(&node), CYCLE_NODE_BYTES));
    buffer_add(out, node.length > CYCLE_NODE_BYTES ? "..." : "");
    buffer_free(&node);
}

static void report_cycle(const WalkStack *stack, const TableEntry *repeated)
{
    size_t entry = (size_t)(repeated - stack->walk->memo->entries.items);
    size_t start = 0, end = stack->frames.count;
    while (start < end && stack->frames.items[start].entry != entry)
        start++;
    Buffer cycle = {0};
    /* The node is on another walk's stack if a rule asked about its own position. */
    if (start == end) {
        add_cycle_node(stack, entry, &cycle);
        buffer_add(&cycle, " -> ... -> ");
    }
    for (size_t i = start; i < end && i < start + CYCLE_NODES_SHOWN; i++) {
        add_cycle_node(stack, stack->frames.items[i].entry, &cycle);
        buffer_add(&cycle, " -> ");
    }
    if (end - start > CYCLE_NODES_SHOWN)
        buffer_printf(&cycle, "(%zu more) -> ", end - start - CYCLE_NODES_SHOWN);
    add_cycle_node(stack, entry, &cycle);
    engine_fail(stack->engine, STATUS_BAD_INPUT, "play need not end, since it has a cycle: %s",
                buffer_string(&cycle));
    buffer_free(&cycle);
}

static void count_memory(WalkStack *stack)
{
    size_t bytes =
        stack->frames.capacity * sizeof(WalkFrame) + stack->results.capacity * sizeof(uint32_t);
    if (bytes > stack->held && engine_hold(stack->engine, bytes - stack->held))
        stack->held = bytes;
}

static WalkFrame *top(const WalkStack *stack)
{
    return &stack->frames.items[stack->frames.count - 1];
}

static Player next_mover(const WalkStack *stack)
{
    return stack->alternates ? player_opponent(top(stack)->mover) : top(stack)->mover;
}

/* Pops the top frame, and hands its result to the one below. */
static void finish(WalkStack *stack, uint32_t result)
{
    WalkFrame frame = *top(stack);
    uint64_t *word = &stack->walk->memo->entries.items[frame.entry].number;
    *word &= ~on_stack;
    if (!engine_failed(stack->engine))
        *word |= known_for(frame.mover) | (uint64_t)result << (RESULT_BITS * frame.mover);
    boards_truncate(&stack->children, frame.first_child);
    stack->results.count = frame.first_result;
    stack->frames.count--;
    VECTOR_PUSH(&stack->results, result);
}

/* Looks at all the children before searching any. It finds the short cycles that a lucky first
 * move would hide, too. */
static bool has_known_win(WalkStack *stack)
{
    Player mover = next_mover(stack);
    bool wins = false;
    for (size_t i = top(stack)->first_child; i < boards_count(&stack->children); i++) {
        const TableEntry *entry =
            probe(stack->engine, stack->walk->memo, boards_get(&stack->children, i));
        if (entry && entry->number & on_stack)
            report_cycle(stack, entry);
        else if (entry && entry->number & known_for(mover) && !result_for(entry->number, mover))
            wins = true;
    }
    return wins;
}

/* Pushes the node's result if that is known, and otherwise a frame. */
static void visit(WalkStack *stack, Text node, Player mover)
{
    const Walk *walk = stack->walk;
    Engine *engine = stack->engine;
    engine_spend(engine, PROBE_STEPS + node.length / BYTES_PER_STEP);
    TableEntry *entry = engine_table_add(engine, walk->memo, node, NULL);
    if (!entry)
        return;
    if (entry->number & on_stack) {
        report_cycle(stack, entry);
        return;
    }
    if (entry->number & known_for(mover)) {
        VECTOR_PUSH(&stack->results, result_for(entry->number, mover));
        return;
    }
    entry->number |= on_stack;
    size_t first = boards_count(&stack->children);
    VECTOR_PUSH(&stack->frames, (WalkFrame){(size_t)(entry - walk->memo->entries.items), first,
                                            first, stack->results.count, mover});
    count_memory(stack);
    uint32_t result = 1;
    if (!engine_spend(engine, NODE_STEPS) ||
        walk->expand(walk->context, entry->key, mover, &stack->children, &result))
        finish(stack, result);
    else if (stack->stops_at_win && has_known_win(stack))
        finish(stack, true);
}

static void advance(WalkStack *stack)
{
    WalkFrame *frame = top(stack);
    const uint32_t *results = stack->results.items;
    size_t count = stack->results.count - frame->first_result;
    if (stack->stops_at_win && count && !results[stack->results.count - 1])
        finish(stack, true);
    else if (frame->next_child < boards_count(&stack->children))
        visit(stack, boards_get(&stack->children, frame->next_child++), next_mover(stack));
    else if (stack->stops_at_win)
        finish(stack, false);
    else
        finish(stack, stack->walk->combine(stack->walk->context,
                                           count ? results + frame->first_result : NULL, count));
}

static uint32_t run(WalkStack stack, Text root, Player mover)
{
    Engine *engine = stack.engine = stack.children.engine = stack.walk->engine;
    uint32_t result = 0;
    if (recall(engine, stack.walk->memo, root, mover, &result) || !engine_enter(engine))
        return result;
    ArenaMark mark = arena_mark(&engine->scratch);
    visit(&stack, root, mover);
    while (stack.frames.count) {
        arena_rewind(&engine->scratch, mark);
        if (engine_failed(engine))
            finish(&stack, 0);
        else
            advance(&stack);
    }
    arena_rewind(&engine->scratch, mark);
    if (stack.results.count && !engine_failed(engine))
        result = stack.results.items[0];
    VECTOR_FREE(&stack.frames);
    VECTOR_FREE(&stack.results);
    boards_free(&stack.children);
    engine_release(engine, stack.held);
    engine_leave(engine);
    return result;
}

uint32_t walk_all(const Walk *walk, Text root)
{
    return run((WalkStack){walk}, root, PLAYER_LEFT);
}

bool walk_wins(const Walk *walk, Text root, Player mover, bool impartial)
{
    WalkStack stack = {walk, .stops_at_win = true, .alternates = !impartial};
    return run(stack, root, impartial ? PLAYER_LEFT : mover);
}

uint32_t least_missing(Engine *engine, const uint32_t *values, size_t count)
{
    bool *seen = ARENA_ARRAY(&engine->scratch, bool, count + 1);
    for (size_t i = 0; i < count; i++)
        if (values[i] < count)
            seen[values[i]] = true;
    uint32_t missing = 0;
    while (seen[missing])
        missing++;
    return missing;
}
