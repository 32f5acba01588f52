/** The same duel with one thing changed. Each figure is the one that `duel` gives for that change. */
import type { Workplace } from '../boards/solving'
import { DuelSolver } from '../combat/duel/duel-solver'
import type { ScoreFigures } from '../combat/duel/score'
import { inRunningOrder } from '../combat/fighters/outfit'
import { resolveMatchup } from '../combat/matchup'
import type { Matchup } from '../combat/options'
import type { LeadMeasure } from '../lead-measures'
import type { Estimate } from '../measures'
import { duelAmmo, duelAmmoScores, playerCast } from '../combat/setup/duel'
import { SIDES, type Side } from '../combat/variables'
import { toFloat } from '../formula/num'
import type { Project } from '../project/resolved'
import { wardrobeFor } from '../boards/gear/plan'
import { leadOf } from '../boards/gear/ties'
import { Race } from '../boards/gear/race'
import type { Labelled } from '../project/rows'
import { mapUnlessCancelled } from '../steps'
import { perksOf, startOf } from './duel-start'
import { labelOf, matchupFigures } from './headline'

export interface RankedArmor extends ScoreFigures {
  readonly place: number
  readonly pieces: readonly Labelled[]
  /** The class of a full set. */
  readonly set: string | null
  /** How many combinations give this very fight. */
  readonly count: number
}

export interface ArmorRanking {
  readonly combinations: number
  readonly distinct: number
  /** The best ones, and then the worst. */
  readonly rows: readonly RankedArmor[]
}

export interface AmmoResult extends Labelled, ScoreFigures {
  readonly score: number
  /** Whether the score makes it the one that is loaded. */
  readonly isPicked: boolean
}

export interface TerrainResult extends Labelled, ScoreFigures {
  readonly weight: number
  readonly cover: number
  readonly bonus: number
}

export interface PerkWorth extends Labelled {
  readonly text: string
  readonly holders: readonly Side[]
  readonly without: Estimate
  /** The figure with the perk, less that without. */
  readonly worth: Estimate
}

export async function rankArmor(
  project: Project,
  matchup: Matchup,
  most: number,
  at: Workplace,
): Promise<ArmorRanking> {
  const { pairing, terrain } = resolveMatchup(project, matchup)
  const solver = new DuelSolver(pairing, at.options, terrain)
  const wardrobe = wardrobeFor(pairing)
  const { profiles, combinations } = wardrobe
  const race = new Race(solver, wardrobe)
  const all = [...profiles.keys()]
  const [best, worst] = [race.leader(all), race.leader(all, -1)]
  const { win, healthLeft } = race.values
  const order = [
    ...new Set([best, ...all.toSorted((a, b) => leadOf(win[b] - win[a], healthLeft[b] - healthLeft[a]))]),
  ]
  const leading = order.slice(0, most)
  const last = leading.includes(worst) ? order.at(-1)! : worst

  const solved = await mapUnlessCancelled([...new Set([...leading, last])], at.checkpoint, (profile) => {
    const { outfit, count } = profiles[profile]
    const set = outfit.setClass && (pairing.tier.armorClasses.get(outfit.setClass)?.name ?? outfit.setClass)
    return { pieces: outfit.pieces.map(labelOf), set, count, ...solver.figures(outfit) }
  })
  // Sampled figures come from other duels than those that chose them, and so may fall in another order.
  const top = solved
    .slice(0, most)
    .sort((a, b) => leadOf(b.win.value - a.win.value, b.healthLeft.value - a.healthLeft.value))
  return {
    combinations,
    distinct: profiles.length,
    rows: [
      ...top.map((row, index) => ({ ...row, place: index + 1 })),
      ...solved.slice(most).map((row) => ({ ...row, place: profiles.length })),
    ],
  }
}

/** Highest score first. */
export function compareAmmo(project: Project, matchup: Matchup, at: Workplace): Promise<AmmoResult[]> {
  const { pairing } = resolveMatchup(project, matchup)
  const picked = duelAmmo(pairing)
  const scores = duelAmmoScores(pairing).sort((a, b) => b.score - a.score)
  return mapUnlessCancelled(scores, at.checkpoint, ({ ammo, score }) => ({
    ...labelOf(ammo),
    score,
    isPicked: ammo === picked,
    ...matchupFigures(project, { ...matchup, ammo: ammo.id }, at.options),
  }))
}

/** The enemy's own terrains, whichever one the matchup names. */
export function compareTerrains(project: Project, matchup: Matchup, at: Workplace): Promise<TerrainResult[]> {
  const { pairing } = resolveMatchup(project, matchup)
  const solver = new DuelSolver(pairing, at.options)
  const { terrains } = playerCast(pairing).tier
  const grounds = solver.terrains.flatMap((terrain, i) =>
    terrain ? { terrain: terrains.get(terrain.id)!, weight: solver.weights[i] } : [],
  )
  return mapUnlessCancelled(grounds, at.checkpoint, ({ terrain, weight }) => ({
    ...labelOf(terrain),
    weight,
    cover: toFloat(terrain.cover),
    bonus: toFloat(terrain.damageBonus.get(pairing.weapon.class ?? '') ?? 0),
    ...matchupFigures(project, { ...matchup, terrain: terrain.id }, at.options),
  }))
}

/** The perks that move the result most come first. */
export async function weighPerks(
  project: Project,
  matchup: Matchup,
  at: Workplace,
  measure: LeadMeasure = 'win',
): Promise<PerkWorth[]> {
  const start = startOf(project, matchup)
  const perks = inRunningOrder(SIDES.flatMap((side) => perksOf(start, side)))
  const withAll = matchupFigures(project, matchup, at.options)[measure]
  const weighed = await mapUnlessCancelled(perks, at.checkpoint, (perk): PerkWorth => {
    const withoutPerks = [...(matchup.withoutPerks ?? []), perk.id]
    const without = matchupFigures(project, { ...matchup, withoutPerks }, at.options)[measure]
    return {
      ...labelOf(perk),
      text: perk.text,
      holders: SIDES.filter((side) => perksOf(start, side).includes(perk)),
      without,
      worth: {
        value: withAll.value - without.value,
        standardError: Math.hypot(withAll.standardError, without.standardError),
      },
    }
  })
  return weighed.sort((a, b) => Math.abs(b.worth.value) - Math.abs(a.worth.value))
}
