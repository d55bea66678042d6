/* Floats, captions, images and pictures. */
#include "gen/latex/reader.h"

#include "gen/util/files.h"

enum { TEXT_WIDTH = 345000 }; /* \textwidth, as kernel.sty sets it */

/* Only a float with a caption is a numbered figure. */
static void finish_float(Latex *latex, Flow *flow)
{
    Node *caption = flow->data;
    node_add_class(latex->arena, flow->children.node, caption ? "figure" : "center");
    if (caption)
        branch_add(&flow->children, caption);
}

static void begin_float(Latex *latex)
{
    latex->local.figure = latex_node(latex, NODE_DIV);
    latex_enter_block(latex, FLOW_BLOCKS, latex->local.figure)->finish = finish_float;
}

/* The float that still lacks its caption, or NULL. */
static Flow *float_to_caption(Latex *latex)
{
    for (size_t i = latex->flows.count; i-- && latex->local.figure;)
        if (latex->flows.items[i].children.node == latex->local.figure)
            return latex->flows.items[i].data ? NULL : &latex->flows.items[i];
    return NULL;
}

/* \@caption{counter}{name}{text}. A float's second caption stays where it is, with its number. */
static void add_caption(Latex *latex)
{
    const char *number = latex_step(latex, latex_string_argument(latex));
    const char *name = latex_printed(latex, latex_argument(latex));
    Flow *flow = float_to_caption(latex);
    Node *caption = latex_node(latex, NODE_PARAGRAPH);
    latex->local.referent = (Referent){flow ? latex->local.figure : NULL, number, name};
    if (flow) {
        flow->data = caption;
        latex->local.figure->label = number;
        node_set_attribute(latex->arena, latex->local.figure, "name", name);
        node_add_class(latex->arena, caption, "caption");
    } else {
        caption->first_child = latex_node(latex, NODE_STRONG);
        caption->first_child->first_child = node_new_text(
            latex->arena, text_of(arena_printf(&latex->scratch, "%s %s. ", name, number)),
            caption->span);
        caption->first_child->first_child->flags |= NODE_REWRITTEN;
        latex_add_block(latex, caption);
    }
    latex_enter_argument(latex);
    latex_push_flow(latex, FLOW_LINE, caption);
}

static bool browsers_show(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && text_is_listed_any_case(text_of(dot + 1), "svg png jpg jpeg gif webp");
}

/* A browser shows no PDF or PostScript, so an image of the same name is taken in its place. */
static const char *find_image(Latex *latex, const char *name)
{
    const char *dot = strrchr(name, '.');
    if (dot && text_is_listed_any_case(text_of(dot + 1), "pdf eps ps"))
        name = arena_text(latex->arena, (Text){name, (size_t)(dot - name)});
    const char *found = latex_find(latex, name, browsers_show(name) ? "" : ".svg,.png,.jpg,.jpeg",
                                   &latex->picture_path);
    return found && browsers_show(found) ? found : NULL;
}

static Node *node_at(Latex *latex, NodeKind kind, Span span, const char *url, const char *words)
{
    Node *node = node_new(latex->arena, kind, span);
    Buffer address = {0};
    buffer_add_char(&address, '/');
    buffer_add_percent_encoded(&address, text_of(url), PLAIN_IN_PATH);
    node->text = buffer_finish(&address, latex->arena);
    node->first_child = node_new_text(latex->arena, text_of(words), span);
    node->first_child->flags |= NODE_REWRITTEN;
    return node;
}

static Node *image_at(Latex *latex, Span span, const char *url, const char *alternative)
{
    Node *image = node_at(latex, NODE_IMAGE, span, url, alternative);
    node_add_class(latex->arena, image, "printed");
    return image;
}

/* Gives its url in the site, or NULL. */
static const char *publish(Latex *latex, const char *name)
{
    if (!name)
        return NULL;
    const char *url = arena_printf(
        latex->arena, "%s/%s", path_join(latex->arena, latex_site_folder(latex), "images"), name);
    return volume_add_asset(latex->volume, name, url, &(Error){0}) ? url : NULL;
}

static void add_missing_image(Latex *latex, const char *name)
{
    latex_warn(latex, latex->call.span, "image",
               "there is no SVG, PNG or JPEG file for the image '%s' in the paper's folder", name);
    const char *pdf = latex_find(latex, name, ".pdf", &latex->picture_path);
    const char *url = pdf && text_ends_with(text_of(pdf), ".pdf") ? publish(latex, pdf) : NULL;
    Node *placeholder = latex_add_placeholder(latex, "the image");
    if (url)
        placeholder->first_child = node_at(latex, NODE_LINK, placeholder->span, url, pdf);
    else
        placeholder->text = name;
}

static void add_image(Latex *latex)
{
    latex_take_character(latex, '*');
    TokenList options = latex_option(latex), width = latex_key(latex, options, "width");
    latex_option(latex);
    const char *name = latex_string_argument(latex), *url = NULL;
    if (latex->local.is_picture)
        return;
    if (!(url = publish(latex, find_image(latex, name)))) {
        add_missing_image(latex, name);
        return;
    }
    const char *alternative = latex_string(latex, latex_key(latex, options, "alt"));
    Node *image = image_at(latex, latex->call.span, url, alternative ? alternative : "Image");
    int64_t share = width.items ? 100 * latex_length_of(latex, width) / TEXT_WIDTH : 0;
    if (share > 0)
        node_set_attribute(latex->arena, image, "width",
                           arena_printf(latex->arena, "%d%%", share < 100 ? (int)share : 100));
    latex_add_inline(latex, image);
}

static void finish_picture(Latex *latex, Flow *flow)
{
    Node *node = flow->line.node;
    bool is_tikz = strstr(node->detail, "TikZ");
    Error error = {0};
    const char *url = is_tikz && latex->volume->drawings
                          ? latex_draw(latex, span_through(node->span, latex->taken), &error)
                          : NULL;
    if (url) {
        Node *image = image_at(latex, node->span, url, "A picture");
        image->next = node->first_child;
        *node = (Node){NODE_SPAN, .span = node->span, .first_child = image, .next = node->next};
    } else if (error.status) {
        latex_warn(latex, node->span, error.message, "this picture is not drawn: %s",
                   error.message);
    } else {
        latex_warn(latex, node->span, node->detail,
                   "Surely does not draw %s, so a placeholder stands for it%s", node->detail,
                   is_tikz ? "; --tikz has LaTeX draw it" : "");
    }
}

/* \@picture{what} lasts until its group ends. The relations in it are shown, and checked. */
static void begin_picture(Latex *latex)
{
    const char *what = latex_string_argument(latex);
    if (latex->local.is_picture)
        return;
    latex_push_flow(latex, FLOW_LINE, latex_add_placeholder(latex, what))->finish = finish_picture;
    latex->local.is_picture = true;
}

/* Whether it holds objects and plain arrows alone, and none of Xy-pic's drawing language. */
static bool is_plain_diagram(TokenList body)
{
    for (size_t i = 0; i < body.count; i++) {
        const Token *token = &body.items[i];
        bool starts_cell = !i || token_is_syntax(token - 1, '&') || token_is_named(token - 1, "\\");
        if (token->kind == TOKEN_SPACE && starts_cell && i + 1 < body.count)
            token++;
        Text name = token->kind == TOKEN_COMMAND ? token_name(token) : text_of("");
        bool follows_arrow = i && token_is_named(&body.items[i - 1], "ar");
        if (token_is_character(token, '"') || (follows_arrow && token_is_character(token, '\'')) ||
            (follows_arrow && token_is_character(token, '`')) ||
            (starts_cell && token_is_character(token, '*') && token + 1 < body.items + body.count &&
             (token_is_syntax(token + 1, '{') || token_is_character(token + 1, '+') ||
              token_is_character(token + 1, '=') || token_is_character(token + 1, '!'))) ||
            text_ends_with(name, "twocell") || text_ends_with(name, "object") ||
            text_is_listed(name, "save POS drop xy xymatrix qw gate"))
            return false;
    }
    return true;
}

/* \xymatrix@options{body} is drawn as tikzcd is. */
static void add_matrix_diagram(Latex *latex)
{
    for (Token next; next = latex_peek(latex), next.kind != TOKEN_END && next.kind != TOKEN_MARK &&
                                                   !token_is_syntax(&next, '{');)
        latex_next(latex);
    TokenList body = latex_argument(latex);
    bool is_plain = is_plain_diagram(body);
    latex_push_tex(latex, is_plain ? "\\end{tikzcd}" : "\\end{xy}");
    latex_push(latex, body);
    latex_push_tex(latex, is_plain ? "\\begin{tikzcd} " : "\\begin{xy}");
}

const Meaning latex_float_primitives[] = {
    {"@float", begin_float},
    {"@caption", add_caption},
    {"includegraphics", add_image, IS_PROSE},
    {"xymatrix", add_matrix_diagram, ASSIGNS | IS_FIRM},
    {"@picture", begin_picture, IS_PROSE},
    {0},
};
