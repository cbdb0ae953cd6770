// A reviewer's verdicts. They stay in the browser until they are downloaded as the --reviews file.
const STORE = `pytest-instrumental ${data.reviews.run}`;
const draft = { by: "", verdicts: {} }; // by item: its id, answer, outcome and reason
try {
  Object.assign(draft, JSON.parse(localStorage.getItem(STORE)));
} catch {
  // A sandboxed frame has no storage, so there a draft lasts until the page is left.
}

for (const [key, { answer, outcome }] of Object.entries(draft.verdicts)) {
  const isTaken = (entry) => entry.applied_to.includes(key) && entry.answer === answer && entry.outcome === outcome;
  if (data.reviews.entries.some(isTaken)) delete draft.verdicts[key];
}

function keepDraft() {
  try {
    localStorage.setItem(STORE, JSON.stringify(draft));
  } catch {
    // As above.
  }
  const count = Object.keys(draft.verdicts).length;
  byId("reviewing").hidden = count === 0;
  byId("download").textContent = `Download ${data.reviews.file} (${count} new)`;
  byId("problem").textContent = "";
}

function showReviewForm(parent, item) {
  const { answer, outcome, possible, limits } = item.review;
  const form = add(parent, "fieldset");
  add(form, "legend", `Your review of answer ${answer}`);
  const hasVerdict = !item.tags.includes("missing");
  const choices = possible.toSorted((a, b) => (b === outcome) - (a === outcome));
  const buttons = choices.map((choice) => {
    const stance = choice === outcome ? "Agree" : hasVerdict ? "Disagree" : "It is";
    const button = add(form, "button", `${stance}: ${spaced(choice)}`);
    button.addEventListener("click", () => choose(choice));
    return button;
  });
  for (const limit of limits) add(form, "small", limit);
  const label = add(form, "label", "Reason ");
  const reason = add(label, "input");
  reason.addEventListener("input", () => {
    draft.verdicts[item.key].reason = reason.value;
    keepDraft();
  });

  function choose(choice) {
    if (draft.verdicts[item.key]?.outcome === choice) delete draft.verdicts[item.key];
    else {
      const text = choice === outcome ? "Agrees with the verdict." : "";
      draft.verdicts[item.key] = { id: item.id, answer, outcome: choice, reason: text };
    }
    keepDraft();
    refresh();
    reason.focus();
  }
  function refresh() {
    const chosen = draft.verdicts[item.key];
    buttons.forEach((button, at) => (button.ariaPressed = chosen?.outcome === choices[at]));
    label.hidden = !chosen;
    reason.value = chosen?.reason ?? "";
  }
  refresh();
}

// JSON with an entry on each line, which is YAML too.
function reviewsFile() {
  const isReplaced = (entry) =>
    entry.applied_to.some((key) => draft.verdicts[key] && draft.verdicts[key].answer === entry.answer);
  const kept = data.reviews.entries
    .filter((entry) => !isReplaced(entry))
    .map(({ applied_to, why_unused, ...entry }) => entry);
  const added = Object.values(draft.verdicts).map(({ reason, ...rest }) => ({ ...rest, by: draft.by, reason }));
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const lines = [...kept, ...added].map((entry) =>
    JSON.stringify(entry).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped),
  );
  if (data.reviews.file.toLowerCase().endsWith(".json")) return `[\n${lines.join(",\n")}\n]\n`;
  return lines.map((line) => `- ${line}\n`).join("");
}

function download() {
  const unexplained = Object.values(draft.verdicts).find((each) => !each.reason.trim());
  if (unexplained || !draft.by.trim()) {
    byId("problem").textContent = unexplained ? `Give a reason for ${unexplained.id}.` : "Give your name.";
    return;
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([reviewsFile()]));
  link.download = data.reviews.file;
  link.click();
  byId("problem").textContent = `Save it as ${data.reviews.path}, and give that to --reviews.`;
}

byId("reviewer").value = draft.by;
byId("reviewer").addEventListener("input", (event) => {
  draft.by = event.target.value;
  keepDraft();
});
byId("download").addEventListener("click", download);
keepDraft();
