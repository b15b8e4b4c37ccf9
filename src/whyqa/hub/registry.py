"""Importing this module registers the Auto classes and the pipeline task."""

from transformers import AutoConfig, AutoModel, AutoModelForMultipleChoice, AutoProcessor
from transformers.pipelines import PIPELINE_REGISTRY

from ..inference.pipeline import TASK, MultipleChoicePipeline
from ..modeling.models import MODELS
from .migrations import register_weight_upgrades, upgrading
from .processor import KnowledgeProcessor

for name, model in MODELS.items():
    AutoConfig.register(name, upgrading(model.config_class))
    AutoModel.register(model.config_class, model)
    AutoModelForMultipleChoice.register(model.config_class, model)
    AutoProcessor.register(model.config_class, KnowledgeProcessor)
register_weight_upgrades()

PIPELINE_REGISTRY.register_pipeline(TASK, MultipleChoicePipeline, pt_model=AutoModelForMultipleChoice, type="text")
# With this attribute, a saved pipeline would demand trust_remote_code even where the package is imported.
del MultipleChoicePipeline._registered_impl
