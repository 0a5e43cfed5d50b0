// @ts-check
// Filters and unfolds the report's students. Without it, the page still shows everyone.

const form = /** @type {HTMLFormElement} */ (document.getElementById("filters"));
const students = /** @type {HTMLDetailsElement[]} */ ([...document.querySelectorAll("details.student")]);
const folds = [...document.querySelectorAll("details")];

/** Text without letter case and accents, so that "jose" finds "José". @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @param {HTMLElement} student */
function isWanted(student) {
  const { who = "", tags = "", section = "" } = student.dataset;
  return (
    plain(form.who.value).split(" ").every((word) => plain(who).includes(word)) &&
    ["", ...tags.split(" ")].includes(form.status.value) &&
    ["", section].includes(form.section.value) &&
    !(form.short.checked && student.classList.contains("full"))
  );
}

function filter() {
  for (const student of students) student.hidden = !isWanted(student);
  for (const row of document.querySelectorAll("tr")) {
    if (row.dataset.student) row.hidden = students[Number(row.dataset.student)].hidden;
  }
  form.shown.value = `${students.filter((student) => !student.hidden).length} of ${students.length} shown`;
}

form.hidden = false;
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
filter();

form.fold.addEventListener("click", () => {
  const opens = form.fold.textContent === "Unfold all";
  for (const fold of folds) fold.open = opens;
  form.fold.textContent = opens ? "Fold all" : "Unfold all";
});

// A link to a student shows them, whatever the filter says.
document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  const student = link && document.querySelector(link.hash)?.closest("details");
  if (student) Object.assign(student, { hidden: false, open: true });
});

addEventListener("beforeprint", () => {
  const closed = folds.filter((fold) => !fold.open);
  for (const fold of closed) fold.open = true;
  addEventListener("afterprint", () => closed.forEach((fold) => (fold.open = false)), { once: true });
});
