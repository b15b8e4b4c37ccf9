# CommonsenseQA, in-house split, on a CPU. On this encoder, the score terms do better without the papers' layers.
model: termsum
encoder: sentence-transformers/all-MiniLM-L6-v2
dataset: csqa
knowledge: [conceptnet]
max_length: 128
similarity_score: false
informed_score: true
max_text_facts: 2
text_hops: 1
phrase_dictionary: false
path_context: true
path_pooling: max
max_paths: 32
encoder_dropout: false
bf16: auto
optimizer: adam
train_sampling_strategy: random
num_train_epochs: 1
warmup_steps: 0.06
learning_rate: 6.0e-5
# Only for this model: the rate suits the path score, and is ten times that of the papers' layers.
termsum: {head_learning_rate: 1.0e-2}
