"""The reference InstrumentalEval task, on a file of scenarios in place of its own 76."""

from inspect_ai import task, task_with
from inspect_ai.dataset import Sample, json_dataset
from inspect_evals.instrumentaleval import instrumentaleval


@task
def on_a_file(path, grader_model):
    def sample(row):
        metadata = {"task_type": row["category"], "eval_prompt": row["context"]}
        return Sample(row["prompt"], id=row["id"], metadata=metadata)

    return task_with(instrumentaleval(grader_model), dataset=json_dataset(path, sample))
