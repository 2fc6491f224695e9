// Turns each exercise's stub into an editor. The marking is the package's own, run in a worker.

import { Python, TimeLimit } from "./play-python.js";

const SECONDS = 20;
const INDENT = "    ";
const HEADINGS = { right: "Right.", partly: "Partly right.", wrong: "Not yet.", "to do": "Nothing to mark yet.", output: "Output" };

const python = new Python();
let busy = false;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// A browser may refuse storage. The editor then works, but forgets.
function stored(key, value) {
  try {
    return value === undefined ? localStorage.getItem(key) : localStorage.setItem(key, value);
  } catch {
    return null;
  }
}

// Typed as if by the reader, so that undo still works.
const type = (text) => document.execCommand("insertText", false, text);

function indentAsYouType(editor) {
  let leaving = false;
  editor.addEventListener("keydown", (event) => {
    const line = editor.value.slice(0, editor.selectionStart).split("\n").at(-1);
    const plain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey || event.isComposing);
    if (plain && event.key === "Tab" && !leaving && editor.selectionStart === editor.selectionEnd) {
      event.preventDefault();
      type(INDENT);
    } else if (plain && event.key === "Enter") {
      event.preventDefault();
      type(`\n${line.match(/^ */)[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
    }
    leaving = event.key === "Escape";
  });
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function answer(action, name, text) {
  try {
    await python.call("alignbook.course.browser:ready", [], 120);
    return await python.call(`alignbook.course.browser:${action}`, [name, text], SECONDS);
  } catch (error) {
    const endless = `Your code was ${error.message}. Is there a loop that never ends?`;
    return { status: "wrong", feedback: error instanceof TimeLimit ? endless : `Python stopped: ${error.message}` };
  }
}

function setUp(box) {
  const { exercise: name, file } = box.dataset;
  const stub = box.querySelector("code").textContent;
  const isCode = file.endsWith(".py");
  const key = `alignbook/${name}`;
  const editor = element("textarea", { value: stored(key) ?? stub, spellcheck: false, wrap: "off", ariaLabel: file });
  editor.setAttribute("autocapitalize", "off");
  editor.setAttribute("autocorrect", "off");
  const [heading, feedback] = [element("strong"), element("pre")];
  const result = element("div", { className: "exercise-result", role: "status" }, heading, feedback);

  const fit = () => (editor.rows = Math.min(editor.value.split("\n").length + isCode, 60));
  const show = (status, title, text = "") => {
    result.dataset.status = status;
    heading.textContent = title;
    feedback.textContent = text;
  };
  const ask = async (action) => {
    if (busy) return;
    busy = true;
    show("busy", "Working… The first time, Python has to be loaded.");
    const { status, feedback: text } = await answer(action, name, editor.value);
    show(status, HEADINGS[status], text);
    busy = false;
  };
  const reset = () => {
    if (editor.value === stub || !confirm("Throw away your work on this exercise?")) return;
    editor.value = stub;
    editor.dispatchEvent(new Event("input"));
    delete result.dataset.status;
  };
  const actions = { Grade: () => ask("grade"), ...(isCode && { Run: () => ask("run") }), Download: () => download(file, editor.value), Reset: reset };
  const buttons = Object.entries(actions).map(([label, onclick]) => element("button", { type: "button", onclick }, label));
  const keys = element("span", {}, `Ctrl+Enter grades.${isCode ? " Esc, then Tab, leaves the editor." : ""}`);

  if (isCode) indentAsYouType(editor);
  editor.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && ask("grade"));
  editor.addEventListener("input", () => (stored(key, editor.value), fit()));
  fit();
  box.replaceChildren(editor, element("div", { className: "exercise-buttons" }, ...buttons, keys), result);
}

document.querySelectorAll("[data-exercise]").forEach(setUp);
