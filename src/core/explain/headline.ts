import { heroOf } from '../boards/gear/general-armor'
import { mayWear } from '../project/resolve/heroes'
import { DuelSolver } from '../combat/duel/duel-solver'
import type { ScoreFigures } from '../combat/duel/score'
import { piecesBySlot } from '../combat/fighters/outfit'
import { resolveMatchup } from '../combat/matchup'
import type { Matchup, SolveOptions } from '../combat/options'
import type { Project } from '../project/resolved'
import type { Labelled } from '../project/rows'

/** How the duel ends, and what the loadout can be changed to. It solves nothing else, so it keeps up with typing. */
export type Headline = ScoreFigures & {
  /** The ammunition that is loaded. */
  readonly loaded: Labelled | null
  readonly slots: readonly { readonly slot: string; readonly pieces: readonly Labelled[] }[]
  readonly ammo: readonly Labelled[]
  readonly terrains: readonly Labelled[]
  readonly hasOwnTerrains: boolean
  readonly warnings: readonly string[]
}

export function labelOf({ id, name }: Labelled): Labelled {
  return { id, name }
}

/** The figures as `duel` and the heatmap report them. */
export function matchupFigures(project: Project, matchup: Matchup, options: SolveOptions): ScoreFigures {
  const { pairing, outfit, terrain } = resolveMatchup(project, matchup)
  return new DuelSolver(pairing, options, terrain).figures(outfit)
}

export function headlineOf(project: Project, matchup: Matchup, options: SolveOptions): Headline {
  const { pairing, warnings } = resolveMatchup(project, matchup)
  const { rules, tier, weapon, enemy, ammo } = pairing
  return {
    ...matchupFigures(project, matchup, options),
    loaded: ammo && labelOf(ammo),
    slots: piecesBySlot(rules, tier).map((pieces) => ({
      slot: pieces[0].slot,
      pieces: pieces
        .filter((piece) => mayWear(heroOf(project, tier)?.armorClasses, piece.class))
        .map(labelOf),
    })),
    ammo: weapon.ammo.map(labelOf),
    terrains: [...tier.terrains.values()].map(labelOf),
    hasOwnTerrains: enemy.hexes.length > 0,
    warnings,
  }
}
