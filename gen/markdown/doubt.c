/* After `arithmetics: nimber` or {.flase}, a formula would be judged in a sense that its author
 * did not mean, and be called false. The fault has failed the build already, so it is reported
 * alone. */
#include "gen/markdown/parser.h"

bool may_concern_formulas(Text faulty)
{
    static const char *const stems[] = {"rithm", "nimber", "ordinal", "surreal", "macro", "unch"};
    for (size_t i = 0; i < COUNT_OF(stems); i++)
        if (memmem(faulty.data, faulty.length, stems[i], strlen(stems[i])))
            return true;
    return false;
}

void withhold_doubtful_formulas(Parser *parser, Node *node, bool is_in_doubt)
{
    is_in_doubt |= node->flags & NODE_IS_IN_DOUBT;
    if (is_in_doubt && node->kind == NODE_FORMULA) {
        node->attributes = NULL;
        node_add_class(parser->arena, node, "unchecked");
    }
    for (Node *child = node->first_child; child; child = child->next)
        withhold_doubtful_formulas(parser, child, is_in_doubt);
}
