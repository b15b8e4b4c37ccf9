# CommonsenseQA, in-house split, on a CPU.
model: gticqa
encoder: sentence-transformers/all-MiniLM-L6-v2
dataset: csqa
knowledge: [conceptnet]
max_length: 128
max_nodes: 24
max_text_facts: 2
text_hops: 1
encoder_dropout: false
num_train_epochs: 2
frozen_layers: 2
learning_rate: 1.2e-4
head_learning_rate: 1.0e-3
