// Typeset every formula. One that KaTeX refuses keeps its source, and is marked for the site's tests.
for (const node of document.querySelectorAll(".arithmatex")) {
  const latex = node.textContent;
  try {
    katex.render(latex, node, { displayMode: node.tagName === "DIV", strict: "error" });
  } catch (error) {
    node.textContent = latex;
    node.title = error.message;
    node.classList.add("bad-formula");
  }
}
