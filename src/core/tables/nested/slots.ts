/** A slot names one value's place among a game's files, so that rows which share the value can be found. */
import type { TreeEdit } from './edits'
import { pathText, type Reached, type Step } from './path'
import { followed, type DataNode, type Span } from './tree'

function slotOf({ origin: { path, leftOutOf }, start }: Span, keys: readonly Step[] = []): string {
  return `${path}\n${leftOutOf ? `${leftOutOf.at}${leftOutOf.lead}` : ''}${start} ${pathText(keys)}`
}

/** The slots that a cell reads. */
export function cellSlots({ node, parent, rest }: Reached): string[] {
  if (!node || node.kind === 'fault') return parent.kind === 'fault' ? [] : [slotOf(parent, rest)]
  const slots: string[] = []
  const nodes = new Set<DataNode>([node])
  for (const each of nodes) {
    if (each.kind === 'link' && each.label === undefined) nodes.add(followed(each))
    if (each.kind === 'link' || each.kind === 'fault') continue
    slots.push(slotOf(each))
    if (each.kind !== 'value')
      for (const child of each.kind === 'map' ? each.entries.values() : each.items) nodes.add(child)
  }
  return slots
}

/** By slot, what the edits put there. */
export function writtenSlots(edits: readonly TreeEdit[]): Map<string, string> {
  return new Map(
    edits.map((edit) =>
      'span' in edit
        ? [slotOf(edit.span), edit.text]
        : [slotOf(edit.map, edit.keys), JSON.stringify(edit.value)],
    ),
  )
}
