/* Text as people save it becomes one form: composed UTF-8 with LF line ends, and no control
 * character but the tab. Later stages rely on that, and use control bytes as their own marks. */
#include "gen/load/load.h"

#include "base/buffer.h"
#include "gen/util/files.h"

#include <iconv.h>
#include <utf8proc.h>

/* Composing a run of accents takes quadratic time. Unicode's stream-safe format allows 30. */
enum { ACCENT_RUN_LIMIT = 100 };

typedef struct Decoder {
    const char *path;
    Problems *problems;
    Text text; /* UTF-8, up to the first bytes that were not valid */
    size_t at;
    Buffer output;
    uint32_t line;
    bool in_margin; /* the line has held only indentation and Markdown's block marks so far */
    bool may_compose;
    bool has_control; /* a character that is forbidden, and has been replaced */
    unsigned accents;
} Decoder;

/* Written without branches, so that compilers use vector instructions. */
static bool is_plain_ascii(Text text)
{
    enum { STRIDE = 64 };
    unsigned char odd = 0;
    for (size_t at = 0; at < text.length && !odd; at += STRIDE) {
        unsigned char bytes[STRIDE];
        if (text.length - at >= STRIDE)
            memcpy(bytes, text.data + at, STRIDE);
        else
            memcpy(memset(bytes, ' ', STRIDE), text.data + at, text.length - at);
        for (size_t i = 0; i < STRIDE; i++)
            odd |= ((unsigned char)(bytes[i] - ' ') > '~' - ' ') &
                   ((unsigned char)(bytes[i] - '\t') > '\n' - '\t');
    }
    return !odd;
}

/* Without a byte order mark, UTF-16 shows itself by the zero half of each ASCII character. */
static const char *guess_encoding(Text bytes)
{
    if (text_starts_with(bytes, "\xFF\xFE"))
        return "UTF-16LE";
    if (text_starts_with(bytes, "\xFE\xFF"))
        return "UTF-16BE";
    size_t zeros[2] = {0}, sample = bytes.length < 4096 ? bytes.length : 4096;
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += !bytes.data[i];
    size_t most = zeros[0] > zeros[1] ? zeros[0] : zeros[1], fewest = zeros[0] + zeros[1] - most;
    if (bytes.length % 2 || most < 2 || most < sample / 16 || fewest > most / 4)
        return "UTF-8";
    return zeros[1] == most ? "UTF-16LE" : "UTF-16BE";
}

/* Appends the bytes as UTF-8, and gives how many of them were valid. */
static size_t convert(iconv_t converter, Text bytes, Buffer *text)
{
    char *from = (char *)bytes.data;
    size_t left = bytes.length, room = 4 * bytes.length;
    buffer_reserve(text, room);
    char *to = text->data;
    iconv(converter, &from, &left, &to, &room);
    text->length = (size_t)(to - text->data);
    return bytes.length - left;
}

static bool refuse(Decoder *decoder, const char *hint, const char *cause)
{
    problem_in_file(decoder->problems, decoder->path, decoder->line, STATUS_BAD_INPUT, "%s", cause)
        ->hint = hint;
    return false;
}

static const char *const save_as_utf8 = "Save the file as UTF-8.";

static bool refuse_byte(Decoder *decoder, const char *encoding, unsigned char byte)
{
    if (text_starts_with(text_of(encoding), "UTF-16"))
        return refuse(decoder, save_as_utf8,
                      "the file looks like UTF-16, but is cut short or damaged here");
    return refuse(decoder, save_as_utf8,
                  arena_printf(decoder->problems->arena, "byte 0x%02X is not valid %s%s", byte,
                               encoding,
                               strcmp(encoding, "UTF-8") == 0
                                   ? "; the file may be in Windows-1252 or another old encoding"
                                   : ""));
}

/* Reports the first. False if the file is not text at all. */
static bool report_character(Decoder *decoder, int32_t character)
{
    if (!character)
        return refuse(decoder, save_as_utf8,
                      "the file holds a NUL byte, so it is not text in UTF-8 or UTF-16");
    if (!decoder->has_control)
        refuse(decoder, "Delete it: it could make the page look different from what was checked.",
               arena_printf(decoder->problems->arena, "U+%04X is an invisible control character",
                            (unsigned)character));
    decoder->has_control = true;
    return true;
}

bool is_forbidden_character(uint32_t character)
{
    bool reverses_digits = character == 0x202D || character == 0x202E;
    return (character < ' ' && character != '\t' && character != '\n') ||
           (character >= 0x7F && character < 0xA0) || reverses_digits || character == 0xFFFE ||
           character == 0xFFFF;
}

/* A no-break space in the margin is meant as syntax. One between digits groups them. */
static bool stands_for_space(const Decoder *decoder, int32_t character)
{
    if (character == 0xA0 || character == 0x202F)
        return decoder->in_margin &&
               !(decoder->output.length &&
                 ascii_is_digit(decoder->output.data[decoder->output.length - 1]));
    return character == '\f' || character == '\v' || character == 0x2028 || character == 0x2029;
}

static bool count_accents(Decoder *decoder, int32_t character)
{
    bool is_accent = character >= 0x300 && utf8proc_category(character) >= UTF8PROC_CATEGORY_MN &&
                     utf8proc_category(character) <= UTF8PROC_CATEGORY_ME;
    decoder->may_compose |= character >= 0x300;
    decoder->accents = is_accent ? decoder->accents + 1 : 0;
    if (decoder->accents <= ACCENT_RUN_LIMIT)
        return true;
    problem_in_file(decoder->problems, decoder->path, decoder->line, STATUS_LIMIT,
                    "one letter has more accents than the limit of %d", ACCENT_RUN_LIMIT);
    return false;
}

/* Old papers and packages hold page breaks and other control codes, mostly in comments. */
static bool is_stray_in_tex(const Decoder *decoder, int32_t character)
{
    if (!character || character >= ' ' || !is_forbidden_character((uint32_t)character))
        return false;
    const char *dot = strrchr(decoder->path, '.');
    return dot && text_is_listed_any_case(text_of(dot + 1), "tex sty cls bbl");
}

static bool add_character(Decoder *decoder, int32_t character)
{
    bool is_dos_ending = character == 0x1A && decoder->at == decoder->text.length;
    if (character == 0xFEFF || character == 0x200B || is_dos_ending)
        return true;
    if (stands_for_space(decoder, character) || is_stray_in_tex(decoder, character))
        character = ' ';
    if (is_forbidden_character((uint32_t)character)) {
        if (!report_character(decoder, character))
            return false;
        character = 0xFFFD;
    }
    if (character == '\n') {
        decoder->line++;
        decoder->in_margin = true;
    } else if (decoder->in_margin) {
        decoder->in_margin = character < 0x80 && strchr(" \t>#-*+:.)|`~0123456789", character);
    }
    buffer_add_codepoint(&decoder->output, (uint32_t)character);
    return count_accents(decoder, character);
}

static bool decode(Decoder *decoder)
{
    bool after_return = false;
    while (decoder->at < decoder->text.length) {
        const uint8_t *next = (const uint8_t *)decoder->text.data + decoder->at;
        int32_t character;
        ssize_t length =
            utf8proc_iterate(next, (ssize_t)(decoder->text.length - decoder->at), &character);
        /* iconv passes UTF-8 for numbers beyond Unicode. */
        if (length < 0)
            return refuse_byte(decoder, "UTF-8", *next);
        decoder->at += (size_t)length;
        bool is_second_half = after_return && character == '\n';
        after_return = character == '\r';
        if (!is_second_half && !add_character(decoder, after_return ? '\n' : character))
            return false;
    }
    return true;
}

const char *text_composed(Arena *arena, Text text)
{
    uint8_t *composed = NULL;
    utf8proc_ssize_t length = utf8proc_map((const uint8_t *)text.data, (ssize_t)text.length,
                                           &composed, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    const char *copy = length < 0 ? NULL : arena_text(arena, (Text){(char *)composed, length});
    free(composed);
    return copy;
}

static bool decode_as(Decoder *decoder, Text bytes, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1)
        return refuse(decoder, save_as_utf8,
                      arena_printf(decoder->problems->arena, "unknown encoding '%s'", encoding));
    Buffer text = {0};
    size_t valid = convert(converter, bytes, &text);
    iconv_close(converter);
    decoder->text = buffer_text(&text);
    bool decoded = decode(decoder) &&
                   (valid == bytes.length || refuse_byte(decoder, encoding, bytes.data[valid]));
    buffer_free(&text);
    return decoded;
}

static bool normalise(Arena *arena, const char *path, Text bytes, const char *encoding,
                      Source *source, Problems *problems)
{
    Decoder decoder = {path, problems, .line = 1, .in_margin = true};
    bool decoded = decode_as(&decoder, bytes, encoding ? encoding : guess_encoding(bytes));
    Text text = decoded ? buffer_text(&decoder.output) : text_of("");
    const char *clean = decoder.may_compose ? text_composed(arena, text) : arena_text(arena, text);
    if (!clean)
        memory_exhausted();
    *source = source_make(arena, path, text_of(clean));
    buffer_free(&decoder.output);
    return decoded && !decoder.has_control;
}

bool source_decode(Arena *arena, const char *path, Text bytes, Source *source, Problems *problems)
{
    if (!is_plain_ascii(bytes))
        return normalise(arena, path, bytes, NULL, source, problems);
    *source = source_make(arena, path, (Text){arena_text(arena, bytes), bytes.length});
    return true;
}

bool source_load_as(Arena *arena, const char *path, const char *encoding, Source *source,
                    Problems *problems)
{
    Text bytes;
    Error error = {0};
    if (!file_read(arena, path, SOURCE_BYTES_LIMIT, &bytes, &error)) {
        problem_in_file(problems, path, 0, error.status, "%s", error.message);
        *source = source_make(arena, path, text_of(""));
        return false;
    }
    if (!is_plain_ascii(bytes))
        return normalise(arena, path, bytes, encoding, source, problems);
    *source = source_make(arena, path, bytes);
    return true;
}

bool source_load(Arena *arena, const char *path, Source *source, Problems *problems)
{
    return source_load_as(arena, path, NULL, source, problems);
}
