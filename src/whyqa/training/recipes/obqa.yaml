# OpenBookQA on a CPU. It retrieves from the open book; it is never told a question's own fact.
model: termsum
encoder: sentence-transformers/all-MiniLM-L6-v2
dataset: obqa
knowledge: [openbook]
max_length: 128
path_score: false
similarity_score: false
fact_score: true
max_text_facts: 4
linking_passages: false
encoder_dropout: false
bf16: auto
optimizer: adam
train_sampling_strategy: random
num_train_epochs: 1
warmup_steps: 0.06
learning_rate: 1.0e-4
