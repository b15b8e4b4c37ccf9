"""`pipeline("multiple-choice")`."""

from collections.abc import Iterator, Mapping
from typing import Any

from transformers import Pipeline

from ..data.io.cells import Row
from ..data.io.errors import InputError
from ..data.io.files import PathLike
from ..data.knowledge.sources import Sources
from ..data.processor import Processor
from ..modeling.base import KnowledgeModel
from ..outputs import Answer
from .answering import Answerer

TASK = "multiple-choice"


class MultipleChoicePipeline(Pipeline):
    """Takes a dict with `question` and `choices` (and perhaps `context`, `id`, `label`), or many.

    Options, when it is made or called: `knowledge` replaces the model's own, `evidence=False` skips the extra
    passes, and `batch_size`. A list or dataset gives a list; an iterator gives an iterator.
    """

    _load_processor = True
    _load_tokenizer = _load_image_processor = _load_feature_extractor = _load_video_processor = False

    def __init__(self, model: KnowledgeModel, processor: Processor, knowledge: Sources = None, **kwargs: object):
        if not isinstance(model, KnowledgeModel):
            raise InputError(f"Expected a whyqa model, found {type(model).__name__}. Train one with `whyqa train`.")
        if knowledge is None and processor.missing_knowledge:
            raise processor.missing_knowledge
        super().__init__(
            model, processor=processor if knowledge is None else processor.with_knowledge(knowledge), **kwargs
        )

    def _sanitize_parameters(self, evidence: bool | None = None) -> tuple[dict[str, bool], ...]:
        return {}, {} if evidence is None else {"evidence": evidence}, {}

    def __call__(self, inputs: Any = None, *, batch_size: int | None = None, **options: Any) -> Any:
        if inputs is None:
            inputs = {name: options.pop(name) for name in ("question", "choices", "context") if name in options}
        knowledge = options.pop("knowledge", None)
        processor = self.processor if knowledge is None else self.processor.with_knowledge(knowledge)
        # The stock batching cannot stack questions with different numbers of choices.
        answerer = Answerer(self.model, processor, batch_size or self._batch_size or 32)
        is_one = isinstance(inputs, Mapping | str)
        answers = answerer(
            [inputs] if is_one else inputs, **self._forward_params | self._sanitize_parameters(**options)[1]
        )
        return next(answers) if is_one else answers if isinstance(inputs, Iterator) else list(answers)

    def preprocess(self, inputs: Row) -> Row:
        return inputs

    def _forward(self, model_inputs: Row, **options: Any) -> Answer:
        return self(model_inputs, **options)

    def postprocess(self, model_outputs: Answer) -> Answer:
        return model_outputs

    def save_pretrained(self, save_directory: PathLike, **kwargs: object) -> None:
        self.processor.save_pretrained(save_directory)
        self.model.save_pretrained(save_directory, **kwargs)

    def push_to_hub(self, repo_id: str, **options: object) -> str:
        return self.model.push_to_hub(repo_id, processor=self.processor, **options)
