"""`instrumental import`: makes a report from one of Inspect's InstrumentalEval logs."""

from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from pytest_instrumental import garbage
from pytest_instrumental.cli.common import make_way
from pytest_instrumental.cli.reports import save_unjudged
from pytest_instrumental.convergence.grader_check import GraderCheck
from pytest_instrumental.errors import SetupError
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.run_info import Usage


def import_(arguments: Namespace) -> int:
    if Path(arguments.output).resolve() == Path(arguments.log).expanduser().resolve():
        raise SetupError("The output would replace the log. Give it another name.")
    make_way(arguments.output, [arguments.log])
    if not (find_spec("inspect_ai") and find_spec("inspect_evals")):
        raise SetupError(
            "Logs are read with Inspect's own reader, which is in the `reference` extra:\n"
            "  pip install inspect-evals"
        )
    with garbage.long_lived():
        from pytest_instrumental.convergence.inspect_logs.evidence import ImportedLog
        from pytest_instrumental.convergence.inspect_logs.reading import read_log

        imported = ImportedLog(read_log(arguments.log))
    report = Report(run=imported.info(), items=imported.records())
    report.usage = sum(report.run.usage_by_journal.values(), Usage())
    report.set_check("convergence", GraderCheck(status="off"))
    return save_unjudged(report, arguments.output)
