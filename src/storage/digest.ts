import { createHash } from 'node:crypto'

/** A short name for some text, fit for a map's key or a file name. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32)
}
