/** Members and a gauntlet's steps in a designer's words, and back. */
import type { Change, Json, JsonObject, ProjectDocument } from '../project/document'
import type { Path } from '../problem'
import { valueAt } from '../project/edits'
import { childOf, entriesOf, itemsOf } from '../project/json'
import { rowName, rowsOf, textAt, type NameOf } from '../project/rows'
import { cellText } from './cell-text'

export const MEMBER_LISTS = { hero: 'heroes', enemy: 'enemies' } as const
export type MemberKind = keyof typeof MEMBER_LISTS

export type StepKind = 'encounter' | 'oneOf' | 'rest'

export const STEP_FIELDS: Readonly<Record<StepKind, readonly string[]>> = {
  encounter: ['encounter', 'times'],
  oneOf: ['oneOf', 'times'],
  rest: ['rest', 'raise'],
}

export function memberKind(member: Json | undefined): MemberKind {
  return childOf(member, 'enemy') === undefined ? 'hero' : 'enemy'
}

export function stepKind(step: Json | undefined): StepKind {
  return (['rest', 'oneOf'] as const).find((key) => childOf(step, key) !== undefined) ?? 'encounter'
}

function counted(count: string | null, name: string): string {
  return count === null || count === '1' ? name : `${count} × ${name}`
}

export function memberName(member: Json | undefined, nameOf: NameOf): string {
  const kind = memberKind(member)
  const id = textAt(member, kind)
  return id === null ? 'Nobody' : nameOf(MEMBER_LISTS[kind], id)
}

/** "4 × Rat". */
export function memberWords(member: Json | undefined, nameOf: NameOf): string {
  return counted(textAt(member, 'count'), memberName(member, nameOf))
}

/** "3 × Rat Nest", "Rat Nest or Ambush", "Rest (50% health)". A draw among more than `mostNamed` is only counted. */
export function stepWords(step: Json | undefined, nameOf: NameOf, mostNamed: number = Infinity): string {
  const kind = stepKind(step)
  const entries = entriesOf(childOf(step, kind))
  if (kind === 'rest') {
    const gains = entries.map(([name, share]) => `${cellText(share, 'share')} ${name}`)
    if (childOf(step, 'raise') === true) gains.push('raises the fallen')
    return gains.length > 0 ? `Rest (${gains.join(', ')})` : 'Rest'
  }
  const ids = kind === 'oneOf' ? entries.map(([id]) => id) : [textAt(step, kind) ?? '']
  const names =
    ids.length > mostNamed
      ? `One of ${ids.length} encounters`
      : ids.map((id) => nameOf('encounters', id)).join(' or ')
  return counted(textAt(step, 'times'), names || 'No battle')
}

/** The parties and encounters in which a fighter's own tactics are replaced, each with the path of what replaces them. */
export function sidesWithOwnTactics(
  doc: ProjectDocument,
  list: string,
  id: string,
): { name: string; path: Path }[] {
  const isIt = (member: Json): boolean =>
    MEMBER_LISTS[memberKind(member)] === list && textAt(member, memberKind(member)) === id
  return (['parties', 'encounters'] as const).flatMap((sides) =>
    rowsOf(doc, sides).flatMap((side, row) => {
      const at = itemsOf(childOf(side, 'members')).findIndex(
        (member) => isIt(member) && childOf(member, 'moves') !== undefined,
      )
      return at < 0 ? [] : { name: rowName(side, sides), path: [sides, row, 'members', at, 'moves'] }
    }),
  )
}

/** One more of the enemy that is listed last raises its count. */
export function addMemberChanges(doc: ProjectDocument, path: Path, kind: MemberKind, id: string): Change[] {
  const members = itemsOf(valueAt(doc, path))
  const { enemy, count = 1, ...rest }: JsonObject = Object.fromEntries(entriesOf(members.at(-1)))
  if (kind === 'enemy' && enemy === id && typeof count === 'number' && entriesOf(rest).length === 0)
    return [{ op: 'set', path: [...path, members.length - 1, 'count'], value: count + 1 }]
  return [{ op: 'insert', path: [...path, members.length], value: { [kind]: id } }]
}

const COUNT_FIRST = /^(?<count>\d+)\s*(?:[×*]\s*|x\s+|\s)(?<name>.+)$/i
const COUNT_LAST = /^(?<name>.+?)\s*(?:[×*]|\sx)\s*(?<count>\d+)$/i

/** Reads "4 × Rat, Wolf x2, Knight". `isKnown` keeps a name such as "7 Sins" whole. */
export function readCounted(
  text: string,
  isKnown: (name: string) => boolean,
): { name: string; count: number }[] {
  const parts = isKnown(text) ? [text] : text.split(/[,;\n]/).map((part) => part.trim())
  return parts.filter(Boolean).map((part) => {
    const found = isKnown(part) ? undefined : (COUNT_FIRST.exec(part) ?? COUNT_LAST.exec(part))?.groups
    return { name: found?.name.trim() ?? part, count: Number(found?.count ?? 1) }
  })
}
