# OpenBookQA on a CPU. It retrieves from the open book; it is never told a question's own fact.
model: gticqa
encoder: sentence-transformers/all-MiniLM-L6-v2
dataset: obqa
knowledge: [conceptnet, openbook]
max_length: 128
max_nodes: 24
max_text_facts: 1
text_hops: 1
encoder_dropout: false
num_train_epochs: 1
frozen_layers: 3
learning_rate: 1.2e-4
head_learning_rate: 1.0e-3
