import type { Picture } from '../core/publish/picture-style'
import { printMessage } from './output/print'
import { inFile } from './project'

/** The bytes of the PNG that is to be `file`. */
export async function pngFor(file: string, picture: Picture, scale: number): Promise<Uint8Array> {
  const { pngOf } = await import('../worker/png')
  const { bytes, warnings } = await inFile(file, () => pngOf(picture, scale))
  for (const warning of warnings) printMessage('warning', `${file}: ${warning}`)
  return bytes
}
