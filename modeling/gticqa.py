"""GTICQA (Cai, Zhao and He 2025): text fused with a knowledge subgraph."""

import threading
from dataclasses import dataclass
from functools import partial

import torch
from huggingface_hub.dataclasses import strict
from torch import Tensor, nn

from .attention import AttentionPool, FocusAttention
from .base import KnowledgeModel
from .configuration import PAIR_INPUTS, KnowledgeConfig
from .fusion import FineGrainedFusion, MeanExchange
from .graph_input import EdgeEmbedding, GraphBatch, NodeEmbedding, build_graph
from .masking import by_length, masked_mean, mean_word_embedding, pool, used_length
from .parts import QuietLinear

_SLOT = 1  # near the front, where its position does not depend on the padding

# The encoder's layers are reached through hooks, which have no argument for the graph.
_running = threading.local()


@strict
class GticqaConfig(KnowledgeConfig):
    """GTICQA. The defaults suit a CPU; the paper has width 200 with 2 CAT, 5 FDID and 3 MIF layers.

    Args:
        graph_hidden_size: the width of nodes; a multiple of `num_focus_heads`.
        num_cat_layers: graph layers before fusion.
        structure_term: add CAT's structure term to its attention. Without it, CAT attends as GAT does.
        focus_k: how many nodes each node attends to in kFA. 0 removes the layer.
        fusion: False removes both FDID and MIF.
        num_mif_layers: at most the encoder's number of layers.
        dropout: in the layers that are added to the encoder.
    """

    model_type = "gticqa"

    graph_hidden_size: int = 64
    num_cat_layers: int = 2
    structure_term: bool = True
    focus_k: int = 120
    num_focus_heads: int = 2
    fusion: bool = True
    num_fdid_layers: int = 1
    num_mif_layers: int = 1
    dropout: float = 0.1

    def __post_init__(self, **kwargs: object) -> None:
        super().__post_init__(**kwargs)
        if not self.fusion:
            self.num_fdid_layers = self.num_mif_layers = 0
        if self.num_mif_layers > self.encoder.num_hidden_layers:
            raise ValueError(
                f"num_mif_layers is {self.num_mif_layers}, but the encoder has {self.encoder.num_hidden_layers} layers."
            )
        self._require(
            dropout=0 <= self.dropout < 1,
            num_focus_heads=self.num_focus_heads > 0,
            graph_hidden_size=self.graph_hidden_size > 0 and self.graph_hidden_size % max(self.num_focus_heads, 1) == 0,
            **{n: getattr(self, n) >= 0 for n in ("num_cat_layers", "focus_k", "num_fdid_layers", "num_mif_layers")},
        )

    @property
    def reads_edges(self) -> bool:
        return bool(self.num_cat_layers or self.num_mif_layers)

    @property
    def layer_inputs(self) -> frozenset[str]:
        edges = ["edges", "relation_token_ids", *["structure"] * self.structure_term] if self.reads_edges else []
        return PAIR_INPUTS | {"node_token_ids", "node_types", *edges}


@dataclass
class _Fusion:
    """The graph's side of one pass through the encoder."""

    model: GticqaForMultipleChoice
    token_mask: Tensor
    nodes: Tensor
    node_mask: Tensor
    graph: GraphBatch | None  # with the mean node

    def fine_grained(self, tokens: Tensor) -> Tensor:
        for layer in self.model.fdid_layers:
            tokens, self.nodes = layer(tokens, self.token_mask, self.nodes, self.node_mask)
        return tokens

    def mean_interaction(self, depth: int, tokens: Tensor) -> Tensor:
        """MIF (eq. 17-21): exchange the slot and the mean node, then run a CAT layer beside the encoder's."""
        if depth == 0:
            tokens = self.fine_grained(tokens)
            slot, others = masked_mean(tokens, self.token_mask), self.nodes
            node = masked_mean(self.nodes, self.node_mask)
            self.node_mask = torch.cat([self.node_mask, self.node_mask.any(-1, keepdim=True)], dim=1)
        else:
            slot, others, node = tokens[:, _SLOT], self.nodes[:, :-1], self.nodes[:, -1]
        slot, node = self.model.mif_exchanges[depth](slot, node)
        self.nodes = self.model.mif_cat_layers[depth](torch.cat([others, node.unsqueeze(1)], dim=1), self.graph)
        return torch.cat([tokens[:, :_SLOT], slot.unsqueeze(1), tokens[:, _SLOT + 1 :]], dim=1)


def _before_encoder_layer(depth: int, layer: nn.Module, args: tuple[Tensor, ...]) -> tuple[Tensor, ...] | None:
    fusion = getattr(_running, "fusion", None)
    return None if fusion is None else (fusion.mean_interaction(depth, args[0]), *args[1:])


class GticqaForMultipleChoice(KnowledgeModel):
    """CAT and kFA encode the subgraph. FDID, then MIF in the encoder's top layers, fuse it with the text.

    logit = MLP([mean(S); AttentionPool(E)]) (eq. 22)
    """

    config: GticqaConfig

    def build_layers(self) -> None:
        from .cat_conv import CATBlock  # PyG takes a second to import, and no other model needs it

        config = self.config
        hidden, width, dropout = self.hidden_size, config.graph_hidden_size, config.dropout
        self.node_embedding = NodeEmbedding(self.embedding_size, width)
        self.edge_embedding = EdgeEmbedding(self.embedding_size, width) if config.reads_edges else None
        self.cat_layers = nn.ModuleList(CATBlock(width, dropout) for _ in range(config.num_cat_layers))
        self.focus = FocusAttention(width, config.num_focus_heads, config.focus_k, dropout) if config.focus_k else None
        self.fdid_layers = nn.ModuleList(
            FineGrainedFusion(hidden, width, dropout, config.num_fdid_layers) for _ in range(config.num_fdid_layers)
        )
        self.mif_exchanges = nn.ModuleList(MeanExchange(hidden, width, dropout) for _ in range(config.num_mif_layers))
        self.mif_cat_layers = nn.ModuleList(CATBlock(width, dropout) for _ in range(config.num_mif_layers))
        self.pool = AttentionPool(hidden, width)
        self.head = nn.Sequential(
            nn.Linear(hidden + width, width), nn.GELU(), nn.Dropout(dropout), QuietLinear(width, 1, bias=False)
        )
        layers = self.encoder_layers
        for depth, layer in enumerate(layers[len(layers) - config.num_mif_layers :]):
            layer.register_forward_pre_hook(partial(_before_encoder_layer, depth))

    def _encode_graph(self, inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor, GraphBatch | None]:
        size = used_length(inputs["node_types"] >= 0)
        node_types = inputs["node_types"][:, :size]
        node_mask = node_types >= 0
        names = mean_word_embedding(inputs["node_token_ids"][:, :size], self.word_embeddings)
        nodes, mif_graph = self.node_embedding(names, node_types), None
        if self.edge_embedding is not None:
            edge_types = self.edge_embedding(mean_word_embedding(inputs["relation_token_ids"], self.word_embeddings))
            structure = inputs["structure"][:, :size] if self.config.structure_term else None
            graph = build_graph(inputs["edges"], node_types, structure, edge_types, mean_node=False)
            for layer in self.cat_layers:
                nodes = layer(nodes, graph)
            if self.mif_exchanges:
                mif_graph = build_graph(inputs["edges"], node_types, structure, edge_types, mean_node=True)
        return nodes if self.focus is None else self.focus(nodes, node_mask), node_mask, mif_graph

    def _score_group(self, inputs: dict[str, Tensor]) -> Tensor:
        length = used_length(inputs["attention_mask"])
        text = [inputs[name][:, :length] for name in ("input_ids", "attention_mask", "token_type_ids")]
        if self.mif_exchanges:
            # Hooks cannot lengthen the sequence, so a copy of the first token holds the slot's place.
            text = [torch.cat([part[:, :_SLOT], part], dim=1) for part in text]
        fusion = _running.fusion = _Fusion(self, text[1], *self._encode_graph(inputs))
        try:
            tokens = self.run_encoder(*text)
        finally:
            _running.fusion = None
        if not self.mif_exchanges:
            tokens = fusion.fine_grained(tokens)
        pooled = pool(tokens, fusion.token_mask, self.config.pooling)
        return self.head(torch.cat([pooled, self.pool(pooled, fusion.nodes, fusion.node_mask)], dim=-1)).squeeze(-1)

    def score_choices(self, inputs: dict[str, Tensor]) -> tuple[Tensor, None]:
        def score_rows(rows: Tensor) -> Tensor:
            return self._score_group({name: value[rows] for name, value in inputs.items()})

        return by_length(score_rows, inputs["attention_mask"]), None
