# Two CPU processes on one machine. MULTI_GPU only selects the launcher; with MULTI_CPU, one process would run.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_machines: 1
num_processes: 2
main_process_ip: 127.0.0.1
mixed_precision: "no"
