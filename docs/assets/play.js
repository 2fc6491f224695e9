// Brings each <div data-play="NAME" data-title="…"> to life when its button is clicked. This file
// only passes events to book/play/NAME.py, which does all the computing and drawing.

import { Python } from "./play-python.js";

const python = new Python();
const lastLine = (error) => error.message.trim().split("\n").at(-1);

function offer(root) {
  root.innerHTML = `
    <button type="button" class="play-start">${root.dataset.title}</button>
    <p role="status">This runs the book's own Python in your browser. It first loads about 13 MB.</p>`;
  const [button, note] = root.children;
  button.onclick = async () => {
    button.disabled = true;
    note.textContent = "Loading Python…";
    try {
      start(root, await python.call("book.play.browser:controls", [root.dataset.play]));
    } catch (error) {
      note.textContent = `Python could not be loaded (${lastLine(error)}). Click to try again.`;
      button.disabled = false;
    }
  };
}

function start(root, controls) {
  root.innerHTML = `
    <form aria-label="${root.dataset.title}">${controls}</form>
    <p class="play-status" role="status"></p>
    <div class="play-picture"></div>`;
  const [form, status, picture] = root.children;
  const send = sender(root, (reply) => {
    root.classList.toggle("play-error", "error" in reply);
    status.innerHTML = reply.error ?? reply.status;
    if (reply.error) return;
    redraw(picture, reply.picture);
    for (const button of form.querySelectorAll("button")) {
      button.setAttribute("aria-disabled", reply.disabled.includes(button.value));
    }
  });
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => send("edit");
  form.addEventListener("click", ({ target }) => target.matches("button") && send(target.value));
  followPointer(picture, send);
  followKeys(picture, send);
  form.querySelector("button").focus({ preventScroll: true });
  send("edit");
}

// Returns send(action). Actions go to Python in order, each with the state left by the last.
function sender(root, show) {
  const waiting = [];
  let state = null;

  async function work() {
    root.setAttribute("aria-busy", true);
    for (; waiting.length; waiting.shift()) {
      const fields = Object.fromEntries(new FormData(root.querySelector("form")));
      const args = [root.dataset.play, fields, state, waiting[0]];
      const reply = await python.call("book.play.browser:respond", args).catch((error) => ({
        error: new Option(`Python failed (${lastLine(error)}). Try again.`).innerHTML,
      }));
      state = reply.state ?? state;
      show(reply);
    }
    root.setAttribute("aria-busy", false);
  }

  return (action) => {
    if (action === "edit" && waiting.length > 1 && waiting.at(-1) === "edit") return;
    if (waiting.push(action) === 1) work();
  };
}

// Replace the picture, keeping its sideways scroll and the keyboard's place in it.
function redraw(picture, html) {
  const focused = picture.contains(document.activeElement) && document.activeElement.dataset.cell;
  const scroll = picture.firstElementChild?.scrollLeft ?? 0;
  picture.innerHTML = html;
  picture.firstElementChild.scrollLeft = scroll;
  if (focused) focusCell(picture, focused, { preventScroll: true });
}

function focusCell(picture, name, options) {
  const cell = picture.querySelector(`[data-cell="${name}"]`);
  if (!cell) return false;
  picture.querySelector('[data-cell][tabindex="0"]').tabIndex = -1;
  cell.tabIndex = 0;
  cell.focus(options);
  return true;
}

// Mouse, pen or finger: a press that stays in one cell is a click, and any other is a drag.
function followPointer(picture, send) {
  let press = null;
  picture.onpointerdown = (event) => {
    const from = event.target.dataset.cell;
    if (!from || event.button !== 0 || !event.isPrimary) return;
    press = { from, to: null };
    picture.setPointerCapture(event.pointerId);
  };
  picture.onpointermove = (event) => {
    if (!press || !event.isPrimary) return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const cell = picture.contains(under) && under.dataset.cell;
    if (!cell || cell === (press.to ?? press.from)) return;
    press.to = cell;
    send(`drag ${press.from} ${cell}`);
  };
  picture.onpointerup = () => {
    if (press && !press.to) send(`click ${press.from}`);
    press = null;
  };
  picture.onpointercancel = () => (press = null);
}

function followKeys(picture, send) {
  let anchor = null;
  picture.addEventListener("keyup", ({ key }) => key === "Shift" && (anchor = null));
  picture.onkeydown = (event) => {
    const { cell, [event.key.toLowerCase()]: next } = event.target.dataset;
    if (!cell || event.altKey || event.ctrlKey || event.metaKey) return;
    anchor = event.shiftKey ? (anchor ?? cell) : null;
    if (next) {
      if (focusCell(picture, next) && anchor) send(`drag ${anchor} ${next}`);
    } else if (event.key === " " || event.key === "Enter") {
      send(anchor ? `drag ${anchor} ${cell}` : `click ${cell}`);
    } else return;
    event.preventDefault();
  };
}

document.querySelectorAll("[data-play]").forEach(offer);
