"""Markdown as GitHub reads it, with tables and footnotes."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from ...io.files import reading_text
from .blocks import Block, Document, Kind, Span, Table, TableRow, Text, cell_lines, text_blocks
from .html_file import html_blocks

_BREAK = re.compile(r"</?(?:br|p|li)\b", re.IGNORECASE)
# Other words in angle brackets are more often placeholders, such as <name>.
_MARKUP = re.compile(
    r"<!--|</?(?:a|abbr|b|code|del|div|em|font|i|img|ins|kbd|mark|ol|s|small|span|strong|sub|sup|u|ul)[\s/>]",
    re.IGNORECASE,
)


def _spans(inline: Token, line: int) -> tuple[list[Span], bool]:
    """Also whether all the text is bold."""
    lines: list[tuple[list[str], int]] = [([], line)]
    strength, is_bold, is_struck = 0, True, False
    for token in inline.children or ():
        is_tag = token.type == "html_inline"
        if token.type in ("softbreak", "hardbreak") or (is_tag and _BREAK.match(token.content)):
            lines[-1][0].append("" if token.type == "softbreak" else "\n")
            lines.append(([], lines[-1][1] + (not is_tag)))
        elif token.tag == "strong":
            strength += token.nesting
        elif token.tag == "s":
            is_struck = token.nesting > 0
        elif not is_struck and (token.type in ("text", "code_inline") or (is_tag and not _MARKUP.match(token.content))):
            lines[-1][0].append(token.content)
            is_bold &= strength > 0 or not token.content.strip()
    return [Span("".join(parts), number) for parts, number in lines], is_bold


def _table(tokens: Iterator[Token]) -> Table:
    """Takes the tokens up to the table's end."""
    rows: list[TableRow] = []
    while (token := next(tokens)).type != "table_close":
        if token.type == "tr_open" and token.map:
            rows.append(TableRow([], token.map[0] + 1))
        elif token.type == "inline":
            rows[-1].cells.append(cell_lines([Text("paragraph", _spans(token, 0)[0])]))
    return Table(rows, has_header=any(rows[0].cells))


def _blocks(tokens: Iterator[Token], path: Path) -> Iterator[Block]:
    kind: Kind = "paragraph"
    depth = rank = 0
    for token in tokens:
        line = token.map[0] + 1 if token.map else 0
        if token.type in ("list_item_open", "list_item_close"):
            kind, depth = "item" if token.nesting > 0 else "paragraph", depth + token.nesting
        elif token.type in ("footnote_reference_open", "footnote_reference_close"):
            kind = "note" if token.nesting > 0 else "paragraph"
        elif token.type in ("heading_open", "heading_close"):
            rank = int(token.tag[1]) if token.nesting > 0 and not depth else 0
        elif token.type == "inline":
            spans, is_bold = _spans(token, line)
            yield from text_blocks("heading" if rank else kind, spans, rank or depth, is_bold)
            kind = "paragraph" if kind == "item" else kind
        elif token.type == "table_open":
            yield _table(tokens)
        elif token.type == "html_block":
            yield from html_blocks(token.content, path, line)
        elif token.type in ("fence", "code_block", "front_matter"):
            lines = enumerate(token.content.split("\n"), start=line + (token.type != "code_block"))
            yield from text_blocks("note", [Span(f"{text}\n", number) for number, text in lines])


def read_markdown(path: Path) -> Document:
    # The parser drops whatever is nested deeper than its limit, which by default ten levels of a list reach.
    parser = MarkdownIt("commonmark", {"maxNesting": 200}).enable(["table", "strikethrough"])
    parser.use(front_matter_plugin).use(footnote_plugin, inline=False, move_to_end=False)
    with reading_text(path) as file:
        return Document(list(_blocks(iter(parser.parse(file.read())), path)))
