import type { Picture } from '../core/publish/picture-style'
import { writeAtomically } from '../storage/files'
import { printMessage } from './output/print'
import { inFile } from './project'

export async function writePng(file: string, picture: Picture, scale: number): Promise<void> {
  const { pngOf } = await import('../worker/png')
  const { bytes, warnings } = await inFile(file, () => pngOf(picture, scale))
  for (const warning of warnings) printMessage('warning', `${file}: ${warning}`)
  await writeAtomically(file, bytes)
}
