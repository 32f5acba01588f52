/** Why a battle only comes close to the game's. */
import type { Rules } from '../../project/resolved'
import type { Recruit } from './sheet'

interface Marked {
  readonly name: string
  readonly unmodelled?: readonly string[]
}

function partsOf({ row, weapon, offhand, outfit, moves, basic }: Recruit): Marked[] {
  const isEverChosen = ({ when: { expr } }: Recruit['moves'][number]): boolean =>
    expr.kind !== 'number' || expr.value !== 0
  return [row, weapon, offhand, ...outfit.pieces, ...moves.filter(isEverChosen), basic].filter(
    (part) => part !== null,
  )
}

/** What the rules, these rows and all that the fighters bring say that they leave out, each once. */
export function reasonsOf(rules: Rules, rows: readonly Marked[], recruits: readonly Recruit[]): string[] {
  const marked = [...rows, ...recruits.flatMap(partsOf)]
  const reasons = marked.flatMap(({ name, unmodelled = [] }) =>
    unmodelled.map((reason) => `${name}: ${reason}`),
  )
  return [...new Set([...(rules.unmodelled ?? []), ...reasons])]
}
