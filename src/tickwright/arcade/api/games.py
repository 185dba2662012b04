"""`/api/games`: what can be played, and with which dials and setup."""

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from tickwright.arcade.common.errors import NotFound
from tickwright.arcade.runs.descriptions import dial_table, game_card
from tickwright.arcade.runs.warm_up import WarmUp, WarmUpState
from tickwright.core.errors import BadInput
from tickwright.core.game import AnyGame, Fields
from tickwright.core.registry import all_games, broken_games, find_game
from tickwright.core.rules import Rules


def games_api(warm_up: WarmUp) -> APIRouter:
    router = APIRouter(prefix="/api/games")

    @router.get("")
    def list_games() -> JSONResponse:
        return JSONResponse([_card(game, warm_up.of[game.manifest.id]) for game in all_games()])

    @router.get("/broken")
    def list_broken() -> JSONResponse:
        return JSONResponse([vars(breakage) for breakage in broken_games()])

    @router.get("/{game_id}/dials")
    def list_dials(game_id: str, preset: str = "") -> JSONResponse:
        return JSONResponse(dial_table(Rules.choose(game_at(game_id), preset or None, {})))

    @router.get("/{game_id}/rules")
    def extra_rules(game_id: str, preset: str = "") -> JSONResponse:
        game = game_at(game_id)
        return JSONResponse(game.extra_rules(Rules.choose(game, preset or None, {}).dials))

    @router.get("/{game_id}/setup")
    def setup_schema(game_id: str) -> JSONResponse:
        return JSONResponse(game_at(game_id).setup_model.model_json_schema())

    return router


def game_at(game_id: str) -> AnyGame:
    """The game that an address names."""
    try:
        return find_game(game_id)
    except BadInput as error:
        raise NotFound(str(error)) from None


def _card(game: AnyGame, state: WarmUpState) -> Fields:
    return game_card(game) | {
        "presets": list(game.all_presets()),
        "warm": state.share,
        "is_waiting": state.is_waiting,
        "can_play_early": state.can_play_early,
        "error": state.error,
    }
