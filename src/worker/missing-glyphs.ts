/** Asks the renderer itself what it cannot draw: having a script's font is no proof that it will use it. */
import { Resvg, type ResvgRenderOptions } from '@resvg/resvg-wasm'

/** Unassigned, so no font has it. */
const NO_SUCH_CHARACTER = '\u0378'

/** The texts of an SVG in which some character comes out as a box. They are still escaped. */
export function textsWithBoxes(svg: string, font: ResvgRenderOptions['font']): string[] {
  const texts = [...new Set(Array.from(svg.matchAll(/<text[^>]*>([^<]+)</g), ([, text]) => text))].filter(
    (text) => /[^ -ÿ–−→•…]/.test(text),
  )
  if (texts.length === 0) return []
  const lines = [NO_SUCH_CHARACTER, ...texts].map(
    (text, at) => `<g id="line${at}"><text y="20">${text}</text></g>`,
  )
  const probe = new Resvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${lines.join('')}</svg>`,
    {
      font,
    },
  )
  const outlines = probe.toString()
  probe.free()
  // A glyph is drawn by the same run of path commands wherever it stands.
  const commands = new Map(
    outlines
      .split(' id="line')
      .map((group) => [
        parseInt(group),
        Array.from(group.matchAll(/ d="([^"]*)"/g), ([, path]) => path.replace(/[^MLQCZ]/g, '')).join(''),
      ]),
  )
  const box = commands.get(0)
  return texts.filter((_, at) => box && commands.get(at + 1)?.includes(box))
}
