#include "gen/manuscript/latex.h"

Text latex_command(const char *at)
{
    Text command = {at, 1};
    while (ascii_is_letter(at[command.length]))
        command.length++;
    command.length += command.length == 1 && at[1];
    return command;
}

const char *latex_step(const char *at)
{
    if (*at == '\\')
        return at + latex_command(at).length;
    return at + (*at == '%' ? strcspn(at, "\n") : 1);
}

const char *latex_skip_space(const char *at)
{
    while (ascii_is_space(*at) || *at == '%')
        at = latex_step(at);
    return at;
}

static const char *end_of_file(const char *at)
{
    return at + strlen(at);
}

/* The closer that matches the opener here, or the end of the file. */
static const char *matching(const char *at, char closer)
{
    size_t depth = 0;
    for (at++; *at && (depth || *at != closer); at = latex_step(at))
        depth += (*at == '{') - (*at == '}' && depth);
    return at;
}

const char *latex_argument(const char *at, Text *contents)
{
    for (at = latex_skip_space(at + (*at == '*')); *at == '[';) {
        at = matching(at, ']');
        at = latex_skip_space(at + !!*at);
    }
    const char *closer = *at == '{' ? matching(at, '}') : at;
    *contents = closer > at ? (Text){at + 1, (size_t)(closer - at - 1)} : (Text){at, 0};
    return closer + (*closer == '}' && closer > at);
}

static const char *after_false_branch(const char *at)
{
    for (size_t depth = 0; *at; at = latex_step(at)) {
        Text command = *at == '\\' ? latex_command(at) : (Text){at, 0};
        if (!depth && (text_is(command, "\\fi") || text_is(command, "\\else")))
            break;
        bool opens = text_starts_with(command, "\\if") && !text_is(command, "\\iff") &&
                     at[command.length] != '{';
        depth += opens - text_is(command, "\\fi");
    }
    return at;
}

/* \verb|…|, or \url{…}, in which % is no comment. */
static const char *after_delimited(const char *at)
{
    at += *at == '*';
    if (!*at)
        return at;
    const char stops[] = {*at == '{' ? '}' : *at, '\n', '\0'};
    at += 1 + strcspn(at + 1, stops);
    return at + !!*at;
}

static const char *after_verbatim(const char *at)
{
    static const char verbatim[] = " verbatim verbatim* Verbatim lstlisting minted comment "
                                   "filecontents filecontents* luacode sagesilent sageblock ";
    Text name = {at + 1, *at == '{' ? strcspn(at + 1, "{}\\\n") : 0};
    if (!text_is_listed(name, verbatim))
        return NULL;
    while ((at = strstr(at + 1, "\\end{")))
        if (strncmp(at + strlen("\\end{"), name.data, name.length + 1) == 0)
            return at;
    return end_of_file(name.data);
}

static const char *after_arguments(const char *at, unsigned count)
{
    for (; count; count--)
        at = latex_argument(at, &(Text){0});
    return at;
}

const char *latex_skip_untypeset(const char *at)
{
    Text command = latex_command(at);
    at += command.length;
    if (text_is(command, "\\begin"))
        return after_verbatim(at);
    if (text_is(command, "\\iffalse") || (text_is(command, "\\if") && *at == '0'))
        return after_false_branch(at);
    if (text_is(command, "\\lstinline") && *at == '[') {
        at += strcspn(at, "]\n");
        at += *at == ']';
    }
    if (text_is_listed(command, " \\verb \\lstinline \\url \\href \\nolinkurl "))
        return after_delimited(at);
    if (text_is_listed(command, " \\newenvironment \\renewenvironment \\NewDocumentCommand "
                                "\\RenewDocumentCommand \\DeclareRobustCommand ")) {
        bool is_unbraced = *at == '\\';
        unsigned count = text_ends_with(command, "RobustCommand") ? 2 : 3;
        return after_arguments(is_unbraced ? latex_step(at) : at, count - is_unbraced);
    }
    return NULL;
}
