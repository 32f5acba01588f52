import { printParseErrorCode, visit } from 'jsonc-parser'
import { InputError } from '../../problem'
import type { JsonObject } from '../../project/document'
import { checkRowCount } from '../limits'
import { literal } from '../nested/spelling'
import { checkDepth, setOnce, type DataNode, type MapNode, type Origin, type ValueNode } from '../nested/tree'
import type { Splice } from '../table'

/** One pass that stops at the first fault, so that a huge file is refused at once. Comments are allowed. */
export function parseJsonTree(
  origin: Origin,
  checkLength: (items: number) => void = checkRowCount,
): DataNode {
  // Blanking a Markdown fence, rather than cutting it, keeps every offset true.
  const text = origin.file.text.replace(/^```\w*$/gm, (fence) => ' '.repeat(fence.length))
  const top: DataNode[] = []
  const open: { start: number; key: string; children: DataNode[] | Map<string, DataNode> }[] = [
    { start: 0, key: '', children: top },
  ]

  function put(node: Exclude<DataNode, { kind: 'link' | 'fault' }>): void {
    const { children, key } = open[open.length - 1]
    if (Array.isArray(children)) children.push(node)
    else setOnce(children, key, node, node)
    checkLength(Array.isArray(children) ? children.length : children.size)
  }

  function close(offset: number): void {
    const [{ start, children }] = open.splice(-1)
    const end = offset + 1
    if (Array.isArray(children)) put({ kind: 'list', origin, start, end, spell: literal, items: children })
    else put({ kind: 'map', origin, start, end, spell: literal, entries: children, add: addKeys })
  }

  visit(
    text,
    {
      onObjectBegin: (start) => checkDepth(open.push({ start, key: '', children: new Map() })),
      onArrayBegin: (start) => checkDepth(open.push({ start, key: '', children: [] })),
      onObjectProperty: (key) => void (open[open.length - 1].key = key),
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: (value: ValueNode['value'], start, length) =>
        put({ kind: 'value', origin, start, end: start + length, spell: literal, value }),
      onError: (code, offset, length, line, character) => {
        const fault = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
        const found = length > 0 ? ` at ${text.slice(offset, offset + Math.min(length, 30))}` : ''
        throw new InputError(
          `Line ${line + 1}, character ${character + 1} is not valid JSON: ${fault}${found}.`,
        )
      },
    },
    { allowTrailingComma: true },
  )
  return top[0]
}

/** After the last key, laid out as the first one is. */
export function addKeys(added: JsonObject, { origin, start, end, entries }: MapNode): Splice {
  const [, gap = '', colon = ': '] =
    /^\{(\s*)"(?:[^"\\]|\\.)*"(\s*:[ \t]*)/.exec(origin.file.text.slice(start, end)) ?? []
  const between = `,${gap || (colon === ':' ? '' : ' ')}`
  const members = Object.entries(added).map(
    ([key, value]) => JSON.stringify(key) + colon + JSON.stringify(value),
  )
  const last = [...entries.values()].at(-1)
  const at = last && 'end' in last ? last.end : start + 1
  return { start: at, end: at, text: (last ? between : '') + members.join(between) }
}
