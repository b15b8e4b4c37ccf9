"""GraphML, read through networkx. Each edge is a fact, and so is each attribute of a node."""

import re
from pathlib import Path

from ...io.cells import cell_text
from ...io.errors import InputError
from ...io.files import reading_text
from ...io.header import find_column, find_columns, header_key
from ..triples import Senses, Triples
from .triple_layout import RELATION_NAMES, is_direction

_NAMES = ("name", "label", "title")
_DRAWING = {"x", "y", "z", "r", "g", "b", "size", "color", "shapetype", "suid", "selected", "sharedname", "id"}


def read_graphml(path: Path) -> Triples:
    import networkx

    with reading_text(path) as file:
        # In an undirected graph, networkx would forget which end of an edge was written first.
        text = re.sub(r"""\bedgedefault=["']undirected["']""", 'edgedefault="directed"', file.read())
    try:
        text = re.sub(r"""(<edge\b[^>]*)\sdirected=["']false["']""", r"\1", text)
        graph = networkx.parse_graphml(text.lstrip(), force_multigraph=True)
    except (SyntaxError, ValueError, KeyError, networkx.NetworkXError) as error:
        raise InputError(f"{path} is not valid GraphML: {error}") from None
    senses, names, facts = Senses(), {}, []
    for node, attributes in graph.nodes(data=True):
        filled = {key: text for key, value in attributes.items() if (text := cell_text(value))}
        naming = find_column(list(filled), _NAMES)
        names[node] = senses.name(node, filled.pop(naming) if naming else node)
        facts += [(names[node], key, value, 0) for key, value in filled.items() if header_key(key) not in _DRAWING]
    edges = []
    for head, tail, attributes in graph.edges(data=True):
        relations = [cell_text(attributes[key]) for key in find_columns(list(attributes), (*RELATION_NAMES, "name"))]
        relation = next((name for name in relations if name and not is_direction(name)), "is linked to")
        edges.append((names[head], relation, names[tail], 0))
    return Triples.from_rows([*edges, *facts], str(path))
