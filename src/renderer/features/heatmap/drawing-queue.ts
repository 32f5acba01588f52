/** Spreads the redrawing of a large heatmap over several frames, so that no one frame stalls the window. */
const CELLS_PER_FRAME = 200

/** Each waiting `draw`, with the number of cells that it draws. */
const waiting = new Map<() => void, number>()
let drawnThisFrame = 0

function drawWhatFits(): void {
  for (const [draw, cells] of waiting) {
    if (drawnThisFrame >= CELLS_PER_FRAME) return
    if (drawnThisFrame === 0) requestAnimationFrame(startFrame)
    drawnThisFrame += Math.max(1, cells)
    waiting.delete(draw)
    draw()
  }
}

function startFrame(): void {
  drawnThisFrame = 0
  drawWhatFits()
}

/** Calls `draw` now if this frame has room, and otherwise once, in its turn. */
export function drawInTurn(draw: () => void, cells: number): void {
  waiting.set(draw, cells)
  drawWhatFits()
}
