"""A guess at the code page of text that is not Unicode.

General detectors need more text than a short roster has. This asks instead which reading makes
the words look most like words of one language each.
"""

import re
import unicodedata
from codecs import getincrementaldecoder
from itertools import pairwise
from statistics import fmean

# Of equally good readings, the first is taken.
CODE_PAGES = (
    "cp1252", "cp1250", "cp1254", "cp1257", "mac-roman", "cp850",
    "cp1251", "cp1253", "cp1255", "cp1256", "cp949", "gbk", "cp932", "big5",
)  # fmt: skip

# The accented letters of one language, and how surprising it is to meet that language.
_LATIN = [
    (frozenset(letters), surprise)
    for letters, surprise in [
        ("äöüßé", 0.0), ("àâæçéèêëîïôœùûüÿ", 0.0), ("áéíóúüñ", 0.0), ("áàâãçéêíóôõú", 0.0),
        ("àèéìòù", 0.0), ("åäöé", 0.0), ("åæøé", 0.0), ("àçèéíïòóú", 0.0), ("ąćęłńóśźż", 0.0),
        ("áčďéěíňóřšťúůýž", 0.1), ("áäčďéíľňóôšťúýž", 0.1), ("áéíóöőúüű", 0.0), ("čćđšž", 0.0),
        ("ăâîşţ", 0.0), ("âçğıİöşü", 0.0), ("āčēģīķļņšūž", 0.1), ("ąčęėįšųūž", 0.1),
        ("äõöüšž", 0.1), ("áæðéíóöúýþ", 0.2),
    ]
]  # fmt: skip
# Where Western languages do not put these letters, though a misread Eastern one does.
_MISPLACED = re.compile(r"ñ(?![aeiouáéíóú])|iæ$|õ$|[ìù]\w|^[èì]\w|ý\w|^ð|[^\x00-\x7f]{4}")
_COMMON = {
    "CYRILLIC": "оеаинтсрвлкмдьяіг",
    "GREEK": "αοιετσςνηυρπκμλάέίόήγδώ",
    "HEBREW": "יוהלמארבנתשןדכ",
    "ARABIC": "الميونرعبدحسهةفأ",
}
# The first bytes of the everyday characters in each double-byte code page.
_EVERYDAY = {
    "cp949": range(0xB0, 0xC9),
    "gbk": range(0xB0, 0xD8),
    "cp932": range(0x82, 0x99),
    "big5": range(0xA4, 0xC7),
}
_WORD = re.compile("[A-Za-z\x80-\x9f\xa1-\u2fff\u3001-\uffff]+")
_PUNCTUATION = "‘’“”„«»–—…•·€£°ºª§©®™´¿¡"
_LINE_BEYOND_ASCII = re.compile(rb"(?<![^\r\n])[^\r\n\x80-\xff]*+[\x80-\xff][^\r\n]*")
_SAMPLE_BYTES = 4_000


def likely_code_pages(data: bytes) -> list[str]:
    """Best first."""
    sample = bytearray()
    for line in _LINE_BEYOND_ASCII.finditer(data):
        sample += line[0][:_SAMPLE_BYTES] + b"\n"
        if len(sample) > _SAMPLE_BYTES:
            break
    return sorted(CODE_PAGES, key=lambda page: _surprise(bytes(sample[:_SAMPLE_BYTES]), page))


def _surprise(sample: bytes, page: str) -> float:
    try:
        text = getincrementaldecoder(page)().decode(sample)
    except UnicodeDecodeError:
        return float("inf")
    words = {word for word in _WORD.findall(text) if not word.isascii()}
    rarity = 0.0 if page == CODE_PAGES[0] else 0.01
    return rarity + fmean([_word_surprise(word, page) for word in sorted(words)] or [0])


def _word_surprise(word: str, page: str) -> float:
    letters = re.sub("[’´]", "", word.strip(_PUNCTUATION))
    if letters.isascii():
        if len(letters) < 2:
            return 0.0
        # Quotes stand around words, but a £ or a ° that touches one is a misread letter.
        return 0.05 if word.strip("‘’“”„«»…") == word.strip(_PUNCTUATION) else 0.5
    if not letters.isalpha():
        return 2.0
    script = unicodedata.name(max(letters), "").partition(" ")[0]
    if script == "LATIN":
        return _case_surprise(word) + _latin_surprise(letters)
    if min(letters).isascii():
        return 2.0
    if page in _EVERYDAY:
        everyday = [char.encode(page, "replace")[0] in _EVERYDAY[page] for char in letters]
        return 1.15 - fmean(everyday) + (len(letters) == 1) / 4
    common = [char in _COMMON.get(script, "") for char in letters.lower()]
    return 1.1 - fmean(common) + _case_surprise(word) + (len(letters) < 3) / 2


def _latin_surprise(word: str) -> float:
    accented = {char if char == "İ" else char.lower() for char in word if not char.isascii()}
    surprise = min((cost for letters, cost in _LATIN if accented <= letters), default=1.0)
    return surprise + (0.4 if _MISPLACED.search(word.lower()) else 0.0)


def _case_surprise(word: str) -> float:
    if word.replace("ß", "").isupper():
        return 0.02
    stray_capital = any(
        char.isupper() and before.isalpha() and not (before + char).isascii()
        for before, char in pairwise(word)
    )
    return 1.0 if stray_capital else 0.02 * word[0].islower()
