"""Checks what a model wrote, whatever its server promised."""

from pydantic import ValidationError

from tickwright.core.errors import BadInput
from tickwright.core.files import parse_json
from tickwright.core.game import Fields
from tickwright.llm.backend import Completion, Fault, Request
from tickwright.llm.judged import Task

OFF_FORM = "did not keep to the form of an answer"
MOST_LETTERS_A_TOKEN = 6
"""Tokenizers give about four. A count far under that means that the server dropped part of the prompt."""


class InvalidReply(Fault):
    """A fault that the model may mend if it is told. `detail` is what to tell it."""


def proposal_in(completion: Completion, request: Request, task: Task) -> Fields:
    letters = len(request.instructions) + len(request.messages[0]["content"])
    if 0 < completion.prompt_tokens < letters // MOST_LETTERS_A_TOKEN:
        raise Fault(
            "read only part of the question",
            detail=f"It counted {completion.prompt_tokens:,} tokens in {letters:,} characters. "
            "Give the model a longer context.",
        )
    if completion.ending == "refused":
        raise Fault("declined to answer")
    if completion.ending == "cut":
        raise InvalidReply("was cut off before it finished", detail="It was cut off. Be brief.")
    if completion.ending == "off_schema":
        raise InvalidReply(OFF_FORM)
    if not completion.text.strip():
        raise InvalidReply("sent an empty reply", detail="It was empty.")
    try:
        document = parse_json(completion.text)
    except BadInput:
        raise InvalidReply("did not reply in JSON", detail="It was not valid JSON.") from None
    return _checked(_as_spelled(document, task.schema), task)


def _as_spelled(value: object, schema: Fields) -> object:
    """Claude may change the case of an enum's value."""
    for choice in schema.get("anyOf", ()):
        value = _as_spelled(value, choice)
    if isinstance(value, dict):
        fields = schema.get("properties", {})
        return {name: _as_spelled(each, fields.get(name, {})) for name, each in value.items()}
    if isinstance(value, list):
        return [_as_spelled(each, schema.get("items", {})) for each in value]
    if isinstance(value, str) and value not in (words := schema.get("enum", ())):
        return next((word for word in words if str(word).casefold() == value.casefold()), value)
    return value


def _checked(document: object, task: Task) -> Fields:
    given = document if isinstance(document, dict) else {}
    if missing := [name for name in task.schema.get("required", ()) if name not in (*given, *task.optional)]:
        raise InvalidReply(OFF_FORM, detail=f"It lacked {', '.join(missing)}.")
    try:
        return task.reply.model_validate(document).model_dump(mode="json")
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(str(part) for part in first["loc"])
        raise InvalidReply(OFF_FORM, detail=f"{field}: {first['msg']}.") from None
