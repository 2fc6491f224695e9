// Runs Python away from the page, so that a long computation can neither freeze it nor outlive
// its time limit. Each message is one call, and gets one reply: {value} or {error}.

const vendor = (name) => new URL(`vendor/${name}`, import.meta.url).href;

const CALLER = `
import json, pkgutil

def call(name, arguments):
    return json.dumps(pkgutil.resolve_name(name)(*json.loads(arguments)))

call`;

let call;

async function download(name) {
  const response = await fetch(vendor(name));
  if (!response.ok) throw new Error(`${name}: HTTP status ${response.status}`);
  return response.arrayBuffer();
}

async function load() {
  const { loadPyodide } = await import(vendor("pyodide/pyodide.mjs"));
  const [pyodide, wheel] = await Promise.all([loadPyodide(), download("alignbook.whl")]);
  pyodide.unpackArchive(wheel, "wheel");
  call = pyodide.runPython(CALLER);
}

// The first message only asks for Python to be loaded.
onmessage = async ({ data }) => {
  try {
    postMessage({ value: call ? JSON.parse(call(data.name, data.json)) : await load() });
  } catch (error) {
    postMessage({ error: String(error.message ?? error) });
  }
};
