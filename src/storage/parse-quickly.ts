import type { Json } from '../core/project/document'
import { parseJson } from '../core/project/text'

/** For large files that programs write. */
export function parseQuickly(text: string, file: string): Json {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, '')) as Json
  } catch {
    // Many times slower, but it says where the fault is.
    return parseJson(text, file)
  }
}
