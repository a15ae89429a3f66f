"""Pages that are painted once, for a PDF file, a printer or the system's PDF viewer."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)
from PySide6.QtWidgets import QWidget

from halli_qt.storage import opened_reports

Page = Callable[[QPainter, QRectF], None]
SHEET = QRectF(0, 0, 1063, 1577)  # A4 within its margins, in dots of 1/150 inch


def pdf_bytes(title: str, pages: Sequence[Page]) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    _lay_out(writer)
    writer.setResolution(150)
    writer.setTitle(title)
    writer.setCreator("halli-qt")
    _paint(writer, pages)
    return bytes(buffer.data().data())


def print_pages(screen: QWidget, title: str, pages: Sequence[Page]) -> bool:
    """Asks for a printer. Returns False if printing failed, and not if it was cancelled."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # slow to load, and seldom needed

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    _lay_out(printer)
    printer.setDocName(title)
    dialog = QPrintDialog(printer, screen)
    dialog.setMinMax(1, len(pages))
    chosen = dialog.exec()
    dialog.deleteLater()
    if not chosen:
        return True
    ranges = printer.pageRanges()
    wanted = [page for n, page in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(n)]
    return _paint(printer, wanted)


def open_pdf(name: str, data: bytes) -> bool:
    """Returns whether a viewer took the file. Raises OSError if it cannot be written."""
    return QDesktopServices.openUrl(QUrl.fromLocalFile(opened_reports.write(name, data)))


def _lay_out(device: QPagedPaintDevice) -> None:
    device.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    device.setPageMargins(QMarginsF(15, 15, 15, 15), QPageLayout.Unit.Millimeter)


def _paint(device: QPagedPaintDevice, pages: Sequence[Page]) -> bool:
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        scale = min(device.width() / SHEET.width(), device.height() / SHEET.height())
        for number, page in enumerate(pages):
            if number:
                device.newPage()
            painter.save()
            painter.scale(scale, scale)
            page(painter, QRectF(SHEET))
            painter.restore()
    finally:
        ended = painter.end()
    return ended
