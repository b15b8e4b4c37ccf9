# MedQA-USMLE on a CPU. Long questions keep their end, where they ask.
model: gticqa
encoder: sentence-transformers/all-MiniLM-L6-v2
dataset: medqa
knowledge: [ddb]
max_length: 192
max_nodes: 32
encoder_dropout: false
num_train_epochs: 2
frozen_layers: 3
learning_rate: 1.2e-4
head_learning_rate: 1.0e-3
