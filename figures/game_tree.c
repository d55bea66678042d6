/* Game trees, with Left's moves slanting down to the left and Right's down to the right.
 *
 * Subtrees are packed as closely as their outlines allow (Reingold and Tilford, 1981). */
#include "engine/rules/solver.h"
#include "figures/artist.h"
#include "figures/label.h"
#include "figures/layout.h"

enum {
    MOST_NODES = 400,
    COMFORTABLE_NODES = 80, /* past this, numbers, stars and arrows are left as names */
    WIDEST_INNER_LABEL = 150,
    SLANT = 22,
    NODE_GAP = 12,
    LEVEL_GAP = 34,
};

typedef struct Breadth {
    int left, right;
} Breadth;

typedef struct TreeNode {
    Value value;
    size_t first_child, counts[2]; /* the children are consecutive, Left's first */
    int depth;
    Canvas picture;
    int x;                   /* from its parent at first, and in the end from the root */
    VECTOR(Breadth) outline; /* of each level of the subtree, about this node */
} TreeNode;

/* Parents come before their children. */
typedef struct DrawnTree {
    Artist *artist;
    VECTOR(TreeNode) nodes;
    bool is_impartial, keeps_names;
} DrawnTree;

static size_t child_count(const TreeNode *node)
{
    return node->counts[PLAYER_LEFT] + node->counts[PLAYER_RIGHT];
}

static void add_child(DrawnTree *tree, size_t parent, Player player, Value value)
{
    int depth = tree->nodes.items[parent].depth + 1;
    if (tree->nodes.count > MOST_NODES)
        return;
    tree->nodes.items[parent].counts[player]++;
    VECTOR_PUSH_IN(&tree->artist->engine->scratch, &tree->nodes, (TreeNode){value, .depth = depth});
}

static bool is_named(Engine *engine, Form form)
{
    Game g = form_value(engine, form);
    return game_parts(engine, g, NULL, NULL, NULL) && form == form_of_game(engine, g);
}

static void add_options(DrawnTree *tree, size_t parent, Player player)
{
    Engine *engine = tree->artist->engine;
    Value value = tree->nodes.items[parent].value;
    if (value.kind == VALUE_POSITION) {
        PositionList options = position_options(engine, *value.position, player);
        for (size_t i = 0; i < options.count; i++)
            add_child(tree, parent, player,
                      value_position(engine, options.items[i].ruleset, options.items[i].board));
    } else if (!parent || !tree->keeps_names || !is_named(engine, value.form)) {
        FormList options = form_options(engine, value.form, player);
        for (size_t i = 0; i < options.count; i++)
            add_child(tree, parent, player, value_form(options.items[i]));
    }
}

/* Whether the tree has at most `most` nodes. */
static bool grow(DrawnTree *tree, Value root, size_t most)
{
    tree->nodes.count = 0;
    VECTOR_PUSH_IN(&tree->artist->engine->scratch, &tree->nodes, (TreeNode){root});
    for (size_t i = 0; i < tree->nodes.count && tree->nodes.count <= most; i++) {
        tree->nodes.items[i].first_child = tree->nodes.count;
        add_options(tree, i, PLAYER_LEFT);
        if (!tree->is_impartial)
            add_options(tree, i, PLAYER_RIGHT);
    }
    return tree->nodes.count <= most;
}

/* Every node shows its value, and the root of a literal form also shows how it was written. */
static const char *node_label(Engine *engine, const TreeNode *node)
{
    const char *value = label_of(engine, node->value);
    if (node->depth || node->value.kind != VALUE_FORM ||
        form_is_canonical(engine, node->value.form))
        return value;
    Buffer label = {0};
    form_print(engine, &label, node->value.form, GAME_AS_UNICODE);
    buffer_printf(&label, " = %s", value);
    const char *whole = buffer_finish(&label, &engine->scratch);
    return label_width(whole, PLAIN_FONT) <= FIGURE_WIDTH ? whole : value;
}

static void draw_node(Artist *artist, TreeNode *node)
{
    const char *label = node_label(artist->engine, node);
    bool fits = !node->depth || label_width(label, PLAIN_FONT) <= WIDEST_INNER_LABEL;
    if (node->value.kind == VALUE_POSITION) {
        draw_board(artist, &node->picture, *node->value.position);
        caption_below(&node->picture,
                      arena_printf(&artist->engine->scratch, "= %s", fits ? label : "…"),
                      SMALL_FONT);
    } else if (fits) {
        label_draw(&node->picture, (Point){0}, label, PLAIN_FONT);
    } else {
        canvas_circle(&node->picture, (Point){0}, 3, (Pen){.fill = INK_TEXT});
    }
}

/* The least place for the child at which it clears the outline of its elder siblings. */
static int first_free_place(const TreeNode *parent, const TreeNode *child)
{
    int x = 0;
    for (size_t level = 0; level < child->outline.count && level + 1 < parent->outline.count;
         level++)
        x = larger(x, parent->outline.items[level + 1].right + NODE_GAP -
                          child->outline.items[level].left);
    return x;
}

static void absorb_outline(Arena *arena, TreeNode *parent, const TreeNode *child)
{
    for (size_t level = 0; level < child->outline.count; level++) {
        Breadth breadth = child->outline.items[level];
        if (level + 1 == parent->outline.count)
            VECTOR_PUSH_IN(arena, &parent->outline, (Breadth){child->x + breadth.left});
        parent->outline.items[level + 1].right = child->x + breadth.right;
    }
}

/* Where the parent stands among its children: between Left's and Right's. */
static int parting(const DrawnTree *tree, const TreeNode *node)
{
    const TreeNode *children = &tree->nodes.items[node->first_child];
    size_t lefts = node->counts[PLAYER_LEFT];
    if (tree->is_impartial)
        return (children[0].x + children[lefts - 1].x) / 2;
    if (!lefts || !node->counts[PLAYER_RIGHT])
        return lefts ? children[lefts - 1].x + SLANT : children[0].x - SLANT;
    return (children[lefts - 1].x + children[lefts].x) / 2;
}

static void pack_children(DrawnTree *tree, TreeNode *node)
{
    Arena *arena = &tree->artist->engine->scratch;
    int width = box_width(node->picture.bounds);
    VECTOR_PUSH_IN(arena, &node->outline, (Breadth){-width / 2, width - width / 2});
    TreeNode *children = &tree->nodes.items[node->first_child];
    for (size_t i = 0; i < child_count(node); i++) {
        children[i].x = first_free_place(node, &children[i]);
        if (i && i == node->counts[PLAYER_LEFT])
            children[i].x = larger(children[i].x, children[i - 1].x + 2 * SLANT);
        absorb_outline(arena, node, &children[i]);
    }
    int centre = child_count(node) ? parting(tree, node) : 0;
    for (size_t i = 0; i < child_count(node); i++)
        children[i].x -= centre;
    for (size_t level = 1; level < node->outline.count; level++) {
        node->outline.items[level].left -= centre;
        node->outline.items[level].right -= centre;
    }
}

/* The top of each level, and then of one more. */
static int *level_tops(const DrawnTree *tree)
{
    const TreeNode *nodes = tree->nodes.items;
    int *tops = ARENA_ARRAY(&tree->artist->engine->scratch, int, tree->nodes.count + 1);
    for (size_t i = 0; i < tree->nodes.count; i++) {
        int *top = &tops[nodes[i].depth];
        top[1] = larger(top[1], top[0] + box_height(nodes[i].picture.bounds) + LEVEL_GAP);
    }
    return tops;
}

/* The foot of every picture is at the foot of its level. */
static Point corner_of(const TreeNode *node, const int *tops)
{
    Box bounds = node->picture.bounds;
    return (Point){node->x - box_width(bounds) / 2,
                   tops[node->depth + 1] - LEVEL_GAP - box_height(bounds)};
}

static void draw_moves(DrawnTree *tree, Canvas *canvas, const int *tops, Player player)
{
    enum { CLEARANCE = 4 };
    for (size_t i = 0; i < tree->nodes.count; i++) {
        const TreeNode *node = &tree->nodes.items[i];
        size_t first = node->first_child + (player == PLAYER_RIGHT ? node->counts[PLAYER_LEFT] : 0);
        for (size_t j = first; j < first + node->counts[player]; j++) {
            const TreeNode *child = &tree->nodes.items[j];
            int lean = larger(-CLEARANCE, smaller(CLEARANCE, child->x - node->x));
            Point points[] = {{node->x + lean, tops[child->depth] - LEVEL_GAP + CLEARANCE},
                              {child->x - lean, tops[child->depth] - CLEARANCE},
                              {child->x - lean, corner_of(child, tops).y - CLEARANCE}};
            canvas_polyline(canvas, points, points[1].y == points[2].y ? 2 : 3,
                            tree->is_impartial
                                ? (Pen){INK_MUTED}
                                : keyed_pen(tree->artist, KEY_LEFT_MOVE + player, 2));
        }
    }
}

static void describe_tree(const DrawnTree *tree, Canvas *canvas)
{
    Engine *engine = tree->artist->engine;
    const TreeNode *root = tree->nodes.items, *child = root + 1;
    DESCRIBE(canvas, "The tree of a game that is worth %s, with %zu position%s.",
             label_of(engine, root->value), tree->nodes.count, plural(tree->nodes.count));
    for (Player player = 0; player < (tree->is_impartial ? 1 : 2); player++) {
        DESCRIBE(canvas, " %s %s", tree->is_impartial ? "The player to start" : player_name(player),
                 root->counts[player] ? "can move to" : "has no move");
        for (size_t i = 0; i < root->counts[player]; i++)
            DESCRIBE(canvas, "%s %s", i ? " or" : "", label_of(engine, child++->value));
        DESCRIBE(canvas, ".");
    }
}

static void draw_tree(DrawnTree *tree, Canvas *canvas)
{
    TreeNode *nodes = tree->nodes.items;
    for (size_t i = tree->nodes.count; i--;) {
        draw_node(tree->artist, &nodes[i]);
        pack_children(tree, &nodes[i]);
    }
    int *tops = level_tops(tree);
    for (size_t i = 0; i < tree->nodes.count; i++) {
        for (size_t j = 0; j < child_count(&nodes[i]); j++)
            nodes[nodes[i].first_child + j].x += nodes[i].x;
        canvas_place(canvas, &nodes[i].picture, corner_of(&nodes[i], tops));
    }
    draw_moves(tree, canvas, tops, PLAYER_LEFT);
    draw_moves(tree, canvas, tops, PLAYER_RIGHT);
    describe_tree(tree, canvas);
    for (size_t i = 0; i < tree->nodes.count; i++)
        canvas_free(&nodes[i].picture);
}

void draw_gametree(Artist *artist, Canvas *canvas, Values arguments)
{
    Value root = arguments.items[0];
    DrawnTree tree = {artist};
    if (root.kind == VALUE_POSITION) {
        tree.is_impartial = root.position->ruleset->impartial;
    } else {
        root = value_form(value_to_form(artist->engine, root));
        tree.keeps_names = !grow(&tree, root, COMFORTABLE_NODES);
    }
    grow(&tree, root, MOST_NODES);
    if (!artist_can_draw(artist, tree.nodes.count, MOST_NODES, "positions"))
        return;
    if (tree.keeps_names)
        artist_note(artist,
                    "The tree stops at numbers, stars and arrows, which have moves of their own.");
    bool was_small = artist->is_small;
    artist->is_small = true;
    draw_tree(&tree, canvas);
    artist->is_small = was_small;
}
