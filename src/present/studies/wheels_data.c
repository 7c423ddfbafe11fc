// Wheel tables for programs and spreadsheets.
#include "base/number.h"
#include "present/rows.h"
#include "present/studies/wheels.h"

static void json_wheel(Json *json, const Wheel *wheel) {
    json_number(json, "angle", wheel->angle);
    json_boolean(json, "possible", wheel->possible);
    json_number(json, "arc", wheel->arc);
    json_number(json, "cost", wheel->cost);
    json_number(json, "left", wheel->left);
    json_number(json, "outer_travel", wheel->outer_travel);
    json_number(json, "gain_percent", 100 * wheel->gain);
}

static void json_wheels(Json *json, const WheelTable *table, const WheelRow *row) {
    json_open_array(json, "wheels");
    for (int i = 0; i < table->angle_count; i++) {
        json_open_object(json, NULL);
        json_wheel(json, &row->wheels[i]);
        json_close_object(json);
    }
    json_close_array(json);
}

static void json_row(Text *text, const WheelTable *table, const WheelRow *row) {
    Json json = json_start_line(text);
    json_string(&json, "unit", row->unit);
    json_number(&json, "move", row->move);
    json_number(&json, "frontage", row->frontage);
    if (row->files > 0) {
        json_integer(&json, "count", row->models);
        json_integer(&json, "files", row->files);
    }
    json_number(&json, "max_angle", row->max_angle);
    if (row->moves_to_right_angle > 0)
        json_integer(&json, "moves_to_right_angle", row->moves_to_right_angle);
    else
        json_null(&json, "moves_to_right_angle");
    json_boolean(&json, "gains_distance", wheel_row_gains(row));
    if (table->query.has_angle)
        json_wheel(&json, row->wheels);
    else
        json_wheels(&json, table, row);
    json_end_line(&json);
}

void wheels_write_json(Text *text, const WheelTable *table) {
    for (int i = 0; i < table->row_count; i++) json_row(text, table, &table->rows[i]);
}

static void csv_number(Text *text, double number) {
    text_add_char(text, ',');
    number_write_exact(text, number);
}

static void csv_truth(Text *text, bool truth) { text_add(text, truth ? ",true" : ",false"); }

static void csv_row(Text *text, const WheelRow *row, const Wheel *wheel) {
    csv_write_string(text, row->unit);
    csv_number(text, row->move);
    csv_number(text, row->frontage);
    csv_number(text, row->max_angle);
    text_add_char(text, ',');
    if (row->moves_to_right_angle > 0) text_format(text, "%d", row->moves_to_right_angle);
    csv_truth(text, wheel_row_gains(row));
    csv_number(text, wheel->angle);
    csv_truth(text, wheel->possible);
    csv_number(text, wheel->arc);
    csv_number(text, wheel->cost);
    csv_number(text, wheel->left);
    csv_number(text, wheel->outer_travel);
    csv_number(text, 100 * wheel->gain);
    text_add_char(text, '\n');
}

void wheels_write_csv(Text *text, const WheelTable *table) {
    text_add(text, "unit,move,frontage,max_angle,moves_to_right_angle,gains_distance,"
                   "angle,possible,arc,cost,left,outer_travel,gain_percent\n");
    for (int which = 0; which < table->angle_count; which++)
        for (int i = 0; i < table->row_count; i++)
            csv_row(text, &table->rows[i], &table->rows[i].wheels[which]);
}
