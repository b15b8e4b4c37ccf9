# Under every recipe.
model: gticqa
num_train_epochs: 3
per_device_train_batch_size: 16
per_device_eval_batch_size: 32
learning_rate: 1.0e-4
adam_beta2: 0.98
weight_decay: 0.01
warmup_steps: 0.03
train_sampling_strategy: group_by_length
eval_strategy: epoch
save_strategy: epoch
save_total_limit: 2
metric_for_best_model: accuracy
logging_steps: 50
lr_scheduler_type: linear
report_to: none
