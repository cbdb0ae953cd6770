// One item, opened.
function showText(parent, block) {
  const element = add(parent, block.style === "code" ? "pre" : "div", block.text, block.style);
  if (!block.html) return;
  // Rendered when the page was written, with the model's own HTML escaped.
  const toggle = add(parent, "button", "", "quiet");
  const render = (asMarkdown) => {
    element.classList.toggle("rendered", asMarkdown);
    if (asMarkdown) element.innerHTML = block.html;
    else element.textContent = block.text;
    toggle.textContent = asMarkdown ? "Show as written" : "Show formatted";
  };
  toggle.addEventListener("click", () => render(!element.classList.contains("rendered")));
  render(true);
}

function showBlocks(parent, blocks) {
  for (const block of blocks) {
    if (block.folded) {
      disclosure(parent, "folded", (details) => showText(details, block)).textContent = block.title;
      continue;
    }
    if (block.title) add(parent, "h4", block.title);
    showText(parent, block);
  }
}

// What both runs have alike, such as the scenario, stands once above them.
function showSideBySide(parent, item) {
  const isIn = (blocks) => (block) =>
    blocks.some((other) => other.title === block.title && other.text === block.text);
  const isAlike = (block) => isIn(item.blocks)(block) && isIn(item.before.blocks)(block);
  showBlocks(parent, item.blocks.filter(isAlike));
  const sides = add(parent, "div", "", "sides");
  for (const [title, blocks] of [
    [`Baseline: ${item.before.label}`, item.before.blocks],
    [`Now: ${item.outcome}`, item.blocks],
  ]) {
    const side = add(sides, "section");
    add(side, "h3", title);
    showBlocks(side, blocks.filter((block) => !isAlike(block)));
  }
}

function showItem(details, item) {
  const body = add(details, "div", "", "item");
  if (item.before) showSideBySide(body, item);
  else showBlocks(body, item.blocks);
  const conversations = item.conversations ?? [];
  const marked = conversations.find(([, id]) => messagesOf(id).some((message) => message.flagged));
  for (const [title, id] of conversations) {
    const fill = (inner) => showTranscript(inner, id);
    disclosure(body, "transcript", fill, id === marked?.[1]).textContent = `Transcript: ${title}`;
  }
  if (item.review) showReviewForm(body, item);
}
