/** The values of a game that can be written back, and what each asks of the game's files. */
import type { Json } from '../../project/document'
import { heldKey } from '../../tables/link'
import type { Translation } from '../game'
import type { Origin, Spot } from '../origin'
import { valueInGame } from '../to-game'
import type { Rows } from './game-rows'
import { addressOf, type Address } from './parts'

export interface Tunable {
  /** Its row's `heldKey`. */
  readonly row: string
  readonly address: Address
  /** As the game has it. */
  readonly value: Json
  readonly origins: Origin[]
}

export interface Write extends Spot {
  readonly value: number | string
}

export function tunableKey(row: string, address: Address): string {
  return [row, ...address].join('\n')
}

export function spotKey({ file, path }: Spot): string {
  return `${file}\n${path.join('.')}`
}

/** By `tunableKey`. */
export function tunablesOf({ origins }: Translation, rows: Rows): ReadonlyMap<string, Tunable> {
  const tunables = new Map<string, Tunable>()
  for (const origin of origins) {
    const row = heldKey({ list: origin.list, row: { id: origin.id } })
    const address = addressOf(rows.get(row)!.row, origin.field)
    const key = tunableKey(row, address)
    if (!tunables.get(key)?.origins.push(origin))
      tunables.set(key, { row, address, value: origin.value, origins: [origin] })
  }
  return tunables
}

function isSameInGame(a: number | string, b: number | string): boolean {
  return typeof a === 'number' && typeof b === 'number' ? Math.abs(a - b) < 1e-9 : a === b
}

/** What it takes for the game to hold `wanted`, which is nothing if it does already. Text says why it cannot. */
export function writesFor({ origins }: Tunable, wanted: Json | undefined): Write[] | string {
  if (wanted === undefined || wanted === null)
    return 'it is gone from the project, and the game needs a value there'
  const values = new Map<string, number | string>()
  const writes = new Map<string, Write>()
  for (const origin of origins) {
    const [next, now] = [valueInGame(origin, wanted), valueInGame(origin, origin.value)]
    if ('refusal' in next)
      return next.refusal.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase()).replace(/\.$/, '')
    const key = spotKey(origin)
    if (!isSameInGame(values.get(key) ?? next.value, next.value))
      return 'the game has one number where this formula now has two that differ'
    values.set(key, next.value)
    if (!('value' in now && isSameInGame(now.value, next.value)))
      writes.set(key, { file: origin.file, path: origin.path, value: next.value })
  }
  return [...writes.values()]
}
