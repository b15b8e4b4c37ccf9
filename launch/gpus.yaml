# Several GPUs of one machine, with DDP. Set num_processes to their number.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_machines: 1
num_processes: 4
mixed_precision: bf16
