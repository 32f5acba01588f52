import { evaluate } from '../../formula/evaluate'
import { namesIn } from '../../formula/expr'
import { toFloat, wholePart, type Num } from '../../formula/num'
import { LIMITS, withCommas } from '../limits'
import type { Arena, Rules, Tier } from '../resolved'
import type { WrittenRow } from '../schema'
import { CellScope } from './cell-scope'
import type { Context } from './context'
import type { Progression } from './progression'
import { AT_LEAST_ONE, NOT_NEGATIVE, Reader } from './reader'
import { resolveBasics, rowReader } from './row'

/** A tier before its rows are put in. */
export interface Stage {
  /** Its position in the `tiers` list. */
  readonly index: number
  readonly specialisation: number
  readonly own: Pick<
    Tier,
    'tier' | 'name' | 'level' | 'accuracy' | 'defense' | 'flatDamage' | 'stats' | 'tags' | 'arena'
  >
}

const TURNS = { min: 1, max: LIMITS.maxTurns, advice: 'Lower it, or let a turn stand for more time.' }

function resolveArena(context: Context, level: Num): Arena {
  const rules = new Reader(context.rules, ['rules'], new CellScope(context, 'level', level))
  const start = rules.whole('startDistance', NOT_NEGATIVE) ?? 0
  const maxDistance = rules.whole('maxDistance', NOT_NEGATIVE) ?? start
  if (start > maxDistance) {
    rules.warn(
      'startDistance',
      `This is beyond maxDistance, so duels start ${maxDistance} apart. Raise maxDistance to ${start}.`,
    )
  }
  return {
    tooFarPenalty: rules.number('tooFarPenalty') ?? 0,
    tooClosePenalty: rules.number('tooClosePenalty') ?? 0,
    startDistance: Math.min(start, maxDistance),
    maxDistance,
    maxTurns: rules.whole('maxTurns', TURNS) ?? 1,
  }
}

/** Health that reads the player's stats depends on the loadout, and is the engine's to check. */
function checkPlayerHealth({ log, formulas }: Context, { health }: Rules, level: Num): void {
  if ([...namesIn(health.expr)].some((name) => name !== 'level')) return
  const value = formulas.attempt(health.place.path, () => wholePart(evaluate(health, () => level)))
  if (value === undefined || (value >= 1 && value <= LIMITS.health)) return
  const fault =
    value < 1
      ? 'must be at least 1.'
      : `the limit is ${withCommas(LIMITS.health)}. Scale health and damage down together.`
  log.error(
    health.place.path,
    `At level ${toFloat(level)} the player's health comes to ${value}, but ${fault}`,
  )
}

/** `battleLevel` replaces the tier's own. */
export function resolveStage(
  context: Context,
  written: WrittenRow<'tiers'>,
  index: number,
  progression: Progression,
  battleLevel?: Num,
): Stage | undefined {
  const path = ['tiers', index]
  const fixed = new Reader(written, path, new CellScope(context, 'fixed'))
  fixed.require('tier', 'Give the tier its number: 1, 2, …')
  const tier = fixed.whole('tier', AT_LEAST_ONE)
  const level = battleLevel ?? rowReader(context, written, path).number('level') ?? 1
  const row = rowReader(context, written, path, level)
  const own = {
    name: row.word('name') ?? `Tier ${tier}`,
    level,
    accuracy: row.number('accuracy') ?? 0,
    defense: row.number('defense') ?? 0,
    flatDamage: row.number('flatDamage') ?? 0,
    stats: resolveBasics(row).stats,
    tags: written.tags ?? [],
    arena: resolveArena(context, level),
  }
  const specialisation = progression.specialisationAt(level, [...path, 'level'])
  return tier === undefined ? undefined : { index, specialisation, own: { tier, ...own } }
}

/** By tier number, rising. Tiers in error are included, so that their rows are checked too. */
export function resolveStages(context: Context, rules: Rules, progression: Progression): Map<number, Stage> {
  const stages = new Map<number, Stage>()
  const rows = context.written.tiers?.length ? context.written.tiers : [{ tier: 1 }]
  rows.forEach((written, index) => {
    const stage = resolveStage(context, written, index, progression)
    if (!stage) return
    const { tier, level } = stage.own
    const first = stages.get(tier)
    if (first)
      context.log.error(
        ['tiers', index, 'tier'],
        `Rows ${first.index + 1} and ${index + 1} are both tier ${tier}. Change one of them.`,
      )
    else stages.set(tier, stage)
    if (!context.log.hasFailed('tiers', index)) checkPlayerHealth(context, rules, level)
  })
  return new Map([...stages].sort(([a], [b]) => a - b))
}
