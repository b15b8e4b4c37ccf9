# AKS as its paper has it, over five folds. The paper gives no number of epochs.
model: aks
encoder: google-bert/bert-base-uncased
dataset: storycloze
fold: all
knowledge: [wordnet, conceptnet]
max_source_facts: 12
source_length: 96
source_selection: soft
null_source: false
path_score: false
similarity_score: false
max_text_facts: 0
max_paths: 0
optimizer: adam
learning_rate: 1.0e-4
head_learning_rate: 1.0e-4
adam_beta2: 0.999
weight_decay: 0
epoch_decay: 0.95
freeze_word_embeddings: false
num_train_epochs: 5
per_device_train_batch_size: 32
