import type { Formula } from '../formula/expr'
import type { Effect } from './resolved'

/** Every formula of an effect. */
export function formulasOf(effect: Effect): Formula[] {
  if (effect.kind === 'copy') return []
  if (effect.kind === 'modifier') return [effect.add]
  const own =
    effect.kind === 'change' ? [effect.by] : effect.kind === 'remove' ? [] : [effect.amount, effect.turns]
  return [effect.chance, effect.cooldown, ...own.filter((formula) => formula !== null)]
}
