"""Network architectures, model directories and inference runtimes."""
