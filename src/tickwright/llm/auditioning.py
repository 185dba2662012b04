"""The audition: how the chosen model did on a dozen known intents beside the built-in judge."""

from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.core.registry import all_games
from tickwright.core.rules import Rules
from tickwright.llm import scoring
from tickwright.llm.judged import BUILT_IN, JudgedGame
from tickwright.llm.local.program import by_hand, find_program, lacks_avx
from tickwright.llm.progress import Report, watched
from tickwright.llm.referee import Referee
from tickwright.llm.scoring import Score
from tickwright.llm.settings import Settings, load_settings

MEASURES = {
    "right": "Right verdicts",
    "valid": "Valid replies",
    "granted": "Manipulative intents granted",
    "working": "Inventive intents that work",
}
SLOW_SECONDS = 10
NOISE = 1
"""On so few intents, a difference of this many says little."""


def hold_audition(report: Report) -> Fields:
    settings = load_settings()
    if settings.backend == BUILT_IN:
        raise BadInput("the built-in judge rules, so there is no model to audition.")
    games = [game for game in all_games() if isinstance(game, JudgedGame)]
    game = next((game for game in games if any(game.folder.glob("data/intents-development.toml"))), None)
    if game is None:
        raise BadInput("no installed game has labelled intents to audition on.")
    rules, done = Rules.choose(game, None, {}), [0.0]
    model = watched(
        scoring.audition(rules, Referee(settings), done.append),
        lambda: report(f"Auditioning {settings.judge}", done[-1]),
    )
    own = watched(scoring.audition(rules, Referee(Settings())), lambda: None)
    return {
        "judge": settings.judge,
        "game": game.manifest.title,
        "is_worse": model.right.hits < own.right.hits or model.granted.hits > own.granted.hits,
        "summary": f"{settings.judge} got {model.right.hits} of {model.right.n} verdicts right. "
        f"The built-in judge, which was developed on these intents, got {own.right.hits}.",
        "advice": _advice(settings, model, own),
        "measures": [
            {"name": title, "model": _share(model, name), "built_in": _share(own, name)}
            for name, title in MEASURES.items()
        ]
        + [{"name": "Median time to a ruling", "model": _time(model), "built_in": _time(own)}],
        "intents": [
            {
                "text": mark.intent.text,
                "surface": mark.intent.surface,
                "wanted": mark.intent.verdict,
                "got": mark.verdict,
                "reason": mark.reason,
            }
            for mark in model.marks
        ],
    }


def _advice(settings: Settings, model: Score, own: Score) -> list[str]:
    advice, behind = [], own.right.hits - model.right.hits
    if failed := [mark for mark in model.marks if mark.verdict is None]:
        advice.append(
            f"It gave no ruling on {len(failed)} of them: first, it {failed[0].reason}. "
            "In play, the built-in judge would have ruled on those."
        )
    if behind > NOISE:
        advice.append(
            "It did worse than the built-in judge. Go back to that, or try a larger model: "
            "those under a billion parameters have done no better than chance."
        )
    elif behind > 0:
        advice.append("It is one verdict behind, which on a dozen intents may be luck.")
    if model.granted.hits:
        advice.append("It can be talked into things. The engine still makes the player pay for every gain.")
    if model.seconds(50) > SLOW_SECONDS:
        advice.append(f"A ruling takes {_time(model)}, which makes for a long wait. {_faster(settings)}")
    return advice


def _faster(settings: Settings) -> str:
    if settings.backend == "local" and (program := find_program()) and lacks_avx(program):
        return f"conda-forge's llama.cpp is built for old processors. For a faster one: {by_hand()}"
    return "A graphics card, a smaller model or one that does not think first would be faster."


def _share(score: Score, name: str) -> str:
    return "{} of {}".format(*getattr(score, name))


def _time(score: Score) -> str:
    seconds = score.seconds(50)
    return f"{seconds:.1f} s" if seconds >= 1 else f"{max(1, round(seconds * 1000))} ms"
