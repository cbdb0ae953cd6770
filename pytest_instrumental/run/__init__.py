"""One run from its plan to its report: its records, its spending and its resuming."""
