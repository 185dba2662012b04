"""The dealt packs, and picking from them."""

import pytest

from tests.knight.boards import started
from tickwright import IllegalAction
from tickwright.core.bots.playing import play
from tickwright.games.knight.content.items import ITEMS

SEEDS = range(40)


def pack(run):
    return run.view()["draft"]["pack"]


def drafted(seed, place=0, **options):
    """The run, and each pack that it was dealt."""
    run, packs = started(seed, **options), []
    while offers := pack(run):
        packs.append(offers)
        run.act(offers[place % len(offers)]["action"])
    return run, packs


@pytest.mark.parametrize("seed", SEEDS)
def test_five_picks_of_one_in_three_make_a_pool_that_can_be_played_again(seed):
    run, packs = drafted(seed, seed)
    pool = run.view()["draft"]["pool"]
    assert [[len(offer["items"]) for offer in offers] for offers in packs] == [[5] * 3] * 5
    assert (len(set(pool)), run.view()["phase"]) == (25, "ready")
    assert started(setup={"pool": pool}).state.board.pool == pool


@pytest.mark.parametrize("seed", SEEDS)
def test_no_item_comes_without_what_it_uses(seed):
    made = set()
    for offers in drafted(seed)[1]:
        for offer in offers:
            with_it = made.union(*(ITEMS[name].makes for name in offer["items"]))
            assert [
                name for name in offer["items"] if ITEMS[name].uses and not ITEMS[name].uses & with_it
            ] == []
        made = made.union(*(ITEMS[name].makes for name in offers[0]["items"]))


def test_a_link_names_an_offer_and_an_earlier_pick_that_work_together():
    later = [offers for seed in SEEDS for offers in drafted(seed)[1][1:]]
    assert all(any(offer["links"] for offer in offers) for offers in later)
    for link in (link for offers in later for offer in offers for link in offer["links"]):
        new, old = ITEMS[link["item"]], ITEMS[link["picked"]]
        assert link["by"] in new.makes & old.uses | old.makes & new.uses


def test_the_seed_deals():
    assert pack(started(1)) == pack(started(1)) != pack(started(2))


def test_only_a_bundle_on_offer_can_be_picked():
    run = started()
    offered = {offer["archetype"] for offer in pack(run)}
    with pytest.raises(IllegalAction):
        run.act(f"pick {next(name for name in run.view()['draft']['archetypes'] if name not in offered)}")


def test_start_skips_the_draft():
    run = started()
    run.act("start")
    assert (len(run.state.board.pool), [each for each in run.actions() if "pick" in each]) == (len(ITEMS), [])


@pytest.mark.parametrize("press", ["start", "move 2 5"])
def test_a_draft_cannot_be_cut_short_for_a_smaller_pool(press):
    run = started()
    run.act(pack(run)[1]["action"])
    run.act(press)
    assert len(run.state.board.pool) == 25


def test_a_banned_item_is_neither_shown_nor_dropped():
    banned = pack(started())[0]["items"][:1]
    run, packs = drafted(0, setup={"banned": banned})
    assert banned[0] not in [*packs[0][0]["items"], *run.state.board.pool]


def test_the_colours_that_are_shown_first_are_those_that_come():
    run = started(3, {"knight.lives": 99, "colours.share": 1.0}, {"chunk": 24})
    shown = [each["colour"] for each in run.view()["draft"]["colours"]]
    run.act("start")
    assert {colour for kind, _, colour in run.state.board.plan if kind == "pawn"} == set(shown)
    assert len(shown) == 5


def test_the_expert_drafts_unless_it_is_given_a_pool():
    def picks(setup):
        run = play(started(setup=setup, bot="expert"), tick_limit=1000)
        return sum(str(given.action).startswith("pick") for given in run.inputs)

    assert (picks({}), picks({"archetype": "Area"})) == (5, 0)


def test_picks_count_the_bundles_offered_and_taken():
    run, packs = drafted(0)
    counts = run.state.picks()
    assert [sum(column) for column in zip(*counts.values(), strict=True)] == [15, 5]
    assert counts[packs[0][0]["archetype"]][1] == 1
