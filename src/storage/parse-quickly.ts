import { unlessThrown } from '../core/problem'
import type { Json } from '../core/project/document'
import { parseJson } from '../core/project/text'

/** For large files that programs write. */
export function parseQuickly(text: string, file: string): Json {
  const value = unlessThrown(SyntaxError, () => JSON.parse(text.replace(/^\uFEFF/, '')) as Json)
  // Many times slower, but it says where the fault is.
  return value ?? parseJson(text, file)
}
