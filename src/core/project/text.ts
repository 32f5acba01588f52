/** `balance.json` as text: reading it as people type it, and writing it so that diffs stay small. */
export { formatDocument } from './text/layout'
export { parseDocument, parseJson } from './text/parse'
export { rewriteText } from './text/rewrite'
