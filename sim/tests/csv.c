#include <reprise/csv.h>
#include <reprise/reading.h>

#include "support/worlds.h"

static rp_error error;

static bool read_table(rp_csv *csv, const char *text, int columns[2]) {
    put_file("table.csv", text);
    return rp_csv_read(csv, &test_library()->reader, "table.csv", &error) &&
           rp_csv_header(csv, RP_LIST("id", "pathable"), 2, columns);
}

static const char *const same_tables[] = {
    "id,pathable\n3,True\n4,False\n",
    "id,pathable\r\n3,True\r\n4,False\r\n",
    "id,pathable\r3,True\r4,False",
    "\xEF\xBB\xBFID;Pathable\n3,0;TRUE\n4,0;FALSE\n",
    "pathable\tid\n1\t3.0\n0\t4\n",
    "\"id\",\"pathable\"\n\"3\", \"true\" \n 4 , false\n",
    "Tiles, by id,,\n,,\nid,pathable,\n3,True,\n\n4,False,\n\n",
    "Tiles, by id\nid;pathable\n3;True\n4;False\n",
    "Tiles, by id\nid;pathable\n3,000;1,0\n4,0E+00;0,0\n",
    "id,\tpathable\t\n3,\tTrue\t\n4\t,False\t\n",
    "5\" tiles\nid;pathable\n3;True\n4;False\n",
    "3,True\n4,False\nid,pathable\n",
    "Tiles, by id\n2024\n3,True\nid,pathable\n4,False\n",
    "id,Remarks,pathable,Owner\n3,\"a, b\",True,7\n4,,False\n",
    "Version,2\nid,pathable\n3,True\n4,False\n",
};

TEST_ROWS(a_table_reads_the_same_however_it_was_saved, COUNT(same_tables)) {
    rp_csv csv;
    int columns[2] = {0};
    ck_assert_msg(read_table(&csv, same_tables[row], columns), "%s", error.text);
    ck_assert_int_eq(csv.count, 2);
    for (int i = 0; i < 2; i++) {
        int64_t id = 0;
        bool pathable = i != 0;
        ck_assert(rp_csv_int(&csv, i, columns[0], 0, 9, &id) &&
                  rp_csv_bool(&csv, i, columns[1], &pathable));
        ck_assert(id == 3 + i && pathable == (i == 0));
    }
    rp_csv_free(&csv);
}

static const struct {
    const char *text, *error;
} broken[] = {
    {"id,pathable\n\n3.5,True\n", "table.csv:3:1: \"3.5\" is not a whole number from 0 to 9"},
    {"id,pathable\n3,Maybe\n", "table.csv:2:2: \"Maybe\" is not True or False"},
    {"id,pathable\n3\n", "table.csv:2:2: \"\" is not True or False"},
    {"id,pathable\n3,True,1\n", "table.csv:2:3: this cell is under no heading"},
    {"id,pathable\n3,\"True\n", "table.csv:2:2: a quote is never closed"},
    {"id,walkable\n3,True\n", "table.csv:1:2: unknown column \"walkable\"; choose from: id, "
                              "pathable; or start its heading with # to have it passed over"},
    {"id,pathable,Notes\n3,True,a, b\n", "table.csv:2:4: this cell is under no heading"},
    {"id,pathable,id\n", "table.csv:1:3: the column \"id\" is given twice"},
    {"3x,1\nid,pathable\n4,1\n", "table.csv:1:1: \"3x\" is not a whole number from 0 to 9"},
    {"3,True,1\nid,pathable\n", "table.csv:1:3: this cell is under no heading"},
    {"ash,yes\nid,pathable\noak,no\n",
     "table.csv:1:1: this row is above the header on line 2, and could be data or a title; move "
     "the header to the top, or delete the title"},
    {"3,True\n", "table.csv:1:1: a header row must name the column \"id\""},
    {"", "table.csv:1:1: a header row must name the column \"id\""},
};

TEST_ROWS(a_broken_table_is_refused_at_its_cell, COUNT(broken)) {
    rp_csv csv;
    int columns[2] = {0};
    int64_t id = 0;
    bool pathable = false;
    ck_assert(!(read_table(&csv, broken[row].text, columns) &&
                rp_csv_int(&csv, 0, columns[0], 0, 9, &id) &&
                rp_csv_bool(&csv, 0, columns[1], &pathable)));
    ck_assert_str_eq(error.text, broken[row].error);
    rp_csv_free(&csv);
}

// Tile 5 plain, and with the flags 2^31, 2^30 and 2^29 + 2^31, as signed and as unsigned numbers.
TEST(a_tile_id_loses_its_flip_flags) {
    rp_csv csv;
    put_file("map.csv", "5,-2147483643,1073741829,-1610612731,2147483653,-1\r\n");
    ck_assert(rp_csv_read(&csv, &test_library()->reader, "map.csv", &error));
    for (int column = 0; column < 6; column++) {
        int32_t id = 0;
        ck_assert(rp_csv_tile(&csv, 0, column, &id));
        ck_assert_int_eq(id, column < 5 ? 5 : -1);
    }
    rp_csv_free(&csv);
}
