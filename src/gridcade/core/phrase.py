"""Sentences that the rules produce and a screen translates."""

from collections.abc import Sequence


class Phrase:
    """An English template and its values, kept apart until the language is known.

    The template must be a string literal, so that the translation tool finds it.
    A value may itself be a phrase.

    >>> str(Phrase("Row {row} is too short.", row=3))
    'Row 3 is too short.'
    """

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    @classmethod
    def joined(cls, sentences: "Sequence[Phrase]") -> "Phrase":
        values = {f"s{number}": sentence for number, sentence in enumerate(sentences)}
        return cls(" ".join(f"{{{name}}}" for name in values), **values)

    def __str__(self) -> str:
        return self.template.format(**self.values)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))
