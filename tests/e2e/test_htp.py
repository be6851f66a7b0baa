"""`ndhex htp`, as HexGui and other controllers use it."""
import resource
import subprocess
from pathlib import Path

import pytest

from conftest import SANITIZED

QUICK = ("--playouts", 30, "--threads", 1, "--seed", 1)


def talk(ndhex, script, *options):
    """The replies to commands parted by semicolons."""
    text = ndhex("htp", *QUICK, *options, stdin=script.replace(";", "\n")).stdout
    assert text.endswith("\n\n")
    return [reply.rstrip() for reply in text[:-2].split("\n\n")]


def test_framing(ndhex):
    script = "\ufeff7 name\r;;  # only a comment;\tPROTOCOL_VERSION # why;8 fly;9;name x;quit;name"
    assert talk(ndhex, script) == ["=7 ndhex", "= 2", "?8 unknown command", "?9 unknown command",
                                   "? syntax error: name takes no arguments", "="]


def test_a_line_that_is_too_long_gets_one_refusal(ndhex):
    assert talk(ndhex, "3 play " + "x" * 200000 + ";name") == ["?3 the line is too long", "= ndhex"]


def test_every_listed_command_is_known(ndhex):
    listed = talk(ndhex, "list_commands")[0].split()[1:]
    assert set(listed) >= set("""protocol_version name version known_command list_commands boardsize
        clear_board play genmove reg_genmove undo showboard final_score all_legal_moves loadsgf
        time_settings time_left hexgui-analyze_commands quit""".split())
    replies = talk(ndhex, ";".join(f"known_command {name}" for name in [*listed, "fly"]))
    assert replies == ["= true"] * len(listed) + ["= false"]


def menu_replies(ndhex, script, mover, *options):
    """What each entry of HexGui's analysis menu answers, by its label."""
    menu = [entry.split("/") for entry in talk(ndhex, "hexgui-analyze_commands")[0][2:].split("\n")]
    commands = [command.replace("%m", mover).replace("%c", "b") for _, _, command in menu]
    replies = talk(ndhex, ";".join([script, *commands]), *options)[-len(menu):]
    assert [reply for reply in replies if reply[0] != "="] == []
    return {label: reply[1:].strip() for (_, label, _), reply in zip(menu, replies)}


def pairs(text):
    words = text.split()
    return dict(zip(words[::2], words[1::2]))


def test_the_analysis_menu_gives_the_right_values(ndhex):
    # Whoever takes a3 wins.
    menu = menu_replies(ndhex, "boardsize 3;play-game a1 b3 c1 c2 a2", "w", "--playouts", 300)
    assert menu.pop("Best move") == "a3" and menu.pop("Hint").startswith("a3 wins")
    assert pairs(menu.pop("Winning chances")) == {"a3": "100", "b1": "0", "b2": "0", "c3": "0"}
    assert pairs(menu.pop("Cells that decide"))["a3"] == "100"
    assert menu.pop("Must play") == menu.pop("Winning moves") == "INFLUENCE a3 1"
    assert menu.pop("Solve") == "white"
    assert "a3" not in menu.pop("Inferior cells").split()
    assert menu.pop("Final score") == "cannot score" and menu.pop("Winning chain") == ""
    assert [menu["Show board"].count(stone) for stone in "XO"] == [3 + 1, 2 + 1]  # With the legend.
    assert "[bool] allow_swap 0" in menu["Rules"] and "[string] turns 1,2" in menu["Rules"]
    assert "[string] max_games 300" in menu["Engine"]


def test_having_nothing_to_say_is_a_successful_reply(ndhex):
    menu = menu_replies(ndhex, "boardsize 11", "b", "--time", 0.02)
    assert menu["Must play"] == "INFLUENCE TEXT no threat was found"
    assert menu["Solve"].startswith("not solved in time")
    assert menu["Winning moves"].startswith("INFLUENCE TEXT not solved in time")
    menu = menu_replies(ndhex, "boardsize 1;play b a1", "w")
    assert menu["Hint"] == "the game is over"
    assert (menu["Solve"], menu["Winning chain"]) == ("black", "a1")


def test_hexguis_hint_button_gets_cells_with_codes(ndhex):
    # A stone on the second line captures both cells of its bridge to the edge.
    codes = pairs(talk(ndhex, "boardsize 5;play b c2;vc-build white")[2][1:])
    assert codes["c1"] == codes["d1"] == "fcb" and "c3" not in codes
    codes = pairs(talk(ndhex, "boardsize 5;play w b3;vc-build black")[2][1:])
    assert codes["a3"] == codes["a4"] == "fcw"
    ring = ";".join(f"play b {cell}" for cell in ("c2", "d2", "d3", "c4"))
    codes = pairs(talk(ndhex, f"boardsize 5;{ring};vc-build white")[-1][1:])
    assert codes["c3"] == "fdb" and set(codes.values()) <= {"fdb", "fcb", "fcw", "x"}
    codes = pairs(talk(ndhex, "boardsize 3;play-game a1 b2 a2;vc-build white")[2][1:])
    assert set(codes) == {"b1", "b3", "c1", "c2", "c3"}


def test_hexguis_solve_button_gets_a_colour(ndhex):
    replies = talk(ndhex, "boardsize 3;param_dfpn use_guifx 1;dfpn-solve-state white;play b b2;"
                          "dfpn-solve-state white")
    assert replies == ["=", "=", "= white", "=", "= black"]


@pytest.mark.parametrize("size, swap", [("3", "swap-pieces"), ("4 3", "swap-sides")])
def test_the_swap_is_listed_when_only_it_wins(ndhex, size, swap):
    replies = talk(ndhex, f"boardsize {size};play b b2;ndhex-solve w;ndhex-winning-moves w;"
                          "ndhex-winning-moves w gfx", "--swap")
    assert replies[2:] == ["= white", f"= {swap}", f"= INFLUENCE TEXT {swap}"]


def test_what_holds_only_if_all_play_for_themselves_is_no_certainty(ndhex):
    replies = talk(ndhex, "play-game c1.3 a3.2 c3.3 a3.1 b3.1;ndhex-chances",
                   "--size", "3x3x3", "--board", "gale", "--playouts", 300)
    certain = {cell for cell, chance in pairs(replies[1][1:]).items() if chance == "100"}
    assert certain and certain <= {"b1.1", "b2.1", "b2.2", "c2.2", "c3.2"}


def test_either_colour_at_any_time_even_after_a_win(ndhex):
    replies = talk(ndhex, "boardsize 3 2;play w a1;play w b1;final_score;play W c1;play b a2;"
                          "final_score;genmove b;undo;undo;final_score;all_legal_moves;"
                          "undo;undo;undo")
    assert replies == ["=", "=", "=", "= cannot score", "=", "=", "= W+", "= resign", "=", "=",
                       "= cannot score", "= a2 b2 c1 c2", "=", "=", "? cannot undo"]


def test_genmove_plays_and_reg_genmove_does_not(ndhex):
    replies = talk(ndhex, "boardsize 3;play b a1;play b a2;play w b1;play w b2;reg_genmove b;"
                          "final_score;genmove b;final_score")
    assert replies[5:] == ["= a3", "= cannot score", "= a3", "= B+"]


@pytest.mark.parametrize("command", [
    "play w a1", "play w d1", "play 3 b1", "play b swap-pieces", "boardsize 0", "boardsize 9999",
    "boardsize two", "loadsgf absent", "param_game players 3", "param_game board round",
    "time_left b -1", "time_settings 1 x 1", "param_ndhex level 11", "komi x",
    "play-game b2 b2", "param_dfpn timelimit 1", "ndhex-must-play b x",
])
def test_a_refused_command_changes_nothing(ndhex, command):
    look = "showboard;param_game;param_ndhex;time_left b"
    replies = talk(ndhex, f"boardsize 3;play b a1;{look};{command};{look};undo;undo")
    assert replies[6][0] == "?" and replies[2:6] == replies[7:11]
    assert replies[11:] == ["=", "? cannot undo"]


def test_a_new_size_gives_a_new_board_and_columns_pass_z(ndhex):
    replies = talk(ndhex, "boardsize 3;play b a1;genmove w;boardsize 28 1;all_legal_moves;"
                          "play b ab1;final_score;clear_board;final_score")
    cells = replies[4].split()[1:]
    assert (len(cells), cells[8], cells[-1]) == (28, "i1", "ab1")
    assert replies[6:] == ["= B+", "=", "= cannot score"]


def test_more_dimensions_and_players_by_number(ndhex):
    replies = talk(ndhex, "boardsize 2 2 2 1;param_game players 3;play 3 a1.1.1;genmove 3;"
                          "final_score;boardsize 2 2 2 2 2;showboard")
    assert replies[3].endswith(".2.1") and replies[4] == "= 3+"
    assert len(replies) == 7 and ".2.2.2" in replies[6]


def test_the_engine_swaps_only_when_it_may(ndhex):
    replies = talk(ndhex, "boardsize 3;play b b2;reg_genmove w;param_game allow_swap 1;genmove w;"
                          "clear_board;play w b2;genmove b", "--playouts", 2000)
    assert ["swap" in replies[i] for i in (2, 4, 7)] == [False, True, False]


def test_it_does_not_swap_its_own_stone_since_hexgui_never_tells_of_swap_sides(ndhex):
    # Every stone wins on this board, so a swap would always be right.
    replies = talk(ndhex, "boardsize 5 2;genmove black;genmove white;clear_board;play b a1;"
                          "genmove white", "--swap", "--playouts", 500)
    assert ["swap" in replies[i] for i in (2, 5)] == [False, True]


@pytest.mark.parametrize("then, stones", [
    ("undo", 0), ("undo;play black c2", 1),                   # HexGui, which undoes no swap-sides
    ("undo;play white a1", 2), ("undo;undo;play white a1", 1),  # A controller that does
])
def test_undo_after_its_own_swap_sides_suits_both_kinds_of_controller(ndhex, then, stones):
    replies = talk(ndhex, f"boardsize 5 3;play black c2;genmove white;{then};all_legal_moves",
                   "--swap", "--playouts", 500)
    assert replies[2] == "= swap-sides" and set(replies[3:-1]) == {"="}
    assert len(replies[-1].split()[1:]) == 15 - stones


def test_komi_and_benzenes_play_game(ndhex):
    replies = talk(ndhex, "boardsize 3;komi 0;play b c3;play-game b2 a1;all_legal_moves;genmove b;"
                          "play-game a1 b1 a2 b2 a3 b3;final_score")
    assert replies[:5] == ["=", "=", "=", "=", "= a2 a3 b1 b3 c1 c2 c3"]
    assert replies[5][2:] in replies[4].split() and replies[6:] == ["=", "= B+"]


def test_a_swap_is_taken_as_a_move(ndhex):
    replies = talk(ndhex, "boardsize 2;play b b1;play w swap-pieces;all_legal_moves;undo;"
                          "all_legal_moves")
    assert replies[3:] == ["= a1 b1 b2", "=", "= a1 a2 b2"]


def test_loadsgf(ndhex):
    Path("my game.sgf").write_text("(;GM[11]SZ[2]AW[b2];B[a1];W[b1];B[a2])")
    replies = talk(ndhex, 'loadsgf "my game.sgf";final_score;loadsgf "my game.sgf" 1;'
                          "all_legal_moves;undo;undo")
    assert replies == ["=", "= B+", "=", "= a2 b1", "=", "? cannot undo"]


def test_the_clock_limits_a_search_and_starts_new_periods(ndhex):
    replies = talk(ndhex, "param_ndhex max_games 0;param_ndhex max_time 9999;boardsize 9;"
                          "time_settings 0 0.01 1;genmove b;time_left b;"
                          "time_settings 9999 0 0;time_left w 0;genmove w;time_left w;time_left b;"
                          "time_settings 0 1 0;time_left b")
    assert [replies[i] for i in (5, 9, 10, 12)] == ["= 0.010", "= 0.000", "= 9999.000",
                                                    "= no limit"]


@pytest.mark.skipif(SANITIZED, reason="the sanitisers reserve far more than this")
def test_the_tree_takes_memory_only_as_it_grows(ndhex):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))
    result = ndhex("htp", "--size", 9, "--playouts", 3000, "--threads", 1, stdin="genmove b\n",
                   preexec_fn=cap)
    assert result.stdout.startswith("= ")


def test_interrupt_ends_a_search(ndhex):
    with subprocess.Popen([ndhex.path, "htp", "--time", "9999", "--threads", "1"], text=True,
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        engine.stdin.write("1 name\n2 genmove b\n")
        engine.stdin.flush()
        assert engine.stdout.readline() == "=1 ndhex\n"
        rest = engine.communicate("# interrupt\n3 undo\n", timeout=120)[0].split()
    assert (rest[0], rest[2:]) == ("=2", ["=3"])


def test_the_analysis_commands_give_the_known_answers(ndhex):
    replies = talk(ndhex, "boardsize 3;ndhex-solve w;ndhex-winning-moves b;play b b2;ndhex-links b;"
                          "play b b1;ndhex-hint b;play b b3;ndhex-chain")
    assert replies[1] == "= white"
    assert sorted(replies[2].split()[1:]) == ["a2", "a3", "b2", "c1", "c2"]
    assert sorted(replies[4].split()[1:]) == ["a3", "b1", "b3", "c1"]
    assert replies[6][:5] in ("= a3 ", "= b3 ") and replies[8] == "= b1 b2 b3"
