// Two tasks in JavaScript, for: alignbook check program -- node adapter.js
const NULL = "";

function lexicon({ corpus, iterations }) {
  let table = null; // uniform at first: any constant gives the same posteriors
  for (let k = 0; k < iterations; k++) {
    const counts = Object.create(null);
    for (const [x, y] of corpus) {
      const givens = [NULL, ...y];
      for (const u of x) {
        const scores = givens.map((v) => (table ? table[v][u] : 1));
        const total = scores.reduce((a, b) => a + b);
        givens.forEach((v, i) => {
          counts[v] ??= Object.create(null);
          counts[v][u] = (counts[v][u] ?? 0) + scores[i] / total;
        });
      }
    }
    for (const row of Object.values(counts)) {
      const total = Object.values(row).reduce((a, b) => a + b);
      for (const u in row) row[u] /= total;
    }
    table = counts;
  }
  return table;
}

function aer({ links, sure, possible }) {
  const named = (all) => all.flatMap((pair, n) => pair.map((link) => `${n}:${link}`));
  const [a, s, p] = [links, sure, possible].map(named);
  const found = (gold) => a.filter((link) => gold.includes(link)).length;
  return a.length + s.length ? 1 - (found(s) + found([...s, ...p])) / (a.length + s.length) : 0;
}

// The protocol: a line in, a line out.
const tasks = new Map(Object.entries({ lexicon, aer }));
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { task, input } = JSON.parse(line);
  const reply = tasks.has(task) ? { output: tasks.get(task)(input) } : { unsupported: true };
  console.log(JSON.stringify(reply));
});
