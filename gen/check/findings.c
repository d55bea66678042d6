#include "gen/check/findings.h"

const char *check_kind_name(CheckKind kind)
{
    static const char *const names[] = {"value", "statement", "refute", "formula", "falsehood"};
    return names[kind];
}

const char *check_result_name(CheckResult result)
{
    static const char *const names[] = {"pass", "fail", "error", "undecided"};
    return names[result];
}

const char *check_method_name(CheckMethod method)
{
    static const char *const names[] = {"exact", "enclosure", "identity", "range", "sampled"};
    return names[method];
}

void coverage_add(Coverage *total, Coverage more)
{
    total->relations += more.relations;
    total->checked += more.checked;
    total->with_variables += more.with_variables;
    total->unread += more.unread;
}

void tally_add(Tally *total, Tally more)
{
    total->checks += more.checks;
    total->bounded += more.bounded;
    total->failed += more.failed;
    total->cases += more.cases;
}
