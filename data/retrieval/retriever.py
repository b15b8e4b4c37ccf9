"""One retrieval for each question, choice and source."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ..io.cells import Row
from ..io.files import hash_values, reading_text
from ..knowledge.graph import GraphIndex, ShuffledGraph
from ..knowledge.passages import PassageIndex
from ..knowledge.sources import Source, Sources, open_sources
from ..knowledge.words import STOP_WORDS, fold, split_words
from ..questions.record import full_text
from .chains import Walker
from .graph_hits import GraphHits
from .hits import ChoiceHits, Hits, joined_facts
from .joined import JoinedGraphs
from .keywords import best_keywords
from .library import Library
from .linking import Mention, find_mentions
from .names import NameFinder
from .passage_hits import search_passages
from .removal import NO_FACTS, Removal, removal_of
from .sentences import SentenceEncoder
from .settings import RetrievalSettings
from .votes import Ballot

# Raise this whenever the same inputs would give other knowledge columns, so that caches are not reused.
RETRIEVAL_VERSION = 5


class Retriever:
    """Sources, with all that decides what is taken from them. `phrases` adds to the phrase dictionary."""

    def __init__(
        self,
        knowledge: Sources = None,
        settings: RetrievalSettings | None = None,
        phrases: Iterable[str] = (),
        stop_words: Iterable[str] = STOP_WORDS,
        sentences: SentenceEncoder | None = None,
        stored_reader: str | None = None,
    ) -> None:
        self.sources = open_sources(knowledge)
        self.settings = settings or RetrievalSettings()
        self.phrases = frozenset(" ".join(map(fold, split_words(phrase))) for phrase in phrases) - {""}
        self.stop_words = frozenset(stop_words)
        self.sentences = sentences or SentenceEncoder(self.settings.keyword_encoder)
        self.stored_reader = stored_reader  # a saved model's own copy of `settings.reader`
        self._searched = [
            ShuffledGraph(source.folder)
            if self.settings.shuffle_relations and isinstance(source, GraphIndex)
            else source
            for source in self.sources
        ]

    def with_knowledge(self, knowledge: Sources) -> Retriever:
        return Retriever(knowledge, self.settings, self.phrases, self.stop_words, self.sentences, self.stored_reader)

    def changed(self, knowledge: Sources, phrases_file: str | None, settings: Mapping[str, Any]) -> Retriever:
        """With whichever of these are given in place of its own."""
        phrases = self.phrases
        if phrases_file:
            with reading_text(Path(phrases_file)) as file:
                phrases = frozenset(file)
        new = replace(self.settings, **settings)
        sentences = self.sentences if new.keyword_encoder == self.settings.keyword_encoder else None
        stored_reader = self.stored_reader if new.reader == self.settings.reader else None
        sources = self.sources if knowledge is None else knowledge
        return Retriever(sources, new, phrases, self.stop_words, sentences, stored_reader)

    @property
    def fingerprint(self) -> str:
        sources = [source.fingerprint for source in self.sources]
        words = sorted(self.phrases), sorted(self.stop_words)
        return hash_values(RETRIEVAL_VERSION, sources, asdict(self.settings), words)

    def search(self, questions: Sequence[Row]) -> list[list[ChoiceHits]]:
        """By question, then choice."""
        by_source = [self._search_source(source, questions, NO_FACTS) for source in self._searched]
        return [
            self._by_choice(question, [found[place] for found in by_source], self._walker)
            for place, question in enumerate(questions)
        ]

    def search_without(self, question: Row, removed: Sequence[np.ndarray]) -> list[ChoiceHits]:
        """What `search` would find if each source's file had never held its `removed` facts."""
        pairs = zip(self._searched, removed, strict=True)
        by_source = [self._search_source(source, [question], facts)[0] for source, facts in pairs]
        return self._by_choice(question, by_source, Walker(self._walker.graphs, joined_facts(self.sources, removed)))

    @cached_property
    def _walker(self) -> Walker:
        return Walker(JoinedGraphs([source for source in self._searched if isinstance(source, GraphIndex)]))

    @cached_property
    def _finder(self) -> NameFinder:
        return NameFinder(self._walker.graphs, self.stop_words)

    @cached_property
    def library(self) -> Library:
        return Library([s for s in self.sources if isinstance(s, PassageIndex)], self.sentences, self.stop_words)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name not in ("_walker", "_finder", "library")}

    def _by_choice(self, question: Row, by_source: Sequence[Sequence[Hits]], walker: Walker) -> list[ChoiceHits]:
        choices = question["choices"]
        ballot = Ballot(walker, self._finder, full_text(question), choices, self.settings.max_readings)
        return [ChoiceHits([found[place] for found in by_source], ballot, place) for place in range(len(choices))]

    def _search_source(self, source: Source, questions: Sequence[Row], removed: np.ndarray) -> Sequence[Sequence[Hits]]:
        texts = [full_text(question) for question in questions]
        if isinstance(source, PassageIndex):
            return [
                search_passages(source, text, question["choices"], self.settings, self.stop_words, removed)
                for text, question in zip(texts, questions, strict=True)
            ]
        removal = removal_of(source, removed)
        return [
            list(self._graph_hits(source, mentions, question["choices"], removal))
            for mentions, question in zip(self._key_mentions(source, texts, removal), questions, strict=True)
        ]

    def _mentions(self, graph: GraphIndex, text: str, removal: Removal, is_choice: bool = False) -> list[Mention]:
        phrases = self.phrases if self.settings.pruning and self.settings.phrase_dictionary else None
        return find_mentions(graph, text, self.stop_words, phrases, is_choice, removal)

    def _key_mentions(self, graph: GraphIndex, texts: list[str], removal: Removal) -> list[list[Mention]]:
        spans = [{mention.text: mention for mention in self._mentions(graph, text, removal)} for text in texts]
        keywords = [list(found) for found in spans]
        if self.settings.pruning and self.settings.keybert:
            keywords = best_keywords(self.sentences, texts, keywords, self.settings.max_keywords)
        return [[found[keyword] for keyword in best] for found, best in zip(spans, keywords, strict=True)]

    def _graph_hits(
        self, graph: GraphIndex, asked: list[Mention], choices: list[str], removal: Removal
    ) -> Iterator[GraphHits]:
        entities = removal.arrange({node for mention in asked for node in mention.nodes})[: self.settings.max_entities]
        literal = frozenset(node for mention in asked for node in mention.literal)
        for choice in choices:
            mentions = sorted(
                self._mentions(graph, choice, removal, is_choice=True), key=lambda mention: -mention.share
            )
            shares: dict[int, float] = {}
            for mention in mentions:
                for node in mention.nodes:
                    shares.setdefault(node, mention.share)
            nodes = list(shares)[: self.settings.max_entities]
            yield GraphHits(
                graph,
                self.settings,
                question=np.array([node for node in entities if node not in shares], np.int64),
                choice=np.array(nodes, np.int64),
                shares=np.array([shares[node] for node in nodes], np.float64),
                literal=literal.union(*(mention.literal for mention in mentions if mention.share == 1)),
                removal=removal,
            )
