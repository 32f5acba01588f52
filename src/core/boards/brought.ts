import { unlessFaulty } from '../problem'
import { PLAIN_PLAYER } from '../project/resolve/cast'
import type { CastRows, Effect, Move, Perk, Project } from '../project/resolved'
import { tierIn } from '../project/tiers'
import type { Item } from './board'

export type Named = readonly [list: keyof CastRows, ids: readonly string[]]
type Part = CastRows[keyof CastRows] | { readonly perks: readonly Perk[] }

/** The rows that are named, with all that they, the other `rows` and the rules bring into a fight. */
export function broughtBy(
  project: Project,
  tierNumber: number,
  sides: readonly Named[],
  rows: readonly Part[] = [],
): Item[] {
  const tier = tierIn(project, tierNumber)
  const cast = project.castAt(tier, tier.level)
  const found = new Map<string, Item>()

  function add(list: string, id: string): boolean {
    const isNew = !found.has(`${list} ${id}`)
    found.set(`${list} ${id}`, { list, id })
    return isNew
  }
  function visit<List extends keyof CastRows>(list: List, id: string | null | undefined): void {
    const row = id != null && add(list, id) && unlessFaulty(() => cast.row(list, id))
    if (row) visitParts(row)
  }
  function visitEffects(effects: readonly Effect[]): void {
    for (const effect of effects) if (effect.kind === 'apply') visit('statuses', effect.apply)
  }
  function visitMoves(moves: readonly Move[]): void {
    for (const { skill, effects } of moves) {
      if (skill !== undefined) add('skills', skill)
      visitEffects(effects)
    }
  }
  function visitBasicSkill(skill: string | undefined): void {
    if (skill === undefined) return
    add('skills', skill)
    visitMoves(
      unlessFaulty(() => cast.moves('heroes', PLAIN_PLAYER, [{ skill }], ['rules', 'basicSkill'])) ?? [],
    )
  }
  function visitParts(row: Part): void {
    if ('steps' in row)
      for (const step of row.steps)
        if (step.kind === 'battle') for (const id of step.oneOf.keys()) visit('encounters', id)
    if ('members' in row)
      for (const { list, id, weapon, armor = [], moves, path } of row.members) {
        visit(list, id)
        visit('weapons', weapon)
        for (const piece of armor) visit('armor', piece)
        if (moves) visitMoves(unlessFaulty(() => cast.moves(list, id, moves, path)) ?? [])
      }
    if ('weapon' in row) visit('weapons', row.weapon)
    if ('offhand' in row) visit('weapons', row.offhand)
    if ('armorClasses' in row) for (const piece of row.armor) visit('armor', piece)
    if ('moves' in row) visitMoves(row.moves)
    if ('basicSkill' in row) visitBasicSkill(row.basicSkill)
    if ('effects' in row) visitEffects(row.effects)
    if ('perks' in row) for (const perk of row.perks) if (add('perks', perk.id)) visitEffects(perk.effects)
  }

  for (const [list, ids] of sides) for (const id of ids) visit(list, id)
  rows.forEach(visitParts)
  visitBasicSkill(project.rules.basicSkill)
  visitEffects(project.rules.effects)
  return [...found.values()]
}
