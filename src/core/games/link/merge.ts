/** The three-way merge of one row. */
import type { Json } from '../../project/document'
import type { Side } from '../../tables/import/types'
import { assembled, isAlike, partsOf, type Address, type Parts } from './parts'

type Value = Json | undefined

export interface Versions {
  readonly held: Value
  readonly project: Value
  readonly game: Value
}

/** What the project and its link are to have. */
export type Merged = Omit<Versions, 'game'>

/** With no side, the project keeps its value and the link its old one, so the conflict comes up again. */
export type Referee = (address: Address, versions: Versions) => Side | undefined

export function merge(versions: Versions, referee: Referee, address: Address = []): Merged {
  const { held, project, game } = versions
  if (isAlike(held, game) || isAlike(project, game)) return { project, held: game }
  if (isAlike(held, project)) return { project: game, held: game }

  const field = address.at(-1)
  const [before, ours, theirs] = [held, project, game].map((value) => partsOf(value, field))
  const isList = [held, project, game].some(Array.isArray)
  const isEntryGone = address.length > 1 && (project === undefined || game === undefined)
  if (!before || !ours || !theirs || isEntryGone) {
    const side = referee(address, versions)
    return { project: side === 'file' ? game : project, held: side ? game : held }
  }

  const merged = new Map(
    [...new Set([...ours.keys(), ...theirs.keys(), ...before.keys()])].map((name) => {
      const part = { held: before.get(name), project: ours.get(name), game: theirs.get(name) }
      return [name, merge(part, referee, [...address, name])]
    }),
  )
  const whole = (side: keyof Merged, order: Parts): Value => {
    const parts = new Map<string, Json>()
    for (const name of [...order.keys(), ...merged.keys()]) {
      const part = merged.get(name)![side]
      if (part !== undefined) parts.set(name, part)
    }
    return parts.size === 0 ? undefined : assembled(parts, field, isList)
  }
  const takesGamesOrder = isList && isInOrder(ours, before)
  return { project: whole('project', takesGamesOrder ? theirs : ours), held: whole('held', theirs) }
}

function isInOrder(parts: Parts, earlier: Parts): boolean {
  const order = [...earlier.keys()]
  return (
    parts.size <= order.length &&
    isAlike(
      [...parts.keys()],
      order.filter((name) => parts.has(name)),
    )
  )
}
