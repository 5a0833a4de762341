"""Paints pages on a ReportLab canvas."""

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO

import segno
from PIL import Image
from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFPage,
    PDFStream,
    PDFZCompress,
)
from reportlab.pdfgen.canvas import Canvas

from scorepad.i18n.languages import current_code
from scorepad.printing.art.drawing import Drawing, Ink
from scorepad.printing.layout.page import (
    Art,
    Bookmark,
    Box,
    Inset,
    Page,
    Panel,
    Picture,
    QrCode,
    Rule,
    Shape,
    Words,
)
from scorepad.printing.layout.style import BLACK, Pen
from scorepad.printing.text.embedding import Typesetter
from scorepad.printing.text.fitting import as_printed
from scorepad.printing.text.fonts import missing_characters, needs_viewer_font

# ASCII85 would make every file a quarter larger, and ReportLab encodes it in pure Python.
rl_config.useA85 = 0

# Trying all eight masks for the prettiest would take most of a pad's time. Any of them scans.
_QR_MASK = 2
_DARK_MODULES = re.compile(b"\x01+")


@dataclass(frozen=True, slots=True)
class Pdf:
    data: bytes
    missing: tuple[str, ...] = ()
    """The characters that no font has. Each is printed as a box."""
    needs_viewer_font: bool = False
    """Some Chinese, Japanese or Korean is left to the viewer, and is blank if that has no font."""


def write_pdf(title: str, pages: Iterable[Page]) -> Pdf:
    painter = _Painter(title)
    for page in pages:
        painter.add_page(page)
    return painter.finish()


class _Painter(Canvas):
    """Lines and inks are written as operators: the canvas formats its numbers far more slowly."""

    def __init__(self, title: str) -> None:
        self._file = BytesIO()
        super().__init__(self._file, pageCompression=1, lang=current_code())
        self.setTitle(as_printed(title))
        self.setAuthor("")
        self.setSubject("")
        self.setCreator("Scorepad")
        self.setViewerPreference("DisplayDocTitle", "true")
        self._document = self._doc  # type: ignore[attr-defined]
        self._typesetter = Typesetter(self._document)
        # Each drawing is stored once, and all pages share one list of them.
        self._drawings: dict[Drawing | bytes, str] = {}
        self._forms = PDFDictionary()
        self._texts: set[str] = set()
        self._bookmarks = 0
        # Copies of a blank pad are the same pages over again.
        self._recent: deque[tuple[Page, str]] = deque(maxlen=16)
        self._ink: Ink | None = None
        self._pen: Pen | None = None

    def _make_preamble(self) -> None:
        # ReportLab's would name Helvetica, which print shops report as a font left out.
        self._preamble = ""

    def _setXObjects(self, page: PDFPage) -> None:  # noqa: N802
        if self._drawings:
            page.XObjects = self._document.Reference(self._forms)

    def add_page(self, page: Page) -> None:
        self.setPageSize(page.size)
        self._paint(page)
        self.showPage()
        # ReportLab would keep every page's text until the end, which is most of a book's memory.
        shown = self._document.Pages.pages[-1]
        packed = PDFDictionary({"Filter": PDFArray([PDFName(PDFZCompress.pdfname)])})
        shown.Contents, shown.stream = PDFStream(packed, PDFZCompress.encode(shown.stream)), None

    def finish(self) -> Pdf:
        self._typesetter.embed()
        if self._bookmarks > 1:
            self.showOutline()
        self.save()
        texts = self._texts
        return Pdf(self._file.getvalue(), missing_characters(texts), needs_viewer_font(texts))

    def _paint(self, page: Page) -> None:
        for earlier, operators in self._recent:
            if earlier is page:
                self.addLiteral(operators)
                return
        start = len(self.getCurrentPageContent())
        self._paint_marks(page)
        self._recent.append((page, self.getCurrentPageContent()[start:]))

    def _paint_marks(self, page: Page) -> None:
        self._ink = self._pen = None
        top = page.size[1]
        for mark in page.marks:
            match mark:
                case Words(line, size, ink, x, baseline):
                    self._use(ink)
                    self._texts.add(line.text)
                    self.addLiteral(self._typesetter.operators(line, size, x, top - baseline))
                case Rule((x0, y0), (x1, y1), pen):
                    self._use(pen=pen)
                    self.addLiteral(f"{x0:.2f} {top - y0:.2f} m {x1:.2f} {top - y1:.2f} l S")
                case Art(drawing, x, y, scale):
                    place = f"{scale:.4f} 0 0 {-scale:.4f} {x:.2f} {top - y:.2f} cm"
                    self.addLiteral(f"q {place} /{self._form(drawing)} Do Q")
                case Picture(png, box):
                    place = (
                        f"{box.width:.2f} 0 0 {box.height:.2f} {box.x:.2f} {top - box.bottom:.2f}"
                    )
                    self.addLiteral(f"q {place} cm /{self._picture(png)} Do Q")
                case Panel():
                    self._panel(mark, top)
                case Shape():
                    self._shape(mark, top)
                case QrCode(link, box):
                    self._qr_code(link, box, top)
                case Inset():
                    self._inset(mark, top)
                case Bookmark(title, level):
                    self._bookmarks += 1
                    self.bookmarkPage(f"b{self._bookmarks}")
                    self.addOutlineEntry(as_printed(title), f"b{self._bookmarks}", level)

    def _use(self, ink: Ink | None = None, pen: Pen | None = None) -> None:
        if ink and ink != self._ink:
            self._ink = ink
            self.addLiteral("{} {} {} rg".format(*ink))
        if pen and pen is not self._pen:
            self._pen = pen
            dash = " ".join(map(str, pen.dash))
            self.addLiteral("{} {} {} RG {} w [{}] 0 d".format(*pen.ink, pen.width, dash))

    def _form(self, drawing: Drawing) -> str:
        if drawing not in self._drawings:
            name = self._drawings[drawing] = f"Art{len(self._drawings) + 1}"
            about = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "BBox": PDFArray([0, 0, drawing.width, drawing.height]),
                "Resources": PDFDictionary(),
            }
            strokes = f"1 J 1 j [] 0 d\n{drawing.strokes}"
            form = PDFStream(PDFDictionary(about), strokes, filters=[PDFZCompress])
            self._forms[name] = self._document.Reference(form)
        return self._drawings[drawing]

    def _picture(self, png: bytes) -> str:
        def stored(layer: Image.Image, space: str, **more: object) -> object:
            about = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8}
            about |= {"Width": layer.width, "Height": layer.height, "ColorSpace": space}
            stream = PDFStream(PDFDictionary(about | more), layer.tobytes(), filters=[PDFZCompress])
            return self._document.Reference(stream)

        if png not in self._drawings:
            name = self._drawings[png] = f"Art{len(self._drawings) + 1}"
            picture = Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA")
            mask = stored(picture.getchannel("A"), "/DeviceGray")
            self._forms[name] = stored(picture.convert("RGB"), "/DeviceRGB", SMask=mask)
        return self._drawings[png]

    def _panel(self, panel: Panel, top: float) -> None:
        box = panel.box
        self._use(panel.fill, panel.pen)
        place = (box.x, top - box.bottom, box.width, box.height)
        stroke, fill = int(bool(panel.pen)), int(bool(panel.fill))
        if panel.radius:
            self.roundRect(*place, panel.radius, stroke, fill)
        else:
            self.rect(*place, stroke, fill)

    def _shape(self, shape: Shape, top: float) -> None:
        self._use(shape.fill)
        path = self.beginPath()
        for number, (x, y) in enumerate(shape.corners):
            (path.lineTo if number else path.moveTo)(x, top - y)
        path.close()
        self.drawPath(path, stroke=0, fill=1)

    def _qr_code(self, link: str, box: Box, top: float) -> None:
        matrix = segno.make_qr(link, error="m", mask=_QR_MASK).matrix
        module = box.width / len(matrix)
        bars = (
            f"{bar.start()} {row} {len(bar[0])} 1 re"
            for row, modules in enumerate(matrix)
            for bar in _DARK_MODULES.finditer(modules)
        )
        self._use(BLACK)
        self.saveState()
        self.transform(module, 0, 0, -module, box.x, top - box.y)
        # One path, so that no seams show between the rows.
        self.addLiteral("\n".join([*bars, "f"]))
        self.restoreState()

    def _inset(self, inset: Inset, top: float) -> None:
        box = inset.box
        scale = box.width / inset.page.size[0]
        self.saveState()
        if inset.upside_down:
            self.transform(-scale, 0, 0, -scale, box.right, top - box.y)
        else:
            self.transform(scale, 0, 0, scale, box.x, top - box.bottom)
        self._paint(inset.page)
        self.restoreState()
        self._ink = self._pen = None
