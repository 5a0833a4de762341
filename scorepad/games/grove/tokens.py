"""Cuts an effect into the grammar's tokens.

Two things need more than the one token of lookahead that a fast parser has, and are settled
here: where an unquoted name begins, and what a comma, "and" or "or" joins.
"""

import re
import string
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from lark import Lark, Token
from lark.lark import PostLex

from scorepad.games.grove.clauses import PLAIN_MARKS

_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)

_PLACES = {"OWN", "OTHERS", "ALL", "MARKET"}
_BE = {"_IS", "IS_NOT"}
_VERBS = {"_HAVE", *_BE}
_OPENINGS = {"IF", "UNLESS", "_STOP", "_EACH"}
_AMOUNTS = {"PLUS", "MINUS", "GAIN", "LOSE"}
_QUANTITIES = {"SOME", "ANOTHER", "NO", "AT_LEAST", "AT_MOST", "EXACTLY", "MORE_THAN", "FEWER_THAN"}
_KIND_WORDS = {"ALIGNMENT", "TYPE", "CARD", "NON", "OTHER"}
_NEVER_STARTS_A_NAME = re.compile(r"([0-9]+|one|this|your|it|other|not|neither|either|both)( |$)")


class _KeepUnknownWords(PostLex):
    always_accept = ("WORD", "JOIN")

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        return stream


@cache
def grammar() -> Lark:
    text = Path(__file__).with_name("effects.lark").read_text(encoding="utf-8")
    return Lark(text, parser="lalr", lexer="basic", postlex=_KeepUnknownWords())


class Wording:
    """An effect as typed, with the way back from a token to the letters that it came from."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self._origins: list[int] = []
        plain: list[str] = []
        for index, letter in enumerate(typed.translate(PLAIN_MARKS)):
            repeated_space = letter.isspace() and plain[-1:] == [" "]
            if not repeated_space and unicodedata.category(letter) != "Cf":
                plain.append(" " if letter.isspace() else letter)
                self._origins.append(index)
        self._plain = "".join(plain).translate(_LOWER)

    def tokens(self) -> list[Token]:
        return list(_tell_joins(_mark_names(list(grammar().lex(self._plain)))))

    def position(self, token: Token) -> int:
        return self._origins[(token.start_pos or 0) + len(token) - len(token.lstrip())]

    def source(self, token: Token) -> str:
        return self.typed[self.position(token) : self._origins[(token.end_pos or 0) - 1] + 1]


def _type_at(tokens: Sequence[Token], index: int) -> str:
    return tokens[index].type if 0 <= index < len(tokens) else "_STOP"


def _mark_names(tokens: Sequence[Token]) -> list[Token]:
    """In "if NAME is in ...", makes one token of the name."""
    marked: list[Token] = []
    for index, token in enumerate(tokens):
        if token.type in _BE and token.startswith("is") and _type_at(tokens, index + 1) == "_IN":
            start = _subject_start(marked)
            if _is_name(words := marked[start:]):
                name = Token("NAME", " ".join(words), words[0].start_pos, end_pos=words[-1].end_pos)
                marked[start:] = [name]
        marked.append(token)
    return marked


def _subject_start(before: Sequence[Token]) -> int:
    after_join = None
    for index in reversed(range(len(before))):
        kind = before[index].type
        if kind in ("IF", "UNLESS", "_STOP"):
            return index + 1
        if kind in _VERBS and after_join:
            return after_join
        if kind == "JOIN":
            after_join = after_join or index + 1
    return 0


def _is_name(words: Sequence[Token]) -> bool:
    pieces: list[list[Token]] = [[]]
    for word in words:
        if word.type == "JOIN":
            pieces.append([])
        else:
            pieces[-1].append(word)
    return not any(word.type == "QUOTED" or '"' in word for word in words) and not any(
        all(word.type in _KIND_WORDS for word in piece)
        or piece[0].type in _QUANTITIES
        or _NEVER_STARTS_A_NAME.match(piece[0])
        or piece[0] == "non-"
        for piece in pieces
    )


def _tell_joins(tokens: Sequence[Token]) -> Iterator[Token]:
    after_verb = False
    for index, token in enumerate(tokens):
        if token.type != "JOIN":
            after_verb = token.type in _VERBS or (after_verb and token.type not in _OPENINGS)
            yield token
        elif token != "," or _type_at(tokens, index + 1) not in ("IF", "UNLESS"):
            yield token.update(type=_joins_what(tokens, index, after_verb))


def _joins_what(tokens: Sequence[Token], index: int, after_verb: bool) -> str:
    word = join_word(tokens[index])
    following, second = _type_at(tokens, index + 1), _type_at(tokens, index + 2)
    if following in _AMOUNTS or (following == "NUMBER" and second in ("POINTS", "_FOR", "_EACH")):
        return "JOIN" if word in ("or", "nor") else "_THEN"
    if following in (*_PLACES, "_IN") and second not in ("_HAVE", "NOT"):
        return "NEXT_PLACE"
    if _type_at(tokens, index - 1) in _PLACES or (after_verb and _verb_ahead(tokens, index)):
        return "NEXT_FACT"
    if following in (*_QUANTITIES, "NUMBER") or word == "and":
        return "NEXT_GROUP"
    return "NEXT_KIND"


def _verb_ahead(tokens: Sequence[Token], index: int) -> bool:
    ahead = index + 1
    while (kind := _type_at(tokens, ahead)) not in (*_VERBS, *_OPENINGS, "JOIN"):
        ahead += 1
    return kind in _VERBS


def join_word(token: Token) -> str:
    word = token.lstrip(", ") or ","
    return {"/": "or", "and/or": "or", "but": "and"}.get(word, word)
