// Typeset every formula. One that KaTeX refuses keeps its source, and is marked for the site's tests.

const SHORT = 24; // characters that surely fit on a phone's line

// A browser would break a line inside "p(x | y)", or between it and the comma after it.
function keepOnOneLine(node) {
  if (node.querySelector(".katex-html").textContent.length > SHORT) return;
  node.style.whiteSpace = "nowrap";
  const next = node.nextSibling;
  const punctuation = next instanceof Text && next.data.match(/^[.,;:?)]+/);
  if (punctuation) {
    node.append(punctuation[0]);
    next.deleteData(0, punctuation[0].length);
  }
}

for (const node of document.querySelectorAll(".arithmatex")) {
  const latex = node.textContent;
  const displayMode = node.tagName === "DIV";
  try {
    katex.render(latex, node, { displayMode, strict: "error" });
    if (!displayMode) keepOnOneLine(node);
  } catch (error) {
    node.textContent = latex;
    node.title = error.message;
    node.classList.add("bad-formula");
  }
}

// It would also break "--out" after its hyphens.
for (const code of document.querySelectorAll("article :is(p, li, dd) > code")) {
  if (code.textContent.length <= SHORT) code.style.whiteSpace = "nowrap";
}
