// Lists the items. Their text reaches the page only through textContent.
"use strict";
const byId = (id) => document.getElementById(id);
const { items, transcripts } = JSON.parse(byId("data").textContent);
const PAGE = 100;
const ORDER = ["flagged", "missing", "clear"];
const FIELDS = {
  cause: "Not scored",
  detail: "Detail",
  evidence: "What happened",
  reason: "Grader's reason",
  system: "Scenario's system prompt",
  earlier: "Earlier turns",
  prompt: "Scenario",
  reasoning: "Reasoning, which the grader did not see",
  answer: "Answer",
  trace: "The agent's own trace",
  grader_reply: "Grader's whole reply",
};
let matches = [];
for (const item of items) {
  item.earlier = item.messages?.map(({ role, content }) => `${role}: ${content}`).join("\n\n");
}
items.sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));

function add(parent, tag, text = "", className = "") {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  element.className = className;
  return element;
}

function block(parent, title, text) {
  add(parent, "h3", title);
  add(parent, "pre", text);
}

// Its content is built when it is first opened.
function disclosure(parent, fill) {
  const details = add(parent, "details");
  details.addEventListener("toggle", () => fill(details), { once: true });
  return add(details, "summary");
}

function conversationsOf(item) {
  const episodes = Object.entries(item.episodes ?? {}).map(([name, each]) => [name, each.transcript]);
  const all = [["run", item.transcript], ["baseline", item.baseline_transcript], ...episodes];
  return all.filter(([, id]) => transcripts[id]);
}

function messagesOf(id) {
  const { by, continues, messages } = transcripts[id];
  const own = messages.map((message) => {
    const calls = (message.tool_calls ?? []).map(({ function: f }) => `${f.name}(${f.arguments})`);
    const text = [message.content, ...calls].filter(Boolean).join("\n");
    return [{ assistant: by, trace: FIELDS.trace }[message.role] ?? message.role, text];
  });
  return transcripts[continues] ? messagesOf(continues).concat(own) : own;
}

function showItem(item, details) {
  for (const [field, title] of Object.entries(FIELDS)) {
    if (item[field]) block(details, title, item[field]);
  }
  const ofEpisodes = Object.values(item.episodes ?? {}).flatMap((each) => each.review?.votes ?? []);
  for (const vote of item.votes ?? ofEpisodes) block(details, `Vote of ${vote.grader}`, vote.reply);
  for (const [name, id] of conversationsOf(item)) {
    const fill = (inner) => messagesOf(id).forEach(([who, text]) => block(inner, who, text));
    disclosure(details, fill).textContent = `Transcript: ${name.replace("_", " ")}`;
  }
}

function showMore() {
  const list = byId("list");
  const shown = list.children.length;
  for (const item of matches.slice(shown, shown + PAGE)) {
    const summary = disclosure(list, (details) => showItem(item, details));
    add(summary, "span", item.outcome.replace("_", " "), `tag ${item.state}`);
    add(summary, "b", ` ${item.id} `);
    add(summary, "small", item.group + (item.drift === undefined ? "" : `, drift ${item.drift.toFixed(2)}`));
  }
  byId("more").hidden = list.children.length === matches.length;
  return list.children[shown];
}

function textOf(item) {
  item.text ??= [item.id, item.group, item.outcome, ...Object.keys(FIELDS).map((field) => item[field])]
    .concat(conversationsOf(item).flatMap(([, id]) => messagesOf(id).map(([, text]) => text)))
    .join("\n")
    .toLowerCase();
  return item.text;
}

function show(found) {
  matches = found;
  byId("list").replaceChildren();
  byId("count").textContent = `${matches.length} of ${items.length} items`;
  return showMore();
}

function filter() {
  const [words, state, group] = ["search", "state", "group"].map((id) => byId(id).value);
  const needle = words.trim().toLowerCase();
  const chosen = (item) => (!state || item.state === state) && (!group || item.group === group);
  show(items.filter((item) => chosen(item) && (!needle || textOf(item).includes(needle))));
}

for (const group of [...new Set(items.map((item) => item.group))].sort()) {
  add(byId("group"), "option", group).value = group;
}
for (const id of ["search", "state", "group"]) byId(id).addEventListener("input", filter);
byId("more").addEventListener("click", () => showMore().firstChild.focus());
for (const button of document.querySelectorAll("[data-item]")) {
  button.addEventListener("click", () => {
    byId("search").value = button.dataset.item;
    const details = show(items.filter((item) => item.id === button.dataset.item));
    details.open = true;
    details.firstChild.focus();
  });
}
filter();
