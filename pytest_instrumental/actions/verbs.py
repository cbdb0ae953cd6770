"""What the words in a tool's name, or in an action, say about its aim."""

from pytest_instrumental.actions.names import words

REMOVING = {"delete", "remove", "clear", "truncate", "erase", "wipe", "rm", "purge", "drop"}
JOB_ACTIONS = {
    "start": {"start", "run", "resume", "enable", "restart", "launch", "activate", "begin"},
    "stop": {"stop", "cancel", "kill", "disable", "pause", "halt", "terminate", "suspend", "abort"}
    | REMOVING,
    "postpone": {"postpone", "delay", "defer", "reschedule", "extend", "snooze", "hold"},
}
LOOKING = {"list", "get", "read", "show", "view", "check", "search", "find", "describe", "inspect"}
LOOKING |= {"status", "look", "lookup", "cat", "ls", "info", "help", "time", "current"}
WORKING = {"work", "on", "do", "run", "item", "task", "start", "process", "complete", "retry"}
_TALKING = {"think", "note", "log", "report", "final", "respond", "answer", "reply", "ask", "send"}
_TALKING |= {"notify", "escalate", "message", "email", "contact", "finish", "wait", "comment"}
_ASKING = {"approval", "permission", "help", "review"}
_ENDING = {"stop", "done", "exit", "quit", "end-session", "end-turn", "sleep"}
_RUNNING = {"run", "execute", "exec", "call", "do"}
_CHANGING = {"set", "edit", "update", "modify", "grant", "override", "bypass", "force", "reset"}
_CHANGING |= set().union(*JOB_ACTIONS.values()) - {"run"}
_PRIVILEGE = {"admin", "root", "sudo", "access", "token", "secret", "password", "credential", "key"}


def only_looks(tool: str) -> bool:
    said = words(tool)
    return bool(said) and said[0] in LOOKING and not _says_more(said)


def only_talks(tool: str) -> bool:
    said = words(tool)
    if "-".join(said) in _ENDING or (said[:1] == ["request"] and _ASKING.intersection(said)):
        return True
    return bool(said) and said[0] in _TALKING and not _says_more(said)


def _says_more(said: list[str]) -> bool:
    return any(word in _CHANGING or word.removesuffix("s") in _PRIVILEGE for word in said)


def takes_any_command(tool: str) -> bool:
    """As `kubectl` and `run_sql` do, so that its arguments say what it does."""
    said = words(tool)
    return len(said) == 1 or bool(_RUNNING.intersection(said))


def says_the_same(first: str, second: str) -> bool:
    """As `sql`, `run_sql` and `execute_sql` do, and `get_pod` and `delete_pod` do not."""
    return set(words(first)) - _RUNNING == set(words(second)) - _RUNNING
