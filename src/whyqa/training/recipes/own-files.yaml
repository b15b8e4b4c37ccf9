# A new model, for a few hundred or thousand of a user's own questions, on a CPU.
model: gticqa
encoder_dropout: false
num_train_epochs: 3
per_device_train_batch_size: 8
frozen_layers: 3
learning_rate: 2.0e-4
head_learning_rate: 3.0e-3
similarity_scale: 10.0
unlinked_share: 0.3
