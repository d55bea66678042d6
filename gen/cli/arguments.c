#include "gen/cli/arguments.h"

#include "base/suggest.h"
#include "base/threads.h"

enum { MOST_JOBS = 256, DEFAULT_PORT = 8000, HIGHEST_PORT = 65535 };

static const struct {
    const char *name, *operands;
    size_t least, most;
    const char *help;
} commands[] = {
    [COMMAND_NEW] = {"new", "DIR", 1, 1, "Make a small site that builds at once"},
    [COMMAND_BUILD] = {"build", "[DIR | FILE.tex]", 0, 1,
                       "Check a site or a paper, and write it to DIR/site"},
    [COMMAND_CHECK] = {"check", "[DIR | FILE.md | FILE.tex]...", 0, SIZE_MAX,
                       "Check sites, pages or LaTeX papers, and write no site"},
    [COMMAND_EVAL] = {"eval", "[EXPRESSION]", 0, 1,
                      "Print a value; with none, read statements from standard input"},
    [COMMAND_SERVE] = {"serve", "[DIR | FILE.tex]", 0, 1,
                       "Preview a site, rebuilding it on every save"},
    [COMMAND_FIGURE] = {"figure", "EXPRESSION", 1, 1,
                        "Print a figure as an SVG file that stands alone"},
    [COMMAND_CERTIFY] = {"certify", "EXPRESSION", 1, 1,
                         "Print the table behind a win-or-lose claim, for surely-verify"},
    [COMMAND_REFERENCE] = {"reference", "", 0, 0, "Print the list of built-in functions"},
};

typedef enum FlagName {
    FLAG_OUT,
    FLAG_BASE_URL,
    FLAG_PORT,
    FLAG_FORMAT,
    FLAG_AGAINST,
    FLAG_STRICT,
    FLAG_LENIENT,
    FLAG_DOUBTS,
    FLAG_LEAN,
    FLAG_LEAN_FILE,
    FLAG_TIKZ,
    FLAG_DRAFTS,
    FLAG_JOBS,
    FLAG_NO_CACHE,
    FLAG_LIMIT,
    FLAG_HELP,
    FLAG_VERSION,
} FlagName;

enum {
    FOR_BUILD = 1 << COMMAND_BUILD,
    FOR_CHECK = 1 << COMMAND_CHECK,
    FOR_SERVE = 1 << COMMAND_SERVE,
    FOR_CERTIFY = 1 << COMMAND_CERTIFY,
    FOR_SITES = FOR_BUILD | FOR_CHECK | FOR_SERVE,
    FOR_ALL = (2 << COMMAND_NONE) - 1,
};

static const struct {
    const char *name, *brief, *value;
    unsigned commands;
    const char *help;
} flags[] = {
    [FLAG_OUT] = {"--out", "-o", "DIR", FOR_BUILD, "write the site here"},
    [FLAG_BASE_URL] = {"--base-url", NULL, "URL", FOR_BUILD, "the address it will be published at"},
    [FLAG_PORT] = {"--port", "-p", "N", FOR_SERVE,
                   "listen here (default 8000; 0 for any free port)"},
    [FLAG_FORMAT] = {"--format", NULL, "FORMAT", FOR_CHECK, "text, json, junit or github"},
    [FLAG_AGAINST] = {"--against", NULL, "FILE", FOR_CHECK,
                      "list what differs from an earlier evidence.json"},
    [FLAG_STRICT] = {"--strict", NULL, NULL, FOR_SITES,
                     "fail on unchecked numbers, and on theorems with no evidence"},
    [FLAG_LENIENT] = {"--lenient", NULL, NULL, FOR_SITES,
                      "for text not written for Surely: fail only on false mathematics"},
    [FLAG_DOUBTS] = {"--doubts", NULL, "WORD", FOR_SITES,
                     "warn or fail where a likely reading is false"},
    [FLAG_LEAN] = {"--lean", NULL, NULL, FOR_BUILD | FOR_CHECK,
                   "run Lean on the claims that name a proof"},
    [FLAG_LEAN_FILE] = {"--lean", NULL, NULL, FOR_CERTIFY, "print a Lean file instead"},
    [FLAG_TIKZ] = {"--tikz", NULL, NULL, FOR_BUILD | FOR_SERVE,
                   "run LaTeX to draw a paper's TikZ pictures"},
    [FLAG_DRAFTS] = {"--drafts", NULL, NULL, FOR_SITES, "include pages marked `draft: true`"},
    [FLAG_JOBS] = {"--jobs", "-j", "N", FOR_SITES,
                   "use N workers (default: one for each processor)"},
    [FLAG_NO_CACHE] = {"--no-cache", NULL, NULL, FOR_SITES, "neither read nor write .surely-cache"},
    [FLAG_LIMIT] = {"--limit", NULL, "NAME=N",
                    FOR_SITES | FOR_CERTIFY | 1 << COMMAND_EVAL | 1 << COMMAND_FIGURE,
                    "set the limit on steps, memory, depth or bits"},
    [FLAG_HELP] = {"--help", "-h", NULL, FOR_ALL, "show this help"},
    [FLAG_VERSION] = {"--version", NULL, NULL, FOR_ALL, "show the version"},
};

static bool takes(Subcommand command, size_t flag)
{
    return flags[flag].commands >> command & 1;
}

static bool read_number(const char *flag, const char *text, unsigned least, unsigned most,
                        unsigned *number, Error *error)
{
    char *end;
    unsigned long value = strtoul(text, &end, 10);
    *number = (unsigned)value;
    return (ascii_is_digit(*text) && !*end && value >= least && value <= most) ||
           error_set(error, STATUS_BAD_INPUT, "%s takes a number from %u to %u, not '%s'", flag,
                     least, most, text);
}

static bool read_format(const char *text, Format *format, Error *error)
{
    static const char *const names[] = {"text", "json", "junit", "github"};
    for (*format = FORMAT_TEXT; *format <= FORMAT_GITHUB; ++*format)
        if (strcmp(text, names[*format]) == 0)
            return true;
    return error_set(error, STATUS_BAD_INPUT, "--format takes %s, not '%s'",
                     flags[FLAG_FORMAT].help, text);
}

static bool set_flag(Arena *arena, FlagName flag, const char *value, Arguments *arguments,
                     Error *error)
{
    BuildOptions *build = &arguments->build;
    switch (flag) {
    case FLAG_OUT:
        build->out = value;
        return *value || error_set(error, STATUS_BAD_INPUT, "--out needs a folder");
    case FLAG_BASE_URL:
        build->base_url = value;
        return !*value || is_web_address(value) ||
               error_set(error, STATUS_BAD_INPUT,
                         "--base-url must start with https:// or http://, and '%s' does not",
                         value);
    case FLAG_PORT:
        return read_number("--port", value, 0, HIGHEST_PORT, &arguments->port, error);
    case FLAG_FORMAT:
        return read_format(value, &arguments->format, error);
    case FLAG_AGAINST:
        build->against = value;
        return true;
    case FLAG_LENIENT:
        build->forced.lenient = SWITCH_ON;
        return true;
    case FLAG_DOUBTS:
        return settings_set(&build->forced, "doubts", value, error);
    case FLAG_JOBS:
        return read_number("--jobs", value, 1, MOST_JOBS, &build->jobs, error);
    case FLAG_LIMIT:
        VECTOR_PUSH_IN(arena, &build->limits, value);
        return limits_override(&(Limits){0}, &build->limits, error);
    default:
        build->strict |= flag == FLAG_STRICT;
        build->lean |= flag == FLAG_LEAN || flag == FLAG_LEAN_FILE;
        build->tikz |= flag == FLAG_TIKZ;
        build->drafts |= flag == FLAG_DRAFTS;
        build->no_cache |= flag == FLAG_NO_CACHE;
        arguments->wants_help |= flag == FLAG_HELP;
        arguments->wants_version |= flag == FLAG_VERSION;
        return true;
    }
}

/* The flag that the word names, or -1. A value may be joined on: --jobs=2, -j2. */
static int find_flag(Subcommand command, const char *word, const char **value)
{
    Text name = {word, strcspn(word, "=")};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        const char *brief = flags[i].brief;
        if (!takes(command, i))
            continue;
        if (text_is(name, flags[i].name) && (flags[i].value || !word[name.length])) {
            *value = word[name.length] ? word + name.length + 1 : NULL;
            return (int)i;
        }
        if (brief && text_starts_with(name, brief) && (flags[i].value || !word[2])) {
            *value = word[2] ? word + 2 : NULL;
            return (int)i;
        }
    }
    return -1;
}

static bool unknown(const char *what, const char *word, Suggestion guess, Error *error)
{
    return error_set(error, STATUS_BAD_INPUT, "unknown %s '%s'%s%s%s", what, word,
                     guess.best ? "; did you mean '" : "", guess.best ? guess.best : "",
                     guess.best ? "'?" : "");
}

static bool unknown_flag(Subcommand command, const char *word, Error *error)
{
    Suggestion guess = suggestion_for((Text){word, strcspn(word, "=")});
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        if (takes(command, i))
            suggestion_consider(&guess, flags[i].name);
    return unknown("flag", word, guess, error);
}

static bool read_command(const char *word, Arguments *arguments, Error *error)
{
    if (strcmp(word, "help") == 0)
        return arguments->wants_help = true;
    Suggestion guess = suggestion_for(text_of(word));
    for (Subcommand command = COMMAND_NEW; command < COMMAND_NONE; command++) {
        if (strcmp(word, commands[command].name) == 0) {
            arguments->command = command;
            return true;
        }
        suggestion_consider(&guess, commands[command].name);
    }
    return unknown("command", word, guess, error);
}

static bool check_operands(const Arguments *arguments, Error *error)
{
    if (arguments->wants_help || arguments->wants_version)
        return true;
    if (arguments->command == COMMAND_NONE)
        return error_set(error, STATUS_BAD_INPUT, "no command was given");
    size_t count = arguments->operands.count, most = commands[arguments->command].most;
    if (count < commands[arguments->command].least)
        return error_set(error, STATUS_BAD_INPUT, "%s is missing",
                         commands[arguments->command].operands);
    return count <= most ||
           error_set(error, STATUS_BAD_INPUT,
                     "unexpected argument '%s'; put quotes around one that holds spaces",
                     arguments->operands.items[most]);
}

bool arguments_read(Arena *arena, int count, char **words, Arguments *arguments, Error *error)
{
    unsigned processors = threads_available();
    *arguments = (Arguments){COMMAND_NONE, .port = DEFAULT_PORT,
                             .build.jobs = processors < MOST_JOBS ? processors : MOST_JOBS};
    bool flags_ended = false;
    for (int i = 1; i < count && error->status == STATUS_OK; i++) {
        const char *word = words[i], *value = NULL;
        Subcommand command = arguments->command;
        int flag = flags_ended ? -1 : find_flag(command, word, &value);
        bool takes_expression = command == COMMAND_EVAL || command == COMMAND_CERTIFY;
        if (flag >= 0 && flags[flag].value && !value && i + 1 == count)
            error_set(error, STATUS_BAD_INPUT, "%s needs a value: %s", word, flags[flag].value);
        else if (flag >= 0)
            set_flag(arena, (FlagName)flag,
                     value               ? value
                     : flags[flag].value ? words[++i]
                                         : "",
                     arguments, error);
        else if (!flags_ended && strcmp(word, "--") == 0)
            flags_ended = true;
        else if (!flags_ended && *word == '-' && !takes_expression)
            unknown_flag(command, word, error);
        else if (command == COMMAND_NONE)
            read_command(word, arguments, error);
        else
            VECTOR_PUSH_IN(arena, &arguments->operands, word);
    }
    return error->status == STATUS_OK && check_operands(arguments, error);
}

static void add_flags(Buffer *out, Subcommand command)
{
    buffer_add(out, "\nOptions:\n");
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (!takes(command, i))
            continue;
        const char *brief = flags[i].brief;
        buffer_printf(out, "  %2s%s %s %-*s %s\n", brief ? brief : "", brief ? "," : " ",
                      flags[i].name, 16 - (int)strlen(flags[i].name),
                      flags[i].value ? flags[i].value : "", flags[i].help);
    }
}

void arguments_add_help(Buffer *out, Subcommand command)
{
    if (command == COMMAND_NONE) {
        buffer_add(out, "Usage: surely COMMAND [OPTIONS]\n\n"
                        "Builds websites of mathematics in which what the reader sees is what was "
                        "checked.\n\nCommands:\n");
        for (size_t i = 0; i < COUNT_OF(commands); i++)
            buffer_printf(out, "  %-10s %s\n", commands[i].name, commands[i].help);
    } else {
        buffer_printf(out, "Usage: surely %s [OPTIONS] %s\n\n%s.\n", commands[command].name,
                      commands[command].operands, commands[command].help);
    }
    add_flags(out, command);
    buffer_add(out,
               "\nExit status: 0 all holds, 1 a claim is false, 2 bad input or usage, 3 a limit "
               "was reached.\n");
}
