#include "tests/support/records.h"

#define SITE "https://hexworld.org/board/"

static void hexworld_links_give_the_position_at_the_second_comma(void **state)
{
    (void)state;
    assert_reads_as(SITE "#5", "5x5 | | | 1 to move");
    assert_reads_as(SITE "#5r9mnc1,b1c3,d4e5", "5x5 | b1 | c3 | 1 to move");
    assert_reads_as(SITE "#29x3,aa2ac1z3", "29x3 | z3 aa2 | ac1 | 2 to move");
    assert_reads_as(SITE "#5,b1:sc3", "5x5 | c3 | a2 | 2 to move");
    assert_reads_as(SITE "#5,b1:Sc3", "5x5 | b1 | c3 | 1 to move");
    assert_reads_as(SITE "#5,b1:pc3:rb", "5x5 | b1 c3 | | 2 won");
    assert_reads_as(SITE "#5,b1:fw", "5x5 | b1 | | 1 won");
}

static void links_are_found_as_people_paste_them(void **state)
{
    (void)state;
    const char *position = "5x5 | | a2 | 1 to move";
    assert_reads_as("hexworld.org/board/#5,b1:s\r\n", position);
    assert_reads_as("[InternetShortcut]\r\nURL=" SITE "#5%2Cb1%3As\r\n", position);
    assert_reads_as("See <" SITE "#5,B1:s> for the game", position);
    assert_reads_as("# from hexworld.org\nb1", "11x11 | b1 | | 2 to move");
}

static void a_repeated_first_cell_is_a_swap_on_trmph(void **state)
{
    (void)state;
    assert_reads_as("http://www.trmph.com/hex/board#13,a13f8", "13x13 | a13 | f8 | 1 to move");
    assert_reads_as("http://www.trmph.com/hex/board#13,a13a13f8", "13x13 | f8 | a13 | 2 to move");
}

static void a_link_is_written_back_with_its_later_moves(void **state)
{
    (void)state;
    const char *links[] = {SITE "#5,b1:sc3:p,d4:rw\n", SITE "#29x3,aa2:S\n", SITE "#3,,a1\n"};
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        hex_record *record = read_record(links[i]);
        assert_written(record, HEX_RECORD_HEXWORLD, links[i], "");
        hex_record_free(record);
    }
}

static void bad_links_are_explained(void **state)
{
    (void)state;
    assert_unreadable("https://example.org/game/7", "ndhex fetches nothing");
    assert_unreadable(SITE, "holds no game");
    assert_unreadable(SITE "#big,a1", "the board's size");
    assert_unreadable(SITE "#5,a1a1", "move 2: a1 already holds");
    assert_unreadable(SITE "#5,a1:x", "move 2: ':x' is not a cell");
    assert_unreadable(SITE "#5,a1,b1,c1", "left over");
}

static void other_sites_and_forms_are_read(void **state)
{
    (void)state;
    assert_reads_as(SITE "#,a1b2", "11x11 | a1 | b2 | 1 to move");
    assert_reads_as(SITE "#3,b1a1,b2a2b3a3", "3x3 | b1 | a1 | 1 to move");
    assert_reads_as(SITE "#5x3,d1:sb4", "3x5 | b4 | a4 | 2 to move");
    assert_reads_as(SITE "#5x3,d1,:sb4", "5x3 | d1 | | 2 to move");
    assert_reads_as("https://playhex.org/hexplorer#5,a1b3,c4d5", "5x5 | a1 | b3 | 1 to move");
    assert_reads_as("#5,a2c3b4 b\n", "5x5 | a2 b4 | c3 | 2 to move");
    assert_reads_as("#1, from hexworld.org\nFrom trmph.com\na1", "11x11 | a1 | | 2 to move");
    assert_unreadable("http://www.trmph.com/breakthrough/board#8,a2a3", "a game of Breakthrough");
    assert_unreadable("https://hexworld.org/y/#8,a2a3", "a game of Y");
    assert_unreadable("https://playhex.org/games/b911", "ndhex fetches nothing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hexworld_links_give_the_position_at_the_second_comma),
        cmocka_unit_test(links_are_found_as_people_paste_them),
        cmocka_unit_test(a_repeated_first_cell_is_a_swap_on_trmph),
        cmocka_unit_test(a_link_is_written_back_with_its_later_moves),
        cmocka_unit_test(bad_links_are_explained),
        cmocka_unit_test(other_sites_and_forms_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
