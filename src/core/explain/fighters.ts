/** Both fighters' numbers as the duel starts, each traced to the rows and perks that give it. */
import { formatNumber, formatSigned } from '../wording/numbers'
import { USUAL_ATTACK } from '../combat/fighters/armament'
import type { Matchup } from '../combat/options'
import { asChance } from '../combat/duel/automaton/step'
import { diceOf } from '../combat/shots/dice'
import { both, fieldOf, other, PLAYER, sideOf, type Both, type Side } from '../combat/variables'
import { evaluate } from '../formula/evaluate'
import { namesIn } from '../formula/expr'
import { toFloat } from '../formula/num'
import type { Project } from '../project/resolved'
import {
  figureOf,
  moveDetails,
  type FighterSheet,
  type Figure,
  type FigurePart,
  type MoveSheet,
} from './figure'
import { DuelStart, startOf } from './duel-start'
import { generalSheet } from './general-sheets'
import { diceText, partsOf, rangeText, statTerms, sumIn, type Sum } from './sums'
import { workFormula } from './worked-formula'

export interface FighterSheets {
  readonly terrain: string | null
  readonly sheets: Both<FighterSheet>
}

const ALWAYS_SHOWN = new Set(['accuracy', 'defense', 'armor'])

/** The numbers that the rules read in this shot, leaving out those with nothing to show. */
function shotFigures(
  duelStart: DuelStart,
  attacker: Side,
  labels: Readonly<Record<string, string>>,
): Figure[] {
  const shot = duelStart.shot(attacker)
  const read = new Set<string>([...shot.offense.plan.numbers, 'ignoreArmor'])
  return Object.entries(labels)
    .filter(([name]) => read.has(name))
    .map(([name, label]) => ({ label, sum: sumIn(duelStart, shot, name) }))
    .filter(({ sum }) => ALWAYS_SHOWN.has(sum.name) || sum.parts.length > 0)
    .map(({ label, sum }) => figureOf(label, sum))
}

function damageParts({ pairing, builder }: DuelStart, side: Side): FigurePart[] {
  const { tier, weapon, ammo, enemy } = pairing
  if (side !== PLAYER) {
    const { attacks, effects } = builder.armaments[side]
    const copier = effects.find(({ effect }) => effect.kind === 'copy' && effect.copy.includes('damage'))
    const text = diceText(attacks[USUAL_ATTACK].dice)
    return [
      copier ? { source: 'effect', label: copier.label, text } : { source: 'enemy', label: enemy.name, text },
    ]
  }
  const row = ammo ?? weapon
  const own: FigurePart = {
    source: ammo ? 'ammo' : 'weapon',
    label: row.name,
    text: diceText(diceOf(row.damage!)),
  }
  const mastery = weapon.class === null ? undefined : tier.weaponClasses.get(weapon.class)
  if (!mastery || (mastery.minDamage === 0 && mastery.maxDamage === 0)) return [own]
  const text = `${formatSigned(mastery.minDamage, 0)} to ${formatSigned(mastery.maxDamage, 0)}`
  return [own, { source: 'mastery', label: mastery.name, text }]
}

function attackFigures(duelStart: DuelStart, side: Side): Figure[] {
  const { attacks, clip } = duelStart.builder.armaments[side]
  const usual = attacks[USUAL_ATTACK]
  const { inputs, distance } = duelStart.shot(side)
  const penalty = toFloat(inputs.read('rangePenalty'))
  return [
    ...shotFigures(duelStart, side, { accuracy: 'Accuracy', hitPenalty: 'Hit penalty' }),
    ...(penalty === 0 ? [] : [{ label: `Range penalty at ${distance}`, text: formatNumber(penalty) }]),
    {
      label: `Damage (${usual.damageType})`,
      text: diceText(usual.dice),
      parts: damageParts(duelStart, side),
    },
    ...shotFigures(duelStart, side, {
      flatDamage: 'Flat damage',
      bonus: 'Damage bonus',
      ignoreArmor: 'Ignores armor',
    }),
    { label: 'Shots', text: clip === null ? String(usual.shots) : `${usual.shots}, clip of ${clip}` },
    { label: 'Range', text: rangeText(usual) },
  ]
}

function defenseFigures(duelStart: DuelStart, side: Side): Figure[] {
  const { damageType } = duelStart.builder.armaments[other(side)].attacks[USUAL_ATTACK]
  const formula =
    side === PLAYER ? workFormula(duelStart.pairing.rules.health, duelStart.readerFor(side)) : undefined
  return [
    { label: 'Health', text: formatNumber(duelStart.fighters[side].maxHealth), formula },
    ...shotFigures(duelStart, other(side), {
      defense: 'Defense',
      armor: `Armor (${damageType})`,
      resist: `Resist (${damageType})`,
    }),
  ]
}

/** The custom stats that anything in this duel reads. Where a shot does, it is with its modifiers. */
function statFigures(duelStart: DuelStart, side: Side): Figure[] {
  const { builder, script, pairing } = duelStart
  const inHealth = side === PLAYER ? [...namesIn(pairing.rules.health.expr)] : []
  const fields = [...builder.plans.flatMap(({ fixed }) => fixed), ...script.fixed.keys()]
    .filter((variable) => sideOf(variable) === side)
    .map(fieldOf)
  const stats = new Set([...fields, ...inHealth.flatMap((name) => name.split('.').slice(1))])
  const { inputs } = builder.plans[side].shot
  const sumOf = (stat: string): Sum => {
    if (inputs.includes(`attacker.${stat}`)) return sumIn(duelStart, duelStart.shot(side), `attacker.${stat}`)
    if (inputs.includes(`target.${stat}`))
      return sumIn(duelStart, duelStart.shot(other(side)), `target.${stat}`)
    const name = `self.${stat}`
    return {
      name,
      total: toFloat(duelStart.readerFor(side)(name)),
      parts: partsOf(statTerms(duelStart, side, stat)),
    }
  }
  return [...stats]
    .sort()
    .map((stat) => figureOf(stat, sumOf(stat)))
    .filter(({ parts }) => parts?.length)
}

function paceFigures(duelStart: DuelStart, side: Side): Figure[] {
  const { tempo, initiative } = duelStart.pairing.rules
  const formulas = [
    ...(tempo.expr.kind === 'number' && tempo.expr.value === 1 ? [] : [['Tempo', tempo] as const]),
    ...(typeof initiative === 'string' ? [] : [['Initiative', initiative] as const]),
  ]
  return formulas.map(([label, written]) => {
    const formula = workFormula(written, duelStart.readerFor(side))
    return { label, text: formatNumber(formula.value), formula }
  })
}

function counterFigures({ script }: DuelStart, side: Side): Figure[] {
  return script.parts[side].counters
    .filter(({ max }) => max > 0)
    .map(({ name, start, max, absorbs }) => ({
      label: absorbs ? `${name} (absorbs)` : name,
      text: `${formatNumber(start)} of ${formatNumber(max)}`,
    }))
}

function moveSheets(duelStart: DuelStart, side: Side): MoveSheet[] {
  const { moves, attacks } = duelStart.builder.armaments[side]
  return moves.map((move, index) => {
    const [{ name, when }, attack] = [move, attacks[index + 1]]
    const read = duelStart.readerFor(side, Math.min(duelStart.script.startDistance, attack.optimalRange))
    return {
      name,
      when: workFormula(when, read),
      chance: asChance(evaluate(when, read)),
      details: moveDetails(move, attack),
    }
  })
}

export function fighterSheets(project: Project, matchup: Matchup): FighterSheets {
  const duelStart = startOf(project, matchup)
  const terrain = duelStart.terrain?.name ?? null
  if (!(duelStart instanceof DuelStart))
    return { terrain, sheets: both((side) => generalSheet(duelStart, side)) }
  return {
    terrain,
    sheets: both((side) => ({
      name: side === PLAYER ? 'Player' : duelStart.pairing.enemy.name,
      attack: attackFigures(duelStart, side),
      defense: defenseFigures(duelStart, side),
      other: [
        ...statFigures(duelStart, side),
        ...counterFigures(duelStart, side),
        ...paceFigures(duelStart, side),
      ],
      moves: moveSheets(duelStart, side),
      perks: duelStart.builder.armaments[side].perks.map(({ name, text }) => ({ name, text })),
    })),
  }
}
