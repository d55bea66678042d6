#include "gen/tex/prose.h"

#include "gen/tex/commands.h"

/* clang-format off */
static const Symbol accents[] = {
    {"`", 0x300}, {"'", 0x301}, {"^", 0x302}, {"~", 0x303}, {"=", 0x304}, {"u", 0x306},
    {".", 0x307}, {"\"", 0x308}, {"r", 0x30A}, {"H", 0x30B}, {"v", 0x30C}, {"d", 0x323},
    {"c", 0x327}, {"k", 0x328}, {"b", 0x331}, {"t", 0x361}, {"textcircled", 0x20DD},
    /* MathSciNet's own. */
    {"polhk", 0x328}, {"ocirc", 0x30A}, {"uarc", 0x32E}, {"lfhook", 0x326}, {"udot", 0x323},
    {"dudot", 0x324}, {"soft", 0x30C},
};

static const char *const symbols[][2] = {
    {"ss", "ß"}, {"o", "ø"}, {"O", "Ø"}, {"l", "ł"}, {"L", "Ł"}, {"ae", "æ"}, {"AE", "Æ"},
    {"oe", "œ"}, {"OE", "Œ"}, {"aa", "å"}, {"AA", "Å"}, {"i", "ı"}, {"j", "ȷ"}, {"dj", "đ"},
    {"DJ", "Đ"}, {"Dbar", "Đ"}, {"dbar", "đ"}, {"dh", "ð"}, {"DH", "Ð"}, {"th", "þ"}, {"TH", "Þ"},
    {"ng", "ŋ"}, {"NG", "Ŋ"}, {"cprime", "ʹ"}, {"cdprime", "ʺ"}, {"TeX", "TeX"}, {"LaTeX", "LaTeX"},
    {"LaTeXe", "LaTeX2ε"}, {"BibTeX", "BibTeX"}, {"lq", "‘"}, {"rq", "’"}, {"sect", "§"},
    {"lasp", "ʿ"}, {"rasp", "ʾ"}, {"cydot", "·"},
    {"slash", "/"}, {"guillemotleft", "«"}, {"guillemotright", "»"}, {"guillemetleft", "«"},
    {"guillemetright", "»"}, {"flqq", "«"}, {"frqq", "»"}, {"glqq", "„"}, {"grqq", "“"},
    {"glq", "‚"}, {"grq", "‘"}, {"quotedblbase", "„"}, {"textasciicircum", "^"},
    {"textasciitilde", "~"}, {"textasciigrave", "`"}, {"textasteriskcentered", "∗"},
    {"textbackslash", "\\"}, {"textbar", "|"}, {"textbardbl", "‖"}, {"textbraceleft", "{"},
    {"textbraceright", "}"}, {"textbullet", "•"}, {"textcent", "¢"}, {"textcopyright", "©"},
    {"textdagger", "†"}, {"textdaggerdbl", "‡"}, {"textdegree", "°"}, {"textdiv", "÷"},
    {"textdollar", "$"}, {"textellipsis", "…"}, {"textemdash", "—"}, {"textendash", "–"},
    {"texteuro", "€"}, {"textexclamdown", "¡"}, {"textgreater", ">"}, {"textless", "<"},
    {"textminus", "−"}, {"textmu", "µ"}, {"textnumero", "№"}, {"textonehalf", "½"},
    {"textordfeminine", "ª"}, {"textordmasculine", "º"}, {"textparagraph", "¶"},
    {"textperiodcentered", "·"}, {"textpm", "±"}, {"textquestiondown", "¿"}, {"textquotedbl", "\""},
    {"textquotedblleft", "“"}, {"textquotedblright", "”"}, {"textquoteleft", "‘"},
    {"textquoteright", "’"}, {"textquotesingle", "'"}, {"textregistered", "®"},
    {"textrightarrow", "→"}, {"textleftarrow", "←"}, {"textsection", "§"}, {"textsterling", "£"},
    {"texttimes", "×"}, {"texttrademark", "™"}, {"textunderscore", "_"}, {"textvisiblespace", "␣"},
};
/* clang-format on */

uint32_t tex_accent(Text name)
{
    for (size_t i = 0; i < COUNT_OF(accents); i++)
        if (text_is(name, accents[i].name))
            return accents[i].code;
    return 0;
}

const char *tex_prose_symbol(Text name)
{
    for (size_t i = 0; i < COUNT_OF(symbols); i++)
        if (text_is(name, symbols[i][0]))
            return symbols[i][1];
    return NULL;
}

uint32_t tex_ligature(uint32_t first, uint32_t second)
{
    if (second == '-')
        return first == '-' ? U'–' : first == U'–' ? U'—' : 0;
    return first != second ? 0 : first == '`' ? U'“' : first == '\'' ? U'”' : 0;
}

uint32_t tex_prose_form(uint32_t code)
{
    return code == '`' ? U'‘' : code == '\'' ? U'’' : code == '~' ? 0xA0 : code;
}

uint32_t tex_dotted(uint32_t code)
{
    return code == U'ı' ? 'i' : code == U'ȷ' ? 'j' : code;
}
