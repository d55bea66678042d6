/* A program written against the first release's surely.h. It calls every function there. */
#include <inttypes.h>
#include <stdio.h>
#include <surely.h>

static void report(Surely *surely, SurelyStatus status)
{
    int64_t integer = 0;
    bool truth = false;
    printf("status %d, result '%s', TeX '%s'", status, surely_result(surely),
           surely_result_tex(surely));
    if (surely_result_integer(surely, &integer))
        printf(", integer %" PRId64, integer);
    if (surely_result_truth(surely, &truth))
        printf(", truth %d", truth);
    if (*surely_range(surely))
        printf(", %" PRIu64 " cases of %s", surely_cases(surely), surely_range(surely));
    if (*surely_counterexample(surely))
        printf(", counterexample %s", surely_counterexample(surely));
    if (status == SURELY_BAD_INPUT && *surely_error(surely))
        printf(", error at %zu+%zu", surely_error_offset(surely), surely_error_length(surely));
    putchar('\n');
}

int main(void)
{
    Surely *surely = surely_new();
    surely_set_workers(surely, 2);
    report(surely, surely_eval(surely, "let g = {3|1}\n[mean(g), temperature(g)]"));
    report(surely, surely_eval(surely, "g + *2"));
    report(surely, surely_eval(surely, "nimmul(8, 8)"));
    report(surely, surely_eval(surely, "1/2 < 1/4"));
    report(surely, surely_check(surely, "all(nimadd(a, a) = 0 for a in 0..15)"));
    report(surely, surely_check(surely, "all(nimmul(a, a) = a for a in 0..15)"));
    report(surely, surely_eval(surely, "1 + nowhere"));
    report(surely, surely_set_limit(surely, "steps", 1000) == SURELY_OK
                       ? surely_eval(surely, "sum(n for n in 1..1000000)")
                       : SURELY_OK);
    printf("has a version: %d\n", *surely_version() != '\0');
    surely_free(surely);
    return 0;
}
