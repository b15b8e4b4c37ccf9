"""A workbook's sheets as they look: formatted, with merged cells filled, and with no room taken by empty ones."""

import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from .cells import ErrorCell, cell_text
from .errors import InputError
from .number_formats import shown

MAX_UNPACKED_BYTES = 2 * 10**9
_LONGEST_HEADING = 60
_MOST_REPEATS = 10_000  # an ODS file may repeat one filled cell or row without end
_TABLE, _TEXT, _OFFICE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("table", "text", "office")
)
_ODS_KIND = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


@dataclass
class Sheet:
    """Rows and columns count from 1."""

    name: str
    rows: dict[int, list[str]] = field(default_factory=dict)

    def put(self, row: int, column: int, text: str) -> None:
        if text:
            cells = self.rows.setdefault(row, [])
            cells += [""] * (column - len(cells))
            cells[column - 1] = text

    def error(self, row: int, column: int, problem: object) -> ErrorCell:
        from openpyxl.utils import get_column_letter

        return ErrorCell(f"the cell {get_column_letter(column)}{row} of the sheet {self.name!r} holds {problem}")

    def merge(self, left: int, top: int, right: int, bottom: int) -> None:
        """A cell that spans rows belongs to each of them. A short one that spans its row alone is a heading."""
        cells = self.rows.get(top, [])
        if len(cells) < left:
            return
        if right - left > 1 and sum(map(bool, cells)) == 1 and len(cells[left - 1]) <= _LONGEST_HEADING:
            del self.rows[top]
            return
        below = range(top + 1, bottom + 1)
        for row in below if len(below) < len(self.rows) else [row for row in self.rows if row in below]:
            if row in self.rows:
                self.put(row, left, cells[left - 1])


def _xlsx_sheets(path: Path) -> Iterator[Sheet]:
    from openpyxl import load_workbook
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.utils import range_boundaries
    from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

    # openpyxl's public readers either fill the gaps between cells or do not say which are merged.
    class Parser(WorkSheetParser):
        def parse_cell(self, element: ElementTree.Element) -> dict[str, object]:
            cell: dict[str, object] = super().parse_cell(element)
            if cell["value"] is None and element.get("t") != "str" and element.find(FORMULA_TAG) is not None:
                cell.update(data_type="e", value="a formula that has not been calculated")
            return cell

    with path.open("rb") as file:
        book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
        formats: dict[int, str] = {}
        for source in (source for source in book.worksheets if source.sheet_state == "visible"):
            sheet, dates = Sheet(source.title), (book.epoch, book._date_formats, book._timedelta_formats)
            parser = Parser(source._get_source(), source._shared_strings, True, *dates)
            for row, cells in parser.parse():
                for cell in cells:
                    if (style := cell["style_id"]) not in formats:
                        formats[style] = ReadOnlyCell(source, **cell).number_format
                    value, column = cell["value"], cell["column"]
                    is_error = cell["data_type"] == "e"
                    sheet.put(
                        row, column, sheet.error(row, column, value) if is_error else shown(value, formats[style])
                    )
            for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
                sheet.merge(*range_boundaries(merged.ref))
            yield sheet


def _xls_sheets(path: Path) -> Iterator[Sheet]:
    import xlrd
    from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

    book = xlrd.open_workbook(path, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    for source in (source for source in book.sheets() if not source.visibility):
        sheet = Sheet(source.name)
        for row, cells in enumerate(source.get_rows(), start=1):
            for column, cell in enumerate(cells, start=1):
                value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    sheet.put(row, column, sheet.error(row, column, xlrd.error_text_from_code[value]))
                elif value != "":
                    code = book.format_map[book.xf_list[cell.xf_index].format_key].format_str or "General"
                    if cell.ctype == xlrd.XL_CELL_DATE:
                        value = from_excel(value, MAC_EPOCH if book.datemode else WINDOWS_EPOCH, "[h" in code)
                    sheet.put(row, column, shown(value, code))
        for top, bottom, left, right in source.merged_cells:
            sheet.merge(left + 1, top + 1, right, bottom)
        yield sheet


def _ods_text(cell: ElementTree.Element) -> str:
    """ODS stores each cell as it is shown."""
    if date := cell.get(f"{_OFFICE}date-value"):
        return cell_text(datetime.datetime.fromisoformat(date))
    for tag, text in (("s", " "), ("tab", "\t"), ("line-break", "\n")):
        for space in cell.iter(f"{_TEXT}{tag}"):
            space.text = text
    paragraphs = "\n".join("".join(paragraph.itertext()) for paragraph in cell.findall(f"{_TEXT}p"))
    return paragraphs.strip() or cell.get(f"{_OFFICE}value", "")


def _ods_sheets(path: Path) -> Iterator[Sheet]:
    def count(element: ElementTree.Element, what: str) -> int:
        return int(element.get(f"{_TABLE}number-{what}", 1))

    with zipfile.Path(path, "content.xml").open("rb") as content:
        for event, element in ElementTree.iterparse(content, ("start", "end")):
            if element.tag == f"{_TABLE}table" and event == "start":
                sheet, row, merged = Sheet(element.get(f"{_TABLE}name", "")), 1, []
            elif element.tag == f"{_TABLE}table-row" and event == "end":
                column = 1
                for cell in element:
                    text = _ods_text(cell)
                    text = sheet.error(row, column, text) if cell.get(_ODS_KIND) == "error" else text
                    for repeat in range(min(count(cell, "columns-repeated"), _MOST_REPEATS) if text else 0):
                        sheet.put(row, column + repeat, text)
                    across, down = count(cell, "columns-spanned"), count(cell, "rows-spanned")
                    merged += [(column, row, column + across - 1, row + down - 1)] * (across * down > 1)
                    column += count(cell, "columns-repeated")
                for repeat in range(1, min(count(element, "rows-repeated"), _MOST_REPEATS) if row in sheet.rows else 0):
                    sheet.rows[row + repeat] = list(sheet.rows[row])
                row += count(element, "rows-repeated")
                element.clear()
            elif element.tag == f"{_TABLE}table":
                for area in merged:
                    sheet.merge(*area)
                yield sheet


_READERS = {".xlsx": _xlsx_sheets, ".xlsm": _xlsx_sheets, ".xls": _xls_sheets, ".ods": _ods_sheets}
WORKBOOK_SUFFIXES = tuple(_READERS)


def read_sheets(path: Path) -> list[Sheet]:
    try:
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                if (
                    sum(part.file_size for part in archive.infolist() if part.filename.endswith(".xml"))
                    > MAX_UNPACKED_BYTES
                ):
                    raise ValueError(f"it unpacks to more than {MAX_UNPACKED_BYTES:,} bytes")
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # about styles and rules that we never use
            return list(_READERS[path.suffix.lower()](path))
    except Exception as error:  # a damaged file can fail anywhere in these libraries
        raise InputError(f"{path} is not a readable workbook: {error}. Save it again, with no password.") from None
