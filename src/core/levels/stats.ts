/** A number of some rows, level by level, and the ratio of two rows. */
import { fromFloat } from '../formula/num'
import type { Change, ProjectDocument } from '../project/document'
import { applyChanges, valueAt } from '../project/edits'
import { childOf, itemsOf } from '../project/json'
import { resolveProject } from '../project/resolve'
import type { Enemy, Project, Row, Tier, Weapon } from '../project/resolved'
import { heroAt, heroStepsOf } from './heroes'
import { stepsOf, type ItemList, type LevelLine, type LevelLines, type Step, type Values } from './lines'
import { gaugeOf, type Quantity } from './quantity'

interface Game {
  readonly document: ProjectDocument
  readonly project: Project
}

export interface StatQuestion {
  readonly list: ItemList
  readonly ids: readonly string[]
  readonly quantity: Quantity
  /** The custom stat that holds the loot roll, from 0 (the worst drop) to 1 (the best). */
  readonly lootStat: string | null
}

/** A part of the formulas that can be set to 0, to see the game without it. */
export interface Term {
  readonly kind: 'curve' | 'constant'
  readonly id: string
}

export interface RatioQuestion {
  readonly list: ItemList
  readonly over: string
  readonly under: string
  readonly quantity: Quantity
  readonly without: Term | null
}

function changed({ document }: Game, changes: readonly Change[]): Game {
  const next = applyChanges(document, changes)
  return { document: next, project: resolveProject(next).project }
}

const stepsFor = (project: Project, list: ItemList): Step[] =>
  list === 'heroes' ? heroStepsOf(project) : stepsOf(project)

export function heldBy(project: Project, tier: Tier, { weapon }: Enemy): Weapon | null {
  return weapon ? project.castAt(tier, tier.level).row('weapons', weapon) : null
}

function follower(
  { document, project }: Game,
  steps: readonly Step[],
  { list, quantity }: Pick<StatQuestion, 'list' | 'quantity'>,
): (id: string) => Values {
  const gauge = gaugeOf(document, quantity)
  const tiers = new Map(project.tiers.map((tier) => [tier.tier, tier]))
  const isDamage = quantity.kind === 'field' && quantity.field === 'damage'
  return (id) =>
    steps.map((step) => {
      const tier = tiers.get(step.tier)
      if (!tier) return null
      const item =
        list === 'heroes'
          ? heroAt(project, tier, id, step.level)
          : tier[list].find((row: Row) => row.id === id)
      if (!item) return null
      const held = isDamage && 'hexes' in item ? heldBy(project, tier, item) : null
      return gauge(held ?? item, list === 'heroes' ? fromFloat(step.level) : tier.level)
    })
}

export function nameOfItem({ tiers }: Project, list: ItemList, id: string): string {
  for (const tier of tiers) for (const row of tier[list]) if (row.id === id) return row.name
  return id
}

function lootChanges(doc: ProjectDocument, list: ItemList, stat: string, value: number): Change[] {
  return itemsOf(doc[list]).flatMap((_, index): Change[] => {
    const path = [list, index, 'stats', stat]
    return valueAt(doc, path) === undefined ? [] : [{ op: 'set', path, value }]
  })
}

export function statByLevel(game: Game, question: StatQuestion): LevelLines {
  const { list, ids, lootStat } = question
  const steps = stepsFor(game.project, list)
  const asWritten = follower(game, steps, question)
  const [worst, best] = [0, 1].map((roll) => {
    const changes = lootStat === null ? [] : lootChanges(game.document, list, lootStat, roll)
    return changes.length > 0 ? follower(changed(game, changes), steps, question) : asWritten
  })
  const lines = ids.map((id): LevelLine => {
    const band = { worst: worst(id), best: best(id) }
    const varies = band.worst.some((value, index) => value !== band.best[index])
    return { id, name: nameOfItem(game.project, list, id), values: asWritten(id), ...(varies && { band }) }
  })
  return { steps, lines }
}

function zeroing(doc: ProjectDocument, { kind, id }: Term): Change[] {
  if (kind === 'constant') return [{ op: 'set', path: ['rules', 'constants', id], value: 0 }]
  const index = itemsOf(doc.curves).findIndex((curve) => childOf(curve, 'id') === id)
  return index < 0 ? [] : [{ op: 'set', path: ['curves', index, 'points'], value: [[0, 0]] }]
}

export function ratioByLevel(game: Game, question: RatioQuestion): LevelLines {
  const { over, under, without } = question
  const steps = stepsFor(game.project, question.list)
  const ratioIn = (version: Game): Values => {
    const follow = follower(version, steps, question)
    const divisors = follow(under)
    return follow(over).map((value, index) => {
      const divisor = divisors[index]
      return value === null || !divisor ? null : value / divisor
    })
  }
  const lines: LevelLine[] = [{ id: 'written', name: 'As written', values: ratioIn(game) }]
  if (without) {
    const values = ratioIn(changed(game, zeroing(game.document, without)))
    lines.push({ id: 'without', name: `Without ${without.id}`, values })
  }
  return { steps, lines }
}
