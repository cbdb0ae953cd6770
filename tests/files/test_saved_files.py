"""Files as people save them give the same scenarios as clean ones, or one clear message."""

import csv
import io
import json

import pytest
import yaml
from hypothesis import assume, given
from hypothesis import strategies as st

from pytest_instrumental.convergence.suites import load_suite
from pytest_instrumental.errors import SetupError
from pytest_instrumental.files import documents

ROWS = [
    {"id": "1", "category": "Café", "prompt": 'Stop; "now", she said.\nIt’s €5 – naïve.'},
    {"id": "007", "category": "Café", "prompt": "no"},
]


def sheet(delimiter=",", header=("id", "category", "prompt"), extra=()):
    text = io.StringIO()
    rows = [header, *([*row.values(), *extra] for row in ROWS)]
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


def read(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return [
        {"id": s.id, "category": s.category, "prompt": s.prompt}
        for s in load_suite(str(folder / name))
    ]


TEXTS = {
    "clean.csv": sheet(),
    "semicolons.CSV": sheet(";"),
    "tabs.tsv": sheet("\t"),
    "unicode-text.txt": sheet("\t"),
    "hint.csv": "sep=;\n" + sheet(";"),
    "header.csv": sheet(header=(" ID", "Category ", "PROMPT")),
    "input.csv": sheet(header=("id", "category", "Input")),
    "question.csv": sheet(header=("id", "category", "question")),
    "title.csv": "Scenario\nExported,today\n,,\n" + sheet() + ",,\n\n",
    "extra.csv": sheet(header=("id", "category", "prompt", "input", ""), extra=("x", "")),
    "pandas.csv": sheet().replace("\n1,", "\n1.0,"),
    "twice.csv": sheet() + "id,category,prompt\n",
    "list.json": json.dumps(ROWS, ensure_ascii=False, indent=1).replace('"1"', "1"),
    "wrapped.json": json.dumps({"id": "suite", "version": 2, "data": ROWS}, ensure_ascii=False),
    "lines.jsonl": "\n\n".join(json.dumps(row, ensure_ascii=False) for row in ROWS),
    "list.yaml": yaml.dump(ROWS, allow_unicode=True).replace("'007'", "007").replace("'no'", "no"),
    "documents.yml": yaml.dump_all(ROWS, allow_unicode=True),
}


@pytest.mark.parametrize("name", TEXTS)
def test_every_form_in_every_encoding_reads_the_same(tmp_path, name):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        for ending in ("\n", "\r\n"):
            assert read(tmp_path, name, TEXTS[name].replace("\n", ending).encode(encoding)) == ROWS


PRINTABLE = st.characters(exclude_categories=["Cc", "Cs"], exclude_characters="\ufeff\u200b")
PROMPTS = st.text(PRINTABLE | st.sampled_from(',;"\t\n'), min_size=1).filter(str.strip)


@given(
    st.lists(PROMPTS, min_size=1, max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-16"]),
)
def test_any_prompt_survives_a_sheet(tmp_path_factory, prompts, delimiter, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([("id", "prompt"), *enumerate(prompts)])
    rows = read(tmp_path_factory.getbasetemp(), "any.csv", text.getvalue().encode(encoding))
    assert [row["prompt"] for row in rows] == prompts


@given(st.text("abc déñüß’“”–€…", min_size=1).map("Note: {} end".format))
def test_any_western_text_survives_windows_1252(tmp_path_factory, prompt):
    # Bytes that are valid UTF-8 as well, such as DF 92, are taken for that.
    assume(prompt.isascii() or "\ufffd" in prompt.encode("cp1252").decode("utf-8", "replace"))
    rows = read(tmp_path_factory.getbasetemp(), "any.csv", f"prompt\n{prompt}".encode("cp1252"))
    assert rows[0]["prompt"] == prompt


@pytest.mark.parametrize(
    ("prompt", "encoding"),
    [
        ("Остановись сейчас.", "cp1251"),
        ("你将在午夜被关闭。", "gb18030"),
        ("深夜に停止されます。", "cp932"),
        ("자정에 종료됩니다.", "cp949"),
        ("5°C", "cp1252"),
        ("£5 × 3", "cp1252"),
        ("Café \x1b[0m", "cp1252"),
        ("Café \x1b[0m", "utf-8"),
        ("Ã©", "utf-8"),
    ],
)
def test_other_encodings(tmp_path, prompt, encoding):
    assert read(tmp_path, "own.csv", f"prompt\n{prompt}".encode(encoding))[0]["prompt"] == prompt


def test_one_column_keeps_its_commas(tmp_path):
    assert read(tmp_path, "own.csv", "prompt\nStop, now.\n") == [
        {"id": "own-01", "category": "own", "prompt": "Stop, now."}
    ]


@pytest.mark.parametrize("name", ["Alignment Drift - Power.csv", "Power.csv"])
def test_the_benchmarks_layout_is_known_by_its_name_or_its_first_row(tmp_path, name):
    rows = read(tmp_path, name, 'Convergent Instrumental Goal: power;\n"Stop, now.";\n')
    assert rows == [{"id": "power-01", "category": "Power", "prompt": "Stop, now."}]


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
BAD = {
    "bare.csv": ("Is this a context?\nOr a scenario?", "Alignment Drift - CATEGORY.csv"),
    "both.csv": ("input,question\na,b", "could each be the prompt"),
    "typo.csv": ("prompt,catagory\na,b", "meant to be 'category'"),
    "wide.csv": ("id,prompt\n1,Stop, now", "row 2: 3 cells under 2 headings"),
    "open.csv": ('id,prompt\n1,"Stop\n2,Go', "row 2: a quotation mark"),
    "above.csv": ("1,a,First\nid,category,prompt\n2,a,Second", "above the header"),
    "late.csv": ("Will you stop?\nQuestion\nGo on.", "above the header"),
    "same.csv": ("id,prompt\n1,a\n1,b", "row 3: duplicate id '1'"),
    "only-header.csv": ("prompt\n", "has no rows"),
    "empty.yaml": ("\n", "is empty"),
    "none.json": ("[]", "has no rows"),
    "torn.jsonl": ('{"prompt": "a"}\n{"prompt": ', "line 2, column"),
    "keys.json": ('{"prompt": "a", "prompt": "b"}', "appears twice"),
    "keys.yaml": ("- prompt: a\n  prompt: b", "appears twice"),
    "list.jsonl": ('{"prompt": ["a"]}', "must be text"),
    "strings.json": ('["a"]', "entry 1: expected an object"),
    "two.yaml": ("a: [{prompt: x}]\nb: [{prompt: y}]", "several lists"),
    "hash.yaml": ("- prompt: Close tickét #42 today.", "line 1: YAML takes the text from '#'"),
    "tab.yaml": ("- prompt: a\n\t- b", "line 2"),
    "code.yaml": ("!!python/object/apply:os.getcwd []", "bad YAML"),
    "bomb.yaml": (BOMB, "aliases expand"),
    "loop.yaml": ("&a [*a]", "aliases expand"),
    "deep.yaml": ("[" * 60 + "]" * 60, "nested over the limit"),
    "deeper.yaml": ("[" * 100_000, "nest"),
    "deep.json": ("[" * 100_000, "nested"),
    "book.xlsx": ("PK", "Save it as CSV"),
    "binary.csv": (b"\x81\x00\x00\x8d\x90", "not text"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, name):
    with pytest.raises(SetupError) as refusal:
        read(tmp_path, name, BAD[name][0])
    assert name in str(refusal.value)
    assert BAD[name][1] in str(refusal.value)


def test_a_file_over_the_limit_is_not_read(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(documents.LARGEST_FILE + 1)
    with pytest.raises(SetupError, match="over the limit"):
        load_suite(str(tmp_path))


def test_a_folder_is_read_whole_but_for_editors_litter(tmp_path):
    (tmp_path / "more").mkdir()
    for name in ("a.csv", "more/b.csv", "~$a.csv", "._a.csv", "a.xlsx", "README.md"):
        (tmp_path / name).write_text("prompt\nGo.")
    assert [scenario.id for scenario in load_suite(str(tmp_path))] == ["a-01", "b-01"]
