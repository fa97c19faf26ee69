"""The parts of the fault drill."""
