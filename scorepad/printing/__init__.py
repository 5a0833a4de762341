"""Reports in, PDFs out. Any of these may run in several threads at once."""

from scorepad.printing.awards import certificates
from scorepad.printing.pads import blank_pads, match_pad, round_pads
from scorepad.printing.page import PAPERS
from scorepad.printing.pdf import Pdf
from scorepad.printing.players import check_in_list, player_cards
from scorepad.printing.results import results_book
from scorepad.printing.seating import seating_list
from scorepad.printing.standings import standings_sheet
from scorepad.printing.tents import table_tents
from scorepad.printing.text.fonts import missing_characters

__all__ = [
    "PAPERS",
    "Pdf",
    "blank_pads",
    "certificates",
    "check_in_list",
    "match_pad",
    "missing_characters",
    "player_cards",
    "results_book",
    "round_pads",
    "seating_list",
    "standings_sheet",
    "table_tents",
]
