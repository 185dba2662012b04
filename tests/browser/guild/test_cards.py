"""What Lantern Guild pauses for, and what its cards, its news and its strip tell."""

import json

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client
from tests.browser.guild.player import STRONG, Master, new_game
from tickwright.games.guild.actions import fullest_parcel
from tickwright.games.guild.setup import COLLECTABLE

QUIET = STRONG | {"opens.relics": 99}
HAUNTED = QUIET | {"opens.hauntings": 1, "finds.rooms_a_haunting": 99, "travel.walk": 60}
MOST_TICKS = 20_000


def run_to(run, kind):
    """Play on to the next event of a kind, and give it."""
    while run.time < MOST_TICKS and not run.over:
        for event in run.advance(run.time + 1):
            if event["type"] == kind:
                return event
    raise AssertionError(f"there was no {kind}")


def just_before(start, kind):
    """A game from `start` one tick short of an event, and the event."""
    event, run = run_to(start(), kind), start()
    run.advance(event["t"] - 1)
    return run, event


@pytest.mark.parametrize("is_hurried", [False, True])
def test_the_game_pauses_at_the_very_tick_that_brings_a_clue(visit, is_hurried):
    run = new_game(HAUNTED | {"riddles.trial": 30 if is_hurried else 4})
    run_to(run, "haunting")
    master, asked = Master(visit), []
    master.page.on(
        "websocket", lambda socket: socket.on("framesent", lambda text: asked.append(json.loads(text)))
    )
    master.load(run)
    clue = run_to(run, "clue")
    if is_hurried:
        master.hurry()
    master.push("Play")
    master.sees(f"A new clue {clue['text']}", ".card")
    expect(master.button("Play")).to_be_visible()
    # An order is answered after any step that was under way.
    master.push("Bard", ".callings")
    master.player.sees_inputs(1)
    *_, before, last = [message["to"] for message in asked if message["type"] == "advance"]
    assert before < clue["t"] <= last
    assert (last > clue["t"]) == is_hurried
    with Client(master.player.url) as client:
        run_id = master.page.url.rpartition("run=")[2]
        with client.tab(run_id) as tab:
            assert tab.greeting["t"] == clue["t"]


@pytest.mark.parametrize("verb", ["Honour", "Banish"])
def test_a_card_tells_all_that_came_of_answering_a_ghost(visit, verb):
    run = new_game(HAUNTED | {"riddles.trial": 1, "riddles.banish_risk": 1.0})
    run_to(run, "known")
    [ghost] = run.view()["riddles"]
    master = Master(visit, "touch", screen="small").load(run)
    master.push("Honour", ".decisions")
    master.push(verb, ".journal .pinned")
    order = {"type": "answer", "choice": ghost["answer"]} if verb == "Honour" else {"type": "banish"}
    told = [each["text"] for each in run.act(order | {"riddle": ghost["id"]}) if "riddle" in each]
    assert len(told) == {"Honour": 1, "Banish": 2}[verb]
    master.sees(" ".join(told), ".card")
    assert master.faults() == []
    assert master.can_reach(master.button("Got it"))


def test_a_card_tells_what_a_parcel_brought(visit):
    def start():
        run = new_game(QUIET | {"opens.couriers": 1, "finds.rooms_a_curio": 1, "couriers.ambush": 0.0})
        run_to(run, "curio")
        run.act(fullest_parcel(run.state.delve))
        return run

    run, delivery = just_before(start, "delivery")
    master = Master(visit).load(run)
    master.page.get_by_label("Pause to decide").uncheck()
    master.push("Play")
    master.sees(delivery["text"], ".card")


def test_the_first_game_stops_at_a_relic_and_at_the_stairs_and_explains_each(visit):
    master = Master(visit).start(games=0, dials={"finds.relics": 1, "party.first_lesson": 999})
    master.hurry()
    master.push("Light the lanterns")
    master.sees("Each relic changes a rule", ".card")
    master.push("Carry on")
    master.sees("A detour is an extra, easier level", ".card")
    expect(master.button("Play")).to_be_visible()


def test_the_strip_shows_a_harder_house_and_a_detour_on_any_screen(visit):
    run = new_game(QUIET, collection=COLLECTABLE, depth=9)
    [house, *_] = run.view()["start"]["houses"]
    master = Master(visit).load(run)
    master.sees("new ways to start", ".card")
    expect(master.page.locator(".setting")).to_have_count(0)
    run.act({"type": "begin", "house": house["id"]})
    run.act({"type": "detour"})
    run_to(run, "level")
    expect(master.load(run).page.locator(".setting")).to_have_text(
        ["Detour", house["name"]], use_inner_text=True
    )
    for screen in ("small", "sideways"):
        phone = Master(visit, "touch", screen=screen, large_text=True).load(run)
        expect(phone.page.locator(".setting")).to_have_text(["Detour", "Harder"], use_inner_text=True)
        assert phone.faults() == []


def test_news_is_told_without_a_pause_and_lets_the_pointer_through_to_the_map(visit):
    run, trait = just_before(lambda: new_game(QUIET), "trait")
    master = Master(visit).load(run)
    master.page.get_by_label("Pause to decide").uncheck()
    master.push("Play")
    master.sees(trait["text"], ".news")
    master.push("Pause")
    under = "(point) => document.elementFromPoint(...point).className"
    assert master.page.evaluate(under, master.middle(master.page.locator(".news li").first)) == "map"


def test_a_burst_of_news_shows_two_lines_and_keeps_the_latest(visit):
    page = Master(visit).start().page
    page.evaluate("""async () => {
        const news = new (await import("/games/guild/news.js")).News();
        document.querySelector(".news").replaceWith(news.element);
        news.hear([...Array(30).keys()].map((t) => ({ t, type: "scar", text: `Scar ${t}.` })), false);
    }""")
    expect(page.locator(".news li:visible")).to_have_count(2)
    expect(page.locator(".news li").last).to_have_text("Scar 29.")


def test_the_card_for_a_death_names_its_cause(visit):
    run, _ = just_before(lambda: new_game({"horde.damage": 8.0, "combat.bleeding": 5}, depth=9), "death")
    master = Master(visit).load(run)
    run_to(run, "death")
    master.push("Play")
    master.sees(f"A death {run.view()['departed'][0]['story']['history'][-1]['text']}", ".card")


def test_the_strip_names_the_boss_only_on_its_level(visit):
    master = Master(visit).start(depth=4)
    expect(master.page.locator(".setting")).to_have_count(0)
    master.start(depth=5).sees("The Cook", ".setting")
