import pytest

from tickwright.core.errors import BadInput
from tickwright.core.files import read_settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.toml", 'family = "Müller"\n'),
        ("a.json", '{"family": "Müller"}'),
        ("a.txt", '\n{"family": "Müller"}'),
    ],
)
def test_a_setup_is_toml_or_json(tmp_path, name, text, encoding):
    (tmp_path / name).write_text(text, encoding, newline="\r\n")
    assert read_settings(tmp_path / name) == {"family": "Müller"}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.toml", "\n", "is empty"),
        ("a.toml", "night =\N{NO-BREAK SPACE}4", "no-break space"),
        ("a.toml", "family = “Ash”", "left double quotation mark"),
        ("a.toml", "```toml\nnight = 4\n```", 'It reads "```toml" there'),
        ("a.json", '// late\n{"night": 4}', 'not valid JSON .* It reads "// late" there'),
        ("a.json", "[4]", "is not a table"),
        ("a.json", '{"night": 4, "night": 5}', 'gives the field "night" twice'),
    ],
)
def test_a_mistyped_file_shows_the_cause(tmp_path, name, text, message):
    (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(BadInput, match=f"{name}: .*{message}"):
        read_settings(tmp_path / name)
