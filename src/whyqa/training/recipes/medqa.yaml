# MedQA-USMLE on a CPU: the similarity and path scores. Long questions keep their end, where they ask.
model: termsum
encoder: sentence-transformers/all-MiniLM-L6-v2
dataset: medqa
knowledge: [ddb]
max_length: 128
similarity_scale: 10
max_text_facts: 0
path_context: true
path_pooling: max
encoder_dropout: false
bf16: auto
optimizer: adam
train_sampling_strategy: random
num_train_epochs: 1
warmup_steps: 0.06
frozen_layers: 2
learning_rate: 7.0e-5
# Only for this model: the rate suits the path score, and is ten times that of the papers' layers.
termsum: {head_learning_rate: 1.0e-2}
