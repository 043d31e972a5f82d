// Drawing one board of a solution, with an arrow for the move that led to it.

/** @import { View } from "./view.js" */

export class BoardPainter {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
  }

  paint() {
    const { replay, brush, size } = this.view;
    const { boards } = replay.scene;
    const show = (/** @type {number} */ step) => brush.board(boards[step], [size[0] / 2, size[1] / 2], size[1] - 16);
    this.view.clear();
    // The piece went from where the blank is now to where it was before.
    const [[x1, y1], [x0, y0]] = [show(Math.max(0, replay.step - 1)), show(replay.step)];
    if (!replay.step) return;
    const angle = Math.atan2(y1 - y0, x1 - x0);
    const side = size[1] / Math.max(boards[0].length, boards[0][0].length);
    /** @type {(by: number) => [number, number]} */
    const short = (by) => [x1 - by * Math.cos(angle), y1 - by * Math.sin(angle)];
    brush.line([[x0, y0], short(side / 2.6 + 8)], "closed", 4);
    brush.arrowhead(short(side / 2.6), angle, 16, "closed");
  }
}
