"""Sign-ups for news. The server sends no mail: the admin exports the list."""

from sqlalchemy import select

from tickwright.arcade.database.schema import signups
from tickwright.arcade.database.transactions import Database
from tickwright.arcade.playtest.rows import new_row
from tickwright.core.errors import BadInput

MAX_EMAIL = 254


def emails_of(database: Database, player: str) -> list[str]:
    """One at most, unless two devices that had each given one were joined."""
    query = select(signups.c.email).filter_by(player=player).distinct().order_by(signups.c.email)
    with database.reading() as connection:
        return list(connection.scalars(query))


def sign_up(database: Database, player: str, text: str) -> None:
    """It replaces the player's last address."""
    # Imported here because it is slow, and few players sign up.
    from email_validator import EmailNotValidError, validate_email

    try:
        email = validate_email(text.strip(), check_deliverability=False).normalized
    except EmailNotValidError as error:
        raise BadInput(str(error)) from None
    with database.writing() as connection:
        replaced = connection.execute(signups.delete().filter_by(player=player)).rowcount
        connection.execute(signups.insert(), new_row() | {"player": player, "email": email})
    if replaced:
        database.scrub()


def withdraw(database: Database, player: str) -> None:
    with database.writing() as connection:
        withdrawn = connection.execute(signups.delete().filter_by(player=player)).rowcount
    if withdrawn:
        database.scrub()
