# GTICQA as its paper has it. Where the paper is silent (epochs, freezing, dropout), this follows QA-GNN's practice.
model: gticqa
encoder: cambridgeltl/SapBERT-from-PubMedBERT-fulltext
pooling: cls  # SapBERT was trained on its first token, and its files do not say so
dataset: medqa
knowledge: [ddb]
keybert: true
max_keywords: 24
max_nodes: 200
neighbours: true
structure_rank: 8
max_length: 512
graph_hidden_size: 200
num_cat_layers: 2
focus_k: 120
num_focus_heads: 4
num_fdid_layers: 5
num_mif_layers: 3
dropout: 0.2
path_score: false
similarity_score: false
max_text_facts: 0
max_paths: 0
optimizer: radam
learning_rate: 5.0e-5
head_learning_rate: 1.0e-3
adam_beta2: 0.999
lr_scheduler_type: constant
warmup_steps: 0
frozen_epochs: 4
freeze_word_embeddings: false
num_train_epochs: 15
# Together, the paper's batch of 128 on one device.
per_device_train_batch_size: 2
gradient_accumulation_steps: 64
per_device_eval_batch_size: 2
