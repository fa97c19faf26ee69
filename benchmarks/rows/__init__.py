"""One module for each thing that benchmarks/live.py measures."""
