"""Records, statistics and gates. Pure: no files, no network, and no kind of eval is named."""
