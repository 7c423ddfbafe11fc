#include "present/studies/hint.h"

#include "opponent/general/advice.h"
#include "present/json/json.h"
#include "present/words.h"

static void write_order(Text *text, const General *general) {
    advice_write_order(text, sandbox_position(general->sandbox), general_order(general));
}

static void write_reason(Text *text, const General *general, Chances chances) {
    general_explain(general, chances, text);
    if (text->length == 0) text_add(text, "nothing more is worth ordering");
    words_capitalise(text, 0);
    text_add_char(text, '.');
}

void hint_write_text(Text *text, const General *general) {
    Text order = {0};
    Text reason = {0};
    write_order(&order, general);
    write_reason(&reason, general, general_chances(general));
    words_format(text, "Try: %s\n%s\n", text_string(&order), text_string(&reason));
    text_free(&order);
    text_free(&reason);
}

void hint_write_json(Text *text, const General *general) {
    const Order *order = general_order(general);
    Json json = json_start_line(text);
    Text words = {0};
    json_string(&json, "event", "hint");
    json_integer(&json, "turn", sandbox_position(general->sandbox)->state->turn);
    write_order(&words, general);
    json_take(&json, "order", &words);
    if (order_has_unit(order))
        unit_write_id(&words, sandbox_position(general->sandbox)->scenario, order->unit);
    json_take(&json, "unit", &words);
    Chances chances = general_chances(general);
    write_reason(&words, general, chances);
    json_take(&json, "reason", &words);
    json_number(&json, "chance", chances.best);
    json_number(&json, "next_best_chance", chances.next_best);
    json_end_line(&json);
}
