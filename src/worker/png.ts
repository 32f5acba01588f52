/** Turns a picture into a PNG with no window. Load it lazily: it carries 4 MB of WebAssembly and fonts. */
import regular from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?inline'
import semiBold from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?inline'
import emoji from '@expo-google-fonts/noto-emoji/400Regular/NotoEmoji_400Regular.ttf?inline'
import { initWasm, Resvg } from '@resvg/resvg-wasm'
import wasm from '@resvg/resvg-wasm/index_bg.wasm?url&inline'
import { formatNumber } from '../core/wording/numbers'
import { InputError } from '../core/problem'
import { inWords } from '../core/project/spelling'
import type { Picture } from '../core/publish/picture-style'
import type { Png } from '../ipc/jobs/publish'
import { fallbackFonts } from '../storage/system-fonts'
import { textsWithBoxes } from './missing-glyphs'

/** Browsers and editors fail to open pictures much past these. */
const MAX_SIDE = 32_000
const MAX_PIXELS = 100e6
const MAX_NAMED = 3
const MISSHAPEN = 'Devanagari letters may be joined wrongly in a PNG. Check it, or save as SVG or HTML.'

let ready: Promise<void> | undefined

function bytesOf(dataUrl: string): Uint8Array<ArrayBuffer> {
  return Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64')
}

async function warningOf(boxed: readonly string[]): Promise<string> {
  const { missing } = await fallbackFonts(boxed.join())
  const cause =
    missing.length > 0
      ? `No font was found for ${inWords(missing, MAX_NAMED)}. Install Noto Sans for it, or save`
      : 'Save'
  const texts = inWords(
    boxed.map((text) => `"${text}"`),
    MAX_NAMED,
  )
  return `Some characters of ${texts} are drawn as boxes. ${cause} as SVG or HTML.`
}

export async function pngOf(picture: Omit<Picture, 'enlarged'>, scale: number): Promise<Png> {
  const [width, height] = [picture.width * scale, picture.height * scale]
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_PIXELS) {
    throw new InputError(
      `A PNG of ${formatNumber(width)} × ${formatNumber(height)} pixels is too large. Leave out rows or columns, lower the scale, or save it as SVG.`,
    )
  }
  await (ready ??= initWasm(bytesOf(wasm)))
  const fontBuffers = [
    ...[regular, semiBold, emoji].map(bytesOf),
    ...(await fallbackFonts(picture.svg)).fonts,
  ]
  const font = { fontBuffers, defaultFontFamily: 'Inter' }
  const boxed = textsWithBoxes(picture.svg, font)
  const drawing = new Resvg(picture.svg, { fitTo: { mode: 'zoom', value: scale }, font })
  const image = drawing.render()
  try {
    return {
      bytes: new Uint8Array(image.asPng()),
      warnings: [
        ...(boxed.length > 0 ? [await warningOf(boxed)] : []),
        ...(/\p{sc=Devanagari}/u.test(picture.svg) && boxed.length === 0 ? [MISSHAPEN] : []),
      ],
    }
  } finally {
    image.free()
    drawing.free()
  }
}
