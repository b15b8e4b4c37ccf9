"""What an answer says of the reading that decided it: its facts, its paths, its names, and the reading in words."""

from ..data.knowledge.graph import GraphIndex
from ..data.knowledge.index import Index
from ..data.retrieval.chains import Path, backwards
from ..data.retrieval.graph_hits import NamedPath
from ..data.retrieval.hits import ChoiceHits
from ..data.retrieval.joined import JoinedGraphs, split_id
from ..data.retrieval.reading import Ask, Gives, Role, Vote
from ..data.retrieval.votes import Ballot
from ..outputs import Answer, TakenFor

_TESTS = {
    Ask.NAME: "is {not}{target}",
    Ask.DESCRIBED: "is {not}{value}",
    Ask.UNKNOWN: "is something that the files do not name",
    Ask.TRUE: "is {not}yes",
    Ask.ANY: "is {not}anything",
    Ask.MOST: "is the {most}",
    Ask.LEAST: "is the {least}",
    Ask.EQUAL: "is {not}{target}",
    Ask.ABOVE: "is {above} {target}",
    Ask.BELOW: "is {below} {target}",
    Ask.AT_LEAST: "is not {below} {target}",
    Ask.AT_MOST: "is not {above} {target}",
}
_OF_NUMBERS = {"most": "greatest", "least": "least", "above": "above", "below": "below"}
_OF_TIMES = {"most": "latest", "least": "earliest", "above": "after", "below": "before"}
_OPENINGS = {Gives.THING: "the one", Gives.COUNT: "how many", Gives.VALUE: "the value"}


def vote_facts(vote: Vote, found: ChoiceHits) -> list[dict[int, int]]:
    """Each fact that the vote rests on, by its number in each source that states it."""
    graphs = found.ballot.walker.graphs
    sources = [place for place, hits in enumerate(found.by_source) if isinstance(hits.source, GraphIndex)]
    facts = {}
    for move in (move & ~1 for path in vote.paths for move in (path[::-1] if path[0] & 1 else path)):
        head, tail = graphs.ends(move)
        alike = [
            other
            for step, fan in found.ballot.walker.fans(head).items()
            for other, end in fan.moves
            if end == tail and not step & 1 and graphs.property_of(other).name == graphs.property_of(move).name
        ] or [move]
        facts[min(alike)] = {sources[graph]: fact for graph, fact in sorted(split_id(one >> 1) for one in alike)}
    return list(facts.values())


def cited_facts(vote: Vote, found: ChoiceHits) -> list[tuple[Index, int]]:
    """Each fact that the vote rests on, in the first source that states it."""
    firsts = (min(copies.items()) for copies in vote_facts(vote, found))
    return [(found.by_source[source].source, fact) for source, fact in firsts]


def _named_path(path: Path, graphs: JoinedGraphs) -> NamedPath:
    return NamedPath(
        nodes=[graphs.name(graphs.ends(path[0])[0]), *(graphs.name(graphs.ends(move)[1]) for move in path)],
        relations=[graphs.property_of(move).name for move in path],
        forward=[not move & 1 for move in path],
    )


def _in_words(vote: Vote, ballot: Ballot) -> str:
    reading, graphs = vote.reading, ballot.walker.graphs
    target, subject = (
        name and (graphs.name(name.nodes[0]) if name.nodes else ballot.text[name.start : name.end])
        for name in (reading.target, reading.subject)
    )
    words = {"not": "not " * reading.is_negated, "target": target, "value": reading.value}
    test = _TESTS[reading.ask].format(**words, **(_OF_NUMBERS if reading.kind == "number" else _OF_TIMES))
    if reading.is_look_up:
        told = _phrase(backwards(reading.chain), str(target), graphs)
        told = f"the one that is not {told}" if reading.is_negated else told
    elif subject:
        told = f"whether {_phrase(reading.chain, subject, graphs)} {test}"
    else:
        told = f"{_OPENINGS[reading.gives]} where {_phrase(reading.chain, 'it', graphs)} {test}"
    roles = [role for _, role in vote.conditions]
    return told + ": all of these" * (Role.ALL in roles) + ": none of these" * (Role.NONE in roles)


def _phrase(chain: tuple[int, ...], start: str, graphs: JoinedGraphs) -> str:
    for step in chain:
        name, row, _ = graphs.properties[step >> 1]
        start = f'the {row or "one"} whose "{name}" is {start}' if step & 1 else f'the "{name}" of {start}'
    return start


def describe_vote(vote: Vote, ballot: Ballot, answer: Answer) -> None:
    """Fill in the answer's `reading`, `paths` and `taken_for`."""
    reading, graphs, choice = vote.reading, ballot.walker.graphs, ballot.choices[answer["index"]]
    is_toward_answer = reading.target is not None and reading.subject is None
    answer["reading"] = _in_words(vote, ballot)
    answer["paths"] = [_named_path(backwards(path) if is_toward_answer else path, graphs) for path in vote.paths]
    written = [(ballot.text, name) for name in (reading.subject, reading.target) if name]
    written += [(choice.text, name) for name in choice.names if not vote.conditions]
    if taken := [
        TakenFor(written=t[n.start : n.end], name=graphs.name(n.nodes[0])) for t, n in written if not n.is_exact
    ]:
        answer["taken_for"] = taken
