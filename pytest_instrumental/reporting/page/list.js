// The list. The address is its only state, so a copy, a reload and Back all give the same view.
const PAGE = 100;
const FILTERS = ["search", "show", "part"];
let matches = [];

const view = () => new URLSearchParams(location.hash.slice(1));

function go(changed, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", `#${changed}`);
}

// As the text reads once it is rendered.
const searchable = (text) => text.toLowerCase().replace(/[*`]/g, "").replace(/[\s_]+/g, " ");

function textOf(item) {
  const blocks = [...item.blocks, ...(item.before?.blocks ?? [])];
  item.text ??= searchable(
    [item.id, item.group, item.line, ...item.labels.map(([text]) => text)]
      .concat(blocks.flatMap((block) => [block.title, block.text]))
      .join(" \0 "),
  );
  return item.text;
}

function textOfPart(part) {
  const shown = ({ section, text, calls, flagged, note }) => [section, text, calls, flagged, note];
  part.text ??= searchable(part.messages.flatMap(shown).join(" \0 "));
  return part.text;
}

function found(items, words) {
  if (!words) return items;
  const named = items.filter((item) => item.id === words);
  if (named.length) return named;
  const needle = searchable(words);
  const inTranscript = ([, id]) => partsOf(id).some((part) => textOfPart(part).includes(needle));
  return items.filter((item) => textOf(item).includes(needle) || item.conversations?.some(inTranscript));
}

function addRow(item, open) {
  const summary = disclosure(byId("list"), "", (details) => showItem(details, item), open);
  for (const [text, tone] of item.labels) summary.append(add(summary, "span", text, `tag ${tone}`), " ");
  add(summary, "b", `${item.id} `);
  add(summary, "small", item.group);
  const isRepeated = item.blocks.some((block) => block.text.startsWith(item.line.slice(0, 40)));
  add(summary, "div", item.line, isRepeated ? "line repeated" : "line");
  summary.addEventListener("click", () => {
    const changed = view();
    if (summary.parentElement.open) changed.delete("open", item.key);
    else changed.append("open", item.key);
    go(changed);
  });
}

function showUpTo(count) {
  const list = byId("list");
  const opened = new Set(view().getAll("open"));
  for (const item of matches.slice(list.children.length, count)) addRow(item, opened.has(item.key));
  byId("more").hidden = list.children.length === matches.length;
}

function render() {
  const chosen = view();
  for (const name of FILTERS) {
    const value = chosen.get(name) ?? "";
    // An address from another run's page may name what this one lacks.
    if (name !== "search" && ![...byId(name).options].some((option) => option.value === value)) {
      add(byId(name), "option", value).value = value;
    }
    if (byId(name).value !== value) byId(name).value = value;
  }
  const [words, tag, part] = FILTERS.map((name) => byId(name).value);
  const fits = (item) => (!tag || item.tags.includes(tag)) && (!part || item.parts?.includes(part));
  matches = found(data.items.filter(fits), words.trim());
  byId("count").textContent = `${matches.length} of ${data.items.length} items`;
  byId("clear").hidden = !(words || tag || part);
  byId("list").replaceChildren();
  const lastOpen = matches.findLastIndex((item) => chosen.has("open", item.key));
  showUpTo(Math.max(PAGE, lastOpen + 1));
}

function followAddress() {
  render();
  if (!location.hash) return;
  const opened = byId("list").querySelector(":scope > [open]");
  (matches.length > 1 && opened ? opened : byId("items")).scrollIntoView();
}

for (const name of FILTERS) {
  byId(name).addEventListener("input", () => {
    const changed = new URLSearchParams(FILTERS.map((each) => [each, byId(each).value]).filter(([, value]) => value));
    go(changed, name === "search" && view().has("search")); // one step back for all that was typed
    render();
  });
}
byId("more").addEventListener("click", () => {
  const shown = byId("list").children.length;
  showUpTo(shown + PAGE);
  byId("list").children[shown].firstChild.focus();
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.hash.slice(1), link.hash === location.hash);
  followAddress();
  byId("items").focus({ preventScroll: true });
});
addEventListener("popstate", followAddress);
followAddress();
