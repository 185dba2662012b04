import random

import pytest

from tickwright.core.bots import playing
from tickwright.core.bots.names import find_bot
from tickwright.core.errors import BadInput
from tickwright.core.playback import verify
from tickwright.core.rules import Rules
from tickwright.core.run import Run


@pytest.fixture
def play(drip):
    return lambda bot, seed=0, **dials: playing.play(Run(Rules.choose(drip, None, dials), seed, {}, bot))


@pytest.fixture
def own_bot(tmp_path):
    def write(body):
        head = "import random\nfrom tickwright.core.game import Wait\ndef mine(view, actions):\n"
        (tmp_path / "bot.py").write_text(f"{head}    {body}\n")
        return f"{tmp_path / 'bot.py'}:mine"

    return write


def test_a_bot_waits_between_its_actions_and_its_run_verifies(play):
    run = play("tidy", **{"roof.wet": 1})
    assert [given.t for given in run.inputs] == list(range(300, 4000, 300))
    assert verify(run.replay()).problem is None


def test_a_bot_that_uses_random_depends_on_the_seed_alone(play, own_bot):
    bot = own_bot("return random.choice(['empty', Wait(0)])")
    random.seed(1)
    first = play(bot)
    assert random.random() == random.Random(1).random()
    assert play(bot).inputs == first.inputs != play(bot, seed=1).inputs


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 / 0", r"seed 0: raised ZeroDivisionError at t=0 \(bot.py, line 4\)"),
        ("raise SystemExit(0)", "raised SystemExit"),
        ("return 'dance'", 'chose "dance" at t=0, but there is no action'),
        ("pass", "chose None"),
        ("return (", "cannot be loaded .SyntaxError"),
    ],
)
def test_a_faulty_bot_is_blamed(play, own_bot, body, message):
    with pytest.raises(BadInput, match=message):
        play(own_bot(body))


def test_a_missing_bot_is_named(drip, own_bot):
    with pytest.raises(BadInput, match='Did you mean "tidy"'):
        find_bot(drip, "tiddy")
    with pytest.raises(BadInput, match="no such bot file"):
        find_bot(drip, "nowhere.py:mine")
    with pytest.raises(BadInput, match='Did you mean "mine"'):
        find_bot(drip, own_bot("pass") + "r")
