// Who gets a key that is pressed on one of a panel's controls: the control, or the notebook.

const SHARING = Symbol.for("astar_lesson.sharingKeys");

/** @param {KeyboardEvent} event */
function controlOf({ target }) {
  if (!(target instanceof Element) || !target.closest(".as-controlled") || target.closest(".as-stepper")) return null;
  return /** @type {HTMLElement | null} */ (target.closest("button, select, input, .noUi-handle"));
}

// Plain keys work the control. To JupyterLab they are commands: an arrow folds a section away.
/** @param {KeyboardEvent} event */
function keepPlainKeys(event) {
  const control = controlOf(event);
  if (!control || event.ctrlKey || event.metaKey || event.altKey || event.key === "Escape") return;
  event.stopPropagation();
  const board = control.closest(".as-squares");
  const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
  if (!board || !move) return;
  event.preventDefault();
  const [squares, columns] = [
    [...board.querySelectorAll("button")],
    getComputedStyle(board).gridTemplateColumns.split(" ").length,
  ];
  const at = squares.indexOf(/** @type {HTMLButtonElement} */ (control));
  const [row, column] = [Math.floor(at / columns) + move[0], (at % columns) + move[1]];
  if (column >= 0 && column < columns) squares[row * columns + column]?.focus();
}

// Saving and running belong to the notebook, but a text box or a slider would swallow them.
/** @param {KeyboardEvent} event */
function passOnCommands(event) {
  const [control, command] = [controlOf(event), event.ctrlKey || event.metaKey];
  const [saves, runs] = [
    command && event.key === "s",
    event.key === "Enter" && (command || event.shiftKey || event.altKey),
  ];
  const cell = control && (saves || runs) && control.closest(".jp-Cell");
  if (!(cell instanceof HTMLElement) || !control) return;
  event.preventDefault();
  event.stopPropagation();
  cell.focus({ preventScroll: true });
  cell.dispatchEvent(new KeyboardEvent("keydown", event));
  if (saves) control.focus({ preventScroll: true });
}

/** Once for the whole page, though each widget loads its own copy of this module. */
export function shareKeys() {
  if (SHARING in window) return;
  Object.assign(window, { [SHARING]: true });
  window.addEventListener("keydown", passOnCommands, true);
  document.body.addEventListener("keydown", keepPlainKeys); // JupyterLab listens on the document
}
