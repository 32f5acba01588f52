/** The conditions and aims worth trying for a move, read off the battle. Most are ones that the editor's pickers have. */
import { effectsOf } from '../../combat/setup/set-up'
import type { BattleSetup, Sheet } from '../../combat/setup/types'
import { namesIn } from '../../formula/expr'
import { toFloat } from '../../formula/num'
import { asMember } from '../../formula/tokens'
import type { Effect, Move } from '../../project/resolved'
import { isForFoes, type WrittenAim, type WrittenMove } from '../../project/schema/effects'
import type { ConditionName } from '../condition-kinds'
import { conditionFormula } from '../conditions'

export type Test = Pick<WrittenMove, 'when' | 'only'>

const MAX_OF_A_KIND = 4

const few = <Value>(values: Iterable<Value>): Value[] => [...new Set(values)].slice(0, MAX_OF_A_KIND)
const condition = (kind: ConditionName, amount?: number, name?: string): string =>
  conditionFormula({ kind, amount, name })
const applied = (effects: readonly Effect[]): string[] =>
  effects.flatMap((effect) => (effect.kind === 'apply' || effect.kind === 'status' ? effect.apply : []))

export class Ideas {
  private readonly allies: readonly Sheet[]
  /** One of each kind. */
  private readonly foes: readonly Sheet[]
  readonly mostFoes: number
  /** What the foes' own choices go by, which is what announces their moves. */
  private readonly cues: readonly string[]

  constructor(private readonly setup: BattleSetup) {
    const theirs = setup.lineups.map(([, { fighters }]) => fighters)
    this.allies = setup.lineups[0][0].fighters
    this.foes = [...new Map(theirs.flat().map((sheet) => [sheet.id, sheet])).values()]
    this.mostFoes = Math.max(...theirs.map(({ length }) => length))
    this.cues = this.foes
      .flatMap(({ moves }) =>
        moves.flatMap(({ move }) => [move.when, move.requires, move.weight, move.rating]),
      )
      .flatMap((formula) => (formula ? [...namesIn(formula.expr)] : []))
  }

  testsFor(move: Move, owner: Sheet): Test[] {
    return [
      {},
      ...this.targetTests(move).map((only) => ({ only })),
      ...this.moments(move, owner).map((when) => ({ when })),
    ]
  }

  aimsFor(move?: Move): WrittenAim[] {
    if (move && !isForFoes(move))
      return this.allies.length > 1 ? ['hurt', 'weakest', ...this.singlingOut(this.allies)] : []
    if (this.mostFoes < 2) return []
    const type = move?.damageType
    const resisted = type !== undefined && this.foes.some(({ resist }) => resist.has(type))
    return [
      'weakest',
      'nearest',
      { best: 'target.health' },
      ...this.singlingOut(this.foes),
      ...(resisted ? [{ best: `-target.resist.${asMember(type)}` }] : []),
    ]
  }

  private targetTests(move: Move): string[] {
    if (move.targets === 'fallen') return []
    const removed = move.effects.flatMap((effect) => (effect.kind === 'remove' ? effect.remove : []))
    const ours = isForFoes(move) ? applied(this.allies.flatMap(effectsOf)) : []
    return [
      ...(isForFoes(move) ? [30] : [25, 40, 55, 75]).map((share) => condition('targetBelow', share)),
      ...(isForFoes(move) ? [condition('targetAbove', 50)] : []),
      ...few(applied(move.effects)).map((id) => condition('targetLacks', undefined, id)),
      ...few([...removed, ...ours]).map((id) => condition('targetHas', undefined, id)),
    ]
  }

  private moments(move: Move, owner: Sheet): string[] {
    const announcing = this.cues.flatMap((name) => /^self\.status\.(.+)/.exec(name)?.[1] ?? [])
    const cycles = this.cues.includes('turn') ? [2, 3, 4] : []
    const reserves = this.setup.rules.counters.flatMap(({ name }, index) =>
      move.cost?.has(name) ? condition('counterAtLeast', Math.ceil(owner.counters[index].max / 2), name) : [],
    )
    return [
      condition('onTurn', 1),
      condition('fromTurn', 3),
      condition('selfBelow', 40),
      ...(move.targets === 'allies' ? [condition('alliesBelow', 50), condition('alliesBelow', 75)] : []),
      ...[2, 3].filter((count) => count <= this.mostFoes).map((count) => condition('foesAtLeast', count)),
      ...(this.mostFoes > 1 ? [condition('foesAtMost', 1)] : []),
      ...(isForFoes(move) ? [] : [condition('foesAbove', 30)]),
      ...few(announcing).map((id) => condition('foeHas', undefined, id)),
      ...few(applied(effectsOf(owner))).map((id) => condition('selfHas', undefined, id)),
      ...cycles.flatMap((length) => Array.from({ length }, (_, rest) => `mod(turn, ${length}) == ${rest}`)),
      ...reserves,
    ]
  }

  /** For each kind of fighter, an aim that takes it first: by a tag or a stat of its own, or else by its health. */
  private singlingOut(sheets: readonly Sheet[]): WrittenAim[] {
    const marks = sheets.flatMap((sheet) => {
      const others = sheets.filter(({ id }) => id !== sheet.id)
      if (others.length === 0) return []
      const tag = sheet.tags.find((one) => others.every(({ tags }) => !tags.includes(one)))
      const [stat] =
        [...sheet.stats].find(([name, value]) =>
          others.every(({ stats }) => toFloat(stats.get(name) ?? 0) < toFloat(value)),
        ) ?? []
      return tag
        ? `target.tags.${asMember(tag)}`
        : stat
          ? `target.${stat}`
          : `target.maxHealth == ${sheet.maxHealth}`
    })
    return few(marks).map((best) => ({ best }))
  }
}
