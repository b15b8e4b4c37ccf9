"""`pipeline("multiple-choice")`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from transformers import Pipeline

from ..data.io.cells import Row
from ..data.io.errors import InputError
from ..data.io.files import PathLike
from ..data.io.records import frame_rows, is_frame
from ..data.knowledge.sources import Sources
from ..data.processor import Processor
from ..data.questions.layouts import Columns
from ..data.questions.reader import QuestionReader
from ..data.questions.record import MAX_CHOICES
from ..modeling.base import KnowledgeModel
from ..outputs import Answer
from .answering import Answerer
from .workers import map_chunks

TASK = "multiple-choice"


def _frame_questions(rows: list[Row]) -> Sequence[Row]:
    """A frame holds question records, or is laid out as a file of questions would be."""
    if not rows or ("choices" in rows[0] and not isinstance(rows[0]["choices"], str) and "answer" not in rows[0]):
        return rows
    return list(QuestionReader.from_rows(rows, "The DataFrame", Columns()))


def _answers(answerer: Answerer, evidence: bool, top_k: int | None, rows: Iterable[Any]) -> Iterator[object]:
    for ranked in answerer.ranked(rows, evidence, top_k or MAX_CHOICES):
        yield ranked[0] if top_k == 1 else [{**one, "score": one["scores"][one["index"]]} for one in ranked]


class MultipleChoicePipeline(Pipeline):
    """Takes a dict with `question` and `choices` (and perhaps `context`, `id`, `label`), or many.

    Options, when it is made or called: `knowledge` replaces the model's own, `evidence=False` skips the extra
    passes, `top_k` above 1 (or None, for all) gives a list of answers for each question, `batch_size` and
    `num_workers`. A list, dataset or DataFrame gives a list; an iterator gives an iterator. `reader` and
    `reader_threshold` can be given when it is made.
    """

    _load_processor = True
    _load_tokenizer = _load_image_processor = _load_feature_extractor = _load_video_processor = False

    def __init__(self, model: KnowledgeModel, processor: Processor, knowledge: Sources = None, **kwargs: object):
        if not isinstance(model, KnowledgeModel):
            raise InputError(f"Expected a whyqa model, found {type(model).__name__}. Train one with `whyqa train`.")
        if knowledge is None and processor.missing_knowledge:
            raise processor.missing_knowledge
        reading = {name: kwargs.pop(name) for name in ("reader", "reader_threshold") if name in kwargs}
        processor = processor if knowledge is None else processor.with_knowledge(knowledge)
        super().__init__(model, processor=processor.with_settings(**reading) if reading else processor, **kwargs)

    def _sanitize_parameters(self, **options: object) -> tuple[dict[str, object], ...]:
        if unknown := options.keys() - {"evidence", "top_k"}:
            raise InputError(f"The pipeline has no option {min(unknown)!r}.")
        top_k = options.get("top_k")
        if top_k is not None and not (isinstance(top_k, int) and top_k > 0):
            raise InputError(f"top_k must be at least 1, or None for every choice; found {top_k!r}.")
        return {}, options, {}

    def __call__(
        self, inputs: Any = None, *, batch_size: int | None = None, num_workers: int | None = None, **options: Any
    ) -> Any:
        if inputs is None:
            inputs = {name: options.pop(name) for name in ("question", "choices", "context") if name in options}
        knowledge = options.pop("knowledge", None)
        processor = self.processor if knowledge is None else self.processor.with_knowledge(knowledge)
        options = self._forward_params | self._sanitize_parameters(**options)[1]
        # The stock batching cannot stack questions with different numbers of choices.
        answerer = Answerer(self.model, processor, batch_size or self._batch_size or 32)
        answer = partial(_answers, answerer, options.get("evidence") is not False, options.get("top_k", 1))
        if isinstance(inputs, Mapping | str):
            return next(answer([inputs]))
        if isinstance(inputs, Iterator):
            return answer(inputs)
        if is_frame(inputs):
            inputs = _frame_questions(frame_rows(inputs))
        # A process that is forked cannot use its parent's GPU.
        workers = (num_workers or self._num_workers) if self.model.device.type == "cpu" else None
        return list(map_chunks(answer, list(inputs), workers) if workers else answer(inputs))

    def preprocess(self, inputs: Row) -> Row:
        return inputs

    def _forward(self, model_inputs: Row, **options: Any) -> Answer:
        return self(model_inputs, **options)

    def postprocess(self, model_outputs: Answer) -> Answer:
        return model_outputs

    def save_pretrained(self, save_directory: PathLike, **kwargs: object) -> None:
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory)

    def push_to_hub(self, repo_id: str, **options: object) -> str:
        return self.model.push_to_hub(repo_id, processor=self.processor, **options)
