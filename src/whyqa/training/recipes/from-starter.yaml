# What runs on a user's own files when no recipe, model or encoder is named.
model: termsum
start_from: starter
num_train_epochs: 3
per_device_train_batch_size: 8
frozen_layers: 3
learning_rate: 3.0e-5
head_learning_rate: 2.0e-4
reader: google/flan-t5-base
