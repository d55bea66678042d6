/* Fonts as Unicode's Mathematical Alphanumeric Symbols, since MathML Core has no others. */
#include "gen/tex/tree.h"

/* Where each font's A, its Greek capital alpha and its 0 are; or 0 if it has none. */
static const struct {
    uint32_t latin, greek, digits;
} alphabets[] = {
    [FONT_ITALIC] = {0x1D434, 0x1D6E2, 0},
    [FONT_BOLD] = {0x1D400, 0x1D6A8, 0x1D7CE},
    [FONT_BOLD_ITALIC] = {0x1D468, 0x1D71C, 0x1D7CE},
    [FONT_SCRIPT] = {0x1D49C, 0, 0},
    [FONT_FRAKTUR] = {0x1D504, 0, 0},
    [FONT_BLACKBOARD] = {0x1D538, 0, 0x1D7D8},
    [FONT_SANS] = {0x1D5A0, 0, 0x1D7E2},
    [FONT_MONO] = {0x1D670, 0, 0x1D7F6},
};

/* Letters that Unicode had already placed among the Letterlike Symbols. */
static const struct {
    MathFont font;
    uint32_t letter, code;
} letterlike[] = {
    {FONT_ITALIC, 'h', U'ℎ'},     {FONT_SCRIPT, 'B', U'ℬ'},     {FONT_SCRIPT, 'E', U'ℰ'},
    {FONT_SCRIPT, 'F', U'ℱ'},     {FONT_SCRIPT, 'H', U'ℋ'},     {FONT_SCRIPT, 'I', U'ℐ'},
    {FONT_SCRIPT, 'L', U'ℒ'},     {FONT_SCRIPT, 'M', U'ℳ'},     {FONT_SCRIPT, 'R', U'ℛ'},
    {FONT_SCRIPT, 'e', U'ℯ'},     {FONT_SCRIPT, 'g', U'ℊ'},     {FONT_SCRIPT, 'o', U'ℴ'},
    {FONT_FRAKTUR, 'C', U'ℭ'},    {FONT_FRAKTUR, 'H', U'ℌ'},    {FONT_FRAKTUR, 'I', U'ℑ'},
    {FONT_FRAKTUR, 'R', U'ℜ'},    {FONT_FRAKTUR, 'Z', U'ℨ'},    {FONT_BLACKBOARD, 'C', U'ℂ'},
    {FONT_BLACKBOARD, 'H', U'ℍ'}, {FONT_BLACKBOARD, 'N', U'ℕ'}, {FONT_BLACKBOARD, 'P', U'ℙ'},
    {FONT_BLACKBOARD, 'Q', U'ℚ'}, {FONT_BLACKBOARD, 'R', U'ℝ'}, {FONT_BLACKBOARD, 'Z', U'ℤ'},
};

static uint32_t styled_latin(uint32_t letter, MathFont font)
{
    for (size_t i = 0; i < COUNT_OF(letterlike); i++)
        if (letterlike[i].font == font && letterlike[i].letter == letter)
            return letterlike[i].code;
    return alphabets[font].latin + (letter <= 'Z' ? letter - 'A' : 26 + letter - 'a');
}

static uint32_t styled_greek(uint32_t code, uint32_t alpha)
{
    static const uint32_t variants[] = {U'∂', U'ϵ', U'ϑ', U'ϰ', U'ϕ', U'ϱ', U'ϖ'};
    if (code >= U'Α' && code <= U'Ω')
        return alpha + code - U'Α';
    if (code >= U'α' && code <= U'ω')
        return alpha + 26 + code - U'α';
    for (uint32_t i = 0; i < COUNT_OF(variants); i++)
        if (variants[i] == code)
            return alpha + 51 + i;
    return code;
}

uint32_t tex_styled(uint32_t code, MathFont font)
{
    if (font == FONT_DEFAULT || font == FONT_ROMAN)
        return code;
    if (ascii_is_letter((int)code))
        return styled_latin(code, font);
    if (ascii_is_digit((int)code))
        return alphabets[font].digits ? alphabets[font].digits + code - '0' : code;
    return alphabets[font].greek ? styled_greek(code, alphabets[font].greek) : code;
}

bool tex_is_letter(uint32_t code)
{
    if (code < 0x80)
        return ascii_is_letter((int)code);
    return (code >= 0xC0 && code <= 0x24F && code != U'×' && code != U'÷') ||
           (code >= U'Α' && code <= 0x4FF) || (code >= U'ℂ' && code <= U'ℴ') ||
           (code >= 0x1D400 && code < 0x1D7CE);
}
