/* Functions as values, and trees that the engine evaluates in the middle of a statement.
 *
 * A tree is closed if it names nothing of the page: each `let` and outer variable is replaced by
 * its value, and each call of a `let` has its definition. It then means the same wherever it is
 * run. What these functions return lives in engine->scratch, and failure is sticky. */
#ifndef ENGINE_LANG_CLOSURE_H
#define ENGINE_LANG_CLOSURE_H

#include "engine/lang/expr.h"
#include "engine/lang/value.h"

/* The lambda must be closed. */
Value value_function(Engine *engine, const Expr *lambda);
/* NULL on failure, as when it takes another number of arguments. */
const Expr *value_to_lambda(Engine *engine, Value value, size_t parameters);
Value value_apply(Engine *engine, Value function, Values arguments);

NEVER_NULL const Expr *tree_of_value(Engine *engine, Value value);
Value value_of_tree(Engine *engine, const Expr *closed);
/* The closed lambda of what a call with a `definition` calls. */
NEVER_NULL const Expr *definition_lambda(Engine *engine, const ExprDefinition *definition);

#endif
