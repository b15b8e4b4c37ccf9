# Story Cloze on a CPU: the first of five folds. Add --fold all for every fold and the pooled score.
model: aks
encoder: sentence-transformers/all-MiniLM-L6-v2
dataset: storycloze
knowledge: [wordnet, conceptnet]
max_text_facts: 0
max_source_facts: 3
source_length: 24
path_score: false
max_paths: 0
similarity_score: false
encoder_dropout: false
bf16: auto
optimizer: adam
num_train_epochs: 2
learning_rate: 8.0e-5
head_learning_rate: 1.0e-3
