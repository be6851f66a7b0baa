"""The network in C against its twin in PyTorch, and training that stops and goes on."""
import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "python"))

from trainer import rounds, weights  # noqa: E402
from trainer.batches import ROLES, draw_batches  # noqa: E402
from trainer.curriculum import Setting  # noqa: E402
from trainer.network import Network  # noqa: E402

PROGRAM = Path(os.environ.get("NDHEX_BUILD", ROOT / "build")) / "ndhex-train"
BUILT_IN = ROOT / "core/search/evaluation/network/weights.inc"
CPU = torch.device("cpu")
SMALL = [Setting("gale", "3x4x2", "wall", "1,2,2", 3), Setting("lattice", "5x5", "axis", "1,2", 3)]


def play(setting, *weights_file):
    return subprocess.run([PROGRAM, "play", setting.record, "1", "2", "16", *weights_file],
                          capture_output=True)


@pytest.mark.parametrize("setting", [
    Setting("lattice", "9x8", "axis", "1,2", 1),
    Setting("gale", "7x7", "axis", "1,2", 1),
    Setting("gale", "5x6x3", "wall", "1,2,2", 1),
    Setting("lattice-facet", "5x4x5", "axis", "1,2,3", 1),
    Setting("lattice", "3x3x3x3", "axis", "1,2,3,4", 1)], ids=lambda setting: setting.name)
def test_c_gives_what_pytorch_gives(setting, tmp_path):
    (tmp_path / "games").write_bytes(play(setting).stdout)
    network = weights.read_source(BUILT_IN)
    for batch in draw_batches(PROGRAM, {setting: [tmp_path / "games"]}, 4, 16, 1, CPU):
        with torch.no_grad():
            outputs = network(batch)
        policy, value = batch.answers.split([batch.groups.shape[1], ROLES], 1)
        assert policy.std() > 0.5
        # C rounds to 1/512 at every step.
        assert (outputs.policy - policy).abs().max() < 0.15 * policy.std()
        assert (outputs.policy - policy).abs().mean() < 0.02 * policy.std()
        assert (outputs.value - value).abs().max() < 0.15


def test_weights_from_a_file_play_like_the_same_ones_built_in(tmp_path):
    network = weights.read_source(BUILT_IN)
    assert weights.as_source(network) == BUILT_IN.read_text()
    (tmp_path / "same").write_bytes(weights.as_bytes(network))
    (tmp_path / "other").write_bytes(weights.as_bytes(Network()))
    (tmp_path / "short").write_bytes(b"weights")
    games = play(SMALL[0]).stdout
    assert play(SMALL[0], tmp_path / "same").stdout == games
    assert play(SMALL[0], tmp_path / "other").stdout not in (games, b"")
    assert b"the weights have 7 bytes" in play(SMALL[0], tmp_path / "short").stderr


def test_games_of_another_board_are_refused(tmp_path):
    (tmp_path / "games").write_bytes(play(Setting("lattice", "9x9", "axis", "1,2", 1)).stdout)
    result = subprocess.run([PROGRAM, "batches", SMALL[1].record, "1", "1", "1",
                             tmp_path / "games"], capture_output=True)
    assert result.returncode == 1 and b"has no game of this board at byte 0" in result.stderr


def test_training_learns_and_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(rounds, "SETTINGS", SMALL)
    monkeypatch.setattr(rounds, "TEST_BATCHES", 4)
    torch.set_num_threads(1)

    def start(name):
        torch.manual_seed(0)
        return rounds.Training(rounds.Plan(PROGRAM, tmp_path / name, 3, 4, 16, 90), Network(), CPU)

    unbroken = start("unbroken")
    unbroken.run(tmp_path / "unbroken.inc")

    broken = start("broken")
    untrained = broken.learner.test(unbroken.batches(range(3), 8, 0))
    fit = broken.fit
    monkeypatch.setattr(broken, "fit", lambda number: fit(number) if number < 2 else sys.exit())
    with pytest.raises(SystemExit):
        broken.run(None)
    resumed = start("broken")
    assert resumed.fitted == 2
    resumed.run(tmp_path / "resumed.inc")
    assert (tmp_path / "resumed.inc").read_text() == (tmp_path / "unbroken.inc").read_text()
    assert resumed.learner.test(unbroken.batches(range(3), 8, 0))[0] < 0.8 * untrained[0]
