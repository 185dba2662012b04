import pytest


@pytest.mark.slow
@pytest.mark.parametrize("game", ["warren", "knight", "hunker", "guild"])
def test_a_built_in_game_passes_the_kit(cli, game):
    outcome = cli(f"check {game} --seeds 0:1 --steps 16 --patience 120")
    assert outcome.code == 0, outcome.out + outcome.err
    assert outcome.out.endswith("passed 10 of 10 checks.\n")
