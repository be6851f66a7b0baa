import resource
import signal
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest

from conftest import SANITIZED

CUBIC = "1,0,0 0,1,0 0,0,1"


def clauses_in(name):
    lines = Path(name).read_text().splitlines()
    return [[int(word) for word in line.split()[:-1]] for line in lines if line[0] not in "cp"]


class Checker:
    """Checks a DRAT proof forwards, sharing nothing with the program."""

    def __init__(self, formula):
        self.holding = defaultdict(list)
        self.true = set()
        self.refuted = False
        for clause in formula:
            self.add(clause)

    def propagate(self, literals):
        """The literals that follow from these, or None for a contradiction."""
        true, waiting = set(), list(literals)
        while waiting:
            literal = waiting.pop()
            if -literal in true or -literal in self.true:
                return None
            if literal in true or literal in self.true:
                continue
            true.add(literal)
            for clause in self.holding[-literal]:
                left = [x for x in clause if -x not in true and -x not in self.true]
                if not left:
                    return None
                if len(left) == 1:
                    waiting.append(left[0])
        return true

    def add(self, clause):
        for literal in clause:
            self.holding[literal].append(clause)
        left = [x for x in clause if -x not in self.true]
        found = set() if len(left) > 1 else self.propagate(left) if left else None
        self.refuted |= found is None
        self.true |= found or set()

    def implied(self, clause):
        return self.refuted or self.propagate(-x for x in clause) is None

    def allowed(self, clause):
        return self.implied(clause) or bool(clause) and all(
            self.implied(clause + [x for x in other if x != -clause[0]])
            for other in self.holding[-clause[0]])

    def accepts(self, proof):
        for clause in proof:
            if not self.allowed(clause):
                return False
            self.add(clause)
        return self.refuted


def test_no_draw_says_how_many_fills_it_covers(ndhex):
    assert "2^16 = 65,536 fills" in ndhex("prove", "--size", 4).stdout
    assert "2^81 (about 2.4e24) fills" in ndhex("prove", "--size", 9).stdout
    answer = ndhex.json("prove", "--board", "gale", "--size", "3x3x3", "--players", 2)
    assert (answer["verdict"], answer["all_fills"]) == ("no-draw", "2^27")


def test_parity_reaches_past_the_search(ndhex):
    answer = ndhex.json("prove", "--board", "gale", "--size", "5x5x5")
    assert (answer["verdict"], answer["method"]) == ("no-draw", "parity")


@pytest.mark.parametrize("board", [("--board", "lattice-facet", "--size", "16x16x16"),
                                   ("--board", "custom", "--steps", CUBIC, "--size", 3)])
def test_a_saved_draw_is_one_by_the_rules(ndhex, board):
    assert ndhex.json("prove", *board, "--save-draw", "draw.hex")["verdict"] == "draw"
    position = ndhex.json("check", "draw.hex")
    assert (position["connected"], position["winner"], position["to_move"]) == ([], None, None)


def test_evidence_that_does_not_exist_is_not_written(ndhex):
    assert "not written" in ndhex("prove", "--size", 3, "--save-draw", "a").stderr
    assert "not written" in ndhex("prove", "--steps", CUBIC, "--size", 2, "--proof", "a").stderr
    assert not Path("a").exists()


@pytest.mark.parametrize("options", [("--size", "4x4", "--method", "search"),
                                     ("--size", "3x4", "--method", "parity"),
                                     ("--size", "2x2x2", "--method", "parity")])
def test_the_proof_refutes_the_formula(ndhex, options):
    answer = ndhex.json("prove", *options, "--dimacs", "f.cnf", "--proof", "f.drat")
    formula, proof = clauses_in("f.cnf"), clauses_in("f.drat")
    assert f"p cnf {answer['variables']} {len(formula)}\n" in Path("f.cnf").read_text()
    assert max(abs(x) for clause in formula for x in clause) == answer["variables"]
    assert Checker(formula).accepts(proof)


def test_the_checker_rejects_a_proof_for_another_board(ndhex):
    ndhex("prove", "--size", "2x2x2", "--method", "parity", "--proof", "f.drat")
    ndhex("prove", "--size", "2x2x2", "--board", "lattice-facet", "--dimacs", "f.cnf")
    assert not Checker(clauses_in("f.cnf")).accepts(clauses_in("f.drat"))


@pytest.mark.parametrize("seconds", [0, "50ms"])
def test_time_gives_unknown(ndhex, seconds):
    answer = ndhex.json("prove", "--size", "9x9x9", "--method", "search", "--time", seconds)
    assert answer["verdict"] == "unknown"


def test_ctrl_c_gives_unknown(ndhex):
    command = [ndhex.path, "prove", "--size", "9x9x9", "--method", "search", "--dimacs", "f.cnf"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                          encoding="utf-8") as process:
        assert "wrote the formula" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert "Unknown: interrupted" in process.stdout.read()
    assert process.returncode == 130


def test_the_environment_cannot_make_the_solver_print(ndhex, monkeypatch):
    monkeypatch.setenv("CADICAL_VERBOSE", "3")
    monkeypatch.setenv("CADICAL_REPORT", "1")
    assert ndhex.json("prove", "--size", 7)["verdict"] == "no-draw"


@pytest.mark.skipif(SANITIZED, reason="the sanitizers need more address space")
def test_running_out_of_memory_in_the_solver_is_an_error(ndhex):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))
    assert "out of memory" in ndhex.error("prove", "--size", 700, status=1, preexec_fn=limit)


def test_bad_requests_are_refused_before_any_work(ndhex):
    assert "at most" in ndhex.error("prove", "--size", 100000, status=2)
    assert "clauses" in ndhex.error("prove", "--size", 100, "--dim", 3, status=2)
    assert "both go to" in ndhex.error("prove", "--dimacs", "a", "--proof", "a", status=2)
    assert "nowhere" in ndhex.error("prove", "--size", 500, "--save-draw", "nowhere/a", status=1)
