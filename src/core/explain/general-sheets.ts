/** Both fighters' numbers as a duel of the general rules starts. They are totals, not traced to their rows. */
import type { GeneralStart } from '../combat/duel/general-start'
import { shotOf } from '../combat/shots/shot'
import { both, other, type Side } from '../combat/variables'
import { fromFloat, toFloat, type Num } from '../formula/num'
import { formatNumber } from '../wording/numbers'
import { figureOf, moveDetails, type FighterSheet, type Figure } from './figure'
import { diceText, rangeText } from './sums'
import { workFormula } from './worked-formula'

export function generalSheet(start: GeneralStart, side: Side): FighterSheet {
  const { rules } = start.pairing
  const sheet = start.sheets[side]
  const { usual, clip } = sheet
  const inputs = both((attacker) => start.shot(attacker).inputs)
  const { flatDamage, ignoreArmor } = inputs[side]
  const { damageType } = start.sheets[other(side)].usual
  const figure = (label: string, name: string, value: Num): Figure =>
    figureOf(label, { name, total: toFloat(value), parts: [] })
  const shotFigures = (attacker: Side, labels: Readonly<Record<string, string>>): Figure[] => {
    const { read } = inputs[attacker]
    return Object.entries(labels)
      .filter(([name]) => shotOf(rules).inputs.includes(name) && (read(name) !== 0 || name === 'accuracy'))
      .map(([name, label]) => figure(label, name, read(name)))
  }
  return {
    name: sheet.name,
    attack: [
      ...shotFigures(side, { accuracy: 'Accuracy', hitPenalty: 'Hit penalty', bonus: 'Damage bonus' }),
      { label: `Damage (${usual.damageType})`, text: diceText(usual.dice) },
      ...(flatDamage === 0 ? [] : [figure('Flat damage', 'flatDamage', flatDamage)]),
      ...(ignoreArmor === 0 ? [] : [figure('Ignores armor', 'ignoreArmor', fromFloat(ignoreArmor))]),
      { label: 'Shots', text: clip === null ? String(usual.shots) : `${usual.shots}, clip of ${clip}` },
      { label: 'Range', text: rangeText(usual) },
    ],
    defense: [
      { label: 'Health', text: formatNumber(sheet.maxHealth) },
      ...shotFigures(other(side), {
        defense: 'Defense',
        armor: `Armor (${damageType})`,
        resist: `Resist (${damageType})`,
      }),
    ],
    other: [
      ...[...sheet.stats].flatMap(([name, value]) =>
        value === 0 || name.includes(':') ? [] : figure(name, `self.${name}`, value),
      ),
      ...sheet.counters.flatMap(({ start: first, max }, index) =>
        max > 0
          ? { label: rules.counters[index].name, text: `${formatNumber(first)} of ${formatNumber(max)}` }
          : [],
      ),
    ],
    moves: sheet.moves.map(({ move, strike }) => ({
      name: move.name,
      when: workFormula(move.when, start.readerFor(side)),
      chance: null,
      details: moveDetails(move, strike),
    })),
    perks: sheet.perks.map(({ name, text }) => ({ name, text })),
  }
}
