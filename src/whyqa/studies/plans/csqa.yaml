recipe: csqa
seeds: [0, 1, 2]
published_with: the GTICQA paper; RoBERTa-large, the whole of ConceptNet, in-house test
variants:
  baseline:
    settings:
      knowledge: none
      path_score: false
      informed_score: false
      similarity_score: true
      learning_rate: 5.0e-5
      per_device_train_batch_size: 32
      num_train_epochs: 2
    published: 68.69
  best: {}
  shuffled: {settings: {shuffle_knowledge: true}, runs: 1}
  shuffled-relations: {settings: {shuffle_relations: true}, runs: 1}
  # The paper's parts and sizes, on our encoder and with as many epochs as `best`.
  paper:
    recipe: csqa-paper
    settings:
      encoder: sentence-transformers/all-MiniLM-L6-v2
      encoder_dropout: false
      bf16: auto
      optimizer: adam
      learning_rate: 1.0e-4
      head_learning_rate: 2.0e-4
      lr_scheduler_type: linear
      warmup_steps: 0.06
      frozen_epochs: 0
      freeze_word_embeddings: true
      num_train_epochs: 1
      per_device_train_batch_size: 16
      gradient_accumulation_steps: 1
    runs: 1
    published: 75.7
