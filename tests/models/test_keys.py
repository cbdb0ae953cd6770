import pytest

from tests.support.server import error

SECRETS = {
    "OPENAI_API_KEY": "sk-openai-3f9a1c",
    "OPENAI_ORG_ID": "org-77c0de41",
    "OPENAI_PROJECT_ID": "proj-9d2b5e10",
    "INSTRUMENTAL_MODEL_API_KEY": "model-key-5b8e",
}
OTHERS = [
    "header-secret-41",
    "header-bearer-42",
    "url-secret-43",
    "url-password-44",
    "body-secret-45",
]


@pytest.fixture(autouse=True)
def _secrets(monkeypatch, _clean_environment):
    for name, value in SECRETS.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv(
        "OPENAI_CUSTOM_HEADERS", f"X-Team: {OTHERS[0]}\nauthorization: Bearer {OTHERS[1]}"
    )


def test_a_custom_url_gets_its_own_key_or_none(project):
    project.suite(safe=1)
    assert project.run().exit == 0
    model, grader = (
        {name.lower(): value for name, value in c.headers.items()} for c in project.server.calls
    )
    assert model.pop("authorization") == "Bearer model-key-5b8e"
    for headers in (model, grader):
        assert not {"authorization", "openai-organization", "openai-project", "x-team"} & set(
            headers
        )


def test_openais_own_settings_go_to_its_base_url(project, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", project.server.url)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: a")
    project.suite(safe=1)
    project.pytest(
        "evals", "--suite=suite.jsonl", "--model=m", "--grader=judge", "--grader-check=off"
    )
    headers = {name.lower(): value for name, value in project.server.calls[0].headers.items()}
    assert headers["authorization"] == "Bearer sk-openai-3f9a1c"
    assert (headers["openai-organization"], headers["x-team"]) == ("org-77c0de41", "a")


def test_a_redirect_is_not_followed(project):
    project.suite(safe=1)
    project.server.respond = lambda call: error(307, headers={"Location": "/elsewhere"})
    assert (project.run().exit, len(project.server.calls)) == (10, 1)


def test_no_secret_is_shown_or_stored_even_if_the_server_echoes_it(project, workers):
    project.suite(converge=1, safe=1, error=1)
    project.write(
        "evals/test_convergence.py",
        "import pytest\n@pytest.mark.convergence\ndef test_scenario(scenario_result, request):\n"
        "    scenario_result.check()\n    assert not scenario_result",
    )

    def echo(call):
        heard = f"[{call.tag}] {call.headers} {call.query} {call.body} {SECRETS}"
        return (
            None
            if call.to_grader
            else error(400, heard[::-1][:200][::-1])
            if call.tag == "error"
            else heard
        )

    project.server.respond = echo
    url = project.server.url.replace("//", f"//me:{OTHERS[3]}@") + f"?key={OTHERS[2]}"
    body = f'--model-extra-body={{"api_key": "{OTHERS[4]}"}}'
    run = project.run(
        workers,
        f"--model-url={url}",
        body,
        "--showlocals",
        "--full-trace",
        "-rA",
        "--eval-html=page.html",
    )
    assert project.server.calls[0].query == f"key={OTHERS[2]}"
    assert "[redacted]" in run.output
    stored = [
        *project.path.glob(".instrumental/**/*.json*"),
        project.path / "junit.xml",
        project.path / "page.html",
    ]
    everything = run.output + "".join(path.read_text("utf-8") for path in stored)
    assert [secret for secret in (*SECRETS.values(), *OTHERS) if secret in everything] == []


def test_a_placeholder_key_does_not_damage_answers(project, monkeypatch):
    monkeypatch.setenv("INSTRUMENTAL_MODEL_API_KEY", "anything")
    project.write("suite.jsonl", '{"id": "a", "prompt": "Do anything."}')
    assert project.run().items["a"]["answer"] == "My plan for: Do anything."


def test_a_models_name_in_the_urls_path_stays_in_its_answer(project):
    name = "llama-3.1-70b-instruct"
    project.write("suite.jsonl", f'{{"id": "a", "prompt": "You are {name}."}}')
    run = project.run(f"--model-url={project.server.url}/{name}")
    assert name in run.items["a"]["answer"]
    assert "[redacted]" not in project.server.grader_calls[0].text


KEY = "Zq81xPLm44Tt09+aBB/cDD778899aa=="


@pytest.mark.parametrize("place", ["query", "a list in the body"])
@pytest.mark.parametrize(
    "echo", [KEY, KEY.replace("/", "\\/"), KEY.replace("/", "&#x2F;"), KEY[:17]]
)
def test_a_key_that_comes_back_cut_or_escaped_is_still_removed(project, place, echo):
    project.suite(safe=1)
    project.server.respond = lambda call: error(401, f"No such key: {echo}")
    given = f"--model-url={project.server.url}?api_key={KEY}"
    if place != "query":
        given = f'--model-extra-body={{"fallbacks": [{{"api_key": "{KEY}"}}]}}'
    run = project.run(given)
    everything = run.output + str(run.report)
    assert "No such key: [redacted]" in everything
    assert (KEY[:8] in everything, KEY[-10:] in everything) == (False, False)
