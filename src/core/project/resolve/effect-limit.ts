import { LIMITS } from '../limits'
import type { ArmorClass, Perk, Piece, Rules } from '../resolved'
import type { Reader } from './reader'

export interface Source {
  readonly perks: readonly Perk[]
}

/** A perk that is reached twice counts once. The effects of moves and statuses do not count. */
function countEffects(sources: readonly Source[]): number {
  let count = 0
  for (const { effects } of new Set(sources.flatMap(({ perks }) => perks))) count += effects.length
  return count
}

/** The pieces that bring the most effects, picked slot by slot, and the class that most of them have. */
export function busiestArmor(
  pieces: readonly Piece[],
  classes: ReadonlyMap<string, ArmorClass>,
  slots: readonly string[],
): Source[] {
  const worn: Piece[] = []
  const withClass = (outfit: readonly Piece[]): Source[] => {
    const ids = outfit.flatMap((piece) => piece.class ?? [])
    const votes = (id: string): number => ids.filter((other) => other === id).length
    const chosen = classes.get(ids.toSorted((a, b) => votes(b) - votes(a))[0])
    return chosen ? [...outfit, chosen] : [...outfit]
  }
  const busy = pieces.filter(
    ({ perks, class: id }) => perks.length > 0 || classes.get(id ?? '')?.perks.length,
  )
  for (const slot of slots) {
    const choices = busy
      .filter((piece) => piece.slot === slot)
      .map((piece) => ({ piece, count: countEffects(withClass([...worn, piece])) }))
    if (choices.length > 0)
      worn.push(choices.reduce((best, next) => (next.count > best.count ? next : best)).piece)
  }
  return withClass(worn)
}

export function checkEffectLimit(
  row: Reader<object>,
  rules: Rules,
  sources: readonly Source[],
  field: string = 'perks',
): void {
  const count = rules.effects.length + countEffects(sources)
  if (count <= LIMITS.effectsOnFighter) return
  row.error(
    field,
    `With its perks, classes, armor and the rules' effects, a fighter has ${count} effects here, and the limit is ${LIMITS.effectsOnFighter}. Merge modifiers of one stat into one formula, or drop a perk.`,
  )
}
