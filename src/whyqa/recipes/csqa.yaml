# CommonsenseQA, in-house split, on a CPU.
model: gticqa
encoder: sentence-transformers/all-MiniLM-L6-v2
dataset: csqa
knowledge: [conceptnet]
max_length: 128
max_nodes: 24
max_text_facts: 2
text_hops: 1
num_train_epochs: 2
frozen_layers: 3
learning_rate: 1.2e-4
head_learning_rate: 1.0e-3
eval_strategy: steps
save_strategy: steps
eval_steps: 0.25
save_steps: 0.25
