// A conversation, folded into its sections, with the first that has a flagged step open.
function partsOf(id) {
  const ids = [];
  while (Object.hasOwn(data.transcripts, id) && !ids.includes(id)) {
    ids.unshift(id);
    id = data.transcripts[id].continues;
  }
  return ids.map((each) => data.transcripts[each]);
}

const messagesOf = (id) => partsOf(id).flatMap((part) => part.messages);

function showMessage(parent, message) {
  if (message.role === "system") {
    const fill = (details) => add(details, "div", message.text, "plain");
    disclosure(parent, "folded", fill).textContent = message.who;
    return;
  }
  const row = add(parent, "div", "", `message ${message.role} ${message.flagged ? "marked" : ""}`);
  add(row, "div", message.who, "who");
  const body = add(row, "div");
  if (message.text) add(body, "div", message.text, "plain");
  if (message.calls) add(body, "pre", message.calls);
  if (message.flagged) add(body, "mark", message.flagged);
  if (message.note) add(body, "small", message.note);
}

function showTranscript(parent, id) {
  const sections = [{ messages: [] }];
  for (const message of messagesOf(id)) {
    if (message.section) sections.push({ title: message.section, messages: [] });
    sections.at(-1).messages.push(message);
  }
  const flaggedIn = (section) => section.messages.filter((message) => message.flagged).length;
  const first = sections.find(flaggedIn);
  for (const section of sections) {
    const fill = (inner) => section.messages.forEach((message) => showMessage(inner, message));
    if (!section.title) {
      fill(parent);
      continue;
    }
    const summary = disclosure(parent, "folded", fill, section === first);
    summary.append(`${section.title} `);
    if (flaggedIn(section)) add(summary, "span", `${flaggedIn(section)} marked`, "tag fail");
  }
}
