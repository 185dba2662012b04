"""The tags from which a chat program, which runs no scripts, draws a shared link."""

from dataclasses import dataclass
from html import escape
from textwrap import shorten

from tickwright.arcade.live.records import RunInfo, is_being_played
from tickwright.arcade.runs.descriptions import has_cover
from tickwright.core.game import AnyGame

PLAIN_PICTURE = "static/link-picture.png"
MAX_TEXT = 300


@dataclass(frozen=True)
class Preview:
    title: str
    description: str
    picture: str = PLAIN_PICTURE
    """Its path, under wherever `static/` and `games/` are served."""

    def tags(self, root: str) -> str:
        """`root` is that place's address, with its last slash."""
        title, description = (
            shorten(text, MAX_TEXT, placeholder="…") for text in (self.title, self.description)
        )
        tags = {
            'property="og:type"': "website",
            'property="og:title"': title,
            'name="description" property="og:description"': description,
            'property="og:image"': root + self.picture,
            # Whoever reads Twitter's tags takes the rest from those above.
            'name="twitter:card"': "summary_large_image",
        }
        return "".join(f'<meta {name} content="{escape(content)}">' for name, content in tags.items())


ANY_REPLAY = Preview("A replay on Tickwright", "Watch the run, and take over from any moment of it.")


def game_preview(game: AnyGame) -> Preview:
    picture = f"games/{game.manifest.id}/cover.jpg" if has_cover(game) else PLAIN_PICTURE
    return Preview(game.manifest.title, game.manifest.feeling, picture)


def is_public(info: RunInfo) -> bool:
    """Whether anyone who has its link may watch it."""
    return info["seed"] is not None and not is_being_played(info)


def run_preview(game: AnyGame, info: RunInfo) -> Preview:
    plain, summary = game_preview(game), info["summary"] or {}
    title = " · ".join(str(part) for part in (summary.get("title"), plain.title) if part)
    return Preview(title, str(summary.get("line") or plain.description), plain.picture)
