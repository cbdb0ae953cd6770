from pytest_instrumental.settings.option import Declaration, gate_option

MAX_WORDY_RATE = gate_option("max-wordy-rate", "Limit on long answers.", on_behavior=True)
DECLARATION = Declaration("brevity", "brevity_result", "One answer's length.", (MAX_WORDY_RATE,))
