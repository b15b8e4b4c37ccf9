"""Importing this module registers the Auto classes and the pipeline task."""

from transformers import AutoConfig, AutoModel, AutoModelForMultipleChoice, AutoProcessor
from transformers.pipelines import PIPELINE_REGISTRY

from ..inference.pipeline import TASK, MultipleChoicePipeline
from ..modeling.models import MODELS
from .migrations import register_weight_upgrades, upgrading
from .processor import KnowledgeProcessor
from .starter import starter

for name, model in MODELS.items():
    AutoConfig.register(name, upgrading(model.config_class))
    AutoModel.register(model.config_class, model)
    AutoModelForMultipleChoice.register(model.config_class, model)
    AutoProcessor.register(model.config_class, KnowledgeProcessor)
register_weight_upgrades()


class _StarterByDefault(dict[str, object]):
    """The starter's folder is made only when a pipeline is asked for with no model."""

    def __getitem__(self, key: str) -> tuple[str, None]:
        return starter(), None


PIPELINE_REGISTRY.register_pipeline(
    TASK, MultipleChoicePipeline, AutoModelForMultipleChoice, _StarterByDefault(model="starter"), type="text"
)
# With this attribute, a saved pipeline would demand trust_remote_code even where the package is imported.
del MultipleChoicePipeline._registered_impl
