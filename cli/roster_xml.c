#include "roster_file.h"

#include <libxml/parser.h>
#include <string.h>

static bool is_called(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && strcmp((const char *)node->name, name) == 0;
}

static char *get(void *element, const char *name) {
    xmlChar *value =
        *name == '$' ? xmlNodeGetContent(element) : xmlGetProp(element, (const xmlChar *)name);
    char *copy = g_strdup((const char *)value);
    xmlFree(value);
    return copy;
}

static void each(void *element, const char *group, const Visit *visit) {
    for (xmlNode *list = xmlFirstElementChild(element); list; list = xmlNextElementSibling(list)) {
        if (!is_called(list, group)) continue;
        for (xmlNode *item = xmlFirstElementChild(list); item; item = xmlNextElementSibling(item))
            roster_visit(visit, item);
    }
}

// Only a document type can declare entities, and no list has one.
static void stop_at_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                            const xmlChar *system_id) {
    (void)name, (void)public_id, (void)system_id;
    xmlStopParser(context);
}

// libxml2 has no limit on elements, and its time grows with the square of one's attributes, and
// with the elements times the namespaces.
static bool is_too_dense(const char *bytes, size_t size) {
    enum { MOST_ATTRIBUTES = 200, MOST_NAMESPACES = 1000 };
    int tags = 0;
    int attributes = 0;
    int namespaces = 0;
    for (size_t i = 0; i < size && tags <= MOST_ELEMENTS && attributes <= MOST_ATTRIBUTES; i++) {
        tags += bytes[i] == '<';
        namespaces +=
            size - i > strlen("xmlns") && memcmp(bytes + i, "xmlns", strlen("xmlns")) == 0;
        attributes =
            bytes[i] == '<' ? 0 : attributes + (bytes[i] == '=' && i > 0 && bytes[i - 1] != '=');
    }
    return tags > MOST_ELEMENTS || attributes > MOST_ATTRIBUTES || namespaces > MOST_NAMESPACES;
}

static char *explain(xmlParserCtxt *parser) {
    if (parser->errNo == XML_ERR_USER_STOP)
        return g_strdup("It has a DOCTYPE, which can declare entities. No army list has one, so it "
                        "is not read.");
    if (parser->nameMax > ST_MAX_ROSTER_DEPTH * 4)
        return g_strdup_printf("It is nested too deeply. The limit is %d levels.",
                               ST_MAX_ROSTER_DEPTH);
    const xmlError *error = xmlCtxtGetLastError(parser);
    if (!error || error->code == XML_ERR_DOCUMENT_EMPTY) return g_strdup(NOT_A_ROSTER);
    return g_strdup_printf("It is damaged or cut short. Line %d: %.*s", error->line,
                           (int)strcspn(error->message, "\n"), error->message);
}

char *roster_read_xml(Roster *roster, const char *bytes, size_t size) {
    static const Syntax XML = {get, each};
    if (*bytes != '<') return g_strdup(NOT_A_ROSTER);
    if (is_too_dense(bytes, size))
        return g_strdup("It has too many tags or attributes to be an army list.");
    xmlParserCtxt *parser = xmlNewParserCtxt();
    if (!parser) abort();
    parser->sax->internalSubset = stop_at_doctype;
    // In any other encoding, what was counted above would not be what is parsed.
    int options = XML_PARSE_IGNORE_ENC | XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING;
    xmlDoc *document = xmlCtxtReadMemory(parser, bytes, (int)size, NULL, "UTF-8", options);
    xmlNode *root = xmlDocGetRootElement(document);
    char *problem = NULL;
    if (!root)
        problem = explain(parser);
    else if (!is_called(root, "roster"))
        problem = g_strdup(NOT_A_ROSTER);
    else
        roster_add_root(roster, &XML, root);
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
    return problem;
}
